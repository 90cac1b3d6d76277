"""What the banners say."""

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
        self._passing: Notice | None = None
        self._lasting: list[Notice] = []

    @property
    def notice(self) -> Notice | None:
        """The first of those on Play."""
        return next(iter(self.shown(at_play=True)), None)

    def shown(self, at_play: bool) -> list[Notice]:
        """What was mentioned, and then the oldest lasting notice. Later ones wait their turn."""
        passing = [self._passing] if self._passing and at_play else []
        return passing + self._lasting[:1]

    def tell(self, news: object) -> Notice:
        """Show a notice on every page, until it is dismissed."""
        if (notice := Notice(str(news), lasting=True)) not in self._lasting:
            self._lasting.append(notice)
        self._pass(None)
        return notice

    def mention(
        self, news: object, label: str = "", action: Callable[[], object] | None = None
    ) -> None:
        """Show a notice on Play alone, until the player plays on. `label` names its button."""
        self._pass(Notice(str(news), label, action))

    def move_on(self) -> None:
        """The player has played on: take down a notice that was only mentioned."""
        if self._passing is not None:
            self._pass(None)

    def dismiss(self, notice: Notice | None = None) -> None:
        """Put this notice away, or else the first."""
        notice = notice or self.notice
        self._lasting = [each for each in self._lasting if each != notice]
        self._pass(None if notice == self._passing else self._passing)
        self.dismissed.emit(notice)

    def act(self) -> None:
        notice = self.notice
        self.dismiss()
        if notice is not None and notice.action is not None:
            notice.action()

    def _pass(self, notice: Notice | None) -> None:
        self._passing = notice
        self.changed.emit()
