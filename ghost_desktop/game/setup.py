"""Who plays a round, under which rules, with which words."""

from dataclasses import dataclass, field, replace

from ghost_desktop.errors import GhostError
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.targets import Targets
from ghost_desktop.lexicon.alphabet import Alphabet
from ghost_desktop.lexicon.lists.builtin import BUILT_IN, builtin_spelling
from ghost_desktop.messages import mark, tr, trc
from ghost_desktop.text import isolated

LEVELS = range(1, 11)
SEAT_COUNTS = range(2, 7)
GHOST_NAMES = (
    *(mark("Wisp"), mark("Whisper"), mark("Shade"), mark("Spook"), mark("Haunt")),
    *(mark("Phantom"), mark("Spectre"), mark("Banshee"), mark("Wraith"), mark("Reaper")),
)
PENALTIES = {5: "GHOST", 3: "BOO"}
"""What a player's lost rounds spell, by the number that puts them out."""
OWN_PENALTIES = {1: "O", 2: "OH", 4: "BOOO", 6: "GHOSTS", 7: "GHOSTLY", **PENALTIES}
"""The same, for every number of lives that a seat may have of its own."""


def unnamed() -> str:
    """Return the name of a person who has given none."""
    return tr("You")


@dataclass(frozen=True)
class Skill:
    """A computer's level, and the player's own values for either of the level's two settings."""

    level: int = 3
    vocabulary: int | None = None
    """How many words it knows. Any number from the dictionary's size up means all of them."""
    mistake_rate: float | None = None

    def __post_init__(self) -> None:
        if self.level not in LEVELS:
            raise GhostError(tr("The level must be 1 to 10, not {n}.", n=self.level))
        if self.vocabulary is not None and self.vocabulary < 1:
            raise GhostError(
                tr("The vocabulary must be at least 1 word, not {n}.", n=self.vocabulary)
            )
        if self.mistake_rate is not None and not 0 <= self.mistake_rate <= 1:
            raise GhostError(tr("The mistake rate must be 0 to 1, not {n}.", n=self.mistake_rate))

    @property
    def name(self) -> str:
        return tr(GHOST_NAMES[self.level - 1])

    @property
    def custom(self) -> bool:
        return self.vocabulary is not None or self.mistake_rate is not None


@dataclass(frozen=True)
class Seat:
    """A person or a computer."""

    name: str = ""
    """What somebody typed, if they did. Show `Setup.name`, which is never empty."""
    skill: Skill | None = None
    """None for a person."""
    player: int | None = None
    """The saved player who sits here. None for a guest or a computer."""
    colour: int | None = None
    """The tile colour that this seat would like. Show `Setup.colours`."""
    lives: int = 0
    """How many lost rounds put this seat out, or 0 for the match's own number."""
    hints: bool = True
    """Whether a person who sits here may take hints, look the board up, or undo a move."""

    def __post_init__(self) -> None:
        if self.lives and self.lives not in OWN_PENALTIES:
            raise GhostError(tr("A player has 1 to 7 lives, not {n}.", n=self.lives))

    @property
    def is_person(self) -> bool:
        return self.skill is None

    @property
    def label(self) -> str:
        return self.name or (self.skill.name if self.skill else unnamed())


@dataclass(frozen=True)
class Words:
    """Which dictionary referees: a word list, and the player's changes to it."""

    name: str
    identity: str = ""
    """WordList.identity, before the changes. Empty until the list of that name has been read."""
    added: tuple[str, ...] = ()
    blocked: tuple[str, ...] = ()
    family: bool = False
    """Whether adult words are out of play."""
    language: str = ""
    """The list's language, known once it has been read."""
    targets: Targets | None = None
    """The words to practise, which join the dictionary."""

    @property
    def list_name(self) -> str:
        """The name of the list that the player chose."""
        return self.targets.name if self.targets else self.name

    def spelling(self, word: str) -> str:
        """Return a word of a built-in list with its accents. Any other is returned as it is."""
        return builtin_spelling(word, BUILT_IN.get(self.name, ""))


@dataclass(frozen=True)
class Terms:
    """The options of a match that the solver does not depend on."""

    dealt: bool = False
    """Whether each round starts from a dealt opening."""
    lives: int = 5
    vouching: bool = True
    """Whether a player may say “It's a real word”."""
    ladder: bool = False
    """Whether the match is for a room of the ladder: that of its computer's level."""
    called: bool = False
    """Whether a player sees each deal, and then chooses who starts."""
    clock: int = 0
    """The seconds that a person has for a move, or 0 for no clock."""

    def __post_init__(self) -> None:
        if self.clock < 0:
            raise GhostError(tr("The clock cannot give {n} seconds.", n=self.clock))
        if self.lives not in PENALTIES:
            raise GhostError(tr("A match is lost in 3 or 5 rounds, not {n}.", n=self.lives))


@dataclass(frozen=True)
class Setup:
    """All that is settled before a round."""

    rules: Rules
    words: Words
    seats: tuple[Seat, ...]
    terms: Terms = field(default_factory=Terms)

    def __post_init__(self) -> None:
        if len(self.seats) not in SEAT_COUNTS:
            raise GhostError(tr("A match has 2 to 6 players, not {n}.", n=len(self.seats)))
        if (self.rules.boards > 1 or self.terms.called) and len(self.seats) > 2:
            raise GhostError(tr("Several boards, and the call, are for two players."))
        if (self.rules.boards > 1 or self.terms.called) and not self.terms.dealt:
            raise GhostError(tr("Several boards, and the call, need dealt openings."))

    def with_deals(self, dealt: bool) -> "Setup":
        """Turn dealt openings on, with the call if two are playing, or off, with one board.

        Words to practise are always dealt, and have no call.
        """
        practising = self.words.targets is not None
        dealt = dealt or practising
        called = dealt and len(self.seats) == 2 and not practising
        terms = replace(self.terms, dealt=dealt, called=called)
        return replace(
            self, rules=self.rules if dealt else replace(self.rules, boards=1), terms=terms
        )

    def targets_for(self, fragment: str) -> list[str]:
        """Return the words to practise that fit this fragment."""
        return self.words.targets.fitting(fragment, self.rules) if self.words.targets else []

    def lives(self, seat: int) -> int:
        return self.seats[seat].lives or self.terms.lives

    def penalty(self, seat: int) -> str:
        """Return the word whose letters this seat earns by losing."""
        return OWN_PENALTIES[self.lives(seat)]

    def name(self, seat: int) -> str:
        """Return what to call a seat. Unnamed ghosts of one level are numbered."""
        names = [isolated(each.label) for each in self.seats]
        twins = names[: seat + 1].count(names[seat])
        return names[seat] if twins == 1 else f"{names[seat]} {twins}"

    def is_you(self, seat: int) -> bool:
        """Return whether the game says “you” to this seat: the only person, or one with no name."""
        people = [place for place, each in enumerate(self.seats) if each.is_person]
        return seat in people and (len(people) == 1 or not self.seats[seat].name)

    def about(self, seat: int, message: str, /, **fields: object) -> str:
        """Translate a message whose field `name` is this seat.

        The catalogue has it twice, because in many languages “you” changes the other words too.
        In English, the past tense suits “You” and a name alike.
        """
        if self.is_you(seat):
            return trc("you", message, name=unnamed(), **fields)
        return tr(message, name=self.name(seat), **fields)

    def check_names(self) -> None:
        """Refuse seats that people could not tell apart."""
        names = [seat.label.casefold() for seat in self.seats if seat.is_person]
        for place, seat in enumerate(self.seats):
            if seat.is_person and seat.player is None and not seat.name:
                raise GhostError(tr("Player {number} needs a name.", number=place + 1))
            if seat.is_person and names.count(seat.label.casefold()) > 1:
                name = self.name(place)
                raise GhostError(
                    tr("Two players are called “{name}”. Change one of them.", name=name)
                )

    @property
    def colours(self) -> tuple[int, ...]:
        """A different tile colour for each seat. The first to ask for one has it."""
        asked = [seat.colour for seat in self.seats]
        spare = (colour for colour in range(SEAT_COUNTS[-1]) if colour not in asked)
        return tuple(
            next(spare) if colour is None or colour in asked[:place] else colour
            for place, colour in enumerate(asked)
        )

    @property
    def duel_level(self) -> int | None:
        """The computer's level, if one person plays one computer that is not Custom."""
        skills = [seat.skill for seat in self.seats if seat.skill is not None]
        duel = len(self.seats) == 2 and len(skills) == 1 and not skills[0].custom
        return skills[0].level if duel else None

    def capital(self, text: str) -> str:
        return Alphabet(language=self.words.language).capital(text)
