"""Every screen in a made-up language: no English is left, and the longer text is not cut."""

import gettext
import pickle
import re
import sys
from traceback import walk_stack

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QPainter
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QWidget,
)

from ghost_desktop import messages, paths
from ghost_desktop.lexicon.definitions import meanings
from ghost_desktop.messages import tr, trn
from ghost_desktop.ui.style.scale import SMALLEST
from tests.ui.test_layout import faults_in
from tools.driver import spin
from tools.messages import extract
from tools.pseudo import CLOSE, OPEN, Pseudo
from tools.tour import tour

TYPED_ON_THE_TOUR = (
    *("Ann", "Bob", "Christabel Featherby", "Dev", "Robin"),
    *("Week 3 spellings", "Week 4", "Lost", "an earlier list", "svenska", "antal", "Stockholm"),
)
NOT_PROSE = (
    r"</?nobr>",
    r"^English$",  # each language is offered under its own name
    r"\S*/\S+|\S+\.(csv|json|txt|zip)",  # paths
    r"\t.*|\b(Ctrl|Shift|Alt)\+\S*",  # shortcuts
    r"\b[A-Z]+\b",  # letters and fragments
    r"“[a-z]+”",  # words of the dictionary
    r"[✓○]\s[a-z]+",  # words to practise
)
WORDS_ALONE = re.compile(r"[a-z]+\??(\W*[,·\n]\W*[a-z]+)*")
MESSAGE = re.compile(f"{OPEN}[^{OPEN}{CLOSE}]*{CLOSE}")
PLAIN_WORD = r"\b[A-Za-z]{2,}\b"


@pytest.fixture
def pseudo():
    messages.use(Pseudo())
    yield
    messages.use(gettext.NullTranslations())


def has_english(text, data=()):
    """Whether a plain word lies outside every message, or a plain phrase fills a field.

    `data` is text that no translator would be given, such as names and definitions.
    """
    shortened = any(each.startswith(text.removesuffix("…")) for each in data if text.endswith("…"))
    if shortened or WORDS_ALONE.fullmatch(text.strip()):
        return False
    for each in sorted(data, key=len, reverse=True):
        if each in text:
            text = re.sub(rf"(?<!\w){re.escape(each)}(?!\w)", "_", text)
    text = re.sub("|".join(NOT_PROSE), "_", text)
    if re.search(f"{PLAIN_WORD} {PLAIN_WORD}", text):
        return True
    while MESSAGE.search(text):
        text = MESSAGE.sub("_", text)
    return bool(re.search(PLAIN_WORD, re.sub(r"^[a-z]+: ", "", text)))  # but for a headword


def texts_of(widget):
    yield from (widget.accessibleName(), widget.accessibleDescription(), widget.toolTip())
    if isinstance(widget, QLabel | QAbstractButton):
        yield widget.text()
    elif isinstance(widget, QLineEdit | QPlainTextEdit):
        yield widget.placeholderText()
    elif isinstance(widget, QComboBox):
        yield from map(widget.itemText, range(widget.count()))
    elif isinstance(widget, QMenu):
        yield from (action.text() for action in widget.actions())
    elif isinstance(widget, QHeaderView):
        model, across = widget.model(), widget.orientation()
        yield from (model.headerData(section, across) for section in range(widget.count()))
    elif isinstance(widget, QAbstractItemView):
        first = widget.model().index(0, 0)
        for row in range(widget.model().rowCount()):
            column = 0
            while (cell := first.sibling(row, column)).isValid():
                yield from (cell.data(), cell.data(Qt.ItemDataRole.AccessibleTextRole))
                column += 1


def overhear(monkeypatch, owner, name, hear):
    """Have `hear` called with the result and the arguments of each call of a function."""
    real = getattr(owner, name)

    def overheard(*arguments):
        hear(result := real(*arguments), *arguments)
        return result

    monkeypatch.setattr(owner, name, overheard)


def messages_asked_for(monkeypatch):
    """Gathers the context and the English of each message that the game, not a tool, looks up."""
    asked = set()

    def note(context, message):
        callers = (frame.f_globals["__name__"] for frame, _ in walk_stack(sys._getframe()))
        outside = (name for name in callers if name not in (__name__, messages.__name__))
        if next(outside).startswith("ghost_desktop."):
            asked.add((context, message))

    overhear(monkeypatch, Pseudo, "gettext", lambda *call: note(None, call[2]))
    overhear(monkeypatch, Pseudo, "ngettext", lambda *call: note(None, call[2]))
    overhear(monkeypatch, Pseudo, "pgettext", lambda *call: note(*call[2:]))
    return asked


def stops(driver, scratch):
    driver.window.navigation.open_menu()
    yield "menu"
    driver.window.findChild(QMenu).close()
    yield from tour(driver, scratch)


def test_no_screen_has_english_left_or_text_cut(pseudo, launch, tmp_path, monkeypatch):
    texts, asked = [], messages_asked_for(monkeypatch)
    data = {*TYPED_ON_THE_TOUR, *(path.stem for path in paths.resource("licences").iterdir())}
    overhear(monkeypatch, meanings, "define", lambda meaning, _: data.add(meaning or "_"))
    overhear(monkeypatch, QPainter, "drawText", lambda *call: texts.append(call[-1]))
    overhear(
        monkeypatch,
        QAccessible,
        "updateAccessibility",
        lambda _, announcement: texts.append(announcement.message()),
    )
    driver = launch()
    driver.prefer(reduced_motion=True)
    driver.resize(*SMALLEST)
    first_stop = {}
    for stop in stops(driver, tmp_path):
        for _ in range(3):
            spin()
        driver.window.grab()
        for widget in filter(QWidget.isVisible, driver.window.findChildren(QWidget)):
            texts += texts_of(widget)
        english = [("English", text) for text in set(texts) if text and has_english(text, data)]
        texts.clear()
        for fault in (*english, *faults_in(driver.top)):
            first_stop.setdefault(fault, stop)
    report = [f"{stop}: {kind}: {what!r}" for (kind, what), stop in first_stop.items()]
    template = extract()
    unlisted = (each for each in asked if template.get(each[1], each[0]) is None)
    report += [f"not in the catalogue: {each}" for each in unlisted]
    if report:
        pytest.fail("\n".join(report), pytrace=False)


def test_a_message_keeps_its_fields_loses_its_plain_letters_and_grows(pseudo):
    english = "The quick brown fox jumps over the lazy dog"
    assert not re.search("[A-Za-z]", tr(english) + tr(english.upper()))
    assert len(tr(english)) >= 1.4 * len(english)
    assert max(map(len, tr(english).split())) <= 6
    assert "1,200 ŵóŕđš" in trn("{count:,} word", "{count:,} words", 1200)
    assert pickle.loads(pickle.dumps(Pseudo())).gettext(english) == tr(english)


def test_english_is_told_from_the_words_of_the_game(pseudo):
    fine = (tr("Lost by {word}", word="stop"), "stop, stops", "S T O", "Ann: 3", "“stop”")
    left = ("Back", f"{tr('Streak')}: 3 days", tr("A word {verb} it", verb="starts with"))
    assert not any(has_english(text, ["Ann"]) for text in fine)
    assert all(has_english(text, ["Ann"]) for text in left)
