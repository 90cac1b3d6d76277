from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from ghost_desktop.engine.opponent.remarks import Mood
from ghost_desktop.game.setup import LEVELS
from ghost_desktop.ui.style.painting import blank
from ghost_desktop.ui.style.theme import look
from ghost_desktop.ui.widgets import ghost_face, scene
from ghost_desktop.ui.widgets.ghost_art import draw_ghost, draw_room

EVERYONE = (None, *LEVELS)
SIDE = 96


def pixels(draw, *what):
    pixmap = blank(QSize(SIDE, SIDE), 1)
    with QPainter(pixmap) as painter:
        draw(painter, QRectF(0, 0, SIDE, SIDE), *what)
    image = pixmap.toImage().convertToFormat(QImage.Format.Format_RGBA8888)
    return np.array(image.constBits()).reshape(SIDE, SIDE, 4)


@pytest.fixture
def shown(qtbot, monkeypatch):
    monkeypatch.setattr(look, "scale", 1.0)
    monkeypatch.setattr(look, "motion", False)
    widget = scene.Scene()
    qtbot.addWidget(widget)
    widget.resize(232, 400)
    widget.show()
    return widget


def test_every_ghost_has_every_mood_and_stays_inside_its_square(qapp, qtlog):
    pictures = [pixels(draw_ghost, level, mood) for level in EVERYONE for mood in Mood]
    assert len({picture.tobytes() for picture in pictures}) == len(pictures)
    for alpha in (picture[..., 3] for picture in pictures):
        assert np.count_nonzero(np.concatenate([*alpha[[0, -1]], *alpha.T[[0, -1]]]) > 200) <= 2
    assert not qtlog.records


def test_no_two_silhouettes_are_alike(qapp):
    shapes = [pixels(draw_ghost, level, Mood.CALM)[..., 3] > 127 for level in LEVELS]
    assert max((a & b).sum() / (a | b).sum() for a, b in combinations(shapes, 2)) < 0.75


def test_every_room_is_its_own_and_fills_its_frame(qapp, qtlog):
    rooms = [pixels(draw_room, level) for level in EVERYONE]
    assert len({room.tobytes() for room in rooms}) == len(rooms)
    assert all(room[..., 3].min() > 250 for room in rooms)
    assert not qtlog.records


def test_the_scene_names_its_ghost_and_hides_an_empty_bubble(shown):
    shown.say(4, Mood.DOUBTING, "<b>Show me</b>")
    assert shown.face.accessibleName() == "Spook is doubting"
    assert (shown.bubble.isVisible(), shown.bubble.text()) == (True, "<b>Show me</b>")
    shown.say(None, Mood.CALM, "")
    assert (shown.bubble.isVisible(), shown.face.accessibleName()) == (False, "The ghost is calm")


def test_match_point_looks_different_and_reduced_motion_keeps_still(shown, qtbot):
    shown.say(4, Mood.GLOATING, "Ha!")
    calm = shown.grab().toImage()
    qtbot.wait(120)
    assert shown.grab().toImage() == calm
    shown.say(4, Mood.GLOATING, "Ha!", tense=True)
    assert shown.grab().toImage() != calm


def test_a_long_line_stays_inside_and_the_ghost_grows_with_the_scale(shown, monkeypatch):
    shown.say(5, Mood.CALM, "Incontrovertibly long. " * 7)
    assert shown.rect().contains(shown.bubble.geometry())
    assert shown.bubble.height() >= shown.bubble.heightForWidth(shown.bubble.width())
    shown.say(5, Mood.CALM, "Short.")
    before = shown.face.height()
    monkeypatch.setattr(look, "scale", 2.0)
    shown.resize(464, 800)
    assert shown.face.height() == 2 * before


def test_a_new_line_or_frame_draws_no_art_again(shown, monkeypatch):
    shown.say(2, Mood.CALM, "Shh.")
    shown.grab()
    drawn = []
    monkeypatch.setattr(scene, "draw_room", lambda *_: drawn.append("room"))
    monkeypatch.setattr(ghost_face, "draw_ghost", lambda *_: drawn.append("ghost"))
    shown.say(2, Mood.CALM, "Hush.")
    shown.grab()
    shown.say(2, Mood.SULKING, "Hiss.")
    shown.grab()
    assert drawn == ["ghost"]
