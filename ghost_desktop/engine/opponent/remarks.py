"""What a computer says after a round. Every line is true of the moves that were made."""

import zlib

from ghost_desktop.game.moves import Answer, Challenge, Extend
from ghost_desktop.game.round import Outcome, Reason, Round
from ghost_desktop.lexicon.alphabet import capital

_AS_PLANNED = (
    "“{aim}” was just what I had in mind. Boo!",
    "I saw “{aim}” coming through the mist.",
)
_ANSWERED = (
    "No bluff: I had “{aim}” under my sheet.",
    "You should believe in ghosts. I had “{aim}” in mind.",
)
_WON_ANOTHER_WAY = (
    "I was drifting towards “{aim}”, but this will do.",
    "I had “{aim}” in mind. It can haunt another round.",
)
_LOST_ANOTHER_WAY = (
    "I had “{aim}” in mind. Back to the attic.",
    "I was drifting towards “{aim}”. Woe is me.",
)
_CORNERED = (
    "I saw “{word}” looming, and had no safe letter left.",
    "Cornered! I knew “{word}”, and saw no way to float past it.",
)
_UNKNOWN_WORD = (
    "“{word}” is a word? I never met it, alive or dead.",
    "I didn't know “{word}”. That will haunt me.",
)
_SEEN_THROUGH = (
    "You saw right through me: I had no word for {made}.",
    "I own up: {made} was thin air. I had no word in mind.",
)
_GOT_AWAY = (
    "Between us, I had no word for {made}. Boo!",
    "I own up: I had no word in mind for {made}. Spooky luck.",
)
_BAD_GUESS = (
    "{made} was a guess in the dark.",
    "I knew no word, so I guessed {made}. Woe is me.",
)
_RIGHT_TO_DOUBT = (
    "I knew no word for {fragment}, and it gave me the shivers.",
    "{fragment} rattled no chains for me, so I had to ask.",
)
_WRONG_TO_DOUBT = (
    "I knew no word for {fragment}. “{word}” will haunt me.",
    "“{word}”! I knew nothing for {fragment}, and now I've gone pale.",
)
_ALSO_BLUFFING = (
    "I own up: I had no word for {made}, nor for {fragment}.",
    "{made} was thin air, I confess. That is why I doubted {fragment}.",
)


def remark(round_: Round, seat: int) -> str | None:
    """None for a person, in an unfinished round, and for a computer that made no move."""
    outcome = round_.outcome
    if outcome is None or round_.setup.seats[seat].is_person:
        return None
    own = [move for turn, move in enumerate(round_.moves) if round_.seat_at(turn) == seat]
    letters = [move for move in own if isinstance(move, Extend)]
    last = letters[-1] if letters else Extend("")
    if own and isinstance(own[-1], Answer):
        last = Extend(last.fragment, last.aim or own[-1].word)
    if Challenge() in own and letters and last.aim is None:
        lines = _ALSO_BLUFFING
    elif Challenge() in own:
        lines = _WRONG_TO_DOUBT if outcome.loser == seat else _RIGHT_TO_DOUBT
    elif letters:
        lines = _about_letter(last, outcome, lost=outcome.loser == seat)
    else:
        return None
    line = lines[zlib.crc32(round_.fragment.encode()) % len(lines)]
    return line.format(
        aim=last.aim,
        word=outcome.word,
        made=capital(last.fragment),
        fragment=capital(round_.fragment),
    )


def _about_letter(move: Extend, outcome: Outcome, lost: bool) -> tuple[str, str]:
    if lost and outcome.reason is Reason.WORD:
        return _CORNERED if move.aim == outcome.word else _UNKNOWN_WORD
    if move.aim is None:
        if not lost:
            return _GOT_AWAY
        return _SEEN_THROUGH if outcome.reason is Reason.BLUFF else _BAD_GUESS
    if lost:
        return _LOST_ANOTHER_WAY
    if move.aim != outcome.word:
        return _WON_ANOTHER_WAY
    return _AS_PLANNED if outcome.reason is Reason.WORD else _ANSWERED
