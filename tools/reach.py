"""Counts how often random play reaches each page and rule, so that a run can say what it missed."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import partial
from itertools import chain

from ghost_desktop import messages
from ghost_desktop.game.doors import HouseRule
from ghost_desktop.game.moves import Call, Extend
from ghost_desktop.game.night import Charm, Night, Stage
from ghost_desktop.game.round import Reason, Round
from ghost_desktop.game.rules import BOARD_COUNTS
from ghost_desktop.game.variant import Variant
from ghost_desktop.lexicon.lists.builtin import PLAIN
from ghost_desktop.storage.players import ZOOMS
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.state.parts import Parts


class Feature(Enum):
    """What no enum of the game lists."""

    CALL = auto()
    BOARDED_UP = auto()
    CLOCK = auto()
    WORDS_TO_PRACTISE = auto()
    OWN_LIVES = auto()
    NO_HINTS = auto()
    LADDER_MATCH = auto()
    FRIENDS_CODE = auto()
    LAST_CANDLE = auto()
    DAWN = auto()
    ZOOM = auto()
    BACKUP = auto()
    RESTORE = auto()
    HELP_WARNING = auto()
    LEAVING_WARNING = auto()


def goal(member: Enum) -> str:
    return f"{type(member).__name__}.{member.name}"


def _goals() -> list[str]:
    """Return the name of everything that a long run must reach."""
    return [
        *map(goal, chain(Place, Variant, Reason, Stage, HouseRule, Charm, Feature)),
        *(f"board {number}" for number in BOARD_COUNTS),
        *(f"words {name}" for name in PLAIN.values()),
        *(f"interface {language}" for language in messages.languages()),
    ]


class Reach:
    def __init__(self) -> None:
        self.counts = dict.fromkeys(_goals(), 0)
        """How many times each goal has come into view."""
        self._in_view: set[str] = set()

    @property
    def missed(self) -> list[str]:
        return [name for name, times in self.counts.items() if not times]

    def listen(self, parts: Parts) -> None:
        """Count what only these parts' signals tell."""
        for signal, feature in (
            (parts.saves.finished, Feature.BACKUP),
            (parts.saves.reopening, Feature.RESTORE),
            (parts.stakes.asked, Feature.HELP_WARNING),
            (parts.stakes.asked_to_leave, Feature.LEAVING_WARNING),
        ):
            signal.connect(partial(self._count, feature))

    def look(self, parts: Parts) -> None:
        """Count what the window shows now, and did not at the last look."""
        in_view = set(_shown(parts))
        for name in (in_view - self._in_view) & self.counts.keys():
            self.counts[name] += 1
        self._in_view = in_view

    def _count(self, feature: Feature, _news: object) -> None:
        self.counts[goal(feature)] += 1


def _shown(parts: Parts) -> Iterator[str]:
    place, player = parts.navigator.place, parts.players.current
    yield from (goal(place), f"interface {player.language}")
    if player.zoom != ZOOMS[0]:
        yield goal(Feature.ZOOM)
    if place is Place.PLAY:
        yield from _of_round(parts.match.match.round)
    elif place is Place.NIGHT and parts.night.night.code:
        yield from _of_night(parts.night.night)


def _of_round(round_: Round) -> Iterator[str]:
    """A rule counts only once a letter has been played under it."""
    setup = round_.setup
    if round_.outcome:
        yield goal(round_.outcome.reason)
    if boards := {move.board + 1 for move in round_.moves if isinstance(move, Extend)}:
        holds = {
            Feature.CALL: isinstance(round_.moves[0], Call),
            Feature.BOARDED_UP: setup.rules.without,
            Feature.CLOCK: setup.terms.clock,
            Feature.WORDS_TO_PRACTISE: setup.words.targets,
            Feature.OWN_LIVES: any(seat.lives for seat in setup.seats),
            Feature.NO_HINTS: not all(seat.hints for seat in setup.seats),
            Feature.LADDER_MATCH: setup.terms.ladder,
        }
        yield from (goal(feature) for feature in holds if holds[feature])
        yield from (f"board {number}" for number in boards)
        yield from (goal(setup.rules.variant), f"words {setup.words.name}")


def _of_night(night: Night) -> Iterator[str]:
    """A house rule counts once its room has been played out, and a charm once it has been used."""
    holds = {
        Feature.FRIENDS_CODE: night.to_beat is not None,
        Feature.LAST_CANDLE: night.stage is Stage.OVER and not night.candles,
        Feature.DAWN: night.dawn,
    }
    yield goal(night.stage)
    yield from (goal(feature) for feature in holds if holds[feature])
    for room in night.rooms[-1:]:
        yield from map(goal, room.charms)
        if room.round.outcome:
            yield from map(goal, room.door.house_rules)
