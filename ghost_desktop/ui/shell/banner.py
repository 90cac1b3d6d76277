"""A line of news across the top of the window, which never interrupts play."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from ghost_desktop.messages import tr
from ghost_desktop.ui.state.navigator import Navigator, Place
from ghost_desktop.ui.state.news import News, Notice
from ghost_desktop.ui.widgets.basics import Button, Label, announce, row


class Banner(QFrame):
    def __init__(self, news: News, navigator: Navigator, line: int = 0) -> None:
        """`line` is which of the notices in view it shows."""
        super().__init__()
        self.setProperty("role", "banner")
        self._news, self._navigator, self._line = news, navigator, line
        self._notice: Notice | None = None
        self.text = Label(wrap=True)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.text.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._action = Button("", news.act, "quiet")
        dismiss = Button(tr("Dismiss"), lambda: news.dismiss(self._notice), "quiet")
        items = (self.text, self._action, dismiss)
        self.setLayout(row(*items, spacing=4, margin=(14, 0, 6, 0), grow=self.text))
        news.changed.connect(self.refresh)
        navigator.went.connect(self.refresh)

    def refresh(self) -> None:
        shown = self._news.shown(at_play=self._navigator.place is Place.PLAY)[self._line :]
        before, self._notice = self._notice, shown[0] if shown else None
        self.setVisible(bool(shown))
        if (notice := self._notice) is not None and notice != before:
            self.text.setText(notice.text)
            self._action.setText(notice.label)
            self._action.setVisible(notice.action is not None)
            announce(self.window(), notice.text)
