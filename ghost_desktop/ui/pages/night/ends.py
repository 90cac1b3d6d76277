"""The two ends of a night: the gate where it begins, and its summary."""

from collections.abc import Callable

from PySide6.QtGui import QColor, QGuiApplication
from PySide6.QtWidgets import QWidget

from ghost_desktop.errors import GhostError
from ghost_desktop.game.night import Night
from ghost_desktop.messages import tr
from ghost_desktop.ui.pages.night import wording
from ghost_desktop.ui.pages.night.art import Part, Picture
from ghost_desktop.ui.state.navigator import Navigator, Place
from ghost_desktop.ui.state.night import NightState
from ghost_desktop.ui.style.scale import sized
from ghost_desktop.ui.style.theme import look
from ghost_desktop.ui.widgets.basics import (
    STRETCH,
    Button,
    ButtonRow,
    Label,
    announce,
    card,
    column,
    panel,
    row,
)
from ghost_desktop.ui.widgets.forms import TickBox, text_field
from ghost_desktop.ui.widgets.lines import Lines

_LONGEST_RESULT = 2_000


class GateView(QWidget):
    def __init__(self, state: NightState, show_last: Callable[[], object]) -> None:
        super().__init__()
        self._state = state
        picture = Picture(200)
        picture.show_parts(Part("dusk"), Part("house"))
        story = tr(
            "Ten rooms, ten ghosts, three candles. Each door changes the rules, and each lost "
            "round puts out a candle. Keep one alight until dawn."
        )
        self.begin = Button(tr("Light the candles"), state.begin, "primary")
        self.last = Button(tr("Your last night"), show_last, "quiet")
        self.clocks = TickBox(tr("Clocks"), state.set_clocks)
        free = Label(tr("Taking the clocks out costs no points"), "small", wrap=True)
        self.code = text_field(tr("A friend's code or result"), "", _LONGEST_RESULT, "000-000-000")
        self.note = Label(wrap=True)
        paste, join = Button(tr("Paste"), self._paste), Button(tr("Play it"), self._join)
        invite = Label(
            tr("Type their code, or paste their result to chase their score."), wrap=True
        )
        friend = card(
            tr("A friend's night"),
            invite,
            row(self.code, paste, join, spacing=6),
            self.note,
            spacing=6,
        )
        text = column(
            STRETCH,
            Label(tr("A night in the house"), "title", wrap=True),
            Label(story, wrap=True),
            row(self.begin, self.last, STRETCH),
            row(self.clocks, free, grow=free),
            friend,
            STRETCH,
        )
        self.setLayout(row(picture, text, spacing=24, grow={picture: 4, text: 5}))
        self.setFocusProxy(self.begin)
        self.code.returnPressed.connect(self._join)

    def show_night(self, night: Night) -> None:
        self.last.setVisible(bool(night.code))
        self.clocks.show_ticked(self._state.clocks)

    def _paste(self) -> None:
        self.code.setText(QGuiApplication.clipboard().text())
        self._join()

    def _join(self) -> None:
        try:
            self._state.begin_shared(self.code.text())
        except GhostError as error:
            self.note.say(str(error), "bad")
            announce(self.note, str(error))
        else:
            self.code.clear()
            self.note.clear()


class SummaryView(QWidget):
    def __init__(
        self, navigator: Navigator, again: Callable[[], object], gate: Callable[[], object]
    ) -> None:
        super().__init__()
        self._navigator, self.night = navigator, Night("")
        self.picture = Picture(70)
        self.title = Label(role="title", wrap=True, centre=True)
        self.note = Label(wrap=True, centre=True)
        self.code = Label(role="strong", wrap=True, centre=True)
        self.rounds = Lines(tr("The night's rooms"))
        self.why = Label(role="small", wrap=True)
        self.again = Button("", again, "primary")
        self.friend = Button(tr("A friend's night"), gate, "quiet")
        self.review = Button(tr("Review"), self._review)
        buttons = ButtonRow(
            self.again, Button(tr("Copy result"), self._copy), spacing=6, grow=self.again
        )
        told = (self.picture, self.title, self.code, self.note, buttons, self.friend)
        left = sized(panel(column(*told, spacing=4, grow=self.picture)), 310)
        right = column(self.rounds, row(self.why, self.review, grow=self.why), grow=self.rounds)
        self.setLayout(row(left, right, spacing=16, grow=right))
        self.rounds.currentRowChanged.connect(self._explain)
        self.rounds.itemActivated.connect(self._review)

    def show_night(self, night: Night, best: Night | None, waiting: bool) -> None:
        """`waiting` says that the player has another night under way."""
        self.again.setText(tr("Back to tonight") if waiting else tr("Another night"))
        self.friend.setVisible(not waiting)
        if night == self.night:
            return
        self.night = night
        self.picture.show_parts(Part("dawn" if night.dawn else "dusk"), Part("house"))
        self.title.setText(wording.ending(night))
        self.code.setText(tr("Night {code}", code=night.code))
        notes = (
            wording.bonus_line(night),
            wording.against_friend(night),
            wording.against_best(night, best),
        )
        self.note.say(" ".join(filter(None, notes)), "accent")
        finest = night.best_room
        lines = [
            wording.room_line(n, room, room is finest) for n, room in enumerate(night.rooms, 1)
        ]
        self.rounds.show_lines(lines, night.rooms.index(finest) if finest else len(lines) - 1)
        self.restyle()
        self.review.setEnabled(bool(lines))
        self._explain()
        announce(
            self, f"{self.title.text()} {wording.points_text(night.score)}. {self.note.text()}"
        )

    def restyle(self) -> None:
        for at, room in enumerate(self.night.rooms):
            if room.lost:
                self.rounds.item(at).setForeground(QColor(look.theme.bad))

    def _explain(self) -> None:
        self.why.clear()
        if (at := self.rounds.currentRow()) >= 0:
            room = self.night.rooms[at]
            told = "  ·  ".join(f"+{p.amount} {wording.reason(p)}" for p in room.points or ())
            self.why.setText(f"{told}\n{wording.sum_line(room)}".strip())

    def _review(self) -> None:
        self._navigator.go(Place.REVIEW, self.night.rooms[self.rounds.currentRow()].round)

    def _copy(self) -> None:
        clipboard, text = QGuiApplication.clipboard(), wording.shared(self.night)
        clipboard.setText(text)
        if clipboard.text() == text:
            self.note.say(tr("Copied. It gives no answer away."), "good")
        else:
            self.note.say(tr("Another program is using the clipboard. Try again."), "bad")
        announce(self.note, self.note.text())
