import pytest
from hypothesis import given

from ghost_desktop.engine.coach.analysis import Analysis
from ghost_desktop.errors import GhostError
from ghost_desktop.game.variant import Variant
from tests.engine.coach.games import coached, games, plain_needs
from tests.support import referee_of


@given(games())
def test_needs_and_words_match_a_plain_minimax(game):
    analysis, plain = game.analysis, game.plain
    by_player = [plain_needs(game, me) for me in range(plain.players)]
    for fragment in plain.live - plain.words:
        options = analysis.options(fragment)
        assert {o.fragment: (o.wins, o.letters_left) for o in options} == plain.moves(fragment)
        endings, need = by_player[(len(fragment) + 1) % plain.players]
        needs = [need(option.fragment) for option in options if option.wins]
        assert [analysis.need(o.fragment) for o in options] == [
            *sorted(needs),
            *[None] * (len(options) - len(needs)),
        ]
        for option in options:
            ends_on_mover = (len(option.word) - len(option.fragment)) % plain.players == 0
            assert ends_on_mover != option.wins
            if option.wins:
                assert option.word in endings(option.fragment)
                assert game.words.index(option.word) <= need(option.fragment)
                assert option.obscure == (need(option.fragment) >= analysis.familiar_words)


def test_the_word_behind_a_move_is_on_the_winning_line():
    analysis, _ = coached("trains trade")
    [option] = analysis.options("t")
    assert analysis.referee.word_for("tr") == "trains"
    assert (option.wins, option.word) == (True, "trade")


def test_a_word_that_the_opponent_merely_completes_need_not_be_known():
    analysis, _ = coached("bark barn barm")
    assert analysis.need("bar") == 0


def test_a_word_that_the_opponent_can_steer_to_must_be_known():
    analysis, _ = coached("bark barn barium")
    assert analysis.need("bar") == 2
    assert analysis.options("ba")[0].word == "bark"


def test_obscure_is_a_rank(everyday_analysis):
    analysis = everyday_analysis(Variant.GHOST)
    word = analysis.referee.dictionary.word
    assert analysis.familiar_words == analysis.referee.dictionary.familiar
    assert not analysis.is_obscure(word(analysis.familiar_words - 1))
    assert analysis.is_obscure(word(analysis.familiar_words))


def test_an_adult_word_is_named_only_when_no_other_will_do():
    analysis, _ = coached("rape rapt rapids")
    assert analysis.example("rap") == "rapt"
    assert analysis.options("ra")[0].word == "rapt"
    assert coached("rape rapt")[0].last_word("rap") == "rapt"
    analysis, _ = coached("rape")
    [option] = analysis.options("ra")
    assert (analysis.example("rap"), option.word, option.obscure) == ("rape", "rape", True)


def test_a_round_that_the_analysis_is_not_about_is_refused():
    _, round_ = coached("ghosts", "g gh gho ghos ghost")
    for analysis, cause in [
        (Analysis(referee_of("ghosts"), 3), "2 players"),
        (Analysis(referee_of("ghosts", bluffs=False)), "other rules"),
        (Analysis(referee_of("ghost")), "lacks “ghost”"),
    ]:
        with pytest.raises(GhostError, match=cause):
            analysis.winning_moves(round_)
