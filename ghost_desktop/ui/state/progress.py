"""What the Progress page shows of the current player, and what it can do."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QObject, Signal

from ghost_desktop.engine.coach.themes import Theme
from ghost_desktop.engine.engine import current
from ghost_desktop.errors import GhostError
from ghost_desktop.game.ladder import Stars, room_setup
from ghost_desktop.game.match import Match
from ghost_desktop.game.rating import Rating
from ghost_desktop.game.rules import Game
from ghost_desktop.game.setup import Terms, Words
from ghost_desktop.game.variant import Variant
from ghost_desktop.lexicon.definitions.meanings import Definition, has_definitions
from ghost_desktop.storage import earned, history, statistics
from ghost_desktop.storage.night_log import NightLog, Shelf
from ghost_desktop.storage.statistics import WordMet
from ghost_desktop.storage.store import Store
from ghost_desktop.storage.training_log import PuzzleLog
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.state.parts import Parts
from ghost_desktop.ui.state.saved import counting
from ghost_desktop.ui.state.worker import LatestJob

_T = TypeVar("_T")


class Overview(NamedTuple):
    game: Game
    words: str
    """The plain dictionary that these results were earned on."""
    curve: list[Rating]
    stars: dict[int, Stars]
    record: earned.MatchRecord
    mistake: tuple[Theme, int] | None
    """The commonest theme, and how many rounds it has cost."""
    survival: dict[Variant, int]
    """The player's best scores in the retired Survival drill, where they have any."""


class PlayerProgress(QObject):
    defined = Signal()
    """More of the meanings that were asked for have come."""

    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        self._store, self._lobby, self._navigator = parts.store, parts.lobby, parts.navigator
        self._exporting, self._defining = LatestJob(parts.worker), LatestJob(parts.worker)
        self._counting = defaultdict[str, LatestJob](partial(LatestJob, parts.worker))
        self._meanings: dict[WordMet, Definition] = {}
        self._asked: set[WordMet] = set()

    @property
    def revision(self) -> int:
        """While this stays the same, so does everything that can be asked here."""
        return self._store.database.writes

    def find_game(self, done: Callable[[Game], object]) -> None:
        self._count(_likeliest_game, done, "game")

    def shelf(self) -> Shelf:
        player = self._store.player
        return NightLog(self._store.database, player.id).shelf(player.words)

    def count_overview(self, game: Game, done: Callable[[Overview], object]) -> None:
        self._count(partial(_overview, game), done, "overview")

    def count_rates(self, done: Callable[[statistics.Statistics], object]) -> None:
        self._count(statistics.statistics, done, "rates")

    def list_rounds(self, done: Callable[[history.PastRounds], object]) -> None:
        self._count(history.entries, done, "rounds")

    def list_words(self, done: Callable[[list[WordMet]], object]) -> None:
        self._meanings.clear()
        self._count(statistics.words_met, done, "words")

    def has_meanings(self, words: list[WordMet]) -> bool:
        """Return whether the player's dictionary, or a list of these words, has definitions."""
        lists = {current(Words(self._store.player.words)), *(met.words for met in words)}
        return any(has_definitions(each.identity, each.language) for each in lists)

    def meaning(self, met: WordMet) -> Definition | None:
        """Return the word's meaning, or None while it is looked up. `defined` then follows."""
        if met not in self._meanings:
            self._asked.add(met)
            self._define({})
        return self._meanings.get(met)

    def play_rated(self, game: Game, level: int) -> None:
        setup = room_setup(game, level, self._store.player.seat, self._store.player.words)
        self._lobby.start(replace(setup, terms=Terms(dealt=True, called=True)))

    def review(self, entry: history.PastRound) -> None:
        """Raises GhostError if the round is damaged."""
        self._navigator.go(Place.REVIEW, history.round_of(self._store, entry))

    def unfinished_match(self, entry: history.PastRound) -> Match | None:
        """The round's match, if that could go on and is not on the board."""
        if self._store.match is not None and entry.match_id == self._store.match.id:
            return None
        match = self._store.load_match(entry.match_id)
        return match if match is not None and match.winner is None else None

    def resume(self, entry: history.PastRound) -> None:
        if (match := self.unfinished_match(entry)) is not None:
            self._lobby.resume(match)

    def export(
        self,
        entries: Sequence[history.PastRound],
        path: Path,
        done: Callable[[], object],
        failed: Callable[[GhostError], object],
    ) -> None:
        self._exporting.run(lambda *_: history.export_csv(entries, path), lambda _: done(), failed)

    def _count(self, count: Callable[[Store], _T], done: Callable[[_T], object], job: str) -> None:
        self._counting[job].run(counting(self._store, count), done)

    def _define(self, found: dict[WordMet, Definition]) -> None:
        """Keep these meanings, and look up those that have been asked for since."""
        self._meanings |= found
        if not self._defining.busy:
            batch, self._asked = self._asked - self._meanings.keys(), set()
            if batch:
                self._defining.run(
                    lambda engine, _: {met: engine.look_up(met.word, met.words) for met in batch},
                    self._define,
                )
        if found:
            self.defined.emit()


def _likeliest_game(store: Store) -> Game:
    """The game on the board, unless the player has a rating only in another."""
    playing = store.match.planned.rules.game if store.match else Game.GHOST
    return next((game for game in (playing, *Game) if earned.has_rating(store, game)), playing)


def _overview(game: Game, store: Store) -> Overview:
    known = {theme.value: theme for theme in Theme}
    themes = statistics.mistake_themes(store).items()
    puzzles = PuzzleLog.of(store)
    return Overview(
        game,
        store.player.words,
        earned.rating_curve(store, game),
        earned.best_stars(store, game),
        earned.match_record(store),
        next(((known[name], count) for name, count in themes if name in known), None),
        {variant: best for variant in Variant if (best := puzzles.best_run(variant))},
    )
