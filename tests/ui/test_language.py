"""The window follows its player's language, with no restart."""

import errno
import gc
import pickle
import threading
import weakref
from datetime import date

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialogButtonBox, QWidget

from ghost_desktop import messages
from ghost_desktop.errors import GhostError, reason
from ghost_desktop.game.rules import Game
from ghost_desktop.lexicon.lists.builtin import EVERYDAY, EVERYDAY_ES
from ghost_desktop.lexicon.lists.importing import preview_list
from ghost_desktop.lexicon.read_options import ReadOptions
from ghost_desktop.messages import number, tr, trn
from ghost_desktop.ui.pages.daily.wording import day_name
from ghost_desktop.ui.state.language import system_language
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.widgets.language_card import LanguageCard
from tests.support import PEOPLE
from tools.driver import button, spin
from tools.tour.playing import TWIN_GUIDE_KEYS, follow_guide

OFFER = "Cambiar a español"


def choices(driver):
    player = driver.parts.players.current
    return player.language, player.words


def offered(driver):
    notice = driver.parts.news.notice
    return notice is not None and notice.label == OFFER


@pytest.mark.parametrize(
    ("wanted", "language"),
    [("es", "es"), ("es_MX.UTF-8", "es"), ("fr:es:en", "es"), ("en_GB:es", "en"), ("??:en", "en")],
)
def test_the_systems_language_is_the_first_that_the_game_speaks(monkeypatch, wanted, language):
    monkeypatch.setenv("LANGUAGE", wanted)
    assert system_language() == language


def test_a_first_start_follows_the_system_and_later_ones_follow_the_player(launch, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "es")
    driver = launch()
    assert choices(driver) == ("es", EVERYDAY_ES)
    assert button(driver.window, "Desafiar") and not offered(driver)
    assert driver.parts.players.add("Ana").language == "es"
    driver.speak("en")
    driver.close()
    driver = launch()
    assert choices(driver) == ("en", EVERYDAY_ES) and not offered(driver)


def test_existing_saves_stay_in_english_and_get_one_offer(duel, launch, monkeypatch):
    assert not offered(duel)
    duel.close()
    monkeypatch.setenv("LANGUAGE", "es")
    driver = launch()
    assert choices(driver) == ("en", EVERYDAY) and offered(driver)
    driver.close()
    assert not offered(launch())


def test_taking_the_offer_sets_the_interface_and_the_words(duel, launch, monkeypatch):
    duel.close()
    monkeypatch.setenv("LANGUAGE", "es")
    driver = launch()
    before = driver.parts
    driver.press(OFFER)
    driver.follow_rebuild(before)
    assert choices(driver) == ("es", EVERYDAY_ES)
    assert driver.window.page.accessibleName() == "Partida"


def test_settings_switches_the_language_and_keeps_the_round_and_the_focus(pair):
    pair.spell("hol")
    match, before = pair.match, pair.parts
    pair.go(Place.SETTINGS)
    pair.screen(LanguageCard).interface.setFocus()
    pair.keys(Qt.Key.Key_Down)
    pair.follow_rebuild(before)
    assert pair.window.page.accessibleName() == "Ajustes"
    assert pair.window.focusWidget() is pair.screen(LanguageCard).interface
    pair.go(Place.PLAY)
    pair.settle()
    assert pair.match == match and choices(pair) == ("es", EVERYDAY)
    assert pair.area.board.accessibleName() == "Fragmento: H O L"
    pair.press("Letra I")
    assert pair.match.round.fragment == "holi"


def test_the_list_that_the_command_line_named_does_not_come_back(launch, word_file):
    driver = launch(str(word_file("ghost spook")))
    driver.start(PEOPLE)
    driver.spell("ho")
    match = driver.match
    driver.speak("es")
    driver.settle()
    assert driver.match == match


def test_switching_player_switches_the_language_and_leaves_nothing_behind(duel):
    ana = duel.parts.players.add("Ana")
    first = duel.parts.players.current
    duel.speak("es")
    counts, old_parts = set(), []
    for player, word in [(ana, "Back"), (first, "Volver")] * 3:
        before = duel.parts
        old_parts.append(weakref.ref(before.worker.engine))
        before.players.switch(player.id)
        duel.follow_rebuild(before)
        duel.settle()
        spin()
        assert tr("Back") == word
        counts.add((len(duel.window.findChildren(QWidget)), threading.active_count()))
    del before
    gc.collect()
    assert len(counts) == 1
    assert [each for each in old_parts if each() is not None] == []


def test_qts_dialogs_dates_numbers_and_the_systems_reasons_follow(duel):
    def shown():
        box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        refusal = reason(OSError(errno.EACCES, "Permission denied"))
        return box.buttons()[0].text().replace("&", ""), day_name(date(2026, 3, 1)), refusal

    english = ("Cancel", "1 March 2026", "permission denied")
    assert shown() == english
    duel.speak("es")
    assert shown() == ("Cancelar", "1 de marzo de 2026", "no hay permiso")
    duel.close()
    assert shown() == english


def test_numbers_take_the_catalogues_marks_in_another_process_too(monkeypatch):
    copy = pickle.loads(pickle.dumps(messages.Catalogue("es", ".", ",")))
    monkeypatch.setattr(messages, "_catalogue", copy)
    assert trn("{count:,} word", "{count:,} words", 12345) == "12.345 palabras"
    assert number(1234.5, ",.1f") == "1.234,5"
    assert tr("Version {version}", version="1.2") == "Versión 1.2"


def test_the_import_child_speaks_the_players_language(duel, tmp_path):
    duel.speak("es")
    with pytest.raises(GhostError, match="no existe ese archivo"):
        preview_list(tmp_path / "gone.txt", ReadOptions())


def test_the_warning_about_saving_follows_too(duel, launch):
    second = launch()
    assert second.window.not_saving.text().startswith("Not saving")
    second.speak("es")
    assert second.window.not_saving.text().startswith("No se está guardando")


def test_the_guide_stays_at_its_step(duel):
    duel.go(Place.GUIDE, Game.TWIN)
    list(follow_guide(duel, TWIN_GUIDE_KEYS[:2]))
    step = duel.window.page.step.text()
    assert not step.startswith("Step 1 ")
    duel.speak("es")
    duel.speak("en")
    assert duel.go(Place.GUIDE, Game.TWIN).step.text() == step
