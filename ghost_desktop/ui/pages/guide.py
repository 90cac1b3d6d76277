"""A guided round, on the same board as a match."""

from functools import partial

from ghost_desktop.engine.coach.themes import Theme
from ghost_desktop.engine.opponent.remarks import Mood
from ghost_desktop.game.rules import Game
from ghost_desktop.messages import tr
from ghost_desktop.ui.state.guide import Guide
from ghost_desktop.ui.state.guide_tasks import GUIDE_LEVEL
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
        lesson = tr("Lesson: {title}", title=Theme.SETTLING.label)
        self.lesson = Button(lesson, partial(self.go, Place.LESSONS, Theme.SETTLING))
        ending = ending_panel([], self.onward, self.free, self.lesson)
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
        self.parts.news.move_on()
        self._guide.open(subject if isinstance(subject, Game) else self._guide.game)
        self._refresh()

    def leave(self) -> None:
        if not self._guide.finished and self.parts.news.notice is None:
            text = tr("The guided round is waiting at step {n}.", n=self._guide.number + 1)
            self.parts.news.mention(text, tr("Go on with it"), partial(self.go, Place.GUIDE))

    def _refresh(self) -> None:
        guide, area, practice = self._guide, self.area, self._guide.practice
        task, round_ = guide.task, practice.match.round
        self.step.setText(tr("Step {n} of {total}", n=guide.number + 1, total=len(guide.tasks)))
        last = tr("Play Twin Ghost") if guide.game is Game.TWIN else tr("Climb the ladder")
        self.onward.setText(last if guide.finished else tr("Next step"))
        self.free.setVisible(guide.finished and guide.game is Game.GHOST)
        self.lesson.setVisible(guide.finished and guide.game is Game.TWIN)
        area.show_round(round_, practice.referee, practice.persons_turn)
        if round_.outcome is not None:
            area.say(tr("You win the round!"), task.lesson, "good")
            self.scene.say(GUIDE_LEVEL, Mood.SULKING, task.sulk)
        elif practice.ruling is None:
            area.say(task.title, task.prompt, "accent")
            mood = Mood.DOUBTING if round_.challenged else Mood.CALM
            self.scene.say(GUIDE_LEVEL, mood, task.ghost)
        else:
            self.scene.say(GUIDE_LEVEL, Mood.THINKING, task.ghost)
            return
        said = (area.headline.text(), area.boards.spoken, area.detail.text())
        announce(area.board, ". ".join(said))

    def _go_on(self) -> None:
        guide, match = self._guide, self.parts.match.match
        if not guide.finished:
            guide.begin(guide.number + 1)
        elif guide.game is Game.GHOST:
            self.go(Place.LADDER)
        elif match.planned.rules.game is Game.TWIN and match.winner is None:
            self.go(Place.PLAY)
        else:
            self.go(Place.LADDER, Game.TWIN)
