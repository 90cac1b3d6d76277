"""Zooming, by keys and by mouse, for each player."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScrollArea

from ghost_desktop.storage.database_file import FILE_NAME
from ghost_desktop.ui import window
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.style.theme import look
from tools.driver import button, click, spin, wait_until

CTRL = Qt.KeyboardModifier.ControlModifier
RELEASED = Path(__file__).parents[1] / "storage" / "samples" / "format-2"


def test_the_keys_zoom_and_a_screen_reader_hears_the_size(duel, monkeypatch):
    heard = []
    monkeypatch.setattr(window, "announce", lambda _, text: heard.append(text))
    size, scale = duel.window.size(), look.scale
    QTest.keyClick(duel.window, Qt.Key.Key_Minus, CTRL)
    QTest.keyClick(duel.window, Qt.Key.Key_Plus, CTRL)
    QTest.keyClick(duel.window, Qt.Key.Key_Equal, CTRL)
    QTest.keyClick(duel.window, Qt.Key.Key_Plus, CTRL | Qt.KeyboardModifier.KeypadModifier)
    assert (duel.window.size(), look.scale) == (size, pytest.approx(1.5 * scale))
    QTest.keyClick(duel.window, Qt.Key.Key_Minus, CTRL)
    QTest.keyClick(duel.window, Qt.Key.Key_0, CTRL)
    assert heard == [f"Zoom: {percent}%" for percent in (110, 125, 150, 125, 100)]
    assert duel.area.challenge.toolTip().endswith("\nShortcut: ?")


def test_each_player_keeps_a_zoom_and_the_focus_scrolls_into_view(duel, launch):
    players = duel.parts.players
    players.set_zoom(175)
    page = duel.go(Place.SETTINGS)
    for _ in range(2):
        click(button(page, "Zoom in"))
    last = button(page, "Open the data folder")
    last.setFocus()
    wait_until(lambda: last.visibleRegion().boundingRect() == last.rect())
    zoomed = look.scale
    players.switch(players.add("Ann").id)
    assert look.scale == pytest.approx(zoomed / 2)
    duel.close()
    assert [each.zoom for each in launch().parts.players.all] == [200, 100]


@pytest.mark.parametrize("place", [Place.NEW_GAME, Place.SETTINGS, Place.LADDER, Place.REVIEW])
def test_a_zoomed_page_opens_at_its_top(duel, place):
    duel.spell("hemp")
    duel.parts.players.set_zoom(200)
    duel.go(place, duel.match.round if place is Place.REVIEW else None)
    duel.drain()
    spin()
    shown = [each for each in duel.window.findChildren(QScrollArea) if each.isVisible()]
    bars = [each.verticalScrollBar() for each in shown]
    assert any(bar.maximum() for bar in bars)
    assert not any(bar.value() for bar in bars)


def test_larger_text_in_the_last_release_becomes_the_nearest_step(launch, home):
    shutil.copytree(RELEASED, home, dirs_exist_ok=True)
    with closing(sqlite3.connect(home / FILE_NAME)) as raw, raw:
        raw.execute("UPDATE settings SET value = 'true' WHERE key = 'large_text'")
    driver = launch()
    assert {each.zoom for each in driver.parts.players.all} == {125}
    driver.parts.players.set_zoom(100)
    driver.close()
    assert launch().parts.players.current.zoom == 100
