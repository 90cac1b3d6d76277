"""Opens the screens that sit over the game. Importing them here would delay the first paint."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from ghost_desktop.ui.state.match import Controller


class Screens:
    def __init__(self, window: QWidget, controller: Controller) -> None:
        self._on = (window, controller)

    def options(self) -> None:
        from ghost_desktop.ui.pages.new_game.rules_form import OptionsScreen

        OptionsScreen(*self._on).open()

    def match_setup(self) -> None:
        from ghost_desktop.ui.pages.new_game.page import MatchSetupScreen

        MatchSetupScreen(*self._on).open()

    def review_last(self) -> None:
        from ghost_desktop.ui.pages.review.page import ReviewScreen

        finished = [round_ for round_ in self._on[1].match.rounds if round_.outcome is not None]
        if finished:
            ReviewScreen(*self._on, finished[-1]).open()

    def explorer(self) -> None:
        from ghost_desktop.ui.pages.explorer.page import ExplorerScreen

        ExplorerScreen(*self._on).open()

    def puzzles(self) -> None:
        from ghost_desktop.ui.pages.train.page import PuzzleScreen

        PuzzleScreen(*self._on).open()

    def progress(self) -> None:
        from ghost_desktop.ui.pages.progress.page import ProgressScreen

        ProgressScreen(*self._on).open()

    def choose_list_file(self) -> None:
        from ghost_desktop.ui.pages.words.import_list import choose_list_file

        choose_list_file(self._on[0], self.import_list)

    def import_list(self, path: Path) -> None:
        from ghost_desktop.ui.pages.words.import_list import ImportScreen

        ImportScreen(*self._on, path).open()

    def word_lists(self) -> None:
        from ghost_desktop.ui.pages.words.page import WordListsScreen

        WordListsScreen(*self._on).open()

    def my_words(self) -> None:
        from ghost_desktop.ui.pages.words.my_words import MyWordsScreen

        MyWordsScreen(*self._on).open()

    def how_to_play(self) -> None:
        from ghost_desktop.ui.pages.help.page import HowToPlayScreen

        HowToPlayScreen(*self._on).open()

    def about(self) -> None:
        from ghost_desktop.ui.pages.help.about import AboutScreen

        AboutScreen(*self._on).open()
