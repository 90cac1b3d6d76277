"""A person who has their own record on this computer."""

import re
import unicodedata
from dataclasses import dataclass, replace

from ghost_desktop.errors import GhostError
from ghost_desktop.game.setup import SEAT_COUNTS, Seat, unnamed
from ghost_desktop.lexicon.examples import Examples, examples
from ghost_desktop.lexicon.language import ENGLISH
from ghost_desktop.lexicon.lists.builtin import BUILT_IN, EVERYDAY, PLAIN
from ghost_desktop.messages import tr

COLOURS = range(SEAT_COUNTS[-1])
LONGEST_NAME = 20
MOST_PLAYERS = 30
ZOOMS = (100, 110, 125, 150, 175, 200)
_JOINERS = "\u200c\u200d"
"""Invisible, but Persian, the scripts of India and emoji are spelt with them."""
_UNSEEN = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\U000e0100-\U000e01ef]"
)
"""The fillers and selectors that Python counts as printable, though they show nothing."""


@dataclass(frozen=True)
class Player:
    """A saved player's name and own choices."""

    id: int
    name: str = ""
    """Empty until they give one."""
    colour: int = 0
    family: bool = False
    """Whether adult words are out of play."""
    guided: bool = False
    """Whether they have been offered the guided round."""
    clocks: bool = True
    """Whether the clock runs in their nights."""
    language: str = ENGLISH
    """The language of their window."""
    words: str = EVERYDAY
    """The built-in dictionary of their ladders, daily and training: one of `PLAIN`."""
    zoom: int = ZOOMS[0]
    """How large their window draws everything, in percent: one of `ZOOMS`."""

    @property
    def seat(self) -> Seat:
        return Seat(self.name, player=self.id, colour=self.colour)

    @property
    def label(self) -> str:
        """What to call them. Never empty."""
        return self.name or unnamed()

    @property
    def examples(self) -> Examples:
        """The example words of their dictionary."""
        return examples(BUILT_IN[self.words])

    def speaking(self, language: str) -> "Player":
        """Return a copy with this language's interface, and its words if the game has them."""
        return replace(self, language=language, words=PLAIN.get(language, self.words))


def checked_name(typed: str, others: tuple[Player, ...]) -> str:
    """The name as it is kept. Raises GhostError, saying why, if it cannot be used."""
    name = " ".join(typed.split())
    if not _look(name):
        raise GhostError(tr("Type a name."))
    if not (_look(name[0]) and all(each.isprintable() or each in _JOINERS for each in name)):
        raise GhostError(tr("A name cannot hold invisible characters."))
    if len(name) > LONGEST_NAME:
        raise GhostError(tr("A name has at most {n} characters.", n=LONGEST_NAME))
    if any(_look(other.label) == _look(name) for other in others):
        raise GhostError(tr("Another player already has that name."))
    return name


def _look(name: str) -> str:
    """What two names share if nobody could tell them apart."""
    seen = _UNSEEN.sub("", "".join(filter(str.isprintable, name)))
    return " ".join(unicodedata.normalize("NFKC", seen).casefold().split())
