"""What a computer had in mind, told after the round. Each is true of the moves that were made."""

from typing import NamedTuple

from ghost_desktop.game.moves import Answer, Challenge, Extend
from ghost_desktop.game.round import Outcome, Reason, Round


class Confession(NamedTuple):
    occasion: str
    """The key of its lines in a voice's file."""
    facts: dict[str, str | None]
    """What its lines may quote."""


def confession(round_: Round, seat: int) -> Confession | None:
    """Return what a computer can own up to. None until the round ends, or if it made no move."""
    outcome = round_.outcome
    if outcome is None or outcome.reason is Reason.SPELT or round_.setup.seats[seat].is_person:
        return None
    own = [move for turn, move in enumerate(round_.moves) if round_.seat_at(turn) == seat]
    letters = [move for move in own if isinstance(move, Extend)]
    last = letters[-1] if letters else Extend("")
    if own and isinstance(own[-1], Answer):
        last = Extend(last.fragment, last.aim or own[-1].word)
    if Challenge() in own and letters and last.aim is None:
        occasion = "also_bluffing"
    elif Challenge() in own:
        occasion = "wrong_to_doubt" if outcome.loser == seat else "right_to_doubt"
    elif letters:
        occasion = _about_letter(last, outcome, lost=outcome.loser == seat)
    else:
        return None
    made, fragment = map(round_.setup.capital, (last.fragment, round_.fragment))
    aim, word = (each and round_.setup.words.spelling(each) for each in (last.aim, outcome.word))
    return Confession(occasion, {"aim": aim, "word": word, "made": made, "fragment": fragment})


def _about_letter(move: Extend, outcome: Outcome, lost: bool) -> str:
    if lost and outcome.reason is Reason.WORD:
        return "cornered" if move.aim == outcome.word else "unknown_word"
    if move.aim is None:
        if not lost:
            return "got_away"
        return "seen_through" if outcome.reason is Reason.BLUFF else "bad_guess"
    if lost:
        return "lost_another_way"
    if move.aim != outcome.word:
        return "won_another_way"
    return "as_planned" if outcome.reason is Reason.WORD else "answered"
