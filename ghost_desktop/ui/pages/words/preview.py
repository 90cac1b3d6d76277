"""What a file or pasted text holds, and the choices that it leaves open."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSignalBlocker, QTimer
from PySide6.QtWidgets import QGridLayout, QPlainTextEdit, QWidget

from ghost_desktop.errors import GhostError
from ghost_desktop.lexicon.definitions.meanings import BANK_WORDS
from ghost_desktop.lexicon.lists.importing import ListSource
from ghost_desktop.lexicon.lists.library import MAX_NAME_LENGTH
from ghost_desktop.lexicon.read_options import ENCODINGS, EVERY_COLUMN, ReadOptions, encoding_name
from ghost_desktop.lexicon.report import Report, SkipReason
from ghost_desktop.messages import mark, number, tr, trn
from ghost_desktop.text import isolated
from ghost_desktop.ui.pages.words.lists import language_choice
from ghost_desktop.ui.state.short_lists import suits_practice
from ghost_desktop.ui.state.word_lists import WordLists
from ghost_desktop.ui.style.scale import sized, spaced
from ghost_desktop.ui.widgets.basics import STRETCH, Button, Label, announce, column, panel, row
from ghost_desktop.ui.widgets.forms import TickBox, choice, labelled, refill, select, text_field
from ghost_desktop.ui.widgets.page import scrolling

_LETTERS_ACROSS, _LETTERS_OFFERED = 3, 18
_TYPING_PAUSE_MS = 500
_GUESS_LANGUAGE = ReadOptions(language=None)
_ADVICE = mark(
    "Copy a list from an email, a document or a spreadsheet. Numbers and bullets do no harm.\n\n"
    "To give a word a meaning, write it like this:\nlantern: a lamp with a handle"
)


class PreviewView(QWidget):
    def __init__(self, lists: WordLists, close: Callable[[], None]) -> None:
        super().__init__()
        self._lists = lists
        self._source: ListSource = b""
        self._options = _GUESS_LANGUAGE
        self._capitals_chosen = False
        self.report: Report | None = None
        """What the present source and options give. None until the reader has answered."""
        self.count = Label(role="strong", wrap=True)
        self.editor = QPlainTextEdit(tabChangesFocus=True)
        self.editor.setAccessibleName(tr("Words to import"))
        self.editor.setPlaceholderText(tr("One a line, or separated by commas"))
        self.details = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.details.setAccessibleName(tr("What the list holds"))
        self.details.setPlaceholderText(tr("What Ghost makes of them will appear here."))
        self.name = text_field(tr("Name"), longest=MAX_NAME_LENGTH)
        self.language = language_choice()
        self.encoding = choice(tr("Encoding"), ())
        self.part = choice(tr("Sheet or dictionary"), ())
        self.column = choice(tr("Column of words"), ())
        self.header = TickBox(tr("The first row is a heading"), lambda on: self._choose(header=on))
        self.capitals = TickBox(tr("Keep capitalised words"), self._choose_capitals)
        self.practise = TickBox(tr("Words to practise"), lambda _: None)
        self.letters: dict[str, TickBox] = {}
        self.confirm = Button(tr("Import and play"), self._import, "primary")
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._lay_out(Button(tr("Back to the lists"), close))
        self.language.currentIndexChanged.connect(self._choose_language)
        self.encoding.currentIndexChanged.connect(self._choose_encoding)
        self.part.currentIndexChanged.connect(self._choose_part)
        self.column.currentIndexChanged.connect(self._choose_column)
        self.name.returnPressed.connect(self.confirm.click)
        self.editor.textChanged.connect(self._take_text)
        self._pause.timeout.connect(self.resume)
        lists.previewed.connect(self._show)
        lists.imported.connect(self._forget_pasted)

    def _lay_out(self, close: Button) -> None:
        self._advice = Label(tr(_ADVICE), "muted", wrap=True)
        self._letter_grid = spaced(QGridLayout(), 0)
        caption = tr("Ticked letters get a button. The others lose their accent.")
        letters = column(Label(caption, "small", wrap=True), self._letter_grid, spacing=2)
        self._letter_row = panel(letters)
        field = partial(labelled, width=100)
        self._encoding_row = panel(field(tr("Encoding"), self.encoding))
        self._part_row = panel(field(tr("Read from"), self.part))
        self._column_row = panel(field(tr("Words"), self.column))
        always = field(tr("Name"), self.name), field(tr("Language"), self.language)
        why = tr("Any real word counts, and these are ticked off. Untick to play on these alone.")
        self._practise_row = panel(column(self.practise, Label(why, "small", wrap=True), spacing=0))
        if_needed = self._part_row, self._encoding_row, self._column_row, self.header, self.capitals
        self._choices = panel(
            column(*always, self._practise_row, *if_needed, self._letter_row, spacing=6)
        )
        choices = scrolling(column(self._advice, self._choices, STRETCH))
        right = column(choices, row(close, STRETCH, self.confirm))
        left = column(self.count, self.editor, self.details, spacing=6)
        self.setLayout(row(left, sized(panel(right), 440), spacing=18))

    def open(self, source: ListSource) -> None:
        self._source, self._options, self.report = source, _GUESS_LANGUAGE, None
        self._capitals_chosen = False
        self.practise.show_ticked(True)
        pasting = isinstance(source, bytes)
        if pasting:
            self._options = self._options._replace(encoding="utf-8")
        self._advice.setVisible(pasting)
        self.editor.setVisible(pasting)
        self.name.setText(self._lists.name_for(source))
        self._choices.hide()
        self.details.clear()
        self.setFocusProxy(self.editor if pasting else self.details)
        self.setFocus()
        self.resume()

    def pause(self) -> None:
        self._pause.stop()

    def resume(self) -> None:
        """Ask for the report, if it has not come."""
        self.confirm.setEnabled(self.report is not None)
        if self._source == b"":
            self._lists.cancel()
            self.count.setText(tr("Paste or type your words"))
            self.details.clear()
        elif self.report is None:
            if isinstance(self._source, Path):
                self.count.setText(isolated(self._source.name))
            self._lists.preview(self._source, self._options)

    def pasted(self) -> bytes:
        """Pasted words stay in the editor until they have been imported."""
        return self.editor.toPlainText().strip().encode(errors="replace")

    def _forget_pasted(self) -> None:
        if isinstance(self._source, bytes):
            with QSignalBlocker(self.editor):
                self.editor.clear()

    def _take_text(self) -> None:
        self._source, self.report = self.pasted(), None
        if not self._capitals_chosen:
            self._options = self._options._replace(keep_capitalised=False)
        self._lists.cancel()
        self.confirm.setEnabled(False)
        self._pause.start()

    def _choose(self, **choices: Any) -> None:
        self._options, self.report = self._options._replace(**choices), None
        self.resume()

    def _choose_capitals(self, keep: bool) -> None:
        self._capitals_chosen = True
        self._choose(keep_capitalised=keep)

    def _choose_language(self) -> None:
        self._choose(language=self.language.currentData(), letters=None)

    def _choose_encoding(self) -> None:
        self._choose(encoding=self.encoding.currentData(), letters=None)

    def _choose_part(self) -> None:
        self._choose(part=self.part.currentData(), column=None, header=None, letters=None)

    def _choose_column(self) -> None:
        self._choose(column=self.column.currentData(), letters=None)

    def _choose_letters(self, _ticked: bool) -> None:
        self._choose(letters="".join(c for c, box in self.letters.items() if box.isChecked()))

    def _show(self, report: Report | GhostError) -> None:
        if isinstance(report, GhostError):
            self.count.setText(tr("These words cannot be imported"))
            self.details.setPlainText(f"{report}\n\n{tr('Nothing has changed.')}")
            announce(self.count, str(report))
            return
        if self._should_keep_capitals(report):
            self._choose(keep_capitalised=True)
            return
        self.report = report
        self.count.setText(_headline(report.word_count, self._source))
        examples = tr("For example: {words}", words=", ".join(report.samples))
        self.details.setPlainText("\n".join([examples, "", *report.details()]))
        self._show_choices(report)
        self._show_letters(report)
        self._advice.hide()
        self._choices.show()
        self.confirm.setEnabled(True)
        announce(self.count, self.count.text())

    def _should_keep_capitals(self, report: Report) -> bool:
        """A list short enough to practise keeps words such as “February”, unless told not to."""
        undecided = not (self._capitals_chosen or self._options.keep_capitalised)
        names = _skipped_names(report)
        short = report.word_count + names <= BANK_WORDS
        return undecided and short and names > 0

    def _show_choices(self, report: Report) -> None:
        with QSignalBlocker(self.language):
            select(self.language, report.language)
        self._practise_row.setVisible(suits_practice(report.language, report.word_count))
        encoding = report.encoding or ""
        encodings = dict.fromkeys([*ENCODINGS, encoding])
        refill(self.encoding, ((encoding_name(code), code) for code in encodings), encoding)
        self._encoding_row.setVisible(bool(encoding) and isinstance(self._source, Path))
        refill(self.part, ((name, name) for name in report.parts), report.part)
        self._part_row.setVisible(len(report.parts) > 1)
        columns = [(name, at) for at, name in enumerate(report.columns)]
        refill(self.column, [(tr("Every column"), EVERY_COLUMN), *columns], report.column)
        self._column_row.setVisible(len(report.columns) > 1)
        self.header.setVisible(report.header is not None)
        self.header.show_ticked(bool(report.header))
        self.capitals.setVisible(_skipped_names(report) > 0 or self._options.keep_capitalised)
        self.capitals.show_ticked(self._options.keep_capitalised)

    def _show_letters(self, report: Report) -> None:
        """Every letter that has a button is offered, so that a tick loses none."""
        extras = {
            extra.letter: extra
            for place, extra in enumerate(report.extra_letters)
            if place < _LETTERS_OFFERED or extra.has_button
        }
        if extras.keys() != self.letters.keys():
            for box in self.letters.values():
                box.hide()
                box.deleteLater()
            self.letters = {letter: TickBox("", self._choose_letters) for letter in extras}
            for place, box in enumerate(self.letters.values()):
                self._letter_grid.addWidget(box, *divmod(place, _LETTERS_ACROSS))
        for letter, box in self.letters.items():
            box.setText(f"{letter}  {number(extras[letter].share, '.1%')}")
            box.show_ticked(extras[letter].has_button)
        self._letter_row.setVisible(bool(extras))

    def _import(self) -> None:
        assert self.report is not None
        options = self._options._replace(language=self.report.language, part=self.report.part)
        if self.report.columns:  # Knowing the language, the reader might pick another.
            options = options._replace(column=self.column.currentData())
        self._lists.import_and_play(
            self._source, options, self.name.text(), self.practise.isChecked()
        )


def _headline(count: int, source: ListSource) -> str:
    if isinstance(source, bytes):
        return trn("{count:,} word", "{count:,} words", count)
    name = isolated(source.name)
    return trn("{count:,} word in {file}", "{count:,} words in {file}", count, file=name)


def _skipped_names(report: Report) -> int:
    return sum(skipped.count for skipped in report.skipped if skipped.reason is SkipReason.NAME)
