import pytest
from hypothesis import given, settings

from ghost_desktop.engine.coach.analysis import Analysis
from ghost_desktop.engine.coach.results import Mark
from ghost_desktop.engine.coach.review import review, turning_point
from ghost_desktop.engine.coach.themes import Theme
from ghost_desktop.game.moves import Answer, Challenge, Concede, Extend
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.round import Reason
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import Seat, Skill
from ghost_desktop.game.variant import Variant
from tests.engine.coach.games import SEATS, coached, games, plain_needs, rngs
from tests.support import dictionary_of, referee_of, round_of, spell


def plain_need(game, position):
    """The rank of the rarest word that the easiest win needs."""
    fragment = position.fragment
    if fragment not in game.plain.live:
        return -1
    if position.challenged:
        return min(game.words.index(move.word) for move in game.winning_moves(position))
    _, need = plain_needs(game, (len(fragment) + 1) % game.plain.players)
    return min(need(move.fragment) for move in game.winning_moves(position))


def plain_loss(game, position, move):
    """The rank of the most familiar word that shows why a live letter or a challenge loses."""
    plain, me = game.plain, (len(position.fragment) + 1) % game.plain.players

    def endings(fragment):
        if plain.result(fragment, me)[0]:
            return []
        if fragment in plain.words:
            return [fragment]
        return [word for later in plain.next_fragments(fragment) for word in endings(later)]

    if position.fragment not in plain.live:
        return -1
    if move == Challenge():
        return game.words.index(game.referee.word_for(position.fragment))
    if isinstance(move, Extend) and move.fragment in plain.live:
        return min(map(game.words.index, endings(move.fragment)))
    return -1


@given(games(), rngs)
def test_the_marks_follow_the_plain_solver(game, rng):
    for _ in range(5):
        round_ = game.random_round(rng)
        steps = review(game.analysis, round_)
        assert [step.turn for step in steps] == list(range(len(round_.moves)))
        for step, move in zip(steps, round_.moves, strict=True):
            before = round_.before(step.turn)
            winning = game.winning_moves(before)
            threw_win = bool(winning) and move not in winning
            assert step.missed == (threw_win and bool(before.fragment))
            if before.challenged:
                assert bool(step.saving) == bool(winning)
                assert set(step.saving) <= set(winning)
            else:
                assert set(step.saving) == set(winning)
            assert step.word is None or f"“{step.word}”" in step.comment + step.answer
            if not before.fragment:
                assert (step.mark, step.theme) == (Mark.NONE, None)
                continue
            assert ("obscure" in step.comment) == step.obscure
            if threw_win:
                rarest = max(plain_need(game, before), plain_loss(game, before, move))
                familiar = rarest < game.analysis.familiar_words
                assert step.mark is (Mark.BLUNDER if familiar else Mark.HARD_TO_SEE)
                live = before.fragment in game.plain.live and not before.challenged
                assert (step.theme is None) == (live and move == Concede())
                assert step.answer
                assert "“" not in step.comment
            elif winning:
                assert step.mark in (Mark.BEST, Mark.FORCED)
            else:
                assert step.mark in (Mark.FORCED, Mark.BLUFF, Mark.NEUTRAL)
            if step.mark is Mark.FORCED and isinstance(move, Extend):
                moves = game.plain.moves(before.fragment)
                assert moves[move.fragment] == max(moves.values())
        if round_.outcome.reason in (Reason.WORD, Reason.DEAD):
            assert steps[-1].mark is not Mark.BEST


@settings(max_examples=25)
@given(games(), rngs)
def test_the_turning_point_is_the_losers_last_missed_win(game, rng):
    for _ in range(5):
        round_ = game.random_round(rng)
        point, loser = turning_point(game.analysis, round_), round_.outcome.loser
        chances = [
            turn
            for turn in range(len(round_.moves))
            if round_.seat_at(turn) == loser
            and round_.fragment_before(turn)
            and game.winning_moves(round_.before(turn))
        ]
        if chances:
            assert point.turn == chances[-1]
        if round_.outcome.reason is Reason.WORD:
            assert point.word == round_.outcome.word
            assert point.count.endswith("yours." if loser == 0 else f"{SEATS[loser].name}’s.")


@settings(max_examples=40)
@given(games(), games(), rngs)
def test_a_round_from_any_other_list_is_reviewed_without_raising(then, now, rng):
    round_ = then.random_round(rng)
    words = [*now.words, "abcabc", *then.words[::2]]
    referee = Referee(dictionary_of(words, letters="abc"), then.referee.rules)
    analysis = Analysis(referee, then.analysis.players)
    steps = review(analysis, round_)
    assert len(steps) == len(round_.moves)
    assert turning_point(analysis, round_).turn < len(steps)
    if round_.outcome.reason in (Reason.WORD, Reason.DEAD):
        assert steps[-1].mark is not Mark.BEST


@pytest.mark.parametrize(
    ("script", "mark", "theme"),
    [
        ("t", Mark.NONE, None),
        ("x", Mark.NONE, None),
        ("t tr", Mark.FORCED, None),
        ("t tr tra trad", Mark.BEST, None),
        ("t tr tra trad trade", Mark.FORCED, Theme.CORNERED),
        ("t tr tra trai", Mark.BLUNDER, Theme.COUNTING),
        ("t tr tra trax", Mark.BLUNDER, Theme.CORNERED),
        ("t tr tra !", Mark.BLUNDER, None),
        ("t tr tra ?", Mark.BLUNDER, Theme.SMELLING),
        ("t tr tra", Mark.NEUTRAL, None),
        ("t tr tre", Mark.NEUTRAL, None),
        ("t tr trx", Mark.BLUFF, None),
        ("t tr ?", Mark.NEUTRAL, None),
        ("t tr !", Mark.NEUTRAL, None),
        ("t tx ?", Mark.BEST, None),
        ("t tx txy", Mark.BLUNDER, Theme.SMELLING),
        ("t tx !", Mark.BLUNDER, Theme.SMELLING),
        ("t tx ? !", Mark.FORCED, None),
        ("t tr ? !", Mark.BLUNDER, Theme.ANSWERING),
        ("t tr ? =trains", Mark.BEST, None),
    ],
)
def test_marks(script, mark, theme):
    last = review(*coached("trains trade treat", script))[-1]
    assert (last.mark, last.theme, last.missed) == (mark, theme, mark is Mark.BLUNDER)


@pytest.mark.parametrize(
    ("words", "script", "options", "theme"),
    [
        ("carpets carp cargo", "c ca car carp", {}, Theme.HIDDEN_WORD),
        ("commando comma cold", "c co com", {}, Theme.HIDDEN_WORD),
        ("happy happiest", "h ha hap happ happy", {}, Theme.ENDINGS),
        ("jumble jumbling", "j ju jum jumb jumbl jumble", {"players": 3}, Theme.ENDINGS),
        ("ramp cramp", "r ra ram ramp", {"variant": Variant.SUPERGHOST}, Theme.TWO_ENDS),
    ],
)
def test_themes(words, script, options, theme):
    assert review(*coached(words, script, **options))[-1].theme is theme


def test_the_first_letter_after_a_deal_is_marked():
    [step] = review(*coached("trains trade", "trai", deal="tra"))
    assert step.mark is Mark.BLUNDER
    assert step.answer.endswith("TRADE has 5 letters. The last one played is Bob’s.")


@pytest.mark.parametrize(
    ("deal", "players", "count"),
    [
        ("", 2, "The even ones are Bob’s"),
        ("j", 2, "The last one played is yours"),
        ("ju", 2, "The last one played is Bob’s"),
        ("", 3, "Letters 3 and 6 are Cy’s"),
        ("ju", 3, "Letters 3 and 6 are yours"),
        ("jum", 4, "The last one played is Cy’s"),
    ],
)
def test_the_turning_point_counts(deal, players, count):
    script = " ".join(spell("jumble").split()[len(deal) :])
    point = turning_point(*coached("jumble", script, players, deal))
    assert point.count == f"JUMBLE has 6 letters. {count}."


def test_the_turning_point_keeps_the_answer_out_of_its_headline():
    point = turning_point(*coached("trains trade", spell("trains")))
    assert point.headline == "Bob added I. That made TRAI, and decided the round."
    assert "trade" not in (point.headline + point.count).lower()
    assert "“trade”" in point.explanation
    assert turning_point(*coached("trade", "t tr")) is None


def test_a_loser_who_had_no_chance_is_shown_the_winners_choice():
    assert turning_point(*coached("trains trade", spell("trade"))).turn == 3


def test_play_through_an_answer_only_word_is_explained():
    referee = Referee(dictionary_of("under", answer_only=["unde"]), Rules())
    steps = review(Analysis(referee), round_of(referee, spell("under")))
    assert ["only answers a challenge" in step.comment for step in steps] == [0, 0, 0, 1, 0]


@pytest.mark.parametrize(
    ("then", "script", "now", "unjudged"),
    [
        ("turbojet", spell("turbojet"), "turbojet turbo", {4: "did not end", 5: "already"}),
        ("gipsy", spell("gipsy"), "gipsywort", {4: "ended the round then"}),
        ("teas", "t te tec ? !", "teas tech", {4: "but one does today"}),
        ("gipsy", "g gi gip ? =gipsy", "gift", {3: "No word in today’s", 4: "No word in today’s"}),
    ],
)
def test_moves_that_todays_list_would_change_get_no_mark(then, script, now, unjudged):
    steps = review(coached(now)[0], coached(then, script)[1])
    assert {step.turn for step in steps if step.mark is Mark.NONE} == {0, *unjudged}
    assert all(why in steps[turn].comment for turn, why in unjudged.items())


def test_a_shorter_defence_is_neutral():
    last = review(*coached("trade treason", "t tr tra"))[-1]
    assert last.mark is Mark.NEUTRAL
    assert "TRE would have held out longer" in last.comment


def test_a_dead_letter_is_no_bluff_when_bluffs_are_off():
    last = review(*coached("trade", "t tx", bluffs=False))[-1]
    assert (last.mark, last.missed, last.word) == (Mark.BLUNDER, True, "trade")


def test_reversing_a_bluff_can_miss_the_challenge_and_still_win():
    last = review(*coached("spam", "m ma pam", variant=Variant.SUPERDUPERGHOST))[-1]
    assert (last.mark, last.missed) == (Mark.BEST, False)
    assert "a challenge was quicker" in last.comment


def test_an_obscure_win_is_excused():
    referee = Referee(dictionary_of("trains trails trawl", scaled=True), Rules())
    last = review(Analysis(referee), round_of(referee, "t tr tra trai"))[-1]
    assert (last.obscure, last.saving, last.word) == (True, (Extend("traw"),), "trawl")
    assert last.mark is Mark.HARD_TO_SEE
    assert last.comment == (
        "Bob let the win slip. No shame in that. Every win needed an obscure word."
    )
    assert "TRAW would have won, heading for “trawl”." in last.answer


def test_a_move_that_loses_only_to_an_obscure_word_is_hard_to_see():
    referee = Referee(dictionary_of("couch could coucal zzza zzzb zzzc", scaled=True), Rules())
    step = review(Analysis(referee), round_of(referee, spell("coucal")))[3]
    assert step.mark is Mark.HARD_TO_SEE
    assert step.comment.endswith("That move loses only because of an obscure word.")
    assert step.answer.startswith("COUC leads to “coucal”.")


def test_a_blunder_names_the_word_that_lost_and_the_word_that_won():
    last = review(*coached("trains trade", "t tr tra trai"))[-1]
    assert last.answer.splitlines() == [
        "TRAI leads to “trains”. TRAINS has 6 letters. The even ones are Bob’s.",
        "TRAD would have won, heading for “trade”. TRADE has 5 letters. The odd ones are yours.",
    ]


@pytest.mark.parametrize("players", [2, 3])
def test_a_round_without_a_choice_was_lost_from_the_opening(players):
    point = turning_point(*coached("apple banana cherry", spell("banana"), players))
    assert (point.turn, point.headline) == (0, "The round was lost from the opening.")


def test_answers_from_outside_the_playable_words():
    referee = Referee(dictionary_of("under", answer_only=["unde"]), Rules())
    analysis = Analysis(referee)

    def last_mark(script, answer):
        return review(analysis, round_of(referee, script).play(answer, referee))[-1].mark

    assert last_mark("u un und unde ?", Answer("unde")) is Mark.BEST
    assert last_mark("u ux ?", Answer("uxor", vouched=True)) is Mark.BEST
    assert last_mark("u ux uxo uxor ?", Answer("uxor", vouched=True)) is Mark.FORCED


def test_a_caught_bluff_decides_the_round_and_not_the_giving_up_that_it_forces():
    point = turning_point(*coached("tram", "t tx ? !"))
    assert point.headline == "Bob added X. That made TX, and decided the round."


def test_a_named_player_alone_against_a_ghost_is_always_you():
    referee = referee_of("ghost ghat")
    round_ = round_of(referee, spell("ghost"), (Seat("Chris"), Seat(skill=Skill())))
    analysis = Analysis(referee)
    told = [*turning_point(analysis, round_).__dict__.values(), *review(analysis, round_)]
    assert "You" in str(told)
    assert "Chris" not in str(told)
