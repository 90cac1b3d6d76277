"""What the Ladder page says."""

from ghost_desktop.game.setup import GHOST_NAMES, PENALTIES, Setup
from ghost_desktop.game.variant import Variant
from ghost_desktop.ui.state.ladder import TOP, Room

ROOM_NAMES = (
    "The Porch",
    "The Pantry",
    "The Parlour",
    "The Card Room",
    "The Library",
    "The Study",
    "The Loft",
    "The Music Room",
    "The Observatory",
    "The Clock Tower",
)
STAR_GOALS = ("Win the match", "Win without hints or undo", "Lose one round at most")
ENDING = (
    "The clock strikes, and for the first time in three hundred years it is morning. Reaper"
    " bows, and hands you the key. The house is yours, ghosts and all. Each has a word for you."
)


def ghost_name(level: int) -> str:
    return GHOST_NAMES[level - 1]


def game_rule(variant: Variant) -> str:
    return f"{variant.summary} Head for a word that {variant.fit_verb} the letters."


def room_title(level: int) -> str:
    return f"{level}. {ROOM_NAMES[level - 1]}"


def room_state(room: Room) -> str:
    """What a screen reader says after a room's name."""
    if not room.is_open:
        return "Locked."
    return f"{sum(room.stars)} of 3 stars." + " A match is unfinished." * bool(room.unfinished)


def room_terms(room: Room, setup: Setup) -> str:
    if not room.is_open:
        return f"Locked. Beat {ghost_name(room.level - 1)} to open this door."
    if match := room.unfinished:
        return f"Rounds won: you {match.losses(1)}, {ghost_name(room.level)} {match.losses(0)}."
    terms = f"The first to spell {'-'.join(PENALTIES[setup.terms.lives])} loses."
    return terms if room.stars.won or room.level == TOP else f"{terms} Win to open the next door."
