"""Everything in a match that no person does: dealing, and the computers' moves."""

from __future__ import annotations

import random
from collections import Counter
from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from ghost_desktop.game.events import Dealt, Event, RoundBegan, after_move
from ghost_desktop.game.match import Match
from ghost_desktop.game.moves import Move
from ghost_desktop.progress import Progress
from ghost_desktop.ui.jobs.worker import LatestJob, Worker

if TYPE_CHECKING:
    from ghost_desktop.game.referee import Referee
    from ghost_desktop.ui.jobs.engine import Engine

PAUSE_MS = 700


class Computers(QObject):
    """It works on one position at a time. Any new request drops what it owed the last."""

    moved = Signal(object)
    dealt = Signal(str)
    """Empty if the list has no deal."""
    played_out = Signal(object)
    """Every Event up to the end of the match."""

    def __init__(self, parent: QObject, worker: Worker) -> None:
        super().__init__(parent)
        self.rng = random.Random()
        self.pause_ms = PAUSE_MS
        self._thinking, self._skipping = LatestJob(worker), LatestJob(worker)
        self._reply: Move | None = None
        self._watched = True
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._reply_if_due)

    @property
    def skipping(self) -> bool:
        return self._skipping.busy

    def set_watched(self, watched: bool) -> None:
        """No move is made while the player is on another page."""
        returned, self._watched = watched and not self._watched, watched
        if returned and self._reply is not None:
            self._pause.start(self.pause_ms)

    def stop(self) -> None:
        self._thinking.cancel()
        self._skipping.cancel()
        self._pause.stop()
        self._reply = None

    def deal(self, match: Match, referee: Referee, seen: dict[str, int]) -> None:
        self._thinking.run(
            lambda engine, progress: engine.deal(referee, match.round, seen, self.rng, progress),
            self.dealt.emit,
        )

    def prepare(self, match: Match, referee: Referee) -> None:
        self._thinking.run(lambda engine, _: engine.opponents(referee).prepare(match), lambda _: 0)

    def think(self, match: Match, referee: Referee) -> None:
        self._pause.start(self.pause_ms)  # the same for every move, so that it gives no tell
        self._thinking.run(
            lambda engine, _: engine.opponents(referee).decide(match, self.rng), self._receive
        )

    def play_out(self, match: Match) -> None:
        self.stop()
        self._skipping.run(
            lambda engine, progress: _played_out(engine, match, self.rng, progress),
            self.played_out.emit,
        )

    def _receive(self, move: Move) -> None:
        self._reply = move
        self._reply_if_due()

    def _reply_if_due(self) -> None:
        if self._reply is not None and self._watched and not self._pause.isActive():
            self.moved.emit(self._reply)


def _played_out(
    engine: Engine, match: Match, rng: random.Random, progress: Progress
) -> list[Event]:
    events: list[Event] = []
    while match.winner is None:
        progress(0)
        if match.round.outcome is not None:
            match = match.next_round()
            words = engine.identify(match.planned.words, progress)
            match = match.with_setup(replace(match.planned, words=words))
            events.append(RoundBegan(match))
        round_ = match.round
        referee = engine.referee(round_.setup.words, round_.setup.rules, progress)
        if round_.awaits_deal:
            seen = Counter(each.deal for each in match.rounds)
            if deal := engine.deal(referee, round_, seen, rng, progress):
                match = match.dealt(deal)
                events.append(Dealt(match))
        match = match.play(engine.opponents(referee).decide(match, rng), referee)
        events += after_move(match)
    return events
