"""Previewing a file of words, settling what it leaves open, and importing it."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QFileDialog, QGridLayout, QPlainTextEdit, QWidget

from ghost_desktop.errors import GhostError
from ghost_desktop.game.setup import Words
from ghost_desktop.lexicon.lists import library
from ghost_desktop.lexicon.lists.importing import import_list, preview_list
from ghost_desktop.lexicon.reader import ReadOptions, Report, SkipReason
from ghost_desktop.lexicon.reader.report import counted
from ghost_desktop.ui.dialogs.screen import (
    Screen,
    ask_for_file,
    choice,
    labelled,
    refill,
    text_field,
)
from ghost_desktop.ui.state.match import Controller
from ghost_desktop.ui.widgets.basics import Busy, Button, Label, announce, column, panel

_LETTERS_ACROSS, _LETTERS_OFFERED = 6, 18


def choose_list_file(parent: QWidget, chosen: Callable[[Path], object]) -> None:
    kinds = "All files (*);;Word lists (*.txt *.csv *.tsv *.dic *.lst)"
    dialog = QFileDialog(parent, "Import a word list", filter=kinds)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    ask_for_file(dialog, lambda name: chosen(Path(name)))


class ImportScreen(Screen):
    def __init__(self, parent: QWidget, controller: Controller, path: Path) -> None:
        super().__init__(parent, controller, "Import a word list")
        self._path, self._options = path, ReadOptions()
        self._lane = self.lane()
        self.report: Report | None = None
        self.count = Label(role="strong", wrap=True)
        self.details = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.details.setAccessibleName("What the file holds")
        self.name = text_field("Name", library.suggest_name(path), library.MAX_NAME_LENGTH)
        self.column = choice("Column of words", ())
        self.header = QCheckBox("The first row is a heading")
        self.capitals = QCheckBox("Keep capitalised words, such as German nouns")
        self.letters: dict[str, QCheckBox] = {}
        self._letter_grid = QGridLayout()
        self._letter_grid.setHorizontalSpacing(14)
        self._column_row = panel(labelled("Column of words", self.column))
        caption = Label("Ticked letters get a button. The others lose their accent.", "muted")
        self._letter_row = panel(column(caption, self._letter_grid, spacing=2))
        self._choices = panel(
            column(self._column_row, self.header, self.capitals, self._letter_row, spacing=4)
        )
        self._busy = Busy()
        self.confirm = Button("Import and play", self._import, "primary")
        self.confirm.setDefault(True)
        self._name_row = panel(labelled("Name", self.name))
        layout = self.lay_out(
            self.count,
            self.details,
            self._choices,
            self._name_row,
            self._busy,
            size=(760, 580),
            buttons=[self.confirm],
        )
        layout.setStretchFactor(self.details, 1)
        self._choices.hide()
        self.column.activated.connect(self._choose_column)
        self.header.clicked.connect(self._choose_header)
        self.capitals.clicked.connect(self._choose_capitals)
        self._busy.cancel.clicked.connect(self.reject)
        self._preview(self._options)
        self.name.setFocus(Qt.FocusReason.TabFocusReason)

    def _choose_column(self) -> None:
        self._preview(replace(self._options, column=self.column.currentData(), letters=None))

    def _choose_header(self, ticked: bool) -> None:
        self._preview(replace(self._options, header=ticked))

    def _choose_capitals(self, ticked: bool) -> None:
        self._preview(replace(self._options, keep_capitalised=ticked))

    def _choose_letters(self) -> None:
        assert self.report is not None
        ticked = "".join(
            extra.letter
            for extra in self.report.extra_letters
            if (box.isChecked() if (box := self.letters.get(extra.letter)) else extra.has_button)
        )
        self._preview(replace(self._options, letters=ticked))

    def _preview(self, options: ReadOptions) -> None:
        self._options, path = options, self._path
        self._work_on(f"Reading {path.name}…")
        self._lane.run(
            lambda progress: preview_list(path, options, progress),
            self._show_report,
            self._refuse_file,
            self._busy.show_share,
        )

    def _work_on(self, what: str) -> None:
        self.count.say(what, "strong")
        self.message.clear()
        self.confirm.setEnabled(False)
        self._busy.show_share(0)

    def _show_report(self, report: Report) -> None:
        self.report = report
        self._rest()
        paragraphs = [f"For example: {', '.join(report.samples)}", "\n".join(report.lines()[1:])]
        self.details.setPlainText("\n\n".join(paragraphs))
        refill(self.column, ((name, i) for i, name in enumerate(report.columns)), report.column)
        self.column.setCurrentIndex(-1 if report.column is None else report.column)
        self._column_row.setVisible(len(report.columns) > 1)
        self.header.setVisible(report.header is not None)
        self.header.setChecked(bool(report.header))
        names = any(skipped.reason is SkipReason.NAME for skipped in report.skipped)
        self.capitals.setVisible(names or self._options.keep_capitalised)
        self._show_letters(report)
        for widget in (self._choices, self._name_row, self.confirm):
            widget.show()
        announce(self.count, self.count.text())

    def _show_letters(self, report: Report) -> None:
        extras = {extra.letter: extra for extra in report.extra_letters[:_LETTERS_OFFERED]}
        if extras.keys() != self.letters.keys():
            for box in self.letters.values():
                box.hide()
                box.deleteLater()
            self.letters = {letter: QCheckBox() for letter in extras}
            for place, box in enumerate(self.letters.values()):
                box.clicked.connect(self._choose_letters)
                self._letter_grid.addWidget(box, *divmod(place, _LETTERS_ACROSS))
            self._letter_grid.setColumnStretch(_LETTERS_ACROSS, 1)
        for letter, box in self.letters.items():
            box.setText(f"{letter}  {extras[letter].share:.1%}")
            box.setChecked(extras[letter].has_button)
        self._letter_row.setVisible(bool(extras))

    def _rest(self) -> None:
        assert self.report is not None
        self._busy.hide()
        self._choices.setEnabled(True)
        self.confirm.setEnabled(True)
        self.count.say(f"{counted(self.report.word_count, 'word')} in {self._path.name}", "strong")

    def _refuse_file(self, error: GhostError) -> None:
        self._busy.hide()
        self._name_row.hide()
        self.confirm.hide()
        self.count.say("This file cannot be imported", "strong")
        self.details.setPlainText(f"{error}\n\nNothing has changed.")
        announce(self.count, str(error))

    def _import(self) -> None:
        path, options, name = self._path, self._options, self.name.text()
        self._work_on(f"Importing {path.name}…")
        self._choices.setEnabled(False)
        self._lane.run(
            lambda progress: import_list(path, options, name, progress),
            self._imported,
            self._not_imported,
            self._busy.show_share,
        )

    def _not_imported(self, error: GhostError) -> None:
        self._rest()
        self.complain(error)

    def _imported(self, entry: library.ImportedList) -> None:
        self.controller.configure(words=Words(entry.name))
        when = "from the next round" if self.controller.match.round.moves else "now"
        self.controller.noticed.emit(f"Imported “{entry.name}”. It is your dictionary {when}.")
        self.accept()
