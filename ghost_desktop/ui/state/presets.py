"""What can be chosen on the New game page, and its ready-made matches."""

from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from ghost_desktop.errors import GhostError
from ghost_desktop.game.rating import match_me
from ghost_desktop.game.referee import open_letters
from ghost_desktop.game.rules import Game, Rules
from ghost_desktop.game.setup import LEVELS, Seat, Setup, Skill, Terms, Words
from ghost_desktop.game.standing import is_rated
from ghost_desktop.game.variant import Variant
from ghost_desktop.lexicon.alphabet import Alphabet
from ghost_desktop.lexicon.language import LANGUAGES
from ghost_desktop.lexicon.lists.builtin import BUILT_IN
from ghost_desktop.messages import tr
from ghost_desktop.storage.chosen_list import choose_list, chosen_list
from ghost_desktop.storage.earned import Rivalry, match_record, rating
from ghost_desktop.ui.state.parts import Parts
from ghost_desktop.ui.state.short_lists import practice_words


class Preset(Enum):
    GHOST = auto()
    MATCH_ME = auto()
    PASS_AND_PLAY = auto()
    OPTIMAL = auto()


_OPTIMAL_RULES = Rules(bluffs=False)


class Choices(NamedTuple):
    """Everything about a new match but its seats."""

    variant: Variant
    boards: int
    min_length: int
    bluffs: bool
    words: str
    dealt: bool
    lives: int
    vouching: bool
    without: str
    clock: int
    practise: bool
    """Whether a list that suits it is played as words to practise."""

    @classmethod
    def of(cls, setup: Setup) -> "Choices":
        rules, terms = setup.rules, setup.terms
        practising = setup.words.targets is not None
        return cls(
            *(rules.variant, rules.boards, rules.min_length, rules.bluffs),
            *(setup.words.list_name, terms.dealt and not practising, terms.lives, terms.vouching),
            *(rules.without, terms.clock, practising or not practice_words(setup.words.name)),
        )

    @property
    def rules(self) -> Rules:
        return Rules(self.variant, self.min_length, self.bluffs, self.boards, self.without)

    def with_rules(self, rules: Rules) -> "Choices":
        return self._replace(
            variant=rules.variant,
            boards=rules.boards,
            min_length=rules.min_length,
            bluffs=rules.bluffs,
            without=rules.without,
        )

    def check_letters(self) -> None:
        """Refuse to board up a letter that a built-in list lacks. Others refuse as they load."""
        if language := BUILT_IN.get(self.words):
            open_letters(self.rules, Alphabet(LANGUAGES[language].letters, language))

    def setup(self, seats: tuple[Seat, ...]) -> Setup:
        """Several boards are always dealt. Raises GhostError if they have too many players."""
        if self.boards > 1 and len(seats) > 2:
            raise GhostError(
                tr("Several boards are for two players. Remove a player, or choose one board.")
            )
        terms = Terms(dealt=True, lives=self.lives, vouching=self.vouching, clock=self.clock)
        words = (practice_words(self.words) if self.practise else None) or Words(self.words)
        setup = Setup(self.rules, words, seats, terms)
        return setup.with_deals(self.dealt or self.boards > 1)


class Presets:
    """A preset changes only what it is about, and gives that back when another is chosen."""

    def __init__(self, parts: Parts) -> None:
        self._store, self._lobby = parts.store, parts.lobby
        self._own: Choices
        """The choices before the last preset was applied."""
        self._applied: Choices

    def last(self) -> tuple[Preset, Setup, int]:
        """Return the current match's nearest preset, its setup off the ladder, and its opener."""
        match = self._store.match
        assert match is not None
        setup = replace(match.planned, terms=replace(match.planned.terms, ladder=False))
        if is_rated(setup) and self._own_list():
            setup = replace(
                setup, words=practice_words(self._own_list()) or Words(self._own_list())
            )
        if setup.rules == _OPTIMAL_RULES and setup.duel_level == LEVELS[-1]:
            preset = Preset.OPTIMAL
        else:
            people = sum(seat.is_person for seat in setup.seats)
            preset = Preset.PASS_AND_PLAY if people > 1 else Preset.GHOST
        return preset, setup, match.rounds[0].order[0]

    def rivals(self) -> list[Rivalry]:
        """Return the current player's head-to-head records."""
        return match_record(self._store).rivals

    def begin(self, preset: Preset, choices: Choices) -> None:
        """Take these choices as the ones that the page has opened with."""
        self._own = self._applied = choices
        if preset is Preset.OPTIMAL:
            self._own = choices._replace(bluffs=True, words=self._own_list() or choices.words)

    def apply(self, preset: Preset, now: Choices) -> Choices:
        """Return the choices under this preset. `now` may have been edited since the last."""
        fields = zip(now, self._applied, self._own, strict=True)
        own = Choices._make(old if new == applied else new for new, applied, old in fields)
        self._own = self._applied = own
        words = self._store.player.words
        if preset is Preset.OPTIMAL:
            self._applied = own.with_rules(_OPTIMAL_RULES)._replace(words=words, dealt=False)
        elif preset is Preset.MATCH_ME:
            rated = own.with_rules(own.rules.game.rules)
            self._applied = rated._replace(words=words, dealt=True, clock=0)
        return self._applied

    def seats(self, preset: Preset, game: Game) -> tuple[Seat, Seat]:
        store, (kind, last, _) = self._store, self.last()
        me = store.player.seat
        match preset:
            case Preset.OPTIMAL:
                return me, Seat(skill=Skill(LEVELS[-1]))
            case Preset.MATCH_ME:
                return me, Seat(skill=Skill(self.matching_level(game)))
            case Preset.PASS_AND_PLAY:
                others = (player.seat for player in store.players if player.id != me.player)
                return me, next(others, Seat(tr("Guest")))
            case Preset.GHOST:
                skills = (seat.skill for seat in last.seats if seat.skill and kind is preset)
                return me, Seat(skill=next(skills, Skill()))

    def matching_level(self, game: Game) -> int:
        return match_me(rating(self._store, game), game, self._store.player.words)

    def start(self, setup: Setup, opener: int) -> None:
        """Start the match, and remember its list unless that came with the preset."""
        name = setup.words.list_name
        choose_list(self._store, self._own.words if name == self._applied.words else name)
        self._lobby.start(setup, opener)

    def _own_list(self) -> str:
        name = chosen_list(self._store)
        return name if name in self._lobby.lists() else ""
