"""The menu bar and its shortcuts."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from ghost_desktop.game.moves import Challenge, Concede

if TYPE_CHECKING:
    from ghost_desktop.ui.desk import Desk

_Role = QAction.MenuRole


class Menus:
    def __init__(self, desk: Desk, bar: QMenuBar) -> None:
        self._desk = desk
        self._conditions: dict[QAction, Callable[[], bool]] = {}
        self._game(bar.addMenu("&Game"))
        self._coach(bar.addMenu("&Coach"))
        self._words(bar.addMenu("&Words"))
        self._view(bar.addMenu("&View"))
        self._help(bar.addMenu("&Help"))

    def refresh(self) -> None:
        for action, condition in self._conditions.items():
            action.setEnabled(condition())

    def _add(
        self,
        menu: QMenu,
        text: str,
        act: Callable[[], object],
        keys: str = "",
        when: Callable[[], bool] | None = None,
        role: QAction.MenuRole = _Role.NoRole,
    ) -> QAction:
        action = menu.addAction(text)
        action.setShortcut(QKeySequence(keys))
        action.setAutoRepeat(False)
        action.setMenuRole(role)
        action.triggered.connect(lambda: act())
        if when is not None:
            self._conditions[action] = when
        return action

    def _game(self, menu: QMenu) -> None:
        desk, game = self._desk, self._desk.controller
        add = partial(self._add, menu)
        add("&New match", game.new_match, "Ctrl+N")
        add("&Set up a match…", desk.screens.match_setup, "Ctrl+Shift+N")
        add("&Quick game against the computer", desk.quick_game)
        add("O&ptimal Ghost: level 10, no bluffs", desk.optimal_ghost)
        add("&Back to the previous match", game.restore_previous, when=desk.has_previous)
        menu.addSeparator()
        add(
            "&Challenge",
            partial(game.play, Challenge()),
            "Ctrl+K",
            lambda: game.persons_turn and game.match.round.can_challenge,
        )
        add("Conce&de", partial(game.play, Concede()), "Ctrl+G", lambda: game.persons_turn)
        add("&Undo", desk.undo, "Ctrl+Z", desk.can_undo)
        menu.addSeparator()
        add("&Rules and dictionary…", desk.screens.options, "Ctrl+,", role=_Role.PreferencesRole)
        add("Qu&it", desk.window().close, "Ctrl+Q", role=_Role.QuitRole)

    def _coach(self, menu: QMenu) -> None:
        desk, game = self._desk, self._desk.controller
        add = partial(self._add, menu)
        add("&Hint", desk.game.give_hint, "Ctrl+I", lambda: game.persons_turn)
        add(
            "&Review the last round…",
            desk.screens.review_last,
            "Ctrl+R",
            lambda: game.match.rounds[0].outcome is not None,
        )
        menu.addSeparator()
        add("&Explorer…", desk.screens.explorer, "Ctrl+E")
        add("&Puzzles…", desk.screens.puzzles, "Ctrl+P")
        add("Pro&gress and history…", desk.screens.progress, "Ctrl+T")

    def _words(self, menu: QMenu) -> None:
        screens = self._desk.screens
        self._add(menu, "&Import a word list…", screens.choose_list_file, "Ctrl+O")
        self._add(menu, "Word &lists…", screens.word_lists, "Ctrl+L")
        self._add(menu, "&My words…", screens.my_words, "Ctrl+D")

    def _view(self, menu: QMenu) -> None:
        desk = self._desk
        settings = desk.controller.store.settings
        themes = QActionGroup(menu)
        for text, theme in (("&System", "system"), ("&Light", "light"), ("&Dark", "dark")):
            action = self._add(menu, f"{text} theme", partial(self._choose_theme, theme))
            action.setCheckable(True)
            action.setChecked(settings.theme == theme)
            themes.addAction(action)
        menu.addSeparator()
        for text, name in (
            ("&QWERTY letters", "qwerty"),
            ("Larger &text", "large_text"),
            ("Reduced &motion", "reduced_motion"),
        ):
            action = self._add(menu, text, partial(self._toggle, name))
            action.setCheckable(True)
            action.setChecked(getattr(settings, name))

    def _help(self, menu: QMenu) -> None:
        screens = self._desk.screens
        self._add(menu, "&How to play", screens.how_to_play, "F1")
        self._add(menu, "&About Ghost", screens.about, role=_Role.AboutRole)

    def _choose_theme(self, theme: str) -> None:
        self._desk.apply_settings(self._desk.controller.store.settings._replace(theme=theme))

    def _toggle(self, name: str) -> None:
        settings = self._desk.controller.store.settings
        change: dict[str, Any] = {name: not getattr(settings, name)}
        self._desk.apply_settings(settings._replace(**change))
