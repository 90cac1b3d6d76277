"""A person who has their own record on this computer."""

from dataclasses import dataclass, replace

from ghost_desktop.errors import GhostError
from ghost_desktop.game.setup import SEAT_COUNTS, Seat, unnamed
from ghost_desktop.lexicon.language import ENGLISH
from ghost_desktop.lexicon.lists.builtin import EVERYDAY, PLAIN
from ghost_desktop.messages import tr

COLOURS = range(SEAT_COUNTS[-1])
LONGEST_NAME = 20
MOST_PLAYERS = 30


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
    language: str = ENGLISH
    """The language of their window."""
    words: str = EVERYDAY
    """The built-in dictionary of their ladders, daily and training: one of `PLAIN`."""

    @property
    def seat(self) -> Seat:
        return Seat(self.name, player=self.id, colour=self.colour)

    @property
    def label(self) -> str:
        """What to call them. Never empty."""
        return self.name or unnamed()

    def speaking(self, language: str) -> "Player":
        """Return a copy with this language's interface, and its words if the game has them."""
        return replace(self, language=language, words=PLAIN.get(language, self.words))


def checked_name(typed: str, others: tuple[Player, ...]) -> str:
    """The name as it is kept. Raises GhostError, saying why, if it cannot be used."""
    name = " ".join(typed.split())
    if not any(character.isprintable() and character != " " for character in name):
        raise GhostError(tr("Type a name."))
    if len(name) > LONGEST_NAME:
        raise GhostError(tr("A name has at most {n} characters.", n=LONGEST_NAME))
    if any(other.label.casefold() == name.casefold() for other in others):
        raise GhostError(tr("Another player already has that name."))
    return name
