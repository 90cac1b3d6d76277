"""The list of lessons."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from ghost_desktop.engine.coach.lessons import LESSONS
from ghost_desktop.engine.coach.themes import Theme
from ghost_desktop.messages import tr
from ghost_desktop.ui.style.scale import sized, spaced
from ghost_desktop.ui.widgets.basics import STRETCH, Button, Label, column, panel, row, set_role
from ghost_desktop.ui.widgets.page import scrolling


class Contents(QWidget):
    def __init__(self, choose: Callable[[Theme], object]) -> None:
        super().__init__()
        self.buttons = {theme: Button("", partial(choose, theme)) for theme in Theme}
        self._titles = {theme: Label(role="strong", wrap=True) for theme in Theme}
        grid = spaced(QGridLayout())
        for place, theme in enumerate(Theme):
            summary = Label(tr(LESSONS[theme].summary), "muted", wrap=True)
            text = column(STRETCH, self._titles[theme], summary, STRETCH, spacing=1)
            inside = row(text, sized(self.buttons[theme], 80), margin=(16, 6, 14, 6))
            grid.addWidget(panel(inside, "card"), *divmod(place, 2))
            grid.setColumnStretch(place % 2, 1)
        self.setLayout(column(scrolling(grid)))

    def show_done(self, done: Collection[Theme], suggested: Theme | None) -> None:
        for number, (theme, button) in enumerate(self.buttons.items(), 1):
            tick = "  ✓" if theme in done else ""
            self._titles[theme].setText(f"{number}. {theme.label}{tick}")
            button.setText(tr("Again") if theme in done else tr("Start"))
            button.setAccessibleName(theme.label)
            button.setAccessibleDescription(
                tr("done") if theme in done else tr(LESSONS[theme].summary)
            )
            set_role(button, "primary" if theme is suggested else "")
        self.setFocusProxy(self.buttons[suggested or Theme.COUNTING])
