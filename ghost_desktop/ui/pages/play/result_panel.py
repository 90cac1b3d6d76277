"""What replaces the keyboard when a round ends: the word's meaning, the score, and what next."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ghost_desktop.game.round import Round
from ghost_desktop.lexicon.alphabet import capital
from ghost_desktop.storage.statistics import CLEAR_RUN, suggested_level
from ghost_desktop.ui.jobs.worker import LatestJob
from ghost_desktop.ui.pages.play.commentary import score_line
from ghost_desktop.ui.state.match import Controller
from ghost_desktop.ui.widgets.basics import STRETCH, Button, Label, announce, column, panel, row


class ResultPanel(QWidget):
    review_wanted = Signal()

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._lane = LatestJob(controller.worker)
        self._word: str | None = None
        self._suggestion: int | None = None
        self.word = Label(role="headline", wrap=True)
        self.meaning = Label(wrap=True)
        self.block = Button("Block this word", self._toggle_block, "quiet")
        self.score = Label(role="strong", wrap=True, centre=True)
        self.next = Button("Next round", controller.next_round, "primary")
        self.review = Button("Review", self.review_wanted.emit)
        self.undo = Button("Undo", controller.undo)
        self.skip = Button("Skip to the result", controller.skip_to_result)
        self.change_level = Button("", self._take_suggestion, "quiet")
        heading = row(self.word, self.block)
        heading.setStretchFactor(self.word, 1)
        inside = column(heading, self.meaning, spacing=0)
        inside.setContentsMargins(20, 8, 12, 14)
        self._card = panel(inside, "card")
        self._card.setMaximumWidth(640)
        cards = row(STRETCH, self._card, STRETCH)
        cards.setStretchFactor(self._card, 20)
        self.setLayout(
            column(
                STRETCH,
                cards,
                self.score,
                row(STRETCH, self.next, self.skip, self.review, self.undo, STRETCH),
                row(STRETCH, self.change_level, STRETCH),
                STRETCH,
                spacing=12,
            )
        )
        self.setFocusProxy(self.next)

    def refresh(self) -> None:
        match = self._controller.match
        outcome = match.round.outcome
        self._show_word((outcome.word or outcome.example) if outcome else None)
        if outcome is None:
            return
        if self._word is None and match.round.fragment:
            self._show_dead_end(match.round)
        blocked = self._word in self._controller.store.blocked_words
        self.block.setText("Blocked. Allow it again" if blocked else "Block this word")
        self.block.setVisible(outcome.word is not None)
        self.score.setText(score_line(match))
        action = "Next round" if match.winner is None else "New match"
        self.next.setText(f"{action}  ↵")
        self.next.setAccessibleName(action)
        for button in (self.next, self.skip):
            button.setEnabled(not self._controller.skipping)
        self.skip.setVisible(match.only_computers_left)
        self.undo.setVisible(match.round.can_undo)
        self._show_suggestion()

    def _show_word(self, word: str | None) -> None:
        self._card.setVisible(word is not None)
        if word == self._word:
            return
        self._word = word
        self._lane.cancel()
        if word is not None:
            self.word.setText(word)
            self.meaning.setText("…")
            backstage, words = self._controller.backstage, self._controller.match.round.setup.words
            self._lane.run(lambda _: backstage.meaning(word, words.identity), self._show_meaning)

    def _show_dead_end(self, round_: Round) -> None:
        """With no word to show, the card says so."""
        rules = round_.setup.rules
        verb = "contains" if rules.variant.both_ends else "starts with"
        self.word.setText(capital(round_.fragment))
        self.meaning.setText(f"No word of {rules.min_length} or more letters {verb} this.")
        self._card.show()

    def _show_meaning(self, meaning: str) -> None:
        self.meaning.setText(meaning)
        announce(self.meaning, f"{self._word}: {meaning}")

    def _show_suggestion(self) -> None:
        level = self._controller.duel_level
        self._suggestion = level and suggested_level(self._controller.store, level)
        self.change_level.setVisible(self._suggestion is not None)
        if level and self._suggestion:
            run = "wins" if self._suggestion > level else "losses"
            self.change_level.setText(f"{CLEAR_RUN} {run} in a row. Try level {self._suggestion}?")

    def _take_suggestion(self) -> None:
        if self._suggestion is not None:
            self._controller.set_duel_level(self._suggestion)
            self.next.setFocus()

    def _toggle_block(self) -> None:
        store = self._controller.store
        assert self._word is not None
        if self._word in store.blocked_words:
            store.unlist_word(self._word)
        else:
            store.list_word(self._word, blocked=True)
            announce(self.block, f"{self._word} is blocked from the next round.")
        self._controller.configure()
