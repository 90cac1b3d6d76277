"""What replaces the keyboard when a round ends: the word's meaning, and what next."""

from PySide6.QtWidgets import QWidget

from ghost_desktop.game.match import Match
from ghost_desktop.game.round import Round
from ghost_desktop.lexicon.definitions.meanings import Definition
from ghost_desktop.lexicon.language import ENGLISH
from ghost_desktop.messages import mark, tr, trc
from ghost_desktop.ui.state import shortcuts
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.style.scale import sized
from ghost_desktop.ui.widgets.basics import STRETCH, Button, Label, centred, column, panel


class ResultPanel(QWidget):
    """Its owner connects the buttons."""

    def __init__(self) -> None:
        super().__init__()
        self.word = Label(role="headline", wrap=True)
        self.meaning = Label(wrap=True)
        self.next = Button("", role="primary", keys="Enter")
        self.review = Button(trc("verb", "Review"), keys=shortcuts.PLACES[Place.REVIEW])
        self.undo = Button(tr("Undo"), keys=shortcuts.UNDO)
        self.skip = Button(tr("Skip to the result"))
        self.offer = Button("", role="quiet")
        inside = column(self.word, self.meaning, spacing=0, margin=(18, 8, 14, 12))
        self._card = sized(panel(inside, "card"), widest=560)
        cards = centred(self._card, spacing=0)
        cards.setStretchFactor(self._card, 40)
        buttons = centred(self.next, self.skip, self.review, self.undo, spacing=8)
        self.setLayout(column(STRETCH, cards, buttons, centred(self.offer), STRETCH))
        self.setFocusProxy(self.next)

    def show_match(
        self, match: Match, skipping: bool, offer: str, entry: Definition | None
    ) -> None:
        """`entry` is None while the round's word is being looked up."""
        round_ = match.round
        self._show_word(round_, entry)
        action = tr("Next round") if match.winner is None else tr("Match summary")
        self.next.setText(f"{action}  ↵")
        self.next.setAccessibleName(action)
        for button in (self.next, self.skip):
            button.setEnabled(not skipping)
        self.skip.setVisible(match.only_computers_left)
        self.undo.setVisible(match.can_undo and not match.only_computers_left)
        self.offer.setText(offer)
        self.offer.setVisible(bool(offer))

    def _show_word(self, round_: Round, entry: Definition | None) -> None:
        setup, outcome = round_.setup, round_.outcome
        if outcome is not None and (word := outcome.word or outcome.example):
            self.word.setText(entry.spelling if entry else setup.words.spelling(word))
            waiting = "…" if setup.words.language in ("", ENGLISH) else ""
            self.meaning.setText(entry.text if entry else waiting)
        else:
            if setup.rules.variant.both_ends:
                none = mark("No word of {length} or more letters contains this.")
            else:
                none = mark("No word of {length} or more letters starts with this.")
            self.word.setText(setup.capital(round_.fragment))
            self.meaning.setText(tr(none, length=setup.rules.min_length))
        self.meaning.setVisible(bool(self.meaning.text()))
        told = setup.words.spelling(outcome.word) if outcome and outcome.word else ""
        says_more = bool(self.meaning.text()) or self.word.text() != told
        self._card.setVisible(bool(round_.fragment) and says_more)
