"""What the Ladder page says."""

from ghost_desktop.game.setup import GHOST_NAMES, PENALTIES, Setup
from ghost_desktop.ui.state.ladder import Room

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
STAR_GOALS = ("Win the match", "Win with no hint or undo", "Lose one round at most")
ENDING = (
    "The clock strikes, and for the first time in three hundred years it is morning. Reaper"
    " hangs up the scythe and hands you the key. The house is yours, ghosts and all."
)


def ghost_name(level: int) -> str:
    return GHOST_NAMES[level - 1]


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
        return f"So far: you {match.losses(1)}, {ghost_name(room.level)} {match.losses(0)}."
    lives = setup.terms.lives
    return f"Lose {lives} rounds, spelling {'-'.join(PENALTIES[lives])}, and you are out."
