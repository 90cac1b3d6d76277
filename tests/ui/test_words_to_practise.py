from dataclasses import replace

import pytest

from ghost_desktop.game.match import Match
from ghost_desktop.game.moves import Answer, Challenge, Concede
from ghost_desktop.game.round import Reason
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import Seat, Setup, Skill, Terms
from ghost_desktop.game.standing import Why, standing
from ghost_desktop.game.variant import Variant
from ghost_desktop.lexicon.lists import library
from ghost_desktop.storage import history
from ghost_desktop.storage.statistics import statistics
from ghost_desktop.storage.ticks import ticks_of
from ghost_desktop.ui.pages.play import page as play_page
from ghost_desktop.ui.state.navigator import Place, Request
from ghost_desktop.ui.widgets.confetti import Confetti
from ghost_desktop.ui.widgets.forms import select
from tools.driver import COMPUTER
from tools.tour.household import add_list, spell_the_word

WEEK = "beautiful friend friendly ugh cat carpet zzyx"
ROBIN, USUAL = Seat("Robin"), Rules()


@pytest.fixture
def week(duel):
    """A player against the ghost, practising WEEK."""
    duel.parts.lobby.play_with(add_list("Week", WEEK), practise=True)
    duel.settle()
    return duel


def deal(driver, opening, other=ROBIN, rules=USUAL):
    seats = (driver.parts.players.current.seat, other)
    setup = Setup(rules, driver.match.planned.words, seats, Terms(dealt=True))
    driver.game.take_up(Match.start(setup).dealt(opening))
    driver.settle()


@pytest.mark.parametrize("rules", [Rules(), Rules(min_length=3, bluffs=False)])
def test_every_word_can_be_spelt_with_the_ghost_and_none_costs_a_letter(week, rules):
    week.game.configure(replace(week.match.planned, rules=rules))
    week.settle()
    for _ in WEEK.split()[1:]:  # friend is ticked off on the way to friendly
        if week.match.winner is not None:
            week.parts.lobby.again()
        week.game.next_round()
        week.settle()
        spell_the_word(week)
        assert (week.match.round.outcome.reason, week.match.losses(0)) == (Reason.SPELT, 0)
        assert Why.PRACTICE in standing(week.match.round).reasons
    assert week.game.ticked == set(WEEK.split())
    assert week.area.detail.text().endswith("The list is done: every word is ticked off!")
    assert statistics(week.parts.store).overall == (0, 0)
    week.press("Start the list again")
    assert week.table.side.ticks.tally.text() == "0 of 7 ticked off."


def test_between_people_nobody_pays_for_a_word_and_it_is_told_without_motion(week, monkeypatch):
    said = []
    monkeypatch.setattr(play_page, "announce", lambda _, text: said.append(text))
    week.prefer(reduced_motion=True)
    deal(week, "bea")
    week.spell("utiful")
    assert (week.match.losses(0), week.match.losses(1)) == (0, 0)
    assert week.area.headline.text() == "★ Ticked off!"
    assert "“beautiful” is on the list, so nobody takes a letter." in " ".join(said)
    assert "1 of 7 ticked off." in said
    assert not week.table.findChildren(Confetti)
    assert history.entries(week.parts.store)[0].loser_name == ""


def test_another_real_word_loses_and_shows_the_listed_one(week):
    deal(week, "bea")
    week.spell("t")
    assert (week.match.losses(0), week.game.ticked) == (1, set())
    assert week.area.detail.text().endswith("The list has “beautiful”.")


def test_even_the_weakest_ghost_challenges_a_misspelling_at_once(week):
    deal(week, "bea", Seat(skill=Skill(1)))
    week.spell("x")
    assert week.match.round.moves[-1] == Challenge()
    week.game.play(Concede())
    week.settle()
    assert week.match.losses(0) == 1
    assert "“beautiful”" in week.area.detail.text()


def test_a_short_word_is_ticked_off_when_it_is_named_even_by_the_ghost(week):
    deal(week, "u")
    week.spell("g")
    week.game.play(Challenge())
    week.game.play(Answer("ugh"))
    assert (week.match.losses(1), week.game.ticked) == (1, {"ugh"})
    deal(week, "z", COMPUTER)
    week.spell("z")
    week.game.play(Challenge())
    week.settle()
    assert week.game.ticked == {"ugh", "zzyx"}


@pytest.mark.parametrize("rules", [Rules(Variant.SUPERDUPERGHOST), Rules(boards=2)])
def test_the_ghost_follows_the_list_in_other_games(week, rules):
    deal(week, " ".join(["zz", "bea"][: rules.boards]), COMPUTER, rules)
    week.spell("y")
    assert week.match.round.outcome.word == "zzyx"


def test_no_spelling_shows_during_a_round_unless_a_hint_is_taken(week):
    deal(week, "c")
    week.spell("at")
    deal(week, "fri")
    week.spell("end")
    ticks = week.table.side.ticks
    assert week.match.round.outcome is None
    assert ticks.done.text().split() == ["✓", "••••••", "✓", "cat"]
    assert ticks.done.accessibleName() == "Ticked off: cat"
    assert not any(map(str.isalpha, ticks.to_do.text()))
    week.press("Hint")
    week.drain()
    assert week.game.hint[1:] == ("Make FRIENDL.", "The word is “friendly”.")
    week.spell("ly")
    assert "beautiful" in ticks.to_do.text()


def test_a_match_resumes_and_reviews_after_its_list_is_removed(week, launch):
    deal(week, "bea")
    week.spell("ut")
    library.remove_list("Week")
    week.close()
    again = launch()
    again.settle()
    again.spell("iful")
    assert again.game.ticked == {"beautiful"}
    review = again.go(Place.REVIEW, again.match.round).state
    comments = {step.comment for step in review.steps}
    assert comments == {"That is right for a word from the list."}


def test_ticks_belong_to_a_player_outlast_a_new_name_and_leave_with_them(week):
    spell_the_word(week)
    parts, first, count = week.parts, week.parts.store.player.id, len(week.game.ticked)
    lists = week.go(Place.WORDS, Request.LISTS).lists
    lists.name.setText("Spring")
    week.press("Rename")
    week.drain()
    assert lists.about.text() == f"{count} of 7 ticked off."
    assert week.match.planned.words.list_name == "Spring"
    parts.players.switch(parts.store.add_player("Ann").id)
    parts.lobby.play_with("Spring", practise=True)
    assert week.game.ticked == set()
    targets = week.match.planned.words.targets
    assert len(ticks_of(parts.store, first, targets)) == count
    parts.store.remove_player(first)
    assert ticks_of(parts.store, first, targets) == set()


@pytest.mark.parametrize("alone", [False, True])
def test_the_preview_offers_practice_by_default(duel, word_file, alone):
    preview = duel.go(Place.WORDS, word_file("because friend beautiful", "week.txt")).preview
    assert preview.practise.isVisible()
    if alone:
        preview.practise.click()
    duel.press("Import and play")
    duel.drain()
    duel.settle()
    words = duel.match.planned.words
    assert (words.name, words.list_name) == ("week" if alone else "everyday", "week")


def test_new_game_offers_practice_by_default_and_remembers_the_other_choice(duel):
    add_list("Week", WEEK)
    rules = duel.go(Place.NEW_GAME, Request.DETAILS).rules
    assert not rules.practise.isVisible()
    select(rules.dictionary, "Week")
    duel.press("Start")
    duel.settle()
    assert duel.match.round.setup.targets_for(duel.match.round.deal)
    duel.go(Place.NEW_GAME).rules.practise.click()
    duel.press("Start")
    assert (duel.match.planned.words.name, duel.match.planned.terms.dealt) == ("Week", False)
    assert not duel.go(Place.NEW_GAME).rules.practise.isChecked()


def test_a_spanish_list_is_practised_within_the_spanish_dictionary(duel):
    duel.parts.lobby.play_with(add_list("Semana", "camion", "es"), practise=True)
    duel.settle()
    spell_the_word(duel)
    assert duel.match.planned.words.name == "everyday-es"
    assert duel.table.side.ticks.done.accessibleName() == "Ticked off: camión"


def test_a_match_with_a_round_that_cost_nothing_has_a_summary(week):
    deal(week, "zzy")
    week.spell("x")
    while week.match.winner is None:
        week.game.next_round()
        week.settle()
        week.game.play(Concede())
    summary = week.go(Place.SUMMARY, week.match)
    assert len(summary.strips) == 10
    assert summary.score.text() == "Rounds won:  You 5,  Robin 4"
