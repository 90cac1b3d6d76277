from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ghost_desktop.engine.coach.analysis import Analysis
from ghost_desktop.engine.coach.explorer import crib_sheet, explore
from ghost_desktop.engine.coach.results import FragmentKind
from ghost_desktop.errors import GhostError
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.variant import Variant
from ghost_desktop.progress import Cancelled
from tests.engine.coach.games import coached, games
from tests.plain_solver import PlainSolver


def endings(plain, fragment):
    """The words that a round can end on from here."""
    if fragment in plain.words:
        return [fragment]
    return [word for move in plain.next_fragments(fragment) for word in endings(plain, move)]


def suffices(plain, sheet, fragment, my_turn):
    """Whether following any word on the sheet that fits beats every defence."""
    if fragment in plain.words:
        return my_turn
    if my_turn:
        moves = {word[: len(fragment) + 1] for word in sheet if word.startswith(fragment)}
    else:
        moves = plain.next_fragments(fragment)
    return bool(moves) and all(suffices(plain, sheet, move, not my_turn) for move in moves)


@given(games(), st.text("abc", max_size=5))
def test_any_fragment_gets_the_plain_verdicts(game, fragment):
    found = explore(game.analysis, f" {fragment.upper()} ")
    if fragment in game.plain.words:
        assert (found.kind, found.options) == (FragmentKind.WORD, ())
        return
    moves = game.plain.moves(fragment)
    assert {o.fragment: (o.wins, o.letters_left) for o in found.options} == moves
    wins = [option.wins for option in found.options]
    assert wins == sorted(wins, reverse=True)
    live = fragment in game.plain.live
    assert found.kind is (FragmentKind.OPEN if live else FragmentKind.DEAD)
    assert found.winning == (any(wins) or not live)


def best_endings(plain, fragment, me):
    """The words that end the round if `me` and the others all choose as the solver does."""
    if fragment in plain.words:
        return {fragment}
    result = plain.result(fragment, me)
    best = [move for move in plain.next_fragments(fragment) if plain.result(move, me) == result]
    return set().union(*(best_endings(plain, move, me) for move in best))


@settings(max_examples=30)
@given(games())
def test_an_example_is_the_most_familiar_word_that_its_count_describes(game):
    plain = game.plain
    for fragment in sorted(plain.live - plain.words, key=lambda f: (len(f), f))[:12]:
        for option in explore(game.analysis, fragment).options:
            assert len(option.word) == len(fragment) + option.letters_left
            words = best_endings(plain, option.fragment, len(option.fragment) % plain.players)
            assert option.word == min(words, key=game.words.index)


def test_the_example_for_my_is_not_a_longer_word():
    analysis, _ = coached("myself myth")
    assert analysis.options("m")[0].word == "myself"
    [option] = explore(analysis, "m").options
    assert (option.letters_left, option.word) == (3, "myth")


@pytest.mark.parametrize(
    ("typed", "summary"),
    [
        ("gh", "The player to move loses against best play. It ends within 3 letters."),
        ("ghó", "The player to move can force a win. 1 move out of 1 does it."),
        ("ghos", "cornered"),
        ("ghost", "“ghost” is a word"),
        ("ghostl", "a shorter word would end play before this"),
        ("gx", "No word of 4 letters or more fits GX"),
        ("g3", "“3” is not a letter"),
        ("g\nh", "One of those characters is not a letter"),
        ("g" * 5000, "No word is as long as that."),
    ],
    ids=lambda text: ascii(text[:8]),
)
def test_summaries(typed, summary):
    analysis, _ = coached("ghost ghostly")
    assert summary in explore(analysis, typed).summary


@given(games(variants=st.just(Variant.GHOST), players=[2]))
def test_a_crib_sheet_suffices_and_none_is_smaller_or_more_familiar(game):
    plain, rank = game.plain, game.words.index
    for fragment in plain.live - plain.words:
        crib = crib_sheet(game.analysis, fragment)
        assert suffices(plain, crib.words, fragment, crib.for_mover)
        fitting = endings(plain, fragment)
        commoner = [word for word in fitting if rank(word) < max(map(rank, crib.words))]
        size = len(crib.words)
        if size <= 3:
            rivals = [*combinations(commoner, size), *combinations(fitting, size - 1)]
            assert not any(r and suffices(plain, r, fragment, crib.for_mover) for r in rivals)


def test_seven_words_win_after_n(enable):
    crib = crib_sheet(Analysis(Referee(enable, Rules())), "n")
    assert len(crib.words) <= 7
    assert "for the player who made N" in crib.summary
    plain = PlainSolver(word for word in enable.wordlist.words() if word.startswith("n"))
    assert suffices(plain, crib.words, "n", my_turn=False)


@pytest.mark.parametrize(
    ("options", "fragment", "cause"),
    [
        ({"variant": Variant.SUPERGHOST}, "g", "plain Ghost"),
        ({"players": 3}, "g", "two players"),
        ({}, "gx", "fits GX"),
        ({}, "ghost", "is a word"),
    ],
)
def test_crib_refusals(options, fragment, cause):
    analysis, _ = coached("ghost", **options)
    with pytest.raises(GhostError, match=cause):
        crib_sheet(analysis, fragment)


def test_a_crib_sheet_can_be_cancelled():
    def cancel(done):
        raise Cancelled

    with pytest.raises(Cancelled):
        crib_sheet(coached("ghost")[0], "", cancel)
