import pytest

from ghost_desktop.engine.opponent.remarks import remark
from ghost_desktop.game.moves import Extend
from ghost_desktop.game.setup import Seat, Skill
from tests.support import move_of, referee_of, round_of

SEATS = (Seat("Ghost", Skill()), Seat("Ann"))


def played(script, **rules):
    """The computer opens. `sto:stop` is a letter played with a word in mind."""
    referee = referee_of("stop start stark", **rules)
    round_ = round_of(referee, seats=SEATS)
    for text in script.split():
        round_ = round_.play(Extend(*text.split(":")) if ":" in text else move_of(text), referee)
    return round_


@pytest.mark.parametrize(
    ("script", "clues"),
    [
        ("s:start st sto:stop stop", ["“stop” was just", "saw “stop” coming"]),
        ("s:stop st sto:stop ? =stop", ["had “stop”"]),
        ("s:stop !", ["towards “stop”", "had “stop” in mind"]),
        ("s:stop st sta:start star start:start", ["no safe letter", "Cornered"]),
        ("s:stop st sta star stark", ["never met it", "didn't know “stark”"]),
        ("s:stop st stu ? !", ["no word for STU", "STU was thin air"]),
        ("s:stop st stu !", ["no word for STU", "no word in mind for STU"]),
        ("s:stop st sto ? =stop", ["had “stop”"]),
        ("s:stop sx ? !", ["no word for SX", "SX rattled no chains"]),
        ("s:stop st ? =start", ["“start” will haunt me", "“start”! I knew nothing"]),
    ],
)
def test_it_says_what_it_had_in_mind_or_owns_up(script, clues):
    said = remark(played(script), 0)
    assert any(clue in said for clue in clues)
    assert said == remark(played(script), 0)


def test_it_owns_up_to_a_bluff_that_was_passed_back_and_then_challenged():
    said = remark(played("s:stop st stu stun ? !"), 0)
    assert "no word for STU," in said or "STU was thin air" in said


def test_it_owns_up_to_a_guess():
    assert "guess" in remark(played("s:stop st stu", bluffs=False), 0)


def test_there_is_nothing_to_say_mid_round_for_a_person_or_without_a_move():
    assert remark(played("s:stop"), 0) is None
    assert remark(played("s:stop !"), 1) is None
    assert remark(round_of(referee_of("stop"), "!", seats=SEATS[::-1]), 1) is None
