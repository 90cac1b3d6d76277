"""The Night page. It shows the view for the stage that the night has reached."""

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from ghost_desktop.game.night import Charm, Night, Stage
from ghost_desktop.game.night_code import dictionary_of
from ghost_desktop.messages import tr
from ghost_desktop.ui.pages.night import wording
from ghost_desktop.ui.pages.night.ends import GateView, SummaryView
from ghost_desktop.ui.pages.night.room import RoomView
from ghost_desktop.ui.pages.night.stairs import StairsView
from ghost_desktop.ui.pages.night.strip import Strip
from ghost_desktop.ui.state.parts import Parts
from ghost_desktop.ui.style.theme import look
from ghost_desktop.ui.widgets.basics import announce, column
from ghost_desktop.ui.widgets.confetti import Confetti
from ghost_desktop.ui.widgets.page import Page


class NightPage(Page):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts, tr("Night"))
        self.state = state = parts.night
        self._summed: Night | None = None
        """The finished night whose summary is up."""
        self._followed = state.night
        self.strip = Strip(self._use)
        self.gate = GateView(state, lambda: self._sum_up(state.night))
        self.stairs, self.room = StairsView(state), RoomView(parts, state)
        self.summary = SummaryView(parts.navigator, self._again, self._ask_for_code)
        self._views: tuple[QWidget, ...] = (self.gate, self.stairs, self.room, self.summary)
        self.view: QWidget = self.gate
        self.setLayout(
            column(self.strip, *self._views, spacing=6, grow=dict.fromkeys(self._views, 1))
        )
        state.changed.connect(self._follow)
        parts.players.switched.connect(self._sum_up)
        self._refresh()

    def enter(self, subject: object) -> None:
        """The subject may be a finished Night to look back on."""
        if isinstance(subject, Night):
            self._sum_up(subject)

    def take_focus(self) -> None:
        """On the stairs and the summary no button has it, so an Enter too many does nothing."""
        if self.view is self.room:
            self.room.area.take_focus()
        else:
            self.view.setFocus()

    def take_key(self, event: QKeyEvent) -> None:
        if self.view is self.stairs:
            self.stairs.keyPressEvent(event)
        else:
            super().take_key(event)

    def _follow(self) -> None:
        night, before = self.state.night, self._followed
        self._followed, turned = night, night.stage is not before.stage
        if turned and night.stage is Stage.OVER and night.code == before.code:
            self._summed = night
            if night.dawn and look.motion:
                Confetti(self)
        self._refresh(turned)

    def _sum_up(self, night: Night | None = None) -> None:
        self._summed = night
        self._refresh()

    def _ask_for_code(self) -> None:
        self._sum_up()
        self.gate.code.setFocus()

    def _again(self) -> None:
        self.state.begin()  # which does nothing while a night is under way
        self._sum_up()

    def _use(self, charm: Charm) -> None:
        if self.state.night.can_use(charm):
            self.take_focus()
            self.state.use(charm)
            return
        told = f"{tr('Not now.')} {tr(wording.CHARMS[charm][1])}"
        label = self.room.area.detail if self.view is self.room else self.stairs.detail
        label.setText(told)
        announce(label, told)

    def _refresh(self, turned: bool = False) -> None:
        night, before = self.state.night, self.view
        views: dict[Stage, GateView | RoomView | StairsView] = {
            Stage.OVER: self.gate,
            Stage.ROOM: self.room,
        }
        self.view = self.summary if self._summed else views.get(night.stage, self.stairs)
        turned = (turned or self.view is not before) and self.isVisible()
        if turned:
            self.setFocus()  # or hiding a view would hand the focus down its every control
        for view in self._views:
            if view is not self.view:
                view.hide()
        self.strip.setVisible(self.view is not self.gate)
        self.strip.show_night(self._summed or night)
        if self._summed:
            best = self.state.best_night(dictionary_of(self._summed.code))
            self.summary.show_night(self._summed, best, waiting=night.stage is not Stage.OVER)
        else:
            views.get(night.stage, self.stairs).show_night(night)
        self.view.show()
        if turned:
            self.take_focus()
