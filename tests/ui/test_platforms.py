"""What differs on Windows, on macOS, on a small screen and on a network folder."""

import sys
import threading
from contextlib import closing

import pytest
from platformdirs.macos import MacOS
from PySide6.QtCore import QByteArray, QSize, QStorageInfo
from PySide6.QtGui import QScreen

from ghost_desktop import paths
from ghost_desktop.storage import backups
from ghost_desktop.storage.database import Database
from ghost_desktop.storage.store import Store
from ghost_desktop.ui import app, self_test
from tests.storage.saving import a_match, reopened, saved

USUAL = "Library/Application Support"


@pytest.mark.parametrize(
    ("with_saves", "expected"),
    [
        ([], [USUAL]),
        (["xdg"], ["xdg"]),
        ([".local/share"], [".local/share"]),
        (["xdg", USUAL], [USUAL, "xdg"]),
    ],
)
def test_macos_keeps_to_its_own_folder_but_finds_saves_elsewhere(
    tmp_path, monkeypatch, with_saves, expected
):
    for place in with_saves:
        saved(tmp_path / place / "ghost-desktop", a_match())
    monkeypatch.delenv(paths.HOME_VARIABLE)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "xdg"))
    monkeypatch.setattr(paths.Path, "home", lambda: tmp_path)
    monkeypatch.setattr(paths, "_FOLDERS", MacOS("ghost-desktop"))
    monkeypatch.setattr(sys, "platform", "darwin")
    assert paths.data_dirs() == [tmp_path / place / "ghost-desktop" for place in expected]


@pytest.mark.parametrize(
    ("kind", "journal"), [("ext4", "wal"), ("nfs4", "delete"), ("smbfs", "delete")]
)
def test_a_network_folder_gets_no_write_ahead_log(home, monkeypatch, kind, journal):
    saved(home, a_match())
    monkeypatch.setattr(QStorageInfo, "fileSystemType", lambda _: QByteArray(kind.encode()))
    with closing(Store(Database(home, app.is_on_network(home / "not yet made")))) as store:
        store.save_match(match := a_match("o"))
        backups.back_up(home, store.database.snapshot())
        assert store.database.read("PRAGMA journal_mode").fetchone() == (journal,)
    assert reopened(home).match == match


def test_on_windows_a_thread_waits_a_whole_millisecond_for_the_lock(qtbot, monkeypatch):
    intervals = []
    monkeypatch.setattr(sys, "setswitchinterval", intervals.append)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        app.application()
    assert intervals == [0.001]


def test_the_smallest_window_leaves_room_for_its_title_bar(launch, monkeypatch):
    monkeypatch.setattr(QScreen, "availableSize", lambda _: QSize(1092, 570))
    assert launch().window.minimumSize() == QSize(940, 520)


def test_the_self_test_fails_when_a_thread_dies(monkeypatch, capsys):
    def play(_errors):
        (thread := threading.Thread(target=lambda: 1 / 0)).start()
        thread.join()

    monkeypatch.setattr(self_test, "_play_in_window", play)
    monkeypatch.setattr(self_test, "_check_files", lambda _: None)
    assert self_test.run_self_test() == 1
    assert "ZeroDivisionError" in capsys.readouterr().err
