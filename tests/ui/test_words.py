"""The Words page: importing lists, looking after them, and My words."""

from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox

from ghost_desktop.game.variant import Variant
from ghost_desktop.lexicon.definitions.meanings import word_bank
from ghost_desktop.lexicon.language import LANGUAGES, LATIN
from ghost_desktop.lexicon.lists import library
from ghost_desktop.lexicon.lists.builtin import BUILT_IN
from ghost_desktop.lexicon.lists.installed import Installed
from ghost_desktop.lexicon.read_options import ENCODINGS
from ghost_desktop.lexicon.wordlist import WordList
from ghost_desktop.ui.state import word_lists
from ghost_desktop.ui.state.navigator import Place, Request
from ghost_desktop.ui.widgets.forms import select
from ghost_desktop.ui.widgets.word_bank import WordBank
from tools.driver import button, click, wait_until

FIRST_IMPORTED = len(BUILT_IN)
SAMPLES = Path(__file__).parents[1] / "lexicon" / "reader" / "samples"


def add(name, words, letters=LATIN):
    with library.draft_folder() as folder:
        wordlist = WordList.of(words.split(), letters)
        return library.publish(library.write_draft(folder, name, wordlist, {}))


def press_and_play(driver, name):
    driver.press(name)
    driver.drain()
    assert driver.parts.navigator.place is Place.PLAY
    driver.settle()


def chosen(driver, row):
    page = driver.go(Place.WORDS, Request.LISTS)
    page.lists.table.selectRow(row)
    return page


def remove(driver, page):
    click(page.lists.remove)
    click(button(page.findChild(QMessageBox), "Remove"))
    driver.drain()


def test_both_lists_can_be_edited(duel):
    page = duel.go(Place.WORDS, Request.MY_WORDS)
    added, blocked = page.mine.added, page.mine.blocked
    for column, word in ((added, " Zzyx"), (blocked, "ghost"), (added, "a b c")):
        column.field.setText(word)
        column.field.returnPressed.emit()
    assert "letters only" in page.message.text()
    click(blocked.remove)
    words = duel.match.round.setup.words
    assert (words.added, words.blocked) == (("zzyx",), ())


def test_a_list_is_previewed_imported_and_played_with_its_own_letters(pair, word_file):
    pair.spell("ghost")
    preview = pair.go(
        Place.WORDS, word_file("spöke själ måne café Stockholm", "svenska.txt")
    ).preview
    pair.drain()
    preview.capitals.click()
    pair.drain()
    assert preview.count.text() == "4 words in svenska.txt"
    assert "Stockholm" in preview.details.toPlainText()
    assert (preview.language.currentText(), preview.encoding.currentText()) == ("Swedish", "UTF-8")
    select(preview.language, "")
    pair.drain()
    preview.letters["é"].click()
    pair.drain()
    press_and_play(pair, "Import and play")
    assert pair.match.round.outcome is None
    assert set(pair.area.keyboard.buttons) == set(LATIN + "åäö")
    pair.spell("spöke")
    assert pair.match.round.outcome.word == "spöke"


def test_pasted_russian_gets_its_own_buttons_and_definitions(pair):
    preview = chosen(pair, 0).preview
    pair.press("Paste words")
    preview.editor.setPlainText("душа\tthe soul of a person\nпризрак\ta ghost in a house\n")
    wait_until(preview.confirm.isEnabled)
    press_and_play(pair, "Import and play")
    assert "a" not in pair.area.keyboard.buttons
    pair.spell("душа")
    assert "the soul of a person" in pair.table.ending.meaning.text()


def test_another_encoding_can_be_chosen(duel, tmp_path):
    path = tmp_path / "list.txt"
    path.write_text("crème\nélève\n", encoding="cp1252")
    preview = duel.go(Place.WORDS, path).preview
    assert preview.encoding.currentText().startswith("Windows-1252")
    select(preview.encoding, "cp1250")
    duel.drain()
    assert "crčme" in preview.details.toPlainText()
    listed = [preview.encoding.itemData(at) for at in range(preview.encoding.count())]
    assert listed == list(ENCODINGS)  # so that Up undoes Down


def test_the_dictionary_chosen_in_the_preview_is_imported(pair):
    preview = pair.go(Place.WORDS, SAMPLES / "two-dictionaries.oxt").preview
    assert preview.part.isVisible()
    select(preview.part, "en_US")
    pair.drain()
    press_and_play(pair, "Import and play")
    assert library.open_list(preview.name.text()).wordlist.words() == ["color", "harbor"]


def test_the_columns_that_were_previewed_are_imported(pair, tmp_path):
    path = tmp_path / "pairs.csv"
    path.write_text("window,maison\napple,pomme\nthought,chien\n")
    preview = pair.go(Place.WORDS, path).preview
    assert (preview.column.currentText(), preview.report.word_count) == ("Every column", 6)
    press_and_play(pair, "Import and play")
    assert library.imported_lists()[0].word_count == 6


def test_a_picture_is_refused_and_changes_nothing(duel, tmp_path):
    path = tmp_path / "ghost.png"
    duel.window.grab().save(str(path))
    preview = duel.go(Place.WORDS, path).preview
    assert "picture" in preview.details.toPlainText()
    assert not preview.confirm.isEnabled()
    assert library.imported_lists() == []


def test_a_cancelled_import_changes_nothing(duel, word_file, stalled):
    page = duel.go(Place.WORDS, word_file("ghost spook"))
    for stop in ("Cancel", "Play"):
        with stalled(duel):
            click(page.preview.confirm)
            duel.press(stop)
        duel.drain()
        assert library.imported_lists() == []
        assert "Nothing has changed" in page.message.text()


def test_an_installed_dictionary_takes_one_click(pair, tmp_path, monkeypatch):
    (tmp_path / "es.aff").write_text("SET UTF-8\nSFX S Y 1\nSFX S 0 s .\n")
    (tmp_path / "es.dic").write_text("2\naño/S\ncamión\n", encoding="utf-8")
    found = [Installed("es", tmp_path / "es.dic", "es")]
    monkeypatch.setattr(word_lists, "installed_dictionaries", lambda: found)
    for _ in range(2):
        chosen(pair, 0)
        pair.drain()
        press_and_play(pair, "Play in Spanish (es)")
    assert [entry.name for entry in library.imported_lists()] == ["Spanish (es)"]
    assert pair.game.match.round.setup.words.language == "es"
    pair.spell("años")
    assert pair.match.round.outcome.word == "años"


def test_the_language_of_an_earlier_import_can_be_changed(pair):
    add("Old", "camión niño", LATIN + "ñó")
    page = chosen(pair, FIRST_IMPORTED)
    select(page.lists.language, "es")
    pair.press("Change the language")
    pair.drain()
    press_and_play(pair, "Play on it alone")
    assert set(pair.area.keyboard.buttons) == set(LANGUAGES["es"].letters)
    pair.spell("camion")
    assert pair.match.round.outcome.word == "camion"


def test_a_renamed_list_stays_in_use(pair):
    add("Mine", "ghost spook")
    chosen(pair, FIRST_IMPORTED)
    press_and_play(pair, "Play with this list")
    page = chosen(pair, FIRST_IMPORTED)
    page.lists.name.setText("<i>Mine</i>")
    click(page.lists.rename)
    pair.drain()
    pair.parts.lobby.again()
    pair.settle()
    assert pair.match.round.setup.words.name == "<i>Mine</i>"
    assert len(pair.parts.loader.referee.dictionary) == 2


def test_an_unfinished_match_keeps_a_removed_list(pair, launch):
    add("Mine", "zzyx spook")
    chosen(pair, FIRST_IMPORTED)
    press_and_play(pair, "Play with this list")
    pair.spell("zz")
    remove(pair, chosen(pair, FIRST_IMPORTED))
    assert library.imported_lists() == []
    pair.close()
    again = launch()
    again.settle()
    again.spell("yx")
    assert again.match.round.outcome.word == "zzyx"


def test_a_damaged_list_is_shown_and_can_be_repaired_or_removed(duel):
    for name in ("One", "Two"):
        (add(name, "ghost spook").folder / "list.json").write_text("{")
    page = chosen(duel, FIRST_IMPORTED)
    assert page.lists.table.model().index(FIRST_IMPORTED, 0).data() == "Damaged list"
    duel.press("Repair")
    duel.drain()
    remove(duel, chosen(duel, FIRST_IMPORTED + 1))
    assert [entry.word_count for entry in library.imported_lists()] == [2]
    assert library.damaged_lists() == []


@pytest.mark.parametrize(("size", "offered"), [(200, 200), (201, 0)])
def test_only_a_short_list_has_a_word_bank(size, offered):
    words = [f"zz{a}{b}" for a in LATIN for b in LATIN][:size]
    assert len(word_bank(WordList.of(words), "", 4)) == offered


def test_the_word_bank_puts_the_words_that_fit_first(qtbot):
    bank = WordBank()
    qtbot.addWidget(bank)
    bank.show_words({"arbol": "árbol", "camion": "camión"})
    bank.show_position(("ca",), Variant.GHOST)
    assert [bank.item(at).text() for at in range(2)] == ["camión", "árbol"]
    assert bank.item(1).data(Qt.ItemDataRole.AccessibleTextRole) == "árbol, does not fit"


def test_a_short_pasted_list_keeps_its_capitalised_words_until_told_not_to(pair):
    preview = chosen(pair, 0).preview
    pair.press("Paste words")
    preview.editor.setPlainText("because\nbelieve\nisland\nFebruary\nlantern\nknight")
    wait_until(preview.confirm.isEnabled)
    assert (preview.report.word_count, preview.capitals.isChecked()) == (6, True)
    preview.capitals.click()
    wait_until(preview.confirm.isEnabled)
    assert (preview.report.word_count, preview.capitals.isChecked()) == (5, False)


def test_a_short_file_keeps_its_capitalised_words(pair, word_file):
    preview = chosen(pair, 0).preview
    preview.open(word_file("FRIENDLY because believe island February lantern knight"))
    wait_until(preview.confirm.isEnabled)
    assert (preview.report.word_count, preview.capitals.isChecked()) == (7, True)


def test_the_word_bank_reads_as_its_words_do_and_those_that_fit_are_bold(qtbot):
    bank = WordBank()
    qtbot.addWidget(bank)
    bank.show_words({"מלכה": "מלכה", "תלמיד": "תלמיד"})
    bank.show_position(("ת",), Variant.GHOST)
    assert bank.isRightToLeft()
    assert [bank.item(at).font().bold() for at in range(2)] == [True, False]
    bank.show_words({"ghost": "ghost"})
    assert not bank.isRightToLeft()


def test_hebrew_final_letters_are_not_called_accents_and_a_repeat_keeps_its_own(duel, tmp_path):
    path = tmp_path / "list.txt"
    path.write_text("שלום\nשולחן\nתלמיד\nשלום\n", encoding="utf-8")
    preview = duel.go(Place.WORDS, path).preview
    wait_until(preview.confirm.isEnabled)
    details = preview.details.toPlainText()
    assert "1 repeated (שלום)" in details
    assert "Respelled" in details
    assert "accent" not in details
