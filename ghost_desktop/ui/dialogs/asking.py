"""Asking for a file, or for a confirmation."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from ghost_desktop.messages import tr
from ghost_desktop.ui.state.stakes import Question


def ask_for_file(dialog: QFileDialog, chosen: Callable[[str], object], name: str = "") -> None:
    """`chosen` runs once the dialog has gone."""
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog.setDirectory(documents if Path(documents).is_dir() else str(Path.home()))
    dialog.selectFile(name)
    dialog.accepted.connect(lambda: chosen(dialog.selectedFiles()[0]))
    dialog.open()


def confirm(
    parent: QWidget,
    title: str,
    question: str,
    yes: str,
    no: str,
    act: Callable[[], object],
    back_out: Callable[[], object] = lambda: None,
) -> None:
    """Enter and Escape both answer `no`."""
    box = QMessageBox(parent)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setWindowTitle(title)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(question)
    box.addButton(yes, QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(box.addButton(no, QMessageBox.ButtonRole.RejectRole))
    box.accepted.connect(lambda: act())
    box.rejected.connect(lambda: back_out())
    box.open()


def warn_of_help(parent: QWidget, question: Question) -> None:
    yes, no = tr("Take the help"), tr("Go back")
    confirm(parent, tr("Take help?"), question.text, yes, no, question.go_ahead, question.back_out)


def warn_of_leaving(parent: QWidget, question: Question) -> None:
    yes, no = tr("Give it up"), tr("Go back")
    confirm(parent, tr("Give up the match?"), question.text, yes, no, question.go_ahead)
