"""What the banner says."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal


class Notice(NamedTuple):
    text: str
    label: str = ""
    action: Callable[[], object] | None = None
    lasting: bool = False


class News(QObject):
    changed = Signal()
    dismissed = Signal(object)
    """The Notice that the player has put away, or acted on."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.notice: Notice | None = None

    def tell(self, news: object) -> None:
        """Show a notice on every page, until it is dismissed."""
        self._post(Notice(str(news), lasting=True))

    def mention(
        self, news: object, label: str = "", action: Callable[[], object] | None = None
    ) -> None:
        """Show a notice on Play alone, until the player plays on. `label` names its button."""
        self._post(Notice(str(news), label, action))

    def move_on(self) -> None:
        """The player has played on: take down a notice that was only mentioned."""
        if self.notice is not None and not self.notice.lasting:
            self._post(None)

    def dismiss(self) -> None:
        notice = self.notice
        self._post(None)
        self.dismissed.emit(notice)

    def act(self) -> None:
        notice = self.notice
        self.dismiss()
        if notice is not None and notice.action is not None:
            notice.action()

    def _post(self, notice: Notice | None) -> None:
        self.notice = notice
        self.changed.emit()
