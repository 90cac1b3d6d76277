"""Several boards and the call, checked against a plain search of the whole position."""

import random
from collections import Counter
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ghost_desktop.engine.dealer import CHOICE_WORDS, Dealer
from ghost_desktop.engine.opponent.knowledge import Opponents
from ghost_desktop.engine.values import Values, after
from ghost_desktop.game.match import Match
from ghost_desktop.game.moves import Call, Challenge, Concede, Extend, OutOfTurn
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import LEVELS, Seat, Skill
from tests.plain_solver import PlainBoards
from tests.support import PEOPLE, everyday, referee_of, setup_of, variants, word_lists

positions = st.lists(st.text("abc", min_size=1, max_size=3), min_size=1, max_size=3).map(tuple)


@cache
def dealer_of(boards, gentle=False):
    return Dealer(Referee(everyday(), Rules(boards=boards)), gentle)


@cache
def deals(boards, count):
    seen, rng = Counter(), random.Random(1)
    for _ in range(count):
        seen[dealer_of(boards).draw(seen, rng)] += 1
    return [tuple(deal.split()) for deal in seen.elements()]


@cache
def plain_everyday():
    return PlainBoards(everyday().wordlist.words())


def called(referee, deal, seats=PEOPLE):
    return Match.start(setup_of(referee, seats).with_deals(True)).dealt(deal)


@given(word_lists, variants, positions)
def test_every_verdict_matches_a_plain_search(words, variant, position):
    words = [word[:6] for word in words[:12]]
    values = Values(referee_of(dict.fromkeys(words), variant=variant, min_length=3).vocabulary)
    plain = PlainBoards(words, variant, 3)
    found = {after(position, board, move): wins for board, move, wins in values.moves(position)}
    assert found == {move: not plain.wins(move) for move in plain.safe_moves(position)}
    assert values.wins(position) == plain.wins(position)


@given(word_lists, variants, st.integers(1, 3), st.booleans(), st.randoms())
def test_the_perfect_ghost_wins_whatever_can_be_won(words, variant, boards, first, rng):
    words = list(dict.fromkeys(word[:6] for word in words[:12]))
    referee = referee_of(words, variant=variant, min_length=3, boards=boards)
    plain, opponents = PlainBoards(words, variant, 3), Opponents(referee)
    deal = " ".join(rng.choice(words)[:2] for _ in range(boards))
    match = called(referee, deal, (Seat(), Seat(skill=Skill(10)))).play(Call(first), referee)
    must_win = plain.wins(match.round.position) != first
    while (round_ := match.round).outcome is None:
        if round_.to_move == 1:
            move = opponents.decide(match, rng)
        else:
            moves = [] if round_.challenged else list(referee.rules.moves(round_.position, "abc"))
            moves = [m for m in moves if not referee.is_full(round_.position[m.board])]
            move = rng.choice(moves) if moves else Concede()
        match = match.play(move, referee)
    assert round_.outcome.loser == 0 or not must_win


def test_the_call_decides_who_starts_and_must_come_first():
    referee = referee_of("photo tiptoe", boards=2)
    match = called(referee, "pho tip")
    for early in (Extend("phot"), Challenge()):
        with pytest.raises(OutOfTurn, match="choose who starts"):
            match.play(early, referee)
    for first, turns in ((True, [0, 0, 1, 0]), (False, [0, 1, 0, 1])):
        played = match.play(Call(first), referee)
        assert not played.round.can_challenge
        played = played.play(Extend("phot"), referee).play(Challenge(), referee)
        assert [played.round.seat_at(turn) for turn in range(4)] == turns


def test_the_person_calls_against_a_ghost_and_the_loser_between_people():
    referee = referee_of("photo")
    for seats, callers in ((PEOPLE, [0, 1, 0]), ((Seat(skill=Skill()), Seat()), [1, 1, 1])):
        match, seen = called(referee, "ph", seats), []
        for _ in callers:
            seen.append(match.round.to_move)
            match = match.play(Call(False), referee).play(Concede(), referee)
            match = match.next_round().dealt("ph")
        assert seen == callers


@pytest.mark.parametrize(("boards", "count"), [(1, 120), (2, 40), (3, 40)])
def test_about_half_of_the_deals_go_to_each_player_and_none_repeats(boards, count):
    dealt, values = deals(boards, count), dealer_of(boards).values
    assert len(set(dealt)) > 0.95 * count
    assert 0.35 < sum(map(values.wins, dealt)) / count < 0.65
    assert all(2 <= len(board) <= 4 for position in dealt for board in position)


@pytest.mark.parametrize(("boards", "count", "choices"), [(1, 120, 1), (2, 40, 3)])
def test_a_deal_is_won_with_familiar_words_through_real_choices(boards, count, choices):
    plain, dictionary = plain_everyday(), everyday()
    words = dictionary.wordlist.words()
    familiar, known = (PlainBoards(words[:n]) for n in (dictionary.familiar, CHOICE_WORDS))

    @cache
    def forced(position):
        """Whether the winner can keep to familiar words against every defence."""
        if plain.wins(position):
            moves = set(plain.safe_moves(position)) & set(familiar.safe_moves(position))
            return any(not plain.wins(move) and forced(move) for move in moves)
        return all(map(forced, plain.safe_moves(position)))

    @cache
    def asked(position):
        moves = set(plain.safe_moves(position)) & set(known.safe_moves(position))
        wins = [move for move in moves if not plain.wins(move)]
        if wins:
            return (len(wins) < len(moves)) + min(map(asked, wins))
        return max(map(asked, moves), default=0)

    for position in deals(boards, count)[: 12 if boards > 1 else None]:
        assert forced(position), position
        assert asked(position) >= choices, position


def test_neither_length_nor_look_gives_the_call_away():
    dealer, known = dealer_of(1), PlainBoards(everyday().wordlist.words()[:CHOICE_WORDS])
    rng, looks = random.Random(2), Counter()
    for _ in range(600):
        deal = dealer.draw({}, rng)
        looks[len(deal), min(len(known.safe_moves((deal,))), 6), dealer.values.wins((deal,))] += 1
    kinds = {look[:2] for look in looks}
    best_guess = sum(max(looks[*kind, True], looks[*kind, False]) for kind in kinds)
    assert best_guess < 0.6 * 600


def test_a_deal_is_counted_alike_by_one_who_would_stop_at_an_answer_only_word():
    wordlist = everyday().wordlist
    known, wary = (PlainBoards(wordlist.words()[:CHOICE_WORDS]) for _ in range(2))
    wary.words |= {word for word in wordlist.answer_only if len(word) >= 4}
    assert known.wins(("curi", "rhyt")) and not wary.wins(("curi", "rhyt"))
    assert all(wary.wins(deal) == known.wins(deal) for deal in deals(1, 120))


def test_a_new_player_meets_no_board_twice_in_ten_rounds():
    boards = [board for deal in deals(2, 10) for board in deal]
    assert len(set(boards)) == 20


def test_a_gentle_deal_is_decided_by_common_words():
    common, rng = PlainBoards(everyday().wordlist.words()[:10_000]), random.Random(3)
    for _ in range(40):
        position = (dealer_of(1, gentle=True).draw({}, rng),)
        assert common.wins(position) == plain_everyday().wins(position)
        wins = [move for move in common.safe_moves(position) if not plain_everyday().wins(move)]
        assert wins or not common.wins(position)


@pytest.mark.parametrize("bluffs", [True, False])
def test_no_ghost_ends_a_round_or_bluffs_before_the_person_has_played(bluffs):
    referee = Referee(everyday(), Rules(bluffs=bluffs))
    opponents, rng = Opponents(referee), random.Random(4)
    for skill in (*map(Skill, LEVELS[::3]), Skill(1, 50)):
        for (deal,) in deals(1, 120):
            match = called(referee, deal, (Seat(), Seat(skill=skill))).play(Call(False), referee)
            match = match.play(opponents.decide(match, rng), referee)
            assert match.round.outcome is None
            assert referee.word_for(match.round.fragment)
            if bluffs:
                match = match.play(Challenge(), referee)
                assert opponents.decide(match, rng) != Concede()


def test_a_list_too_small_for_several_boards_has_no_deal():
    assert Dealer(referee_of("ghost", boards=2)).draw({}, random.Random(0)) == ""
