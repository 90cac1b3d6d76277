"""The house beside the chosen room, or the ending in their place."""

from functools import partial

from PySide6.QtGui import QKeyEvent

from ghost_desktop.game.ladder import STAR_GOALS
from ghost_desktop.game.rules import Game
from ghost_desktop.game.setup import LEVELS, Skill
from ghost_desktop.messages import tr
from ghost_desktop.ui.pages.ladder.ending import Ending
from ghost_desktop.ui.pages.ladder.house import House, neighbour
from ghost_desktop.ui.pages.ladder.renderer import Renderer
from ghost_desktop.ui.pages.ladder.room_card import RoomCard
from ghost_desktop.ui.state.ladder import Ladder
from ghost_desktop.ui.state.parts import Parts
from ghost_desktop.ui.style.theme import look
from ghost_desktop.ui.widgets.basics import STRETCH, Button, Label, announce, column, panel, row
from ghost_desktop.ui.widgets.confetti import Confetti
from ghost_desktop.ui.widgets.page import Page

_ALL_STARS = len(LEVELS) * len(STAR_GOALS)


class LadderPage(Page):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts, tr("Ladder"))
        self._ladder = ladder = Ladder(parts)
        self.games = {
            game: Button(game.label, partial(ladder.choose_game, game), "nav") for game in Game
        }
        for game, button in self.games.items():
            button.setToolTip(game.rules.summary)
        self.total = Label(role="accent")
        self.rule = Label(role="small", wrap=True)
        self.twin = Button(tr("Try Twin Ghost"), self._try_twin, "quiet")
        invitation = Label(tr("Ready for more? Play on two boards at once."), wrap=True)
        self._invitation = panel(
            row(invitation, self.twin, margin=(12, 0, 4, 0), grow=invitation), "banner"
        )
        self.renderer = Renderer(self)
        self.house = House(self.renderer)
        self.card = RoomCard(ladder, self._show_ending)
        self.ending = Ending(ladder, self.renderer, self._close_ending)
        top = row(*self.games.values(), STRETCH, spacing=2)
        rule = row(self.rule, self.total, margin=(12, 0, 6, 0), grow=self.rule)
        left = column(top, rule, self._invitation, self.house, spacing=4, grow=self.house)
        self._climb = panel(row(left, self.card, spacing=12))
        self.setLayout(column(self._climb, self.ending))
        self.house.chosen.connect(self._visit)
        ladder.changed.connect(self._refresh)
        ladder.door_opened.connect(self._open_door)
        ladder.topped.connect(self._show_ending)

    def enter(self, subject: object) -> None:
        self._ladder.catch_up()
        if isinstance(subject, Game):
            self._ladder.choose_game(subject)

    def take_focus(self) -> None:
        if self.ending.isVisibleTo(self):
            self.ending.back.setFocus()
        elif self._ladder.room.is_open:
            self.card.play.setFocus()
        else:
            self.house.buttons[self._ladder.room.level].setFocus()

    def take_key(self, event: QKeyEvent) -> None:
        level = neighbour(self._ladder.room.level, event.key())
        if level and self._climb.isVisible():
            self.house.buttons[level].setFocus()
            self._ladder.choose_room(level)

    def _refresh(self) -> None:
        ladder = self._ladder
        for game, button in self.games.items():
            button.show_chosen(game is ladder.game)
        rules = ladder.game.rules
        if rules.boards > 1:
            aim = ""
        elif rules.variant.both_ends:
            aim = tr("Head for a word that contains the letters.")
        else:
            aim = tr("Head for a word that starts with the letters.")
        self.rule.setText(f"{rules.summary} {aim}".strip())
        self._invitation.setVisible(ladder.invites_to_twin)
        stars = sum(sum(room.stars) for room in ladder.rooms.values())
        self.total.setText(tr("{n} of {total} stars", n=stars, total=_ALL_STARS))
        self.house.show_rooms(ladder.rooms, ladder.room.level, ladder.climbed)
        self.card.refresh()
        if not ladder.climbed and not self._climb.isVisibleTo(self):
            self._close_ending()

    def _visit(self, level: int) -> None:
        """Choosing a room starts nothing, since a new match would replace the one on the board."""
        self._ladder.choose_room(level)
        self.take_focus()
        card = self.card
        announce(self, f"{card.title.text()}. {card.scene.bubble.text()} {card.terms.text()}")

    def _try_twin(self) -> None:
        self._ladder.choose_game(Game.TWIN)
        self._visit(self._ladder.room.level)

    def _open_door(self, level: int) -> None:
        self.house.buttons[level].swing_open()
        announce(self, tr("The door to {name} is open.", name=Skill(level).name))

    def _show_ending(self) -> None:
        self.ending.begin()
        self._climb.hide()
        self.ending.show()
        self.take_focus()
        if look.motion:
            Confetti(self)

    def _close_ending(self) -> None:
        self.ending.hide()
        self._climb.show()
        if self.isVisible():
            self.take_focus()
