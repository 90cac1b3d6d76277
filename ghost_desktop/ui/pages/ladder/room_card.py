"""The chosen room: its ghost's introduction, its stars, and the way in."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from ghost_desktop.engine.opponent.remarks import Mood, introduction
from ghost_desktop.ui.pages.ladder import wording
from ghost_desktop.ui.state.ladder import TOP, Ladder
from ghost_desktop.ui.style.icons import icon_pixmap
from ghost_desktop.ui.style.scale import sized
from ghost_desktop.ui.style.theme import current_theme, scaled
from ghost_desktop.ui.widgets.basics import STRETCH, Button, Label, column, panel, row
from ghost_desktop.ui.widgets.scene import Scene

_WIDTH = 256
_EARNED = "#e8a317"


class RoomCard(QWidget):
    def __init__(self, ladder: Ladder, show_ending: Callable[[], object]) -> None:
        super().__init__()
        self._ladder = ladder
        self.scene = Scene()
        self.title = Label(role="strong")
        self.terms = Label(role="small", wrap=True)
        self.goals = [Label(goal) for goal in wording.STAR_GOALS]
        self._stars = [Label(centre=True) for _ in self.goals]
        self.play = Button("", ladder.play, "primary")
        self.again = Button("Start again", ladder.start_again, "quiet")
        self.ending = Button("The ending", show_ending, "quiet")
        goals = (
            row(star, goal, STRETCH, spacing=6)
            for star, goal in zip(self._stars, self.goals, strict=True)
        )
        buttons = row(self.play, self.again, self.ending, spacing=4, margin=(0, 4, 0, 0))
        buttons.setStretchFactor(self.play, 1)
        card = panel(column(self.title, self.terms, *goals, buttons, spacing=3, margin=12), "card")
        layout = column(self.scene, card, spacing=8)
        layout.setStretchFactor(self.scene, 1)
        self.setLayout(layout)
        sized(self, _WIDTH)

    def refresh(self) -> None:
        room = self._ladder.room
        self.scene.say(room.level, Mood.CALM, introduction(room.level))
        self.title.setText(wording.room_title(room.level))
        self.terms.setText(wording.room_terms(room, self._ladder.setup))
        self.play.setText(
            "Continue" if room.unfinished else f"Play {wording.ghost_name(room.level)}"
        )
        self.play.setEnabled(room.is_open)
        self.again.setVisible(bool(room.unfinished))
        self.ending.setVisible(room.level == TOP and room.stars.won and not room.unfinished)
        for goal, earned in zip(self.goals, room.stars, strict=True):
            goal.setAccessibleName(f"{goal.text()}: {'earned' if earned else 'not earned yet'}")
        self.restyle()

    def restyle(self) -> None:
        for star, earned in zip(self._stars, self._ladder.room.stars, strict=True):
            colour = _EARNED if earned else current_theme().edge
            size = scaled(18 if earned else 13)
            star.setPixmap(icon_pixmap("star", size, colour, self.devicePixelRatioF()))
            star.setFixedSize(scaled(18), scaled(18))
