"""Who sits at a new match: two to six players, guests and ghosts."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QWidget

from ghost_desktop.game.setup import LEVELS, OWN_PENALTIES, SEAT_COUNTS, Seat, Skill
from ghost_desktop.messages import tr
from ghost_desktop.storage.players import LONGEST_NAME
from ghost_desktop.ui.state.list_names import lives_title
from ghost_desktop.ui.widgets.basics import STRETCH, Button, Card, column, panel, row
from ghost_desktop.ui.widgets.forms import TickBox, choice, refill, select, text_field

_GUEST = Seat()


class SeatRow(QWidget):
    def __init__(
        self, number: int, remove: Callable[[], object], changed: Callable[[], object]
    ) -> None:
        super().__init__()
        self._kinds: list[Seat] = []
        self.kind = choice(tr("Player {number}", number=number), ())
        self.kind.setMinimumContentsLength(8)
        name = tr("Name of guest {number}", number=number)
        self.name = text_field(name, longest=LONGEST_NAME, hint=tr("Name"))
        self.remove = Button("×", remove, "quiet", tr("Remove player {number}", number=number))
        self.remove.setToolTip(tr("Remove"))
        counts = [(tr("Usual lives"), 0), *((lives_title(n), n) for n in sorted(OWN_PENALTIES))]
        self.lives = choice(tr("Lives of player {number}", number=number), counts)
        self.hints = TickBox(tr("Hints"), lambda _: changed())
        self.hints.setAccessibleName(tr("Hints for player {number}", number=number))
        self.handicap = panel(row(self.lives, self.hints, STRETCH, margin=(18, 0, 0, 4)))
        who = row(self.kind, self.name, self.remove, spacing=5, grow={self.kind: 2, self.name: 3})
        self.setLayout(column(who, self.handicap, spacing=3))
        self.kind.currentIndexChanged.connect(self._show_name)
        for signal in (self.name.textEdited, self.kind.currentIndexChanged):
            signal.connect(lambda _: changed())
        self.lives.currentIndexChanged.connect(lambda _: changed())

    def show_seat(self, seat: Seat, players: Sequence[Seat]) -> None:
        known = next((each for each in players if each.player == seat.player), None)
        kind = Seat(skill=seat.skill) if seat.skill else known or _GUEST
        ghosts = (Seat(skill=Skill(level)) for level in LEVELS)
        self._kinds = list(dict.fromkeys([*players, _GUEST, *ghosts, kind]))
        refill(
            self.kind, ((_title(k), n) for n, k in enumerate(self._kinds)), self._kinds.index(kind)
        )
        self.name.setText(seat.name if kind is _GUEST else "")
        self.name.setCursorPosition(0)
        with QSignalBlocker(self.lives):
            select(self.lives, seat.lives)
        self.hints.show_ticked(seat.hints)
        self._show_name()

    @property
    def is_person(self) -> bool:
        return self._kinds[self.kind.currentIndex()].is_person

    def seat(self) -> Seat:
        kind = self._kinds[self.kind.currentIndex()]
        if kind is _GUEST:
            kind = replace(kind, name=" ".join(self.name.text().split()))
        if self.handicap.isHidden():
            return kind
        hints = self.hints.isChecked() or not self.is_person
        return replace(kind, lives=self.lives.currentData(), hints=hints)

    def _show_name(self) -> None:
        self.name.setVisible(self._kinds[self.kind.currentIndex()] is _GUEST)
        self.hints.setVisible(self.is_person)


class SeatsForm(Card):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._players: Sequence[Seat] = ()
        self.rows = [
            SeatRow(n + 1, partial(self._remove, n), self._follow) for n in range(SEAT_COUNTS[-1])
        ]
        self.add = Button(tr("Add a player"), self._add)
        self.add.counts_double_clicks = True
        self.setLayout(column(*self.rows, row(self.add, STRETCH), STRETCH, spacing=5, margin=12))

    def show_seats(self, seats: Sequence[Seat], players: Sequence[Seat] | None = None) -> None:
        self._players = self._players if players is None else players
        for place, seat_row in enumerate(self.rows):
            seat_row.setVisible(place < len(seats))
            seat_row.remove.setVisible(len(seats) > SEAT_COUNTS[0])
            if place < len(seats):
                seat_row.show_seat(seats[place], self._players)
        self.add.setEnabled(len(seats) < SEAT_COUNTS[-1])
        self._follow()

    def seats(self) -> tuple[Seat, ...]:
        return tuple(seat_row.seat() for seat_row in self.rows if not seat_row.isHidden())

    def _follow(self) -> None:
        """Only pass and play, which has two people or more, offers lives and hints by the seat."""
        people = sum(each.is_person for each in self.rows if not each.isHidden())
        for seat_row in self.rows:
            seat_row.handicap.setVisible(people > 1)
        self.changed.emit()

    def _add(self) -> None:
        seats = self.seats()
        seated = {seat.player for seat in seats}
        free = (each for each in self._players if each.player not in seated)
        self.rows[0].kind.setFocus()  # the button may be about to be disabled
        guest = Seat(tr("Guest {number}", number=len(seats) + 1))
        self.show_seats([*seats, next(free, guest)])
        added = self.rows[len(seats)]
        (added.kind if added.name.isHidden() else added.name).setFocus()
        added.name.selectAll()

    def _remove(self, place: int) -> None:
        seats = self.seats()
        self.rows[0].kind.setFocus()
        self.show_seats(seats[:place] + seats[place + 1 :])


def _title(kind: Seat) -> str:
    if kind.skill is None:
        return tr("Guest") if kind is _GUEST else kind.label
    if kind.skill.custom:
        return tr("{name}, custom", name=kind.skill.name)
    return tr("{name}, level {level}", name=kind.skill.name, level=kind.skill.level)
