"""A player who chooses the Spanish words plays everything on them, with results of its own."""

import re
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QApplication

from ghost_desktop.engine.coach.themes import Theme
from ghost_desktop.engine.night import words_of
from ghost_desktop.game.ladder import room_setup
from ghost_desktop.game.rating import ghost_rating
from ghost_desktop.game.rules import Game
from ghost_desktop.game.setup import LEVELS, Terms
from ghost_desktop.game.standing import is_rated
from ghost_desktop.lexicon.lists.builtin import EVERYDAY, EVERYDAY_ES, builtin_spelling
from ghost_desktop.storage.blunder_log import BlunderLog
from ghost_desktop.storage.daily_log import DailyLog
from ghost_desktop.storage.earned import best_stars, rating, unfinished_matches
from ghost_desktop.storage.statistics import statistics, words_met
from ghost_desktop.storage.training_log import FIRST_RATING, LessonLog, PuzzleLog
from ghost_desktop.ui.state.navigator import Place
from tests.support import PEOPLE
from tools.driver import click, wait_until
from tools.tour.ladder import climb
from tools.tour.playing import follow_guide
from tools.tour.spanish_words import choose_words
from tools.tour.training import attempt, ready


@pytest.fixture
def spanish(duel):
    choose_words(duel, EVERYDAY_ES)
    duel.settle()
    return duel


def words_on(driver):
    return driver.match.round.setup.words.name


def enter_room(driver):
    player = driver.parts.players.current
    driver.parts.lobby.start(room_setup(Game.GHOST, 1, player.seat, player.words))
    driver.settle()
    return driver.match.round.deal


def test_a_spanish_first_start_is_on_spanish_words(launch, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "es")
    driver = launch()
    driver.settle()
    assert words_on(driver) == EVERYDAY_ES
    assert "ñ" in driver.area.keyboard.buttons


def test_choosing_words_changes_the_board_and_keeps_the_old_match_and_the_page(pair):
    pair.spell("tr")
    pair.go(Place.SETTINGS)
    choose_words(pair, EVERYDAY_ES)
    assert (words_on(pair), pair.parts.navigator.place) == (EVERYDAY_ES, Place.SETTINGS)
    pair.go(Place.PLAY)
    pair.press("Back to the previous one")
    assert (words_on(pair), pair.match.round.fragment) == (EVERYDAY, "tr")


@pytest.mark.parametrize("preset", ["Against the ghost", "Match me", "Optimal Ghost"])
def test_new_games_presets_use_the_players_words(spanish, preset):
    spanish.go(Place.NEW_GAME)
    spanish.press(preset)
    spanish.press("Start")
    assert words_on(spanish) == EVERYDAY_ES
    assert is_rated(spanish.match.planned) == (preset == "Match me")


def test_the_ladder_the_rating_and_the_statistics_are_apart(spanish):
    store = spanish.parts.store

    def earned():
        stars = sum(best_stars(store, Game.GHOST)[1])
        return stars, rating(store, Game.GHOST).rounds, statistics(store).overall.of

    match = climb(spanish, 1)
    assert match.round.ghost_rating == ghost_rating(Game.GHOST, 1, EVERYDAY_ES)
    assert earned() == (3, 3, 3)
    page = spanish.go(Place.LADDER)
    page.house.buttons[2].click()
    page.card.play.click()
    assert (words_on(spanish), spanish.match.planned.duel_level) == (EVERYDAY_ES, 2)
    choose_words(spanish, EVERYDAY)
    assert earned() == (0, 0, 0)
    choose_words(spanish, EVERYDAY_ES)
    assert earned() == (3, 3, 3)


@pytest.mark.parametrize("game", Game)
def test_each_ghost_is_rated_above_the_last(game):
    ratings = [ghost_rating(game, level, EVERYDAY_ES) for level in LEVELS]
    assert ratings == sorted(set(ratings))


def test_a_deal_waits_for_its_own_dictionary(duel):
    english = enter_room(duel)
    choose_words(duel, EVERYDAY_ES)
    spanish = enter_room(duel)
    for words, deal in ((EVERYDAY, english), (EVERYDAY_ES, spanish)):
        choose_words(duel, words)
        assert enter_room(duel) == deal
    assert english != spanish


def test_the_same_room_holds_a_match_for_each_dictionary(duel):
    store, waiting = duel.parts.store, {}
    for words in (EVERYDAY_ES, EVERYDAY):
        choose_words(duel, words)
        waiting[words] = climb(duel, 1, "g").id
    for words, match_id in waiting.items():
        choose_words(duel, words)
        assert unfinished_matches(store, Game.GHOST)[1].id == match_id


def test_choosing_words_neither_loses_nor_escapes_a_rated_round(duel):
    room = room_setup(Game.GHOST, 1, duel.parts.players.current.seat)
    duel.parts.lobby.start(replace(room, terms=Terms(dealt=True, called=True)))
    duel.settle()
    duel.call()
    playing = duel.match.round
    choose_words(duel, EVERYDAY_ES)
    assert (duel.match.round, duel.match.planned.words.name) == (playing, EVERYDAY_ES)
    choose_words(duel, EVERYDAY)
    assert rating(duel.parts.store, Game.GHOST).rounds == 0


def test_each_dictionary_has_one_daily(spanish):
    page = spanish.go(Place.DAILY)
    for _ in range(5):
        ready(page.practice)
        assert page.state.practice.round.setup.words.name == EVERYDAY_ES
        attempt(spanish, page.practice, win=True)
        page.state.go_on()
    assert (page.state.day.results, page.state.streaks()) == ((True,) * 5, (1, 1))
    choose_words(spanish, EVERYDAY)
    assert spanish.parts.daily_mark.waiting
    assert (page.state.day.results, page.state.streaks()) == ((), (0, 0))
    choose_words(spanish, EVERYDAY_ES)
    assert page.state.over
    assert not DailyLog.of(spanish.parts.store).waiting(page.state.today)


def test_puzzles_stay_on_the_players_words_beside_an_english_match(spanish):
    spanish.start(PEOPLE, words=EVERYDAY)
    page = spanish.go(Place.TRAIN)
    click(page.cards[1].button)
    attempt(spanish, page.view.practice, win=True)
    assert page.view.drill.posed.position.setup.words.name == EVERYDAY_ES
    assert PuzzleLog.of(spanish.parts.store).rating() > FIRST_RATING
    choose_words(spanish, EVERYDAY)
    assert PuzzleLog.of(spanish.parts.store).rating() == FIRST_RATING


def test_a_blunder_goes_to_the_dictionary_that_it_was_made_on(spanish):
    store = spanish.parts.store
    spanish.start((store.player.seat, PEOPLE[1]), words=EVERYDAY)
    spanish.spell("banjo")
    spanish.start((PEOPLE[0], store.player.seat), words=EVERYDAY)
    spanish.spell("bank")
    wait_until(BlunderLog(store.database, store.player.id, EVERYDAY).unlearnt)
    assert (BlunderLog.of(store).unlearnt(), words_met(store)) == ([], [])


@pytest.mark.parametrize("theme", Theme)
def test_every_lesson_can_be_finished_with_accents_in_its_words(spanish, theme):
    state = spanish.go(Place.LESSONS).state
    state.rng.seed(1)
    state.begin(theme)
    for _ in state.plan:
        state.go_on()
        wait_until(lambda: state.exercise and state.practice.referee)
        assert state.exercise.position.setup.words.name == EVERYDAY_ES
        for word in re.findall("“(.*?)”", state.exercise.prompt):
            assert builtin_spelling(state.practice.referee.alphabet.fold(word), "es") == word
        state.practice.play(state.exercise.solution)
        wait_until(lambda: state.solved)
    wait_until(lambda: state.done == {theme})
    choose_words(spanish, EVERYDAY)
    assert LessonLog.of(spanish.parts.store).done() == set()


@pytest.mark.parametrize(
    ("game", "keys", "example"),
    [
        (Game.GHOST, ("o", "b", "s", "?", "gnomo\r"), "ZOMBI"),
        (Game.TWIN, (" o", "1", " o", " l", "2", "i"), "FUTB"),
    ],
)
def test_both_guides_are_played_on_spanish_examples(duel, game, keys, example):
    page = duel.go(Place.GUIDE, game)
    choose_words(duel, EVERYDAY_ES)
    wait_until(page.area.keyboard.isEnabled)
    assert example in page.area.detail.text()
    list(follow_guide(duel, keys))
    assert page.onward.text() in ("Climb the ladder", "Play Twin Ghost")


def test_a_night_begins_on_the_players_words(spanish):
    spanish.go(Place.NIGHT)
    spanish.parts.night.begin()
    assert words_of(spanish.parts.night.night).name == EVERYDAY_ES


def test_help_follows_the_words(duel):
    duel.go(Place.HELP)
    assert "KANGA leads only to KANGAROO" in duel.window.focusWidget().accessibleName()
    choose_words(duel, EVERYDAY_ES)
    assert "PAÑU leads only to PAÑUELO" in duel.window.focusWidget().accessibleName()


def test_a_word_has_its_accents_everywhere_and_no_room_for_a_meaning(spanish):
    spanish.start((spanish.parts.store.player.seat, PEOPLE[1]), words=EVERYDAY_ES)
    spanish.spell("jardin")
    spanish.drain()
    ending = spanish.table.ending
    assert "“jardín”" in spanish.area.detail.text()
    assert not ending.word.isVisible()
    page = spanish.go(Place.REVIEW, spanish.match.round)
    spanish.drain()
    assert set(page.state.meanings.values()) == {""}
    assert page.last_word.text() == "“jardín”"
    page = spanish.go(Place.PROGRESS)
    spanish.press("Words met")
    spanish.drain()
    assert page.words.table.model().index(0, 0).data() == "jardín"
    assert page.words.table.isColumnHidden(2)


def test_an_answer_may_be_typed_with_its_accent(spanish):
    spanish.start(PEOPLE, words=EVERYDAY_ES)
    spanish.spell("jar")
    click(spanish.area.challenge)
    spanish.area.answer.field.setText("Jardín")
    spanish.press("Answer")
    assert "“jardín”" in spanish.area.detail.text()


def test_family_words_takes_adult_spanish_words_out_of_play(spanish):
    players = spanish.parts.players
    assert spanish.game.referee.dictionary.rank("mierda") is not None
    players.update(replace(players.current, family=True))
    spanish.settle()
    assert spanish.game.referee.dictionary.rank("mierda") is None


def test_exploring_spanish_costs_no_english_round(duel):
    deal = enter_room(duel)
    choose_words(duel, EVERYDAY_ES)
    page = duel.go(Place.EXPLORER)
    wait_until(lambda: page.state.found)
    duel.keys(deal)
    assert QApplication.activeModalWidget() is None
    assert page.state.position.setup.words.name == EVERYDAY_ES
