"""Between two rooms: the choice of a charm, or of a door."""

from collections.abc import Sequence
from functools import partial
from itertools import chain

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ghost_desktop.engine.opponent.remarks import Mood, introduction
from ghost_desktop.game.night import Night, Stage
from ghost_desktop.messages import tr
from ghost_desktop.ui.dialogs.asking import confirm
from ghost_desktop.ui.pages.night import wording
from ghost_desktop.ui.pages.night.art import Part, Picture, door_parts
from ghost_desktop.ui.state.night import NightState
from ghost_desktop.ui.style.scale import SIDE_WIDTH, sized
from ghost_desktop.ui.widgets.basics import STRETCH, Button, Label, announce, column, panel, row
from ghost_desktop.ui.widgets.forms import TickBox
from ghost_desktop.ui.widgets.scene import Scene

_MOST_RULES = 3
_ARROWS: dict[int, int] = {Qt.Key.Key_Left: 0, Qt.Key.Key_Right: 1}


class Choice(Button):
    """A large button with a picture, a title and a few lines."""

    def __init__(self, state: NightState, side: int) -> None:
        super().__init__("", partial(state.choose, side), "call")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setAccessibleDescription(tr("Key {key}", key=side + 1))
        self.picture = Picture(60)
        self.title = Label(role="headline", wrap=True, centre=True)
        self._rules = [
            (Label(role="strong", wrap=True, centre=True), Label(wrap=True, centre=True))
            for _ in range(_MOST_RULES)
        ]
        text = column(*chain(*self._rules), STRETCH, spacing=0)
        shown = (self.picture, self.title, text)
        self.setLayout(column(*shown, spacing=4, margin=12, grow={self.picture: 2, text: 1}))

    def offer(self, parts: Sequence[Part], title: str, rules: Sequence[tuple[str, str]]) -> None:
        """Each rule is a name, which may be empty, and a line."""
        self.picture.show_parts(*parts)
        self.title.setText(title)
        texts = chain(*rules)
        for label in chain(*self._rules):
            label.setText(next(texts, ""))
            label.setVisible(bool(label.text()))
        told = (f"{name}. {line}" if name else line for name, line in rules)
        self.setAccessibleName(" ".join([f"{title}.", *told]))


class StairsView(QWidget):
    def __init__(self, state: NightState) -> None:
        super().__init__()
        self._state, self._said = state, ""
        self.scene = Scene()
        self.title = Label(role="headline", wrap=True, centre=True)
        self.detail = Label(role="muted", wrap=True, centre=True)
        self.choices = [Choice(state, side) for side in range(2)]
        self._clocks = TickBox(tr("Clocks"), state.set_clocks)
        self._clocks.setToolTip(tr("Taking the clocks out costs no points"))
        end = Button(tr("End the night"), self._ask_to_end, "quiet")
        side = sized(
            panel(column(self.scene, self._clocks, end, spacing=2, grow=self.scene)), SIDE_WIDTH
        )
        pair = row(*self.choices, spacing=14)
        main = column(self.title, self.detail, pair, spacing=4, grow=pair)
        self.setLayout(row(side, main, spacing=16, grow=main))

    def show_night(self, night: Night) -> None:
        number, clocks = len(night.rooms) + 1, self._state.clocks
        self.scene.say(number, Mood.CALM, introduction(number))
        self._clocks.show_ticked(clocks)
        if night.stage is Stage.CHARMS:
            self.title.setText(tr("Something glints on the stairs"))
            self.detail.setText(
                tr("Take one charm: press 1 or 2. You can use it once, in any room.")
            )
            for choice, charm in zip(self.choices, night.offer, strict=True):
                name, effect = map(tr, wording.CHARMS[charm])
                choice.offer([Part(charm, 14, 24, 72)], name, [("", effect)])
        else:
            self.title.setText(wording.room_title(number))
            detail = [tr("Choose a door: press 1 or 2. Its rule multiplies your points.")]
            if night.practice and not night.rooms:
                detail.append(
                    tr("A night that you play again is practice, and stays off the shelf.")
                )
            self.detail.setText("\n".join(detail))
            for side, choice in enumerate(self.choices):
                if night.next_doors is None:
                    choice.offer([Part(f"door-{side}")], "…", [("", tr("Feeling for the handle…"))])
                else:
                    door = night.next_doors[side]
                    lines = [wording.house_rule(rule, door, clocks) for rule in door.house_rules]
                    choice.offer(door_parts(door, side), wording.times(door.tenths), lines)
        names = (f"{n}: {choice.accessibleName()}" for n, choice in enumerate(self.choices, 1))
        said = " ".join([f"{self.title.text()}.", self.detail.text(), *names])
        if said != self._said and (night.stage is Stage.CHARMS or night.next_doors):
            self._said = said
            announce(self, said)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() in ("1", "2") and not event.isAutoRepeat():
            self.choices[int(event.text()) - 1].click()
        elif event.key() in _ARROWS:
            self.choices[_ARROWS[event.key()]].setFocus()
        else:
            event.ignore()

    def _ask_to_end(self) -> None:
        question = tr("End this night here? You keep your points, but cannot come back to it.")
        confirm(self, tr("End the night"), question, tr("End it"), tr("Go on"), self._state.give_up)
