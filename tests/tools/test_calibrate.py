import random
from functools import cache

from ghost_desktop.engine.opponent.knowledge import Opponents
from ghost_desktop.game.moves import Answer, Challenge, Extend
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.rules import Rules
from tests.support import everyday, referee_of, round_of
from tools.calibration import traits
from tools.calibration.crib_player import CribPlayer
from tools.calibration.ladders import Result, Trial, missed_elsewhere, missed_in_free_ghost
from tools.simulated_player import BLUFFER, MEMORISER, TYPICAL, Profile, SimulatedPlayer, some_deals


@cache
def everyday_referee():
    return Referee(everyday(), Rules())


def player_of(profile):
    """It recalls in the list's own order, so that the tests need no wordfreq."""
    return SimulatedPlayer(profile, everyday_referee(), everyday().wordlist.words())


def trial_of(rounds):
    return Trial(Opponents(everyday_referee()), rounds, seed=1)


def results(profile, levels):
    player, trial = player_of(profile), trial_of(400)
    return [trial.result(player, level) for level in levels]


def test_the_ladder_is_in_order():
    ladder = results(TYPICAL, range(1, 11))
    wins = [result.wins for result in ladder]
    assert wins == sorted(set(wins), reverse=True)
    assert wins[0] >= 78 and wins[-1] <= 5
    assert max(result.wrong_challenges for result in ladder) <= 15


def test_the_styles_show_in_play():
    player, trial, referee = player_of(BLUFFER), trial_of(400), everyday_referee()
    wisp, spook, haunt, phantom = (
        traits.measure(trial.play(player, n), referee, n) for n in (1, 4, 5, 6)
    )
    assert wisp.calls_bluffs < 50 < phantom.calls_bluffs
    assert spook.bluffs > max(2 * wisp.bluffs, phantom.bluffs)
    assert haunt.word_length > phantom.word_length + 1


def test_a_crib_wins_the_deals_that_it_covers_and_few_matches_of_twin_ghost():
    referee, order = Referee(everyday(), Rules(boards=2)), everyday().wordlist.words()
    deals, trial = some_deals(referee, 100), Trial(Opponents(referee), 10, seed=1)
    assert trial.result(CribPlayer(referee, order, deals[:1]), 10, deals[:1]).wins == 100
    player = CribPlayer(referee, order, deals)
    assert 95 <= len(player.crib) <= 100
    assert trial.matches_won(player, 10, deals) <= 10


def test_twin_ghost_holds_real_choices_and_bluffs_worth_calling():
    referee = Referee(everyday(), Rules(boards=2))
    player = SimulatedPlayer(TYPICAL, referee, everyday().wordlist.words())
    result = Trial(Opponents(referee), 300, seed=1).result(player, 4, some_deals(referee, 100))
    assert result.choices > 2
    assert 3 < result.caught < 20 and result.cornered < 33


def test_rare_openings_stop_paying_at_level_6():
    below, above = results(MEMORISER, [5, 6])
    assert below.wrong_challenges > 15 > above.wrong_challenges
    assert above.wins < 50


def test_the_simulated_player_heads_for_a_word_that_ends_on_the_opponent():
    referee = referee_of("start stop stun")
    player, rng = (
        SimulatedPlayer(Profile("Novice", 2), referee, ["start", "stop", "stun"]),
        random.Random(0),
    )
    assert player.move(round_of(referee, "s st"), rng) == Extend("sto")
    assert player.move(round_of(referee, "s st stu"), rng) == Challenge()
    assert player.move(round_of(referee, "s ?"), rng) == Answer("start")


def test_a_missed_target_is_reported():
    even = [Result(wins, 5) for wins in range(84, 0, -9)]
    assert not list(missed_in_free_ghost({TYPICAL: even, MEMORISER: even}))
    uneven = [Result(77, 16), *even[1:]]
    assert len(list(missed_in_free_ghost({TYPICAL: uneven, MEMORISER: even}))) == 3
    assert not list(missed_elsewhere(even))
    steep = [*even[:2], Result(50, 13), *even[3:]]
    assert len(list(missed_elsewhere(steep))) == 3
