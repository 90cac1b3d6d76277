"""Opens the screens that sit over the game. Importing them here would delay the first paint."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from ghost_desktop.ui.controller import Controller


class Screens:
    def __init__(self, window: QWidget, controller: Controller) -> None:
        self._on = (window, controller)

    def options(self) -> None:
        from ghost_desktop.ui.dialogs.options import OptionsScreen

        OptionsScreen(*self._on).open()

    def match_setup(self) -> None:
        from ghost_desktop.ui.dialogs.match_setup import MatchSetupScreen

        MatchSetupScreen(*self._on).open()

    def review_last(self) -> None:
        from ghost_desktop.ui.dialogs.review import ReviewScreen

        finished = [round_ for round_ in self._on[1].match.rounds if round_.outcome is not None]
        if finished:
            ReviewScreen(*self._on, finished[-1]).open()

    def explorer(self) -> None:
        from ghost_desktop.ui.dialogs.explorer import ExplorerScreen

        ExplorerScreen(*self._on).open()

    def puzzles(self) -> None:
        from ghost_desktop.ui.dialogs.puzzles import PuzzleScreen

        PuzzleScreen(*self._on).open()

    def progress(self) -> None:
        from ghost_desktop.ui.dialogs.progress import ProgressScreen

        ProgressScreen(*self._on).open()

    def choose_list_file(self) -> None:
        from ghost_desktop.ui.dialogs.import_list import choose_list_file

        choose_list_file(self._on[0], self.import_list)

    def import_list(self, path: Path) -> None:
        from ghost_desktop.ui.dialogs.import_list import ImportScreen

        ImportScreen(*self._on, path).open()

    def word_lists(self) -> None:
        from ghost_desktop.ui.dialogs.word_lists import WordListsScreen

        WordListsScreen(*self._on).open()

    def my_words(self) -> None:
        from ghost_desktop.ui.dialogs.my_words import MyWordsScreen

        MyWordsScreen(*self._on).open()

    def how_to_play(self) -> None:
        from ghost_desktop.ui.dialogs.how_to_play import HowToPlayScreen

        HowToPlayScreen(*self._on).open()

    def about(self) -> None:
        from ghost_desktop.ui.dialogs.about import AboutScreen

        AboutScreen(*self._on).open()
