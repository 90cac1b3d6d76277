"""The guided round, on the same board as a match."""

from functools import partial

from ghost_desktop.engine.opponent.remarks import Mood
from ghost_desktop.messages import tr
from ghost_desktop.ui.state.guide import GUIDE_LEVEL, TASKS, Guide
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.state.parts import Parts
from ghost_desktop.ui.style.scale import SIDE_WIDTH, sized
from ghost_desktop.ui.widgets.basics import Button, Label, announce, column, panel, row
from ghost_desktop.ui.widgets.page import Page
from ghost_desktop.ui.widgets.play_area import PlayArea, ending_panel
from ghost_desktop.ui.widgets.scene import Scene


class GuidePage(Page):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts, tr("Guided round"))
        self._guide = guide = Guide(parts)
        self.onward = Button("", self._go_on, "primary")
        self.free = Button(tr("Play a free game"), partial(self.go, Place.PLAY))
        ending = ending_panel([], self.onward, self.free)
        self.area = PlayArea(ending)
        self.area.concede.hide()
        self.step = Label(role="small", centre=True)
        self.scene = Scene()
        side = column(
            self.scene, Button(tr("Leave the guide"), partial(self.go, Place.PLAY)), grow=self.scene
        )
        table = column(self.step, self.area, spacing=3, grow=self.area)
        self.setLayout(row(sized(panel(side), SIDE_WIDTH), table, spacing=16, grow=table))
        self.area.moved.connect(guide.practice.play)
        guide.practice.refused.connect(lambda why: self.area.tell(str(why), "bad"))
        guide.practice.changed.connect(self._refresh)

    def enter(self, subject: object) -> None:
        if self._guide.finished:
            self._guide.begin(0)
        self._refresh()

    def _refresh(self) -> None:
        guide, area, practice = self._guide, self.area, self._guide.practice
        task, round_ = guide.task, practice.match.round
        self.step.setText(tr("Step {n} of {total}", n=guide.number + 1, total=len(TASKS)))
        self.onward.setText(tr("Climb the ladder") if guide.finished else tr("Next step"))
        self.free.setVisible(guide.finished)
        area.show_round(round_, practice.referee, practice.persons_turn)
        if round_.outcome is not None:
            area.say(tr("You win the round!"), tr(task.lesson), "good")
            self.scene.say(GUIDE_LEVEL, Mood.SULKING, tr(task.sulk))
        elif practice.ruling is None:
            area.say(tr(task.title), tr(task.prompt), "accent")
            mood = Mood.DOUBTING if round_.challenged else Mood.CALM
            self.scene.say(GUIDE_LEVEL, mood, tr(task.ghost))
        else:
            self.scene.say(GUIDE_LEVEL, Mood.THINKING, tr(task.ghost))
            return
        said = (area.headline.text(), area.board.accessibleName(), area.detail.text())
        announce(area.board, ". ".join(said))

    def _go_on(self) -> None:
        if self._guide.finished:
            self.go(Place.LADDER)
        else:
            self._guide.begin(self._guide.number + 1)
