"""One number on a card."""

from PySide6.QtWidgets import QFrame

from ghost_desktop.messages import tr
from ghost_desktop.ui.widgets.basics import STRETCH, Label, column


class Figure(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._labels = (Label(role="muted"), Label(role="title"), Label(role="small", wrap=True))
        self.setLayout(column(*self._labels, STRETCH, spacing=0, margin=(16, 10, 12, 10)))

    def show_figure(self, name: str, value: str, note: str) -> None:
        for label, text in zip(self._labels, (name, value, note), strict=True):
            label.setText(text)
        self.setAccessibleName(tr("{name}: {value}, {note}", name=name, value=value, note=note))
