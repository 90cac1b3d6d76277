"""The chosen room: its ghost's introduction, its stars, and the way in."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from ghost_desktop.engine.opponent.remarks import Mood, introduction
from ghost_desktop.game.ladder import ROOM_NAMES, STAR_GOALS
from ghost_desktop.game.setup import PENALTIES, Skill
from ghost_desktop.messages import mark, tr
from ghost_desktop.ui.state.ladder import TOP, Ladder
from ghost_desktop.ui.style.painting import icon_pixmap
from ghost_desktop.ui.style.scale import sized
from ghost_desktop.ui.style.theme import look, scaled
from ghost_desktop.ui.widgets.basics import Button, ButtonRow, Label, column, panel, row
from ghost_desktop.ui.widgets.scene import Scene

_WIDTH = 256
_EARNED = "#e8a317"


class RoomCard(QWidget):
    def __init__(self, ladder: Ladder, show_ending: Callable[[], object]) -> None:
        super().__init__()
        self._ladder = ladder
        self.scene = Scene()
        self.title = Label(role="strong", wrap=True)
        self.terms = Label(role="small", wrap=True)
        self.goals = [Label(tr(goal), wrap=True) for goal in STAR_GOALS]
        self._stars = [Label(centre=True) for _ in self.goals]
        self.play = Button("", ladder.play, "primary")
        self.again = Button(tr("Start again"), ladder.start_again, "quiet")
        self.ending = Button(tr("The ending"), show_ending, "quiet")
        pairs = zip(self._stars, self.goals, strict=True)
        goals = (row(star, goal, spacing=6) for star, goal in pairs)
        buttons = ButtonRow(
            self.play, self.again, self.ending, spacing=4, margin=(0, 4, 0, 0), grow=self.play
        )
        card = panel(column(self.title, self.terms, *goals, buttons, spacing=3, margin=12), "card")
        sized(self, _WIDTH).setLayout(column(self.scene, card, spacing=8, grow=self.scene))

    def refresh(self) -> None:
        room = self._ladder.room
        self.scene.say(room.level, Mood.CALM, introduction(room.level))
        self.title.setText(f"{room.level}. {tr(ROOM_NAMES[room.level - 1])}")
        self.terms.setText(self._terms())
        play = tr("Play {name}", name=Skill(room.level).name)
        self.play.setText(tr("Continue") if room.unfinished else play)
        self.play.setEnabled(room.is_open)
        self.again.setVisible(bool(room.unfinished))
        self.ending.setVisible(room.level == TOP and room.stars.won and not room.unfinished)
        for goal, earned in zip(self.goals, room.stars, strict=True):
            state = mark("{goal}: earned") if earned else mark("{goal}: not earned yet")
            goal.setAccessibleName(tr(state, goal=goal.text()))
        self.restyle()

    def restyle(self) -> None:
        for star, earned in zip(self._stars, self._ladder.room.stars, strict=True):
            colour = _EARNED if earned else look.theme.edge
            size = scaled(18 if earned else 13)
            star.setPixmap(icon_pixmap("star", size, colour, self.devicePixelRatioF()))
            star.setFixedSize(scaled(18), scaled(18))

    def _terms(self) -> str:
        room = self._ladder.room
        if not room.is_open:
            return tr("Locked. Beat {name} to open this door.", name=Skill(room.level - 1).name)
        if match := room.unfinished:
            won, lost, name = match.losses(1), match.losses(0), Skill(room.level).name
            return tr("Rounds won: you {won}, {name} {lost}.", won=won, name=name, lost=lost)
        penalty = "-".join(PENALTIES[self._ladder.setup.terms.lives])
        terms = tr("The first to spell {letters} loses.", letters=penalty)
        if room.stars.won or room.level == TOP:
            return terms
        return " ".join([terms, tr("Win to open the next door.")])
