"""My words, and importing lists."""

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QInputMethodEvent
from PySide6.QtWidgets import QApplication, QMessageBox

from ghost_desktop.game.rules import Rules
from ghost_desktop.lexicon.lists import library
from ghost_desktop.lexicon.lists.builtin import builtin_list
from ghost_desktop.ui.pages.progress.page import ProgressScreen
from ghost_desktop.ui.pages.review.page import ReviewScreen
from ghost_desktop.ui.pages.words.import_list import ImportScreen
from ghost_desktop.ui.pages.words.my_words import MyWordsScreen
from ghost_desktop.ui.pages.words.page import WordListsScreen
from tools.driver import button, click


def drop(driver, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    left, plain = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    driver.desk.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, left, plain))
    return driver.screen(ImportScreen)


def imported(driver, path):
    click(drop(driver, path).confirm)
    driver.drain()
    driver.settle()


def remove_list_in_use(driver):
    driver.desk.screens.word_lists()
    screen = driver.screen(WordListsScreen)
    click(screen.remove)
    click(button(screen.findChild(QMessageBox), "Remove"))
    driver.drain()
    screen.reject()


def answer(driver, word):
    driver.spell(word[0])
    driver.press("Challenge")
    driver.area.answer.field.setText(word)
    driver.press("Answer")
    driver.drain()


def test_a_refused_answer_says_whether_complete_has_it(pair):
    known = {*builtin_list("everyday").words(), *builtin_list("everyday").answer_only}
    answer(pair, next(w for w in builtin_list("complete").words() if w not in known and len(w) > 5))
    assert pair.area.detail.text().endswith("The Complete dictionary has it.")


def test_a_real_word_is_accepted_added_and_played_from_the_next_round(pair):
    answer(pair, "zzyx")
    assert pair.area.detail.text().endswith("nor in Complete.")
    pair.press("It's a real word")
    assert pair.game.match.round.house_rules
    assert pair.game.store.added_words == ("zzyx",)
    pair.press("Next round")
    pair.settle()
    assert pair.game.referee.dictionary.rank("zzyx") == len(pair.game.referee.dictionary) - 1
    pair.spell("zzyx")
    assert pair.game.match.round.outcome.reason == "word"


def test_one_click_blocks_the_word_that_ended_the_round(pair):
    pair.spell("ghost")
    pair.press("Block this word")
    pair.press("Next round")
    pair.settle()
    pair.spell("ghost")
    assert pair.game.match.round.outcome is None


def test_both_lists_can_be_edited(duel):
    duel.desk.screens.my_words()
    screen = duel.screen(MyWordsScreen)
    for column, word in (
        (screen.added, " Zzyx"),
        (screen.blocked, "ghost"),
        (screen.added, "a b c"),
    ):
        column.field.setText(word)
        column.field.returnPressed.emit()
    assert "letters only" in screen.message.text()
    click(screen.blocked.remove)
    words = duel.game.match.round.setup.words
    assert (words.added, words.blocked) == (("zzyx",), ())


def test_a_dropped_list_is_previewed_imported_and_played_with_its_own_letters(pair, word_file):
    screen = drop(pair, word_file("spöke själ måne café Stockholm", "svenska.txt"))
    assert screen.count.text() == "4 words in svenska.txt"
    assert "Stockholm" in screen.details.toPlainText()
    screen.letters["é"].click()
    pair.drain()
    click(screen.confirm)
    pair.drain()
    pair.settle()
    assert set(pair.area.keyboard.buttons) == set("abcdefghijklmnopqrstuvwxyzåäö")
    pair.spell("spöke")
    assert pair.game.match.round.outcome.word == "spöke"


def test_a_russian_list_gets_its_own_buttons_and_definitions(pair, tmp_path):
    path = tmp_path / "list.txt"
    path.write_text("душа\tthe soul of a person\nпризрак\ta ghost in a house\n", encoding="utf-8")
    imported(pair, path)
    assert "a" not in pair.area.keyboard.buttons
    pair.spell("душа")
    assert pair.desk.game.ending.meaning.text() == "the soul of a person"


def test_a_picture_is_refused_and_changes_nothing(duel, tmp_path):
    path = tmp_path / "ghost.png"
    duel.window.grab().save(str(path))
    screen = drop(duel, path)
    assert "picture" in screen.details.toPlainText()
    assert not screen.confirm.isEnabled()
    assert library.imported_lists() == []


def test_a_cancelled_import_changes_nothing(duel, word_file, stalled):
    screen = drop(duel, word_file("ghost spook"))
    with stalled(duel):
        click(screen.confirm)
        click(button(screen, "Cancel"))
    duel.drain()
    assert library.imported_lists() == []


def test_a_renamed_list_stays_in_use(pair, word_file):
    imported(pair, word_file("ghost spook"))
    pair.desk.screens.word_lists()
    screen = pair.screen(WordListsScreen)
    screen.name.setText("<i>Mine</i>")
    click(screen.rename)
    pair.drain()
    screen.reject()
    pair.game.new_match()
    pair.settle()
    assert pair.game.match.round.setup.words.name == "<i>Mine</i>"
    assert len(pair.game.referee.dictionary) == 2


def test_an_unfinished_match_keeps_a_removed_list_and_history_outlives_it(pair, launch, word_file):
    imported(pair, word_file("zzyx spook"))
    pair.spell("zz")
    remove_list_in_use(pair)
    pair.close()
    again = launch()
    again.settle()
    again.spell("yx")
    assert again.game.match.round.outcome.word == "zzyx"
    for _ in range(2):  # until the match can no longer be brought back
        again.game.new_match()
        again.settle()
        again.press("Concede")
    again.close()
    last = launch()
    last.settle()
    last.desk.screens.progress()
    progress = last.screen(ProgressScreen)
    progress.tabs.setCurrentIndex(1)
    progress.rounds.selectRow(2)
    click(progress.review)
    review = last.screen(ReviewScreen)
    assert review.moves.count() == 4
    assert "changed or removed" in review.comment.text()


def test_a_file_from_the_command_line_lasts_as_long_as_its_match(launch, word_file):
    path = word_file("ghost wisp")
    first = launch(str(path))
    first.settle()
    first.spell("w")
    first.close()
    path.write_text("other\n")
    again = launch()
    again.settle()
    assert again.game.referee.word_for("wi") == "wisp"
    again.game.new_match()
    again.settle()
    assert again.game.referee.dictionary.name == "everyday"


@pytest.mark.parametrize(
    ("words", "why"), [("wisp", "no word of 6 or more letters"), ("1 2 3", "words.txt")]
)
def test_a_list_that_cannot_be_played_is_explained_and_undone(duel, word_file, words, why):
    duel.start(duel.game.match.seats, Rules(min_length=6), str(word_file(words)))
    assert why in duel.desk.banner.text.text()
    assert duel.game.referee.dictionary.name == "everyday"


def test_undo_takes_a_vouched_word_off_the_list_again(pair):
    answer(pair, "zzyx")
    pair.press("It's a real word")
    pair.press("Undo")
    assert pair.game.store.added_words == pair.game.match.planned.words.added == ()


def test_a_dead_key_plays_the_accented_letter(pair, word_file):
    imported(pair, word_file("été école"))
    assert pair.area.board.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
    event = QInputMethodEvent()
    event.setCommitString("é")
    QApplication.sendEvent(pair.area.board, event)
    assert pair.game.match.round.fragment == "é"
