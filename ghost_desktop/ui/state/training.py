"""The two drills of the Train page. Each keeps its own position, for the current player."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ghost_desktop.engine.engine import Engine
from ghost_desktop.engine.puzzle_supply import Posed, PuzzleSupply, still_won
from ghost_desktop.errors import GhostError
from ghost_desktop.game.round import Round
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import Words
from ghost_desktop.game.variant import Variant
from ghost_desktop.lexicon.lists.builtin import foreign_to
from ghost_desktop.messages import tr
from ghost_desktop.progress import Progress
from ghost_desktop.storage import daily_log
from ghost_desktop.storage.blunder_log import Blunder, BlunderLog
from ghost_desktop.storage.open_positions import Contest, Stake
from ghost_desktop.storage.training_log import PuzzleLog, position_key
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.state.parts import Parts
from ghost_desktop.ui.state.practice import Practice, Stage
from ghost_desktop.ui.state.slow import SlowState
from ghost_desktop.ui.state.worker import LatestJob


class Drill(SlowState):
    """A supply of positions, and what is recorded when one is solved or missed."""

    def __init__(self, parts: Parts) -> None:
        super().__init__(parts.worker)
        self.practice = Practice(parts, Place.TRAIN)
        self._store = parts.store
        self.trouble = ""
        """Why there is no position, if none is on its way."""
        self.practice.decided.connect(self._record)

    def visit(self) -> None:
        """Find a position, unless one is on the board or on its way."""
        if self.practice.stage is Stage.EMPTY and not self.busy:
            self.go_on()

    def go_on(self) -> None:
        raise NotImplementedError

    def reset(self, trouble: str = "") -> None:
        """Clear the board, and stop looking for a position."""
        self.trouble = trouble
        self._job.cancel()
        self.practice.stop()
        self.changed.emit()

    def forget(self) -> None:
        """Start afresh, as when another player takes over."""
        self.reset()

    def _record(self, won: bool) -> None:
        raise NotImplementedError

    def _fail(self, error: GhostError) -> None:
        self.reset(str(error))


class RatedPuzzles(Drill):
    """Its puzzles come from the list and the minimum length of the current match.

    A built-in list in another language gives way to the player's own words.
    """

    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        self._board = parts.match
        self.variant = parts.match.match.planned.rules.variant
        self.rng = parts.rng
        self.posed: Posed | None = None
        self.change: int | None = None
        """What the puzzle on the board did to the rating, once it is decided."""
        self._key = ""
        self._passed_over: str | None = None
        """The match's list, if the player has chosen their plain dictionary in its place."""

    @property
    def offers_everyday(self) -> bool:
        return bool(self.trouble) and self._words.name != self._store.player.words

    def use_everyday(self) -> None:
        self._passed_over = self._words.name
        self.go_on()

    def choose_variant(self, variant: Variant) -> None:
        if variant is not self.variant:
            self.variant = variant
            self.forget()
            self.go_on()

    def rating(self) -> int:
        return self._log.rating()

    def solved(self) -> int:
        return self._log.solved()

    def go_on(self) -> None:
        """Pose the next puzzle. One that was left open comes first, so that none can be dodged."""
        words, rules = self._words, Rules(self.variant, self._board.match.planned.rules.min_length)
        rating, posed = self.rating(), self._log.posed(rules)

        def find(engine: Engine, progress: Progress) -> Posed:
            source = PuzzleSupply(engine, words, rules, progress)
            still_open = (source.pool.puzzle(name) for name, is_open in posed.items() if is_open)
            if (puzzle := next(filter(None, still_open), None)) is None:
                puzzle = source.pool.near(rating, posed, self.rng)
                if puzzle.name in posed:
                    raise GhostError(tr("You have been through every puzzle that this list has."))
            return source.pose(puzzle)

        self.change = self.posed = None
        self.reset()
        self._run(find, self._begin)

    @property
    def _words(self) -> Words:
        words, own = self._board.match.planned.words, self._store.player.words
        return Words(own) if words.name in (self._passed_over, *foreign_to(own)) else words

    @property
    def _log(self) -> PuzzleLog:
        return PuzzleLog.of(self._store)

    def _begin(self, posed: Posed) -> None:
        puzzle, position = self.posed = posed
        self._key = position_key(position.setup.rules, 2, puzzle.name)
        self._log.pose(self._key, puzzle.difficulty)
        player = self._store.player
        stake = Stake(player.id, Contest.PUZZLE, f"{player.words} {self._key}")
        self.practice.begin(
            position, question=puzzle.question, hinted=self._log.hinted(self._key), stake=stake
        )
        self.changed.emit()

    def _record(self, won: bool) -> None:
        before = self.rating()
        if self.practice.helped:
            self._log.take_hint(self._key)
        self._log.finish(self._key, won)
        self.change = self.rating() - before
        self.changed.emit()


class Blunders(Drill):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        self._counting = LatestJob(parts.worker)
        self.due: list[Blunder] | None = None
        """Those that can be posed today. None until they have been checked."""
        self.posed: Blunder | None = None
        self.answered = False
        self.back_in: int | None = None
        """Once it is answered: the days until the posed one comes back, or None if it has stuck."""
        self.practice.hint_taken.connect(self._note_hint)

    def next_in(self) -> int | None:
        """Return the days until the next one that is not due yet."""
        today = daily_log.now().date()
        return next(((b.due - today).days for b in self._log.unlearnt() if b.due > today), None)

    def count(self) -> None:
        self._check(self._counting, self.changed.emit)

    def go_on(self) -> None:
        self.posed, self.answered = None, False
        self._counting.cancel()
        self._check(self._job, self._begin)
        self.trouble = ""
        self.practice.stop()
        self.changed.emit()

    def discard(self) -> None:
        if self.posed is not None:
            self._log.retire(self.posed.key)
            self.go_on()

    def forget(self) -> None:
        self.due, self.posed, self.answered = None, None, False
        self._counting.cancel()
        super().forget()

    @property
    def _log(self) -> BlunderLog:
        return BlunderLog.of(self._store)

    def _check(self, job: LatestJob, then: Callable[[], object]) -> None:
        today = daily_log.now().date()
        due = [blunder for blunder in self._log.unlearnt() if blunder.due <= today]

        def take(won: dict[str, bool]) -> None:
            for key in (key for key in won if not won[key]):
                self._log.retire(key)
            self.due = [blunder for blunder in due if won.get(blunder.key)]
            then()

        positions = {blunder.key: self._position(blunder) for blunder in due}
        job.run(partial(still_won, positions), take, self._fail, self.progressed.emit)

    def _position(self, blunder: Blunder) -> Round:
        """Return its position with today's names, and today's choice of Family words."""
        round_ = self._store.round_now(blunder.position)
        words = replace(round_.setup.words, family=self._store.player.family)
        return replace(round_, setup=replace(round_.setup, words=words))

    def _begin(self) -> None:
        if not self.due:
            self.reset(tr("No blunders are waiting."))
            return
        self.posed = self.due[0]
        self.practice.begin(self._position(self.posed), hinted=self.posed.hinted)
        self.changed.emit()

    def _note_hint(self) -> None:
        assert self.posed is not None
        self._log.take_hint(self.posed.key)

    def _record(self, won: bool) -> None:
        assert self.posed is not None
        unaided = won and not self.practice.helped
        self.back_in = self._log.finish(self.posed, unaided, daily_log.now().date())
        self.answered = True
        self._counting.cancel()
        self.due = [blunder for blunder in self.due or () if blunder.key != self.posed.key]
        self.changed.emit()
