import json
import os
import pickle
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import median

import pytest

from ghost_desktop.engine.dealer import Dealer
from ghost_desktop.engine.engine import Engine
from ghost_desktop.engine.night import draw_doors, judge, judged, use_charm, words_of
from ghost_desktop.errors import GhostError
from ghost_desktop.game.doors import Door
from ghost_desktop.game.moves import Call, Concede
from ghost_desktop.game.night import PLAYER, ROOMS, Charm, Feat, Night, Stage
from ghost_desktop.game.night_code import DICTIONARIES, EDITION, new_code
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import Words
from ghost_desktop.game.standing import is_rated
from ghost_desktop.lexicon.dictionary import Dictionary
from ghost_desktop.lexicon.lists.builtin import EVERYDAY, builtin_list
from ghost_desktop.lexicon.wordlist import WordList
from ghost_desktop.progress import no_progress
from tests.support import digest
from tools.simulate_nights import play_nights

CODE = new_code(EVERYDAY, Random(1))
DOOR = Door(Rules(), tenths=15, deals=("gr", "st", "pl"))
WORDS = WordList.of(["grand", "grip", "grove", "stop", "plan"])
"""From GR, only I wins."""
REFEREE = Referee(Dictionary.in_memory("few", WORDS), Rules())


def entered(night=None, *fragments):
    """The night in its next room, having called first and played these fragments."""
    night = night or Night(CODE)
    if night.stage is Stage.CHARMS:
        night = replace(night, charms=(*night.charms, Charm.CAT))
    night = night.entering(DOOR, Words(EVERYDAY))
    for fragment in fragments:
        if night.room.round.awaits_call:
            night = played(night, Call(first=True))
        night = played(night, Rules().move_to(night.room.round.position, fragment))
    return night


def played(night, move):
    night = night.with_round(night.room.round.play(move, REFEREE))
    if night.room.round.outcome is None:
        return night
    return night.with_room(judged(night.room, len(night.rooms), Dealer(REFEREE)))


def after(results, *charms):
    night = Night(CODE, charms=charms)
    for result in results:
        won = result == "w"
        night = entered(night, "gri", "grip") if won else played(entered(night), Concede())
        night = night.leaving()
    return night


@pytest.mark.parametrize(
    ("results", "candles", "stage", "dawn"),
    [
        ("w", 3, Stage.CHARMS, False),
        ("ll", 1, Stage.DOORS, False),
        ("lwll", 0, Stage.OVER, False),
        ("llwwwwwwww", 1, Stage.OVER, True),
        ("lwwwwwwwwl", 1, Stage.OVER, True),
        ("llwwwwwwwl", 0, Stage.OVER, False),
    ],
)
def test_candles_and_dawn_follow_from_the_rounds(results, candles, stage, dawn):
    night = after(results)
    assert (night.candles, night.stage, night.dawn) == (candles, stage, dawn)
    assert night.score - sum(room.score for room in night.rooms) == 100 * candles * dawn


def test_points_add_up_and_are_multiplied():
    room = entered(None, "gri", "grip").room
    assert {points.feat: points.amount for points in room.points} == {
        Feat.WIN: 50,
        Feat.CALL: 20,
        Feat.CHOICES: 20,
        Feat.HIDDEN: 40,  # the obvious word is grand
        Feat.LENGTH: 20,
    }
    assert room.score == 225
    assert replace(room, charms=(Charm.COIN,)).score == 450


def test_a_lost_round_keeps_only_what_was_done_rightly():
    room = entered(None, "gra", "gran", "grand").room
    assert [points.feat for points in room.points] == [Feat.CALL]


def test_the_three_offers_hold_every_charm_once():
    offers = [Night(CODE, charms=(Charm.CAT,) * taken).offer for taken in range(3)]
    assert sorted(charm for offer in offers for charm in offer) == sorted(Charm)


def test_the_matchstick_relights_the_last_candle_by_itself_and_only_once():
    night = after("lll", Charm.MATCH)
    assert (night.candles, night.stage, night.pocket) == (1, Stage.DOORS, [])
    assert after("llll", Charm.MATCH).stage is Stage.OVER
    assert after("llwwwwwwwl", Charm.MATCH).dawn
    assert not after("w", Charm.MATCH).can_use(Charm.MATCH)


def test_the_hourglass_takes_back_a_loss_but_gives_no_fourth_candle():
    lost = entered(Night(CODE, charms=(Charm.HOURGLASS, Charm.MATCH)), "gra", "gran", "grand")
    back = lost.using(Charm.HOURGLASS)
    assert (back.candles, back.score, back.room.round.fragment) == (3, 0, "gran")
    assert lost.open_round == back.room.round
    assert not back.can_use(Charm.HOURGLASS)
    assert not lost.using(Charm.MATCH).can_use(Charm.HOURGLASS)
    assert not lost.leaving().can_use(Charm.HOURGLASS)


def test_the_cards_deal_again_and_the_coin_comes_before_the_call():
    night = entered(Night(CODE, charms=(Charm.CARDS, Charm.COIN)), "gra", "gran")
    assert not night.can_use(Charm.COIN)
    again = night.using(Charm.CARDS)
    assert (again.room.round.deal, again.room.round.moves) == ("st", ())
    assert again.can_use(Charm.COIN)


@pytest.mark.parametrize("dictionary", DICTIONARIES)
def test_every_deal_is_new_and_has_a_real_choice_and_the_charms_tell_the_truth(dictionary):
    engine, night = Engine(), Night(new_code(dictionary, Random(2)))
    for _ in range(ROOMS):
        low, high = draw_doors(engine, night, no_progress)
        night = replace(night, doors=(*night.doors, (low, high)))
        assert 10 < low.tenths < high.tenths
        assert not set(low.house_rules) & set(high.house_rules)
        referee = engine.referee(words_of(night), high.rules, no_progress)
        dealer = Dealer(referee)
        assert all(dealer.asks(tuple(deal.split()), 1) for deal in high.deals)

        inside = Night(night.code, charms=(Charm.CAT, Charm.CHALK)).entering(high, words_of(night))
        assert not is_rated(inside.room.round.setup)
        inside = use_charm(engine, inside, Charm.CAT, no_progress)
        verdicts = {(b, f): wins for b, f, wins in dealer.values.moves(inside.room.round.position)}
        assert inside.room.cat_says_first == any(verdicts.values())
        inside = inside.with_round(inside.room.round.play(Call(first=True), referee))
        if not all(verdicts.values()):
            chalked = use_charm(engine, inside, Charm.CHALK, no_progress).room.chalked
            assert chalked
            assert not any(verdicts.get((move.board, move.fragment)) for move in chalked)
    deals = [deal for low, high in night.doors for deal in {*low.deals, *high.deals}]
    assert len(deals) == len(set(deals))
    assert len(night.doors[-1][1].house_rules) > 1


def test_chalk_that_finds_nothing_to_mark_says_so():
    night = Night(CODE, charms=(Charm.CHALK,)).entering(
        Door(Rules(), deals=("zucchi",)), Words(EVERYDAY)
    )
    night = night.with_round(replace(night.room.round, moves=(Call(first=True),)))
    with pytest.raises(GhostError, match="you keep it"):
        use_charm(Engine(), night, Charm.CHALK, no_progress)


def test_a_code_gives_the_same_nights_in_another_process_and_vocabulary_pays():
    script = (
        "import pickle, sys; from tools.simulate_nights import *;"
        "order = builtin_list(EVERYDAY).words();"
        "sys.stdout.buffer.write(pickle.dumps([w.night for w in play_nights(1, 3, order)]))"
    )
    environment = os.environ | {"PYTHONHASHSEED": "7"}
    root = Path(__file__).parents[2]
    other = subprocess.run(
        [sys.executable, "-c", script], env=environment, cwd=root, capture_output=True, check=True
    )
    walkers = play_nights(1, 3, builtin_list(EVERYDAY).words())
    assert pickle.loads(other.stdout) == [walker.night for walker in walkers]
    few, many = (
        [walker.night for walker in walkers if walker.profile.words == words]
        for words in (6_000, 45_000)
    )
    assert median(night.score for night in few) < median(night.score for night in many)
    assert median(len(night.rooms) for night in few) >= 4


def won_by_the_first_letters(engine, night):
    """The night with its room played out against the ghost, and judged."""
    referee = engine.referee(words_of(night), night.room.door.rules, no_progress)
    analysis = engine.analysis(referee, 2)
    while (round_ := night.room.round).outcome is None:
        if round_.to_move == PLAYER:
            move = min(analysis.winning_moves(round_), key=repr)
        else:
            move = engine.opponents(referee).decide(night.match, night.reply_chance())
        night = night.with_round(round_.play(move, referee))
    return judge(engine, night, no_progress)


def test_a_code_gives_the_night_that_its_edition_always_has():
    engine, night, story = Engine(), Night("123-450-000"), []
    while night.stage is not Stage.OVER:
        if night.stage is Stage.CHARMS:
            night = night.taking(night.offer[0])
        doors = draw_doors(engine, night, no_progress)
        night = replace(night, doors=(*night.doors, doors))
        night = night.entering(doors[len(night.rooms) % 2], words_of(night))
        night = won_by_the_first_letters(engine, night).leaving()
        round_ = night.room.round
        story += [(door.house_rules, door.rules.key, door.clock, door.deals) for door in doors]
        story += [round_.before(turn).position for turn in range(len(round_.moves) + 1)]
        story += [round_.outcome.word, night.charms, night.score]
    assert (EDITION, digest(json.dumps(story))[:16]) == (1, "4465572b72ed8b7a"), (
        "The nights have changed. If this edition has been released, raise EDITION in "
        "game/night_code.py. Then record both values here."
    )
