"""The game, the dictionary and the terms of a new match."""

from collections.abc import Sequence

from PySide6.QtCore import Signal

from ghost_desktop.game.rules import MIN_LENGTHS, Rules
from ghost_desktop.game.setup import PENALTIES, Seat, Setup, Terms, Words
from ghost_desktop.game.variant import Variant
from ghost_desktop.messages import tr, trn
from ghost_desktop.ui.state.list_names import list_title
from ghost_desktop.ui.widgets.basics import STRETCH, Card, column
from ghost_desktop.ui.widgets.forms import TickBox, choice, labelled, refill, select, variant_choice


class RulesForm(Card):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.variant = variant_choice(Variant.GHOST)
        self.dictionary = choice(tr("Dictionary"), ())
        lengths = ((trn("{count} letter", "{count} letters", n), n) for n in MIN_LENGTHS)
        self.min_length = choice(tr("Shortest word"), lengths)
        self.lives = choice(tr("Match length"), (("-".join(w), n) for n, w in PENALTIES.items()))
        self.opener = choice(tr("Moves first"), ())
        boxes = (self.variant, self.dictionary, self.min_length, self.lives, self.opener)
        texts = (tr("Dealt openings"), tr("Bluffs and challenges"), tr("Allow “It's a real word”"))
        ticks = [TickBox(text, lambda _: self.changed.emit()) for text in texts]
        self.dealt, self.bluffs, self.vouching = ticks
        rows = (labelled(box.accessibleName(), box, width=112) for box in boxes)
        self.setLayout(column(*rows, column(*ticks, spacing=0), STRETCH, spacing=5, margin=12))
        for box in boxes:
            box.currentIndexChanged.connect(self.changed)

    def show_setup(self, setup: Setup, lists: Sequence[str]) -> None:
        refill(self.dictionary, ((list_title(name), name) for name in lists), setup.words.name)
        select(self.variant, setup.rules.variant.value)
        select(self.min_length, setup.rules.min_length)
        select(self.lives, setup.terms.lives)
        self.dealt.show_ticked(setup.terms.dealt)
        self.bluffs.show_ticked(setup.rules.bluffs)
        self.vouching.show_ticked(setup.terms.vouching)

    def name_seats(self, setup: Setup, opener: int) -> None:
        refill(self.opener, ((setup.name(seat), seat) for seat in range(len(setup.seats))), opener)

    def setup(self, seats: tuple[Seat, ...]) -> Setup:
        variant = Variant(self.variant.currentData())
        rules = Rules(variant, self.min_length.currentData(), self.bluffs.isChecked())
        terms = Terms(self.dealt.isChecked(), self.lives.currentData(), self.vouching.isChecked())
        return Setup(rules, Words(self.dictionary.currentData()), seats, terms)
