"""A line of news across the top of the window, which never interrupts play."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from ghost_desktop.ui.widgets.basics import Button, Label, announce, row


class Banner(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "banner")
        self.text = Label(wrap=True)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.text.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.action_button = Button("", self._act, "quiet")
        self._action: Callable[[], object] | None = None
        layout = row(
            self.text, self.action_button, Button("Dismiss", self.hide, "quiet"), spacing=4
        )
        layout.setContentsMargins(14, 2, 6, 0)
        layout.setStretchFactor(self.text, 1)
        self.setLayout(layout)
        self.hide()

    def tell(self, text: str, label: str = "", action: Callable[[], object] | None = None) -> None:
        self.text.setText(text)
        self.action_button.setText(label)
        self.action_button.setVisible(action is not None)
        self._action = action
        self.show()
        announce(self.window(), text)

    def _act(self) -> None:
        self.hide()
        if self._action is not None:
            self._action()
