"""Where a player who has seen the deal chooses who starts."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ghost_desktop.game.moves import Call
from ghost_desktop.game.round import Round
from ghost_desktop.messages import mark, tr
from ghost_desktop.ui.style.painting import draw_tag, painting
from ghost_desktop.ui.style.scale import sized
from ghost_desktop.ui.style.theme import fitted_font, look, scaled
from ghost_desktop.ui.widgets.basics import STRETCH, Button, Item, Label, column, row
from ghost_desktop.ui.widgets.tile_art import TILE_SHAPE, draw_tile


class _Choice(Button):
    """A large button with the tile of the seat that would start, and the key that presses it."""

    def __init__(self, key: str, action: Callable[[], object]) -> None:
        super().__init__("", action, "call", keys=key)
        self.key, self._colour, self._note = key, 0, ""
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Maximum)
        sized(self, widest=300)

    def minimumSizeHint(self) -> QSize:
        return QSize(scaled(180), scaled(52))

    def sizeHint(self) -> QSize:
        return QSize(scaled(300), scaled(52 if look.short else 110))

    def show_seat(self, text: str, colour: int, note: str) -> None:
        self.setAccessibleName(text)
        self.setAccessibleDescription(f"{note} {tr('Key {key}', key=self.key)}".strip())
        self._colour, self._note = colour, note
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        theme, side, tile = look.theme, scaled(58), scaled(28)
        left = QRectF(0, 0, side, self.height())
        badge = QRectF(0, 0, tile, tile * TILE_SHAPE)
        badge.moveCenter(left.center())
        middle = QRectF(self.rect()).adjusted(side, 0, -side, 0)
        with painting(self) as painter:
            painter.setOpacity(1.0 if self.isEnabled() else 0.5)
            draw_tile(painter, badge, "", self._colour)
            key = left.translated(middle.right(), 0)
            draw_tag(painter, key, self.key, theme.muted, theme.raised, theme.outline)
            if self._note:
                line = scaled(18)
                middle.adjust(0, 0, 0, -line)
                under = QRectF(
                    middle.left(), middle.center().y() + scaled(13), middle.width(), line
                )
                painter.setPen(theme.muted)
                painter.setFont(fitted_font(self._note, under.width(), scaled(14)))
                painter.drawText(under, Qt.AlignmentFlag.AlignCenter, self._note)
            painter.setPen(theme.text)
            painter.setFont(fitted_font(self.accessibleName(), middle.width(), scaled(26)))
            painter.drawText(middle, Qt.AlignmentFlag.AlignCenter, self.accessibleName())


class CallPanel(QWidget):
    """Its keys mean nothing else on the board, so that no key pressed too early makes a call."""

    called = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.first = _Choice("1", partial(self.called.emit, Call(first=True)))
        self.second = _Choice("2", partial(self.called.emit, Call(first=False)))
        self.about = Label(role="muted", wrap=True, centre=True)
        shares: dict[Item, int] = {self.first: 20, self.second: 20}
        choices = row(STRETCH, *shares, STRETCH, spacing=14, grow=shares)
        self.setLayout(
            column(STRETCH, choices, self.about, STRETCH, spacing=8, margin=(0, 4, 0, 0))
        )
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.restyle()

    def restyle(self) -> None:
        self.about.setVisible(not look.short)

    def show_round(self, round_: Round) -> None:
        setup, (caller, other) = round_.setup, round_.order
        for choice, seat in ((self.first, caller), (self.second, other)):
            text = tr("{name} starts", name=setup.name(seat))
            if setup.is_you(seat) or not setup.seats[seat].is_person:
                text = tr("I start") if seat == caller else tr("You start")
            note = mark("{name} moves second.") if seat == caller else mark("{name} moves first.")
            note = "" if setup.seats[other].is_person else tr(note, name=setup.name(other))
            choice.show_seat(text, setup.colours[seat], note)
        if setup.rules.boards > 1:
            how = tr("Count the safe letters left on every board: whoever plays the last one wins.")
        else:
            how = tr("Think of the words ahead, and count who would have to finish them.")
        self.about.setText(
            f"{tr('Choose who adds the first letter. One choice can force a win.')}\n{how}"
        )

    def press(self, key: str) -> None:
        for choice in (self.first, self.second):
            if choice.key == key:
                choice.click()
