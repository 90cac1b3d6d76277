"""The fragment that is being explored, and what the coach has found there."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ghost_desktop.engine.coach.explorer import crib_sheet, explore, has_crib_sheet
from ghost_desktop.engine.coach.results import Crib, Exploration
from ghost_desktop.engine.engine import Engine
from ghost_desktop.errors import GhostError
from ghost_desktop.game.moves import Extend
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.round import Round
from ghost_desktop.game.variant import Variant
from ghost_desktop.lexicon.wordlist import MAX_WORD_LENGTH
from ghost_desktop.progress import Progress
from ghost_desktop.ui.state.lookups import Lookups
from ghost_desktop.ui.state.parts import Parts
from ghost_desktop.ui.state.slow import SlowState
from ghost_desktop.ui.state.stakes import Lookup


class Exploring(SlowState):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts.worker)
        self._match, self._stakes, self._navigator = parts.match, parts.stakes, parts.navigator
        self._lookups = Lookups(parts)
        self._on_the_board: Round | None = None
        self.position = parts.match.match.round
        """A round of letters alone, which goes on past any word."""
        self.referee: Referee | None = None
        self.found: Exploration | None = None
        """None while the position is being worked out."""
        self.crib: Crib | None = None
        self.trouble = ""
        """Why the last request failed, if it did."""

    @property
    def has_crib(self) -> bool:
        return has_crib_sheet(self.position.setup.rules.variant, len(self.position.order))

    def open(self, position: Round | None) -> None:
        """Explore a position. None means the last one, or the match's if that has moved on.

        One that was not asked for, and would cost something, gives way to an empty board.
        """
        playing = self._match.match.round
        if position is None:
            position = self.position
            if _letters_of(playing) != self._on_the_board:
                position = Round(playing.setup, playing.order) if playing.outcome else playing
            if not self._stakes.is_free(_lookup(_letters_of(position))):
                position = Round(position.setup, position.order)
        self._on_the_board = _letters_of(playing)
        if (position := _letters_of(position)) == self.position:
            show = partial(self._show, position, self.crib)
        else:
            self.referee = None
            show = partial(self._show, position)
        self._stakes.look_up(_lookup(position), show, self._navigator.back)

    def close(self) -> None:
        """Let go of the dictionary."""
        self._job.cancel()
        self.referee = None
        self.changed.emit()

    def add(self, move: Extend) -> None:
        if len(move.fragment) <= MAX_WORD_LENGTH:
            self._explore(self.position.through([move.fragment]))

    def take_back(self) -> None:
        self._explore(replace(self.position, moves=self.position.moves[:-1]))

    def clear(self) -> None:
        self._explore(replace(self.position, moves=()))

    def set_variant(self, variant: Variant) -> None:
        setup = self.position.setup
        setup = replace(setup, rules=replace(setup.rules, variant=variant))
        self._explore(replace(self.position, setup=setup, moves=_spelled(self.position.fragment)))

    def toggle_crib(self) -> None:
        position = self.position

        def work(engine: Engine, progress: Progress) -> Crib:
            return crib_sheet(engine.analysis_of(position, progress), position.fragment, progress)

        def offer(crib: Crib) -> None:
            lookup = Lookup(position.setup.words, crib.words)
            self._stakes.look_up(lookup, partial(self._take_crib, crib), self.changed.emit)

        if self.crib is not None:
            self._take_crib(None)
        elif self.found is not None:
            self._run(work, offer)

    def define(self, word: str, done: Callable[[str], object]) -> None:
        words = self.position.setup.words
        self._lookups.define(word, words, lambda entry: done(entry.line))

    def withhold_definition(self) -> None:
        """Drop the answer to the last `define`, if it is still to come."""
        self._lookups.cancel()

    def _explore(self, position: Round) -> None:
        self._stakes.look_up(_lookup(position), partial(self._show, position), self.changed.emit)

    def _show(self, position: Round, crib: Crib | None = None) -> None:
        def work(engine: Engine, progress: Progress) -> tuple[Referee, Exploration]:
            analysis = engine.analysis_of(position, progress)
            return analysis.referee, explore(analysis, position.fragment)

        self._lookups.cancel()
        self.position, self.found, self.crib, self.trouble = position, None, crib, ""
        self._run(work, self._take)
        self.changed.emit()

    def _take(self, result: tuple[Referee, Exploration]) -> None:
        self.referee, self.found = result
        self.changed.emit()

    def _take_crib(self, crib: Crib | None) -> None:
        self.crib, self.trouble = crib, ""
        self.changed.emit()

    def _fail(self, error: GhostError) -> None:
        self.trouble = str(error)
        self.changed.emit()


def _lookup(position: Round) -> Lookup:
    return Lookup(position.setup.words, [position.fragment], every_move=True)


def _letters_of(round_: Round) -> Round:
    """Return the round with letter moves only. A deal becomes moves, so it can be taken back."""
    round_ = one_board(round_, round_.board)
    letters = (replace(move, aim=None) for move in round_.moves if isinstance(move, Extend))
    order = tuple(sorted(round_.order, key=round_.place))
    return Round(round_.setup, order, (*_spelled(round_.deal), *letters))


def one_board(round_: Round, board: int) -> Round:
    """Return one of several boards as a round of its own, with the same player to move."""
    setup = round_.setup
    if setup.rules.boards == 1:
        return round_
    setup = replace(setup, rules=replace(setup.rules, boards=1))
    order = (round_.to_move, *(seat for seat in round_.order if seat != round_.to_move))
    return Round(setup, order, deal=round_.position[board])


def _spelled(fragment: str) -> tuple[Extend, ...]:
    return tuple(Extend(fragment[: end + 1]) for end in range(len(fragment)))
