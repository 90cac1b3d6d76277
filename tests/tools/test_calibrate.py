import random
from functools import cache

from ghost_desktop.engine.opponent.knowledge import Opponents
from ghost_desktop.game.moves import Answer, Challenge, Extend
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import Skill
from tests.support import everyday, referee_of, round_of
from tools.calibrate import Result, duel, missed_targets
from tools.simulated_player import MEMORISER, TYPICAL, Profile, SimulatedPlayer


@cache
def everyday_referee():
    return Referee(everyday(), Rules())


def results(profile, levels):
    player, opponents = (
        SimulatedPlayer(profile, everyday_referee(), everyday().wordlist.words()),
        Opponents(everyday_referee()),
    )
    return [duel(player, Skill(level), opponents, rounds=600, seed=1) for level in levels]


def test_the_ladder_is_in_order():
    ladder = results(TYPICAL, range(1, 11))
    wins = [result.wins for result in ladder]
    assert wins == sorted(set(wins), reverse=True)
    assert wins[0] >= 78 and wins[-1] <= 5
    assert max(result.wrong_challenges for result in ladder) <= 15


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
    assert not list(missed_targets({TYPICAL: even, MEMORISER: even}))
    uneven = [Result(77, 16), *even[1:]]
    assert len(list(missed_targets({TYPICAL: uneven, MEMORISER: even}))) == 3
