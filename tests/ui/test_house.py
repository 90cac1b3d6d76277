"""The one window: its pages, its shortcuts, its events and its start."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QAccessible, QDropEvent
from PySide6.QtWidgets import QMenu

import ghost_desktop
from ghost_desktop.game.setup import Seat, Skill, Terms
from ghost_desktop.ui.state.navigator import TABS, Place
from ghost_desktop.ui.style.sound import Effect
from tests.support import PEOPLE
from tools.driver import COMPUTER, PERSON, button, wait_until

PACKAGE = Path(ghost_desktop.__file__).parent
SLOW = ("chardet", "spylls", "python_calamine", "multiprocessing")


def record(driver):
    events = []
    driver.game.happened.connect(lambda event: events.append(type(event).__name__))
    return events


def test_a_screen_reader_can_open_each_tab_by_its_name(duel):
    for place in (*TABS[1:], TABS[0]):
        tab = QAccessible.queryAccessibleInterface(button(duel.window, place.name.capitalize()))
        actions = tab.actionInterface()
        actions.doAction(actions.actionNames()[0])
        wait_until(lambda place=place: duel.parts.navigator.place is place)
    assert duel.window.page is duel.table


@pytest.mark.parametrize(
    ("keys", "place"),
    [
        ("Ctrl+Shift+N", Place.NEW_GAME),
        ("Ctrl+,", Place.NEW_GAME),
        ("Ctrl+R", Place.REVIEW),
        ("Ctrl+E", Place.EXPLORER),
        ("Ctrl+P", Place.TRAIN),
        ("Ctrl+T", Place.PROGRESS),
        ("Ctrl+L", Place.WORDS),
        ("Ctrl+D", Place.WORDS),
        ("F1", Place.HELP),
    ],
)
def test_a_shortcut_opens_its_page_and_escape_comes_back(pair, keys, place):
    pair.spell("hemp")
    pair.shortcut(keys)
    assert pair.parts.navigator.place is place
    pair.drain()
    pair.keys(Qt.Key.Key_Escape)
    assert pair.window.page is pair.table


def test_the_match_shortcuts_act_on_the_board_alone(pair):
    pair.spell("he")
    pair.press("Rules")
    for keys in ("Ctrl+K", "Ctrl+G", "Ctrl+Z"):
        pair.shortcut(keys)
    pair.keys("x")
    assert len(pair.match.round.moves) == 2
    pair.press("Back")
    pair.shortcut("Ctrl+K")
    pair.shortcut("Ctrl+G")
    assert pair.match.round.outcome.reason == "bluff"
    pair.shortcut("Ctrl+N")
    assert pair.match.round.moves == ()


def test_the_match_waits_while_another_page_is_open(duel):
    duel.keys("s")
    duel.go(Place.SETTINGS)
    duel.drain()
    assert duel.match.round.fragment == "s"
    duel.press("Play")
    duel.settle()
    assert len(duel.match.round.moves) == 2


def test_a_page_is_found_as_it_was_left(duel):
    page = duel.go(Place.NEW_GAME)
    duel.press("Optimal Ghost")
    duel.press("Settings")
    assert duel.go(Place.NEW_GAME) is page
    assert not page.rules.bluffs.isChecked()


def test_each_event_comes_once_around_an_undo(pair):
    events = record(pair)
    pair.press("Concede")
    pair.press("Undo")
    pair.press("Concede")
    pair.game.configure()
    pair.press("Next round")
    ending = ["MoveMade", "RoundEnded"]
    assert events == [*ending, "RoundReopened", "MovesTakenBack", *ending, "RoundBegan"]


def test_skipping_to_the_result_tells_every_event_and_sounds_only_the_last(duel, monkeypatch):
    events, sounds = record(duel), []
    duel.start((PERSON, COMPUTER, Seat(skill=Skill(9))), terms=Terms(dealt=True, lives=3))
    while not duel.match.is_out(0):
        duel.press("Next round" if duel.match.round.outcome else "Concede")
        duel.settle()
    monkeypatch.setattr(duel.parts.sound, "play", sounds.append)
    duel.press("Skip to the result")
    wait_until(lambda: duel.match.winner is not None)
    rounds = duel.match.rounds
    assert events.count("MoveMade") == sum(len(each.moves) for each in rounds)
    assert {events.count(kind) for kind in ("RoundBegan", "Dealt", "RoundEnded")} == {len(rounds)}
    assert (events.count("MatchEnded"), events[-1]) == (1, "MatchEnded")
    assert sounds[-1:] == [Effect.MATCH_LOST]
    assert len(sounds) <= 2


def test_a_bluff_sounds_like_any_other_letter_and_match_point_is_tense(pair, monkeypatch):
    pair.start(PEOPLE, terms=Terms(lives=3))
    sounds = []
    monkeypatch.setattr(pair.parts.sound, "play", sounds.append)
    pair.spell("hx")
    pair.press("Challenge")
    assert sounds == [Effect.TILE, Effect.TILE, Effect.CHALLENGE]
    for name in ("Give up", "Next round", "Concede", "Next round"):
        pair.press(name)
    assert sounds[3:] == [Effect.ROUND_WON, Effect.ROUND_WON, Effect.MATCH_POINT]
    assert pair.table.terms.text().startswith("Match point")


@pytest.mark.parametrize(
    ("possible", "accepted"),
    [
        (Qt.DropAction.MoveAction | Qt.DropAction.CopyAction, True),
        (Qt.DropAction.MoveAction, False),
    ],
)
def test_a_shift_drop_is_only_ever_taken_as_a_copy(duel, word_file, possible, accepted):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(word_file("ghost"))])
    left, shift = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier
    event = QDropEvent(QPointF(), possible, data, left, shift)
    assert event.proposedAction() == Qt.DropAction.MoveAction
    duel.window.dropEvent(event)
    assert event.isAccepted() == accepted
    assert (duel.parts.navigator.place is Place.WORDS) == accepted
    assert not accepted or event.dropAction() == Qt.DropAction.CopyAction


def test_a_move_is_judged_and_saved_without_any_slow_library():
    script = f"""
import sys
from ghost_desktop import paths
from ghost_desktop.storage.database import Database
from ghost_desktop.ui import app
app.application()
window = app.MainWindow(Database(paths.data_dir()))
window.page.area.keyboard.buttons["g"].click()
while window.parts.loader.busy:
    app.application().processEvents()
print(window.parts.store.load_match(window.parts.match.match.id).round.fragment)
print(*[name for name in {SLOW} if name in sys.modules])
print(*{{name.split(".")[3] for name in sys.modules if name.startswith("ghost_desktop.ui.pages.")}})
window.close()
"""
    output = subprocess.check_output([sys.executable, "-c", script], text=True, cwd=PACKAGE.parent)
    assert output.splitlines() == ["g", "", "play"]


def test_only_state_uses_the_store_and_the_worker():
    views = [PACKAGE / "ui" / name for name in ("pages", "shell", "dialogs", "widgets")]
    files = [path for folder in views for path in folder.rglob("*.py")]
    files += [PACKAGE / "ui" / f"{name}.py" for name in ("window", "pager", "commands")]
    uses = [
        (path.name, node.attr)
        for path in files
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Attribute) and node.attr in ("store", "worker", "database")
    ]
    assert uses == []


def test_a_new_page_loses_no_key_or_later_turn(duel):
    duel.parts.navigator.go(Place.EXPLORER)
    duel.keys("g")
    assert (duel.window.page.accessibleName(), duel.match.round.moves) == ("Explorer", ())
    for place in (Place.HELP, Place.SETTINGS):
        duel.parts.navigator.go(place)
    assert duel.window.page.accessibleName() == "Settings"


def test_the_menu_lists_what_can_be_done_now_and_does_it(duel):
    duel.press("Menu")
    actions = {
        a.text().replace("&", "").split("\t")[0]: a for a in duel.window.findChild(QMenu).actions()
    }
    assert (actions["Challenge"].isEnabled(), actions["Concede"].isEnabled()) == (False, True)
    actions["Concede"].trigger()
    assert duel.match.round.outcome.reason == "conceded"
