"""A room of a night: its ghost, its rules, the round, and the points adding up."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from ghost_desktop.engine.opponent.remarks import speech
from ghost_desktop.errors import GhostError
from ghost_desktop.game.events import Event, RoundEnded
from ghost_desktop.game.narration import move_sentence
from ghost_desktop.game.night import Charm, Night, Room
from ghost_desktop.game.round import Round
from ghost_desktop.lexicon.definitions.meanings import Definition
from ghost_desktop.messages import tr
from ghost_desktop.ui.pages.night import wording
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.state.night import NightState
from ghost_desktop.ui.state.parts import Parts
from ghost_desktop.ui.style.scale import SIDE_WIDTH, sized
from ghost_desktop.ui.style.sound import Effect
from ghost_desktop.ui.style.theme import look
from ghost_desktop.ui.widgets import commentary
from ghost_desktop.ui.widgets.basics import STRETCH, Button, Label, announce, column, panel, row
from ghost_desktop.ui.widgets.play_area import PlayArea
from ghost_desktop.ui.widgets.scene import Scene

_LINES, _LINE_MS = 6, 380


class Tally(QWidget):
    """A round's points, which appear one line at a time, and then their sum."""

    def __init__(self, parts: Parts) -> None:
        super().__init__()
        self._sound = parts.sound
        self._room: Room | None = None
        self._shown = 0
        self._timer = QTimer(self, interval=_LINE_MS)
        self._timer.timeout.connect(self._add_line)
        self.lines = [Label(wrap=True) for _ in range(_LINES)]
        self.total = Label(role="headline", wrap=True, centre=True)
        halves = [column(*self.lines[at : at + _LINES // 2], spacing=0) for at in (0, _LINES // 2)]
        lines = row(*halves, margin=(14, 6, 14, 6), grow=dict.fromkeys(halves, 1))
        self.setLayout(column(panel(lines, "card"), self.total, spacing=2))

    def show_room(self, room: Room, slowly: bool) -> None:
        if self._room and (self._room.round, self._room.points) == (room.round, room.points):
            return
        self._room, self._shown = room, 0 if slowly and look.motion else _LINES + 1
        self._timer.start()
        self._refresh()
        if room.points is not None:
            told = (f"{wording.reason(each)}: {each.amount}." for each in room.points)
            announce(self, " ".join([*told, wording.sum_line(room)]))

    def _add_line(self) -> None:
        points = self._room.points if self._room else None
        if points is None or self._shown > len(points):
            self._timer.stop()
            return
        self._shown += 1
        if self.isVisible() and points:
            self._sound.play(Effect.STAR if self._shown > len(points) else Effect.TILE)
        self._refresh()

    def _refresh(self) -> None:
        assert self._room is not None
        points = self._room.points
        shown = (points or ())[: self._shown]
        texts = [f"+{each.amount}   {wording.reason(each)}" for each in shown]
        if points == ():
            texts = [tr("No points in this room.")]
        for place, label in enumerate(self.lines):
            label.setText(texts[place] if place < len(texts) else " ")
        if points is not None and self._shown > len(points):
            self.total.setText(wording.sum_line(self._room))
        else:
            self.total.setText(str(sum(each.amount for each in shown)))


class RoomView(QWidget):
    def __init__(self, parts: Parts, state: NightState) -> None:
        super().__init__()
        self._state = state
        self._drawn: Round | None = None
        self._entry: Definition | None = None
        self._told = ""
        self.scene, self.tally = Scene(), Tally(parts)
        self.title, self.rules = Label(role="strong", wrap=True), Label(role="small", wrap=True)
        self.onward = Button("", state.leave_room, "primary")
        self.review = Button(
            tr("Review"), lambda: parts.navigator.go(Place.REVIEW, state.match.round)
        )
        self.back = Button(tr("Turn the hourglass"), lambda: state.use(Charm.HOURGLASS))
        buttons = row(STRETCH, self.onward, self.back, self.review, STRETCH)
        ending = panel(column(STRETCH, self.tally, buttons, STRETCH, spacing=4))
        ending.setFocusProxy(self.onward)
        self.area = area = PlayArea(ending)
        card = panel(column(self.title, self.rules, spacing=2, margin=(14, 10, 14, 10)), "card")
        side = sized(panel(column(self.scene, card, spacing=8, grow=self.scene)), SIDE_WIDTH)
        self.setLayout(row(side, area, spacing=16, grow=area))

        area.countdown.follow(state.clock)
        area.moved.connect(state.play)
        area.hint_wanted.connect(lambda: area.tell(tr("Charms are a night's only help."), "accent"))
        area.way_changed.connect(self._chalk_keys)
        state.happened.connect(self._speak)
        state.refused.connect(self._refuse)
        state.call_judged.connect(lambda verdict: announce(area.detail, verdict))

    def show_night(self, night: Night) -> None:
        state, room, area = self._state, night.room, self.area
        before, self._drawn = self._drawn, room.round.before(len(room.round.moves))
        if before != self._drawn:
            self._define(room.round)
        self.scene.say(*speech(night.match), tense=night.candles == 1 and not room.round.outcome)
        self._show_card(night)
        self.onward.setText(tr("Upstairs") if night.goes_on else tr("See the night"))
        self.tally.show_room(room, slowly=before is not None and self.isVisible())
        self.back.setVisible(night.open_round is not None)
        self.review.setVisible(night.open_round is None)
        area.show_round(room.round, state.referee, state.persons_turn)
        headline, detail = commentary.headline(night.match, state.referee)
        if room.lost:
            relit = Charm.MATCH in room.charms
            headline = tr("One out, one relit") if relit else tr("A candle goes out")
        area.say(headline, f"{detail} {state.call_verdict}".strip())
        if news := wording.charm_news(room):
            area.detail.say(news, "accent")
            if news != self._told:
                announce(area.board, news)
        self._told = news

    def _show_card(self, night: Night) -> None:
        """Show the house rules, and after the round what its word means."""
        room = night.room
        if self._entry is not None:
            self.title.setText(self._entry.spelling)
            self.rules.setText(self._entry.text)
        else:
            self.title.setText(
                f"{wording.room_title(len(night.rooms))}  {wording.times(room.tenths)}"
            )
            self.rules.setText(
                "\n".join(wording.rule_lines(room.door, room.round.setup.terms.clock > 0))
            )

    def _define(self, round_: Round) -> None:
        def show(entry: Definition) -> None:
            if self._state.night.rooms and self._state.match.round == round_:
                self._entry = entry
                self._show_card(self._state.night)

        self._entry = None
        if round_.outcome and (word := round_.outcome.word or round_.outcome.example):
            self._state.lookups.define(word, round_.setup.words, show)

    def _chalk_keys(self) -> None:
        room, area = self._state.night.room, self.area
        marked = {move.fragment for move in room.chalked if move.board == area.chosen}
        for letter, key in area.keyboard.buttons.items():
            key.show_crossed(area.way.apply(room.round.position[area.chosen], letter) in marked)

    def _speak(self, event: Event) -> None:
        if not self._state.shows(event):
            return
        area, round_ = self.area, event.match.round
        if isinstance(event, RoundEnded):
            last = move_sentence(round_, len(round_.moves) - 1)
            said = f"{last} {area.detail.text()} {area.headline.text()}. {self.scene.bubble.text()}"
        elif round_.outcome is None:
            said = commentary.spoken(event, self._state.referee, area.boards.spoken)
        else:
            return
        announce(area.board, said)

    def _refuse(self, error: GhostError) -> None:
        self.area.tell(str(error), "bad")
