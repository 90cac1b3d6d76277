"""The game, the dictionary and the terms of a new match."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Signal

from ghost_desktop.game.rules import BOARD_COUNTS, MIN_LENGTHS, Game
from ghost_desktop.game.setup import PENALTIES, Setup
from ghost_desktop.messages import tr, trn
from ghost_desktop.ui.state.list_names import clock_title, list_title
from ghost_desktop.ui.state.presets import Choices
from ghost_desktop.ui.state.short_lists import practice_words
from ghost_desktop.ui.widgets.basics import STRETCH, Card, column, panel
from ghost_desktop.ui.widgets.forms import (
    TickBox,
    choice,
    game_choice,
    labelled,
    refill,
    select,
    text_field,
)

_CLOCKS = (5, 10, 20, 30)
_OFTEN_BOARDED = ("", "e", "a", "s", "t", "es", "rt")
"""What the mouse alone can choose. Any other letters can be typed."""


class RulesForm(Card):
    changed = Signal()
    game_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._wants_deals = False
        self.game = game_choice(Game.GHOST)
        counts = ((trn("{count} board", "{count} boards", n), n) for n in BOARD_COUNTS)
        self.boards = choice(tr("Boards"), counts)
        self.dictionary = choice(tr("Dictionary"), ())
        lengths = ((trn("{count} letter", "{count} letters", n), n) for n in MIN_LENGTHS)
        self.min_length = choice(tr("Shortest word"), lengths)
        self.lives = choice(tr("Match length"), (("-".join(w), n) for n, w in PENALTIES.items()))
        self.opener = choice(tr("Moves first"), ())
        self.without = choice(tr("Boarded up"), ((each, each) for each in _OFTEN_BOARDED))
        field = text_field(tr("Boarded up"), hint=tr("No letters"))
        self.without.setLineEdit(field)
        self.without.setCompleter(None)  # type: ignore[arg-type]  # or R would become RT
        self.without.setInsertPolicy(self.without.InsertPolicy.NoInsert)
        self.without.setToolTip(tr("These letters are out, with every word that has them."))
        clocks = ((clock_title(seconds), seconds) for seconds in _CLOCKS)
        self.clock = choice(tr("Clock"), [(tr("No clock"), 0), *clocks])
        boxes = (
            *(self.game, self.boards, self.dictionary, self.min_length),
            *(self.without, self.clock, self.lives, self.opener),
        )
        self.dealt = TickBox(tr("Dealt openings"), self._want_deals)
        self.bluffs = TickBox(tr("Bluffs and challenges"), lambda _: self.changed.emit())
        self.vouching = TickBox(tr("Allow “It's a real word”"), lambda _: self.changed.emit())
        self.practise = TickBox(tr("Words to practise"), self._follow_list)
        self.practise.setToolTip(tr("Untick this to play on the list alone."))
        *rows, last = (labelled(box.accessibleName(), box, width=112) for box in boxes)
        self._opener_row = panel(last)
        ticks = column(self.dealt, self.bluffs, self.vouching, spacing=0)
        layout = column(*rows, self._opener_row, ticks, STRETCH, spacing=5, margin=12)
        layout.insertWidget(boxes.index(self.dictionary) + 1, self.practise)
        self.setLayout(layout)
        self.game.currentIndexChanged.connect(self._follow_game)
        self.boards.currentIndexChanged.connect(self._follow_boards)
        self.dictionary.currentIndexChanged.connect(self._follow_list)
        self.without.editTextChanged.connect(self.changed)
        for box in boxes:
            box.currentIndexChanged.connect(self.changed)

    @property
    def choices(self) -> Choices:
        return Choices(
            variant=self._game.rules.variant,
            boards=self.boards.currentData(),
            min_length=self.min_length.currentData(),
            bluffs=self.bluffs.isChecked(),
            words=self.dictionary.currentData(),
            dealt=self._wants_deals,
            lives=self.lives.currentData(),
            vouching=self.vouching.isChecked(),
            without="".join(filter(str.isalnum, self.without.currentText().lower())),
            clock=self.clock.currentData(),
            practise=self.practise.isChecked(),
        )

    def show_choices(self, choices: Choices, lists: Sequence[str]) -> None:
        refill(self.dictionary, ((list_title(name), name) for name in lists), choices.words)
        select(self.game, choices.variant.value)
        select(self.boards, choices.boards)
        select(self.min_length, choices.min_length)
        self.without.setEditText(choices.without)
        select(self.clock, choices.clock)
        select(self.lives, choices.lives)
        self._wants_deals = choices.dealt
        self.practise.show_ticked(choices.practise)
        self.bluffs.show_ticked(choices.bluffs)
        self.vouching.show_ticked(choices.vouching)
        self._follow_boards()

    def name_seats(self, setup: Setup, opener: int) -> None:
        """Who moves first is no choice here when the call settles it."""
        refill(self.opener, ((setup.name(seat), seat) for seat in range(len(setup.seats))), opener)
        self._opener_row.setVisible(not setup.terms.called)

    @property
    def _game(self) -> Game:
        return Game(self.game.currentData())

    def _want_deals(self, wanted: bool) -> None:
        self._wants_deals = wanted
        self.changed.emit()

    def _follow_list(self, _: object) -> None:
        self._show_deals()
        self.changed.emit()

    def _show_deals(self) -> None:
        """Several boards, and words to practise, are always dealt."""
        short = practice_words(self.dictionary.currentData() or "") is not None
        several = self.boards.currentData() > 1
        always = several or (short and self.practise.isChecked())
        self.practise.setVisible(short)
        self.dealt.show_ticked(always or self._wants_deals)
        self.dealt.setEnabled(not always)
        self.dealt.setToolTip(tr("Several boards always start from a deal.") if several else "")

    def _follow_game(self) -> None:
        with QSignalBlocker(self.boards):
            select(self.boards, self._game.rules.boards)
        self._follow_boards()

    def _follow_boards(self) -> None:
        """Classic Ghost on several boards is Twin Ghost."""
        several = self.boards.currentData() > 1
        if not self._game.rules.variant.both_ends:
            with QSignalBlocker(self.game):
                select(self.game, (Game.TWIN if several else Game.GHOST).value)
        self._show_deals()
        self.game_changed.emit()
