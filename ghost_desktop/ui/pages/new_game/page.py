"""Choosing two to six players and their rules for a new match."""

from functools import partial

from PySide6.QtWidgets import QWidget

from ghost_desktop.engine.opponent.levels import level_name
from ghost_desktop.game.setup import LEVELS, SEAT_COUNTS, Seat, Setup, Skill
from ghost_desktop.ui.dialogs.screen import Screen, choice, text_field
from ghost_desktop.ui.pages.new_game.rules_form import RulesForm
from ghost_desktop.ui.state.match import Controller
from ghost_desktop.ui.widgets.basics import STRETCH, Button, Label, column, panel, row

_PERSON, _CUSTOM = 0, -1
_SPARE_NAMES = ("Ghost", "Misty", "Rattle", "Moth", "Ember", "Hush")
_LONGEST_NAME = 20


class SeatRow(QWidget):
    def __init__(self, number: int) -> None:
        super().__init__()
        kinds = [(f"Computer {level}: {level_name(level)}", level) for level in LEVELS]
        self.name = text_field(f"Name of player {number}", longest=_LONGEST_NAME)
        self.kind = choice(f"Kind of player {number}", [("Person", _PERSON), *kinds])
        self.kind.setMinimumContentsLength(15)
        self.remove = Button("Remove", role="quiet")
        self.remove.setAccessibleName(f"Remove player {number}")
        self._custom: Skill | None = None
        self.setLayout(row(self.name, self.kind, self.remove, spacing=6))

    def show_seat(self, seat: Seat) -> None:
        self.name.setText(seat.name)
        self.name.setCursorPosition(0)
        self.kind.removeItem(len(LEVELS) + 1)
        kind = seat.skill.level if seat.skill else _PERSON
        if seat.skill and seat.skill.custom:
            self._custom, kind = seat.skill, _CUSTOM
            self.kind.addItem("Computer: Custom", _CUSTOM)
        self.kind.setCurrentIndex(self.kind.findData(kind))

    def seat(self) -> Seat:
        kind = self.kind.currentData()
        skill = None if kind == _PERSON else self._custom if kind == _CUSTOM else Skill(kind)
        return Seat(" ".join(self.name.text().split()), skill)


class MatchSetupScreen(Screen):
    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent, controller, "Set up a match")
        setup = controller.match.planned
        self.rows = [SeatRow(number + 1) for number in range(SEAT_COUNTS[-1])]
        self.add = Button("Add a player", self._add)
        self.add.counts_double_clicks = True
        self.form = RulesForm(setup, controller.store.settings.opener)
        self.start = Button("Start the match", self._start, "primary")
        self.start.setDefault(True)
        players = column(
            Label("Players", "strong"), *self.rows, row(self.add, STRETCH), STRETCH, margin=16
        )
        rules = column(Label("Rules", "strong"), self.form, margin=16)
        cards = row(panel(players, "card"), panel(rules, "card"), spacing=14)
        cards.setStretch(0, 6)
        cards.setStretch(1, 5)
        self.lay_out(cards, size=(960, 530), buttons=[self.start], close="Cancel")
        for place, seat_row in enumerate(self.rows):
            seat_row.remove.clicked.connect(partial(self._remove, place))
            seat_row.name.textEdited.connect(self._name_openers)
        self._show(list(setup.seats))
        self.rows[0].name.selectAll()

    def seats(self) -> list[Seat]:
        return [seat_row.seat() for seat_row in self.rows if not seat_row.isHidden()]

    def _show(self, seats: list[Seat]) -> None:
        for place, seat_row in enumerate(self.rows):
            seat_row.setVisible(place < len(seats))
            seat_row.remove.setVisible(len(seats) > SEAT_COUNTS[0])
            if place < len(seats):
                seat_row.show_seat(seats[place])
        self.add.setEnabled(len(seats) < SEAT_COUNTS[-1])
        self._name_openers()

    def _name_openers(self) -> None:
        self.form.name_seats([seat.name for seat in self.seats()], self.form.opener.currentData())

    def _add(self) -> None:
        seats = self.seats()
        name = next(name for name in _SPARE_NAMES if all(seat.name != name for seat in seats))
        self._show([*seats, Seat(name, Skill())])
        self.rows[len(seats)].name.setFocus()
        self.rows[len(seats)].name.selectAll()

    def _remove(self, place: int, _checked: bool = False) -> None:
        seats = self.seats()
        self._show(seats[:place] + seats[place + 1 :])

    def _start(self) -> None:
        seats = self.seats()
        names = [seat.name.casefold() for seat in seats]
        if "" in names:
            self.complain(f"Player {names.index('') + 1} needs a name.")
        elif twice := [seat.name for seat in seats if names.count(seat.name.casefold()) > 1]:
            self.complain(f"Two players are called “{twice[0]}”. Give each their own name.")
        else:
            store = self.controller.store
            store.save_settings(store.settings._replace(opener=self.form.opener.currentData()))
            self.controller.new_match(Setup(self.form.rules(), self.form.words(), tuple(seats)))
            self.accept()
