"""Uses an installed Ghost from outside: real keys on X11, and a screen reader's view of the window.

It runs on the system's Python, which has pyatspi, so it imports nothing of the game.
"""

import json
import os
import re
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, TypeVar

_T = TypeVar("_T")
_PATIENCE_SECONDS = 30
_ENVIRONMENT = (
    *("PATH=/usr/bin", "LANG=C.UTF-8", "HOME=/home/player", "QT_LINUX_ACCESSIBILITY_ALWAYS_ON=1"),
    "QT_LOGGING_RULES=qt.accessibility.atspi=false",  # Qt warns of a call that every reader makes
)
_PASSED_ON = (
    "DISPLAY",
    "AT_SPI_BUS_ADDRESS",
    "PULSE_SERVER",
    "TZ",
    "LANGUAGE",
    "GHOST_DESKTOP_HOME",
)
_CELL_GONE = re.compile(r"QAccessibleTable::child: Invalid index at: .*\n")
"""Qt's warning when a table is refilled while `_showing` is going through its cells."""

pyatspi = import_module("pyatspi")
GLib = import_module("gi.repository.GLib")


class Failed(Exception):
    pass


class Installed:
    """`program` inside `root`, run by the user `player`."""

    def __init__(self, root: Path, program: str) -> None:
        self.home = root / "home/player"
        passed = (f"{name}={os.environ[name]}" for name in _PASSED_ON if name in os.environ)
        enter = ("chroot", "--userspec=player:player", str(root), "env", "-i")
        self._command = [*enter, *_ENVIRONMENT, *passed, program]

    def output(self, *arguments: str) -> str:
        return subprocess.check_output([*self._command, *arguments], text=True)

    def words(self, dictionary: str) -> list[str]:
        return self.output("words", "--dictionary", dictionary).split()

    def solve(self, fragment: str, dictionary: str) -> Any:
        return json.loads(self.output("solve", fragment, "--dictionary", dictionary, "--json"))

    @contextmanager
    def window(self, *arguments: str) -> Iterator[None]:
        """The game must close at Ctrl+Q, having written nothing on standard error."""
        with TemporaryFile("w+") as errors:
            game = subprocess.Popen([*self._command, *arguments], stderr=errors)
            try:
                wait_for("the board", lambda: fragment() is not None)
                yield
                keys("ctrl+q")
                game.wait(_PATIENCE_SECONDS)
            finally:
                game.kill()
                errors.seek(0)
                print(complaints := _CELL_GONE.sub("", errors.read()), end="")
            if game.returncode or complaints:
                raise Failed(f"The game complained, or ended with status {game.returncode}.")


def wait_for(what: str, find: Callable[[], _T | None]) -> _T:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not (found := find()):
        if time.monotonic() > deadline:
            raise Failed(f"Gave up waiting for {what}. The window shows: {texts()}")
        time.sleep(0.1)
    return found


def texts() -> list[str]:
    return [name for name, _ in _showing()]


def shows(*starts: str) -> bool:
    return any(text.startswith(starts) for text in texts())


def fragment() -> str | None:
    """What the board shows, in an English or a Spanish window. None if there is no board."""
    boards = (text for text in reversed(texts()) if text.startswith(("Fragment: ", "Fragmento: ")))
    letters = (board.partition(": ")[2].replace(" ", "") for board in boards)
    return next(("" if each in ("empty", "vacío") else each.lower() for each in letters), None)


def press(start: str) -> None:
    control(start).queryAction().doAction(0)


def focus(start: str) -> None:
    control(start).queryComponent().grabFocus()


def control(start: str) -> Any:
    """The one whose name starts so, once there is one."""

    def find() -> list[Any]:
        named = (node for name, node in _showing() if name.startswith(start))
        usable = (node for node in named if node.getState().contains(pyatspi.STATE_ENABLED))
        return [node for node in usable if node.getRole() != pyatspi.ROLE_LABEL]

    return wait_for(f"the control {start!r}", find)[0]


def keys(*names: str) -> None:
    _xdotool("key", *names)


def type_text(text: str) -> None:
    _xdotool("type", text)


def _xdotool(*arguments: str) -> None:
    """With no window manager, the focus has to be given to the newest window by hand."""
    search = ["xdotool", "search", "--sync", "--onlyvisible", "--classname", "ghost-desktop"]
    windows = subprocess.check_output(search, text=True, timeout=_PATIENCE_SECONDS).split()
    newest = max(windows, key=int)
    subprocess.run(["xdotool", "windowfocus", newest, "sleep", "0.2", *arguments], check=True)


def _showing() -> list[tuple[str, Any]]:
    found = []

    def visit(parent: Any) -> None:
        for node in parent:
            if node is not None and node.getState().contains(pyatspi.STATE_SHOWING):
                found.append((node.name.translate(dict.fromkeys(range(0x2066, 0x206A))), node))
                visit(node)

    while GLib.MainContext.default().iteration(False):
        pass
    with suppress(GLib.Error, IndexError):  # a widget went away while it was being read: read again
        for app in filter(None, pyatspi.Registry.getDesktop(0)):
            app.clearCache()
            visit(app)
        return found
    return _showing()
