"""Plays a round from its deal to its end, in the window and in the terminal alike.

A person's moves come in through `play`. The driver supplies all the others: the deal, the
computers' moves and a coach's replies. A subclass says where that work is done, and whom to
tell: `ImmediateDriver` works on the spot, and the window's driver on its worker thread.
"""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from random import Random
from typing import TypeVar

from ghost_desktop.engine import spelling
from ghost_desktop.engine.coach.analysis import Analysis
from ghost_desktop.engine.coach.results import Ruling
from ghost_desktop.engine.engine import Engine
from ghost_desktop.game.events import Dealt, Event, RoundBegan, after_move
from ghost_desktop.game.match import Match
from ghost_desktop.game.moves import Move
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.round import Round
from ghost_desktop.progress import Progress, no_progress

_T = TypeVar("_T")
Work = Callable[[Engine, Progress], _T]
Coach = Callable[[Analysis, Round, Move], Ruling]
"""Answers a learner's move. It raises IllegalMove to turn the move down at no cost."""


class Driver:
    match: Match
    rng: Random
    referee: Referee | None = None
    """Nothing is played while this is None."""
    coach: Coach | None = None
    """If there is one, it plays every move but the learner's, in place of the computers."""
    ruling: Ruling | None = None
    """The coach's answer to the learner's last move."""

    @property
    def persons_turn(self) -> bool:
        round_ = self.match.round
        if round_.outcome is not None or round_.awaits_deal:
            return False
        return not self._line() if self.coach else self.match.seats[round_.to_move].is_person

    @property
    def ticked(self) -> frozenset[str]:
        """The words to practise that have been ticked off, so that play leads to the others."""
        return frozenset()

    def enter(self, match: Match, *events: Event) -> None:
        """Make this the match in play, tell what has happened, and go on from there."""
        self.match = match
        self._tell(events)
        self._advance()

    def play(self, move: Move) -> None:
        """Take a person's move. Raises IllegalMove."""
        if (coach := self.coach) is None:
            self._make(move)
            return
        round_ = self.match.round
        self._work(
            lambda engine, progress: coach(engine.analysis_of(round_, progress), round_, move),
            self._take_ruling,
        )

    def _advance(self) -> None:
        """Start whatever the position calls for, short of a person's move."""
        match, round_, referee, rng = self.match, self.match.round, self.referee, self.rng
        if referee is None or round_.outcome is not None:
            return
        if round_.awaits_deal and round_.setup.targets_for(""):
            deal = spelling.deal(match, referee, self.ticked, rng)
            self._work(lambda *_: deal, self._take_deal)
        elif round_.awaits_deal:
            self._deal()
        elif line := self._line():
            self._reply(lambda *_: line[0])
        elif not self.persons_turn:
            led = spelling.lead(round_, referee, self.ticked, rng)
            self._reply(lambda engine, _: led or engine.opponents(referee).decide(match, rng))

    def _deal(self) -> None:
        round_, referee, seen, rng = self.match.round, self.referee, self._deals_seen(), self.rng
        assert referee is not None
        self._work(
            lambda engine, progress: engine.deal(referee, round_, seen, rng, progress),
            self._take_deal,
        )

    def _line(self) -> tuple[Move, ...]:
        """Return the moves of the coach's ruling that are still to be played."""
        return self.ruling.line.moves[len(self.match.round.moves) :] if self.ruling else ()

    def _make(self, move: Move) -> None:
        assert self.referee is not None
        match = self.match.play(move, self.referee)
        self.enter(match, *after_move(match))

    def _take_deal(self, deal: str) -> None:
        if deal:
            match = self.match.dealt(deal)
            self.enter(match, Dealt(match))
        else:
            setup = self.match.planned
            setup = replace(setup, words=replace(setup.words, targets=None))
            self.enter(self.match.with_setup(setup.with_deals(False)))

    def _take_ruling(self, ruling: Ruling) -> None:
        self.ruling = ruling
        self._make(self._line()[0])

    def _deals_seen(self) -> Mapping[str, int]:
        """Return how often each deal has been met, so that the least seen comes next."""
        return {}

    def _reply(self, choose: Work[Move]) -> None:
        self._work(choose, self._make)

    def _tell(self, events: tuple[Event, ...]) -> None:
        raise NotImplementedError

    def _work(self, work: Work[_T], done: Callable[[_T], object]) -> None:
        raise NotImplementedError


class ImmediateDriver(Driver):
    """Never pauses: `enter` and `play` return when a person is to move or the round is over."""

    def __init__(self, engine: Engine, rng: Random, listener: Callable[[Event], object]) -> None:
        self._engine, self.rng, self._listener = engine, rng, listener
        self._seen = Counter[str]()

    def _deals_seen(self) -> Mapping[str, int]:
        return self._seen

    def _tell(self, events: tuple[Event, ...]) -> None:
        for event in events:
            self._seen[event.match.round.deal] += isinstance(event, Dealt)
            self._listener(event)

    def _work(self, work: Work[_T], done: Callable[[_T], object]) -> None:
        done(work(self._engine, no_progress))


def played_out(engine: Engine, match: Match, rng: Random, progress: Progress) -> list[Event]:
    """Finish a match in which only computers are left, and return all that happened."""
    events: list[Event] = []
    driver = ImmediateDriver(engine, rng, events.append)
    while match.winner is None:
        progress(0)
        began = match.round.outcome is not None
        if began:
            match = match.next_round()
            words = engine.identify(match.planned.words, progress)
            match = match.with_setup(replace(match.planned, words=words))
        driver.referee = engine.referee(match.round.setup.words, match.round.setup.rules, progress)
        driver.enter(match, *[RoundBegan(match)] * began)
        match = driver.match
    return events
