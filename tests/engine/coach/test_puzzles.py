import datetime
import statistics
from functools import cache
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings

from ghost_desktop.engine.coach.analysis import Analysis
from ghost_desktop.engine.coach.daily import CYCLE, daily_deal, daily_puzzles, follow_alike
from ghost_desktop.engine.coach.grading import DEEP, MOST_WINS, PUZZLE_WORDS
from ghost_desktop.engine.coach.hints import hint
from ghost_desktop.engine.coach.practice import defend, puzzle_round, question_round
from ghost_desktop.engine.coach.puzzles import Pool, PoolCache
from ghost_desktop.engine.coach.recall import Recall, difficulty
from ghost_desktop.engine.dealer import Dealer
from ghost_desktop.errors import GhostError
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.variant import Variant
from ghost_desktop.lexicon.lists.builtin import COMPLETE, builtin_list
from ghost_desktop.lexicon.shipped import offensive_words
from ghost_desktop.progress import Cancelled
from tests.engine.coach.games import coached, games
from tests.engine.coach.test_boards import dealt
from tests.plain_solver import PlainSolver
from tests.support import digest, everyday
from tools import check_puzzles, wordlists

DAY = datetime.date(2025, 10, 31)


@pytest.fixture(scope="module")
def pools(everyday_analysis):
    return cache(lambda variant=Variant.GHOST: Pool(everyday_analysis(variant)))


@pytest.fixture(scope="module")
def half_year(pools):
    """And three weeks more. Rating every puzzle is slow, so a made-up chance sorts them here."""
    pool = Pool(pools().analysis)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Recall, "winning_chance", lambda _, fragment: 1 / len(fragment))
        return [daily_puzzles(pool, DAY + datetime.timedelta(days)) for days in range(CYCLE + 21)]


def made_up_words(count):
    letters = str.maketrans("0123456789", "abcdefabcd")
    return list(dict.fromkeys(digest(n)[: 5 + n % 4].translate(letters) for n in range(count)))


def puzzles_of(pool, nodes):
    return list(filter(None, map(pool.puzzle, pool.names(sorted(nodes)))))


@settings(max_examples=30)
@given(games(players=[2]))
def test_every_puzzle_is_reachable_winnable_and_of_one_kind(game):
    pool = Pool(game.analysis)
    quick, deep, surprising = pool.positions
    assert len(quick | deep | surprising) == len(quick) + len(deep) + len(surprising)
    for nodes in (quick, deep):
        for puzzle in puzzles_of(pool, nodes):
            assert puzzle_round(game.referee, puzzle.fragment).fragment == puzzle.fragment
            moves = game.plain.moves(puzzle.fragment).values()
            assert 1 <= sum(wins for wins, _ in moves) <= MOST_WINS
            assert any(not wins and left > 1 for wins, left in moves)
            assert (min(left for wins, left in moves if wins) >= DEEP) == (nodes is deep)
            assert not game.analysis.options(puzzle.fragment)[0].obscure
    for puzzle in puzzles_of(pool, surprising):
        assert (puzzle.fragment in game.plain.live) == (puzzle.name == f"{puzzle.fragment}?")
        assert question_round(game.referee, puzzle.fragment).fragment == puzzle.fragment


@pytest.mark.parametrize("variant", Variant)
def test_everyday_puzzles_are_won_with_familiar_words(pools, variant):
    pool, rng = pools(variant), Random(0)
    analysis, referee = pool.analysis, pool.analysis.referee
    for nodes in pool.positions[:2]:
        fragments = sorted(pool.names(nodes))
        assert len(fragments) >= 300
        for fragment in rng.sample(fragments, 20):
            round_ = puzzle_round(referee, fragment)
            options = analysis.options(fragment)
            assert sum(option.wins for option in options) <= MOST_WINS
            assert any(not o.wins and not o.obscure and o.letters_left > 1 for o in options)
            assert not any(variant.fits(word, fragment) for word in offensive_words("en").adult)
            while round_.outcome is None:
                advice = hint(analysis, round_)
                assert referee.dictionary.rank(advice.word) < PUZZLE_WORDS
                round_ = round_.play(advice.move, referee)
                round_ = round_.play(defend(analysis, round_, rng), referee)
            assert round_.setup.name(round_.outcome.loser) == "Ghost"


def test_the_solve_chance_is_that_of_the_simulated_players(pools):
    order = pools().analysis.referee.dictionary.wordlist.words()
    computed, played = check_puzzles.chances(pools(), order, puzzles=20, tries=12)
    assert statistics.correlation(computed, played) > 0.95
    assert statistics.fmean(abs(a - b) for a, b in zip(computed, played, strict=True)) < 0.05


def test_a_lure_with_the_right_count_makes_a_puzzle_harder():
    def chance(words):
        return Recall(coached(words)[0]).winning_chance("tra")

    assert chance("trade trains") == 1
    assert chance("trade trainee traits") == pytest.approx(0.5, abs=0.01)
    assert difficulty(1) < difficulty(0.5) == 1500 < difficulty(0)


@pytest.mark.parametrize("wanted", [1000, 1500, 1900])
def test_a_rated_puzzle_is_near_the_rating_and_new(pools, wanted):
    seen, rng = {}, Random(wanted)
    for _ in range(6):
        puzzle = pools().near(wanted, seen, rng)
        assert puzzle.name not in seen
        seen[puzzle.name] = abs(puzzle.difficulty - wanted)
    assert statistics.median(seen.values()) < 80


def test_no_puzzle_is_given_out_twice_in_a_sitting(pools):
    pool, rng = Pool(pools().analysis), Random(0)
    assert len({pool.near(900, (), rng) for _ in range(20)}) == 20


def test_each_day_has_the_same_puzzles_whatever_the_pool_did_before(pools):
    fresh = Pool(pools().analysis)
    for days in range(5):
        day = daily_puzzles(pools(), DAY + datetime.timedelta(days))
        assert day == daily_puzzles(fresh, DAY + datetime.timedelta(days))
        assert [bool(puzzle.question) for puzzle in day[:3]] == [True, False, True]
        assert day[0].difficulty <= day[2].difficulty
        assert [bool(puzzle.letters) for puzzle in day] == [False, False, False, True]


def test_the_last_position_is_a_twin_deal_that_the_right_call_wins(everyday_analysis):
    analysis = everyday_analysis(Variant.GHOST, boards=2)
    dealer = Dealer(analysis.referee)
    days = [DAY + datetime.timedelta(days) for days in range(12)]
    deals = [daily_deal(dealer, day) for day in days]
    assert deals == [daily_deal(Dealer(analysis.referee), day) for day in days[:2]] + deals[2:]
    assert len(set(deals)) == len(deals)
    for deal in deals:
        round_ = dealt(analysis.referee, deal)
        while round_.outcome is None:
            move = hint(analysis, round_).move
            ruling = follow_alike(analysis, round_, move)
            assert ruling == follow_alike(analysis, round_, move)
            round_ = ruling.line
        assert round_.outcome.loser == 1


def test_no_position_comes_back_within_180_days(half_year):
    last_seen = {}
    for number, day in enumerate(half_year):
        assert sorted(puzzle.question for puzzle in day) == [False] * 2 + [True] * 2
        for puzzle in day:
            assert number - last_seen.get(puzzle.fragment, -1000) > 180
            last_seen[puzzle.fragment] = number
    assert half_year[CYCLE:] != half_year[:21]


def test_the_daily_agrees_with_the_plain_solver(pools, half_year):
    dictionary = pools().analysis.referee.dictionary
    plain = PlainSolver(dictionary.wordlist.words())
    rare = "\n" + builtin_list(COMPLETE).text
    slurs = set((Path(wordlists.__file__).parent / "slurs.txt").read_text("utf-8").split())
    real = []
    for puzzle in (puzzle for day in half_year for puzzle in day):
        fragment = puzzle.fragment
        if not puzzle.question:
            winning = sum(wins for wins, _ in plain.moves(fragment).values())
            assert 1 <= winning <= MOST_WINS
            assert puzzle.letters in (0, winning)
        elif fragment in plain.live:
            real.append(True)
            assert dictionary.rank(pools().analysis.referee.word_for(fragment)) < PUZZLE_WORDS
        else:
            real.append(False)
            assert f"\n{fragment}" not in rare
            assert fragment not in slurs
    assert 0.4 < statistics.fmean(real) < 0.6


def test_the_daily_is_the_same_everywhere(monkeypatch):
    monkeypatch.setattr("ghost_desktop.engine.coach.daily.CYCLE", 2)
    pool = Pool(coached(made_up_words(200))[0])
    days = [daily_puzzles(pool, DAY + datetime.timedelta(n)) for n in range(2)]
    assert [" ".join(puzzle.fragment for puzzle in day) for day in days] == [
        "abac afe eaf ad",
        "acef dca cfb ab",
    ]


def test_a_tiny_list_may_have_one_puzzle_or_none():
    pool = Pool(coached("trains trade")[0])
    assert pool.near(1500, (), Random(0)).fragment == "tra"
    assert pool.near(1500, {"tra"}, Random(0)).fragment == "tra"
    assert pool.puzzle("tr") is None
    with pytest.raises(GhostError, match="too few puzzles"):
        daily_puzzles(pool, DAY)
    with pytest.raises(GhostError, match="no puzzle"):
        Pool(coached("ghost")[0]).near(1500, (), Random(0))
    with pytest.raises(GhostError, match="two players"):
        Pool(coached("trains trade", players=3)[0])


def test_finding_the_puzzles_can_be_cancelled():
    def cancel(done):
        raise Cancelled

    with pytest.raises(Cancelled):
        PoolCache(coached("trains trade")[0], cancel)


def test_the_daily_leaves_its_puzzles_out_of_those_that_training_favours():
    analysis = Analysis(Referee(everyday(), Rules()))
    stock = PoolCache(analysis)
    assert len(daily_puzzles(Pool(analysis, stock), datetime.date(2027, 3, 1))) == 4
    assert stock.made == {}
