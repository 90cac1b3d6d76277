"""The version, the credits and the licence notices."""

from pathlib import Path

from PySide6.QtWidgets import QPlainTextEdit

from ghost_desktop import __version__, paths
from ghost_desktop.messages import mark, tr
from ghost_desktop.ui.state.parts import Parts
from ghost_desktop.ui.widgets.basics import Label, column, row
from ghost_desktop.ui.widgets.forms import choice, labelled
from ghost_desktop.ui.widgets.ghost_face import GhostFace
from ghost_desktop.ui.widgets.page import Page

_CREDITS = mark(
    "Words from SCOWL, by Kevin Atkinson and contributors. Spanish words from the RLA-ES"
    " dictionary, by Santiago Bosio and contributors, under the MPL. Definitions from WordNet 3.0,"
    " by Princeton University. Word frequencies from wordfreq, by Robyn Speer, which draws on the"
    " freely available SUBTLEX lists of Marc Brysbaert and colleagues: the ranked lists are under"
    " CC BY-SA 4.0. Set in Quicksand, by the Quicksand Project Authors. Built with Python, Qt and"
    " the libraries below. Optimal Ghost was a puzzle by ITA Software."
)


class AboutPage(Page):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts, tr("About Ghost"))
        notices = sorted(paths.resource("licences").glob("*.txt"))
        self.notices = choice(tr("Licence notice"), ((path.stem, str(path)) for path in notices))
        self.text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.text.setAccessibleName(tr("Text of the notice"))
        licence = tr("Its code and art are under the MIT licence. It never connects to a network.")
        spanish = tr("The Spanish interface and voices are model-written.")
        words = column(
            Label(tr("Version {version}", version=__version__), "strong"),
            Label(licence, wrap=True),
            Label(f"{tr(_CREDITS)} {spanish}", "muted", wrap=True),
            spacing=4,
        )
        top = row(GhostFace(120), words, spacing=18, grow=words)
        chooser = labelled(tr("Licence notices"), self.notices)
        self.lay_out(top, chooser, self.text, beside_title=[self.back_button()], grow=self.text)
        self.notices.currentIndexChanged.connect(self._show_notice)
        self._show_notice()

    def _show_notice(self) -> None:
        path = Path(self.notices.currentData())
        self.text.setPlainText(path.read_text(encoding="utf-8", errors="replace"))
