"""The guided round, on the same board as a match."""

from functools import partial

from PySide6.QtGui import QKeyEvent

from ghost_desktop.engine.opponent.remarks import Mood
from ghost_desktop.ui.state.guide import GUIDE_LEVEL, TASKS, Guide
from ghost_desktop.ui.state.navigator import Navigator, Place
from ghost_desktop.ui.style.scale import SIDE_WIDTH, sized
from ghost_desktop.ui.style.sound import Effect, Sound
from ghost_desktop.ui.widgets.basics import (
    STRETCH,
    Button,
    Label,
    announce,
    centred,
    column,
    panel,
    row,
)
from ghost_desktop.ui.widgets.page import Page
from ghost_desktop.ui.widgets.play_area import PlayArea
from ghost_desktop.ui.widgets.scene import Scene


class GuidePage(Page):
    def __init__(self, guide: Guide, navigator: Navigator, sound: Sound) -> None:
        super().__init__("Guided round")
        self._guide, self._navigator, self._sound = guide, navigator, sound
        self.onward = Button("", self._go_on, "primary")
        self.free = Button("Play a free game", partial(navigator.go, Place.PLAY))
        ending = panel(column(STRETCH, centred(self.onward, self.free), STRETCH))
        ending.setFocusProxy(self.onward)
        self.area = PlayArea(ending)
        self.area.concede.hide()
        self.step = Label(role="small", centre=True)
        self.scene = Scene()
        side = column(self.scene, Button("Leave the guide", partial(navigator.go, Place.PLAY)))
        side.setStretchFactor(self.scene, 1)
        table = column(self.step, self.area, spacing=3)
        table.setStretchFactor(self.area, 1)
        layout = row(sized(panel(side), SIDE_WIDTH), table, spacing=16)
        layout.setStretchFactor(table, 1)
        self.setLayout(layout)
        self.area.moved.connect(guide.play)
        self.area.continued.connect(self._go_on)
        guide.objected.connect(partial(self.area.tell, role="bad"))
        guide.changed.connect(self._moved)

    def enter(self, subject: object) -> None:
        if self._guide.finished:
            self._guide.begin(0)
        self._refresh()

    def take_focus(self) -> None:
        self.area.take_focus()

    def take_key(self, event: QKeyEvent) -> None:
        self.area.keyPressEvent(event)

    def _moved(self) -> None:
        self._refresh()
        if self.isVisible():
            self._sound.play(Effect.ROUND_WON if self._guide.round.outcome else Effect.TILE)

    def _refresh(self) -> None:
        guide, area = self._guide, self.area
        task, round_ = guide.task, guide.round
        self.step.setText(f"Step {guide.number + 1} of {len(TASKS)}")
        self.onward.setText("Climb the ladder" if guide.finished else "Next step")
        self.free.setVisible(guide.finished)
        area.show_round(round_, guide.referee, guide.players_turn)
        if round_.outcome is not None:
            area.say("You win the round!", task.lesson, "good")
            self.scene.say(GUIDE_LEVEL, Mood.SULKING, task.sulk)
        elif guide.players_turn:
            area.say(task.title, task.prompt, "accent")
            mood = Mood.DOUBTING if round_.challenged else Mood.CALM
            self.scene.say(GUIDE_LEVEL, mood, task.ghost)
        else:
            self.scene.say(GUIDE_LEVEL, Mood.THINKING, task.ghost)
            return
        said = (area.headline.text(), area.board.accessibleName(), area.detail.text())
        announce(area.board, ". ".join(said))

    def _go_on(self) -> None:
        if self._guide.finished:
            self._navigator.go(Place.LADDER)
        else:
            self._guide.begin(self._guide.number + 1)
