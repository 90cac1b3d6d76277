"""`--self-test`: plays a round through the real window, in a temporary data folder."""

import os
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTranslator
from PySide6.QtWidgets import QApplication

from ghost_desktop import messages, paths
from ghost_desktop.lexicon.definitions.english import define
from ghost_desktop.lexicon.language import ENGLISH
from ghost_desktop.lexicon.lists.builtin import BUILT_IN, builtin_list
from ghost_desktop.lexicon.lists.importing import preview_list
from ghost_desktop.lexicon.read_options import ReadOptions
from ghost_desktop.storage.database import Database
from ghost_desktop.storage.store import Store
from ghost_desktop.ui.app import application
from ghost_desktop.ui.error_hook import catch_errors
from ghost_desktop.ui.pages.play.page import PlayPage
from ghost_desktop.ui.state.language import load_qt_messages
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.state.worker import LatestJob
from ghost_desktop.ui.window import MainWindow

_PATIENCE_SECONDS = 60
_SOUND_SECONDS = 0.8
# Between them, these need the reader's libraries.
_SAMPLE_WORDS = 4
_SAMPLES = {
    "russian.txt": "призрак\nпривидение\nполночь\nстрашный\n".encode("cp1251"),
    "spanish.aff": b"SET UTF-8\nSFX S Y 1\nSFX S 0 s .\n",
    "spanish.dic": b"2\nfantasma/S\nnoche/S\n",
    "list.json": b'["ghost", "spook", "shade", "wraith"]',
}


class _Failed(Exception):
    pass


def run_self_test() -> int:
    errors: list[BaseException] = []
    stop_catching, home = catch_errors(errors.append), os.environ.get(paths.HOME_VARIABLE)
    os.environ["LANGUAGE"] = ENGLISH
    with tempfile.TemporaryDirectory(prefix="ghost-self-test-") as folder:
        os.environ[paths.HOME_VARIABLE] = folder
        try:
            ending = _play_in_window(errors)
            _check_files(Path(folder))
        except Exception as error:
            errors.append(error)
        finally:
            stop_catching()
            os.environ[paths.HOME_VARIABLE] = home or ""
    if errors:
        print(f"Self-test failed: {type(errors[0]).__name__}: {errors[0]}", file=sys.stderr)
        return 1
    print(f"Self-test passed. {ending}")
    return 0


def _play_in_window(errors: list[BaseException]) -> str:
    def wait(what: str, done: Callable[[], object]) -> None:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not done():
            if errors or time.monotonic() > deadline:
                raise _Failed(f"gave up waiting for {what}")
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.AllEvents, 20)
            time.sleep(0.005)

    application()
    window = MainWindow(Database(paths.data_dir()))
    window.show()
    parts, game = window.parts, window.parts.match
    assert isinstance(window.page, PlayPage)
    area = window.page.area
    parts.pause_ms = 150
    parts.worker.refused.connect(errors.append)
    try:
        wait("the dictionary", lambda: parts.loader.referee)
        assert parts.loader.referee is not None
        while (round_ := game.match.round).outcome is None:
            word = parts.loader.referee.word_for(round_.fragment or "phantom")
            if word is None:
                area.challenge.click()
            elif round_.challenged:
                area.answer.field.setText(word)
                area.answer.field.returnPressed.emit()
            else:
                area.keyboard.buttons[word[len(round_.fragment)]].click()
            if game.match.round == round_:
                raise _Failed(f"the window refused a move: {area.detail.text()}")
            wait("the computer", lambda: game.persons_turn or game.match.round.outcome)
        heard = time.monotonic() + _SOUND_SECONDS
        job = LatestJob(parts.worker)
        for place in Place:
            parts.navigator.go(place, round_ if place is Place.REVIEW else None)
            job.run(lambda *_: None, lambda _: None)
            wait(f"the page {place.name}", lambda: not job.busy)
        wait("the last sound", lambda: time.monotonic() > heard)
        return area.detail.text()
    finally:
        window.close()


def _check_files(folder: Path) -> None:
    store = Store(Database(folder))
    store.close()
    if store.match is None or store.match.round.outcome is None:
        raise _Failed("the round was not saved")
    if define("ghost") is None:
        raise _Failed("the definitions are missing")
    if not all(builtin_list(name).text for name in BUILT_IN):
        raise _Failed("a built-in dictionary is empty")
    for language in messages.languages()[1:]:
        if messages.in_own_language(language, "English") == "English":
            raise _Failed(f"the messages for {language} are missing")
        if not load_qt_messages(QTranslator(), language):
            raise _Failed(f"Qt's messages for {language} are missing")
    for name, content in _SAMPLES.items():
        (folder / name).write_bytes(content)
    for name in ("russian.txt", "spanish.dic", "list.json"):
        if preview_list(folder / name, ReadOptions()).word_count != _SAMPLE_WORDS:
            raise _Failed(f"the word list {name} was misread")
