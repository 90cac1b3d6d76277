"""The version, the credits and the licence notices."""

from pathlib import Path

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from ghost_desktop import __version__, paths
from ghost_desktop.ui.dialogs.screen import Screen, choice, labelled
from ghost_desktop.ui.state.match import Controller
from ghost_desktop.ui.widgets.basics import Label, column, row
from ghost_desktop.ui.widgets.ghost_face import GhostFace

_CREDITS = (
    "Words from SCOWL, by Kevin Atkinson and contributors. Definitions from WordNet 3.0, by"
    " Princeton University. Set in Quicksand, by the Quicksand Project Authors. Built with Python,"
    " Qt, PySide6, NumPy and platformdirs. Optimal Ghost was a puzzle by ITA Software."
)


class AboutScreen(Screen):
    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent, controller, "About Ghost")
        notices = sorted(paths.resource("licences").glob("*.txt"))
        self.notices = choice("Licence notice", ((path.stem, str(path)) for path in notices))
        self.text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.text.setAccessibleName("Text of the notice")
        words = column(
            Label(f"Version {__version__}", "strong"),
            Label(
                "Free software under the MIT licence. It never connects to a network.", wrap=True
            ),
            Label(_CREDITS, "muted", wrap=True),
            spacing=4,
        )
        top = row(GhostFace(120), words, spacing=18)
        top.setStretch(1, 1)
        layout = self.lay_out(
            top, labelled("Licence notices", self.notices), self.text, size=(760, 580)
        )
        layout.setStretchFactor(self.text, 1)
        self.notices.currentIndexChanged.connect(self._show_notice)
        self._show_notice()

    def _show_notice(self) -> None:
        path = Path(self.notices.currentData())
        self.text.setPlainText(path.read_text(encoding="utf-8", errors="replace"))
