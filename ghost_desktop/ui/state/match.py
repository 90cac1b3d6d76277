"""Owns the match. Every move, a person's or a computer's, enters through `_make`."""

from __future__ import annotations

import random
from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from ghost_desktop.errors import GhostError
from ghost_desktop.game.match import Match
from ghost_desktop.game.moves import Answer, Extend, IllegalMove, Move
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import Seat, Setup, Skill, Words
from ghost_desktop.lexicon.alphabet import fold
from ghost_desktop.lexicon.lists.builtin import EVERYDAY
from ghost_desktop.progress import Progress
from ghost_desktop.storage.kept_lists import KeptLists
from ghost_desktop.storage.store import Store
from ghost_desktop.ui.jobs.engine import Engine
from ghost_desktop.ui.jobs.worker import LatestJob, Worker
from ghost_desktop.ui.state.list_names import is_offered, rules_line

if TYPE_CHECKING:
    from ghost_desktop.game.referee import Referee

PAUSE_MS = 700
PERSON = Seat("You")
COMPUTER = Seat("Ghost", Skill())


class Controller(QObject):
    changed = Signal()
    finished = Signal(object)
    """A Round that has just ended in play."""
    refused = Signal(object)
    """The IllegalMove that a person's move raised."""
    noticed = Signal(str)
    progressed = Signal(float)

    def __init__(self, parent: QObject, store: Store, dictionary: str | None = None) -> None:
        """`dictionary` is a list asked for at launch. A match with another list is set aside."""
        super().__init__(parent)
        self.store = store
        self.worker = Worker(self)
        self.backstage = Engine(KeptLists(store.database.path.parent))
        self.rng = random.Random()
        self.pause_ms = PAUSE_MS
        self.referee: Referee | None = None
        """None while the round's dictionary is loading."""
        self.held: Extend | None = None
        """A letter pressed while loading."""
        self._launch_list = dictionary
        self._loaded: tuple[Words, Rules] | None = None
        self._last_good: tuple[Words, Rules] | None = None
        self._loading, self._thinking = LatestJob(self.worker), LatestJob(self.worker)
        self._skipping = LatestJob(self.worker)
        self._position: object = None
        self._reply: Move | None = None
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._reply_if_due)
        self.match = store.match or Match.start(Setup(Rules(), Words(EVERYDAY), (PERSON, COMPUTER)))
        if not (self.match.begun or self.match.round.moves):
            self.configure(words=self._list_for_new_match(dictionary))
        elif dictionary not in (None, self.match.planned.words.name):
            self.new_match(replace(self.match.planned, words=self._list_for_new_match(dictionary)))
        else:
            self._advance()

    @property
    def persons_turn(self) -> bool:
        round_ = self.match.round
        return round_.outcome is None and self.match.seats[round_.to_move].is_person

    @property
    def loading(self) -> bool:
        return self._loading.busy

    @property
    def skipping(self) -> bool:
        return self._skipping.busy

    @property
    def can_cancel_loading(self) -> bool:
        return self.loading and not self.match.round.moves and self._last_good is not None

    @property
    def duel_level(self) -> int | None:
        """The computer's level, if one person plays one computer that is not Custom."""
        seats = self.match.planned.seats
        skills = [seat.skill for seat in seats if seat.skill is not None]
        duel = len(seats) == 2 and len(skills) == 1 and not skills[0].custom
        return skills[0].level if duel else None

    def play(self, move: Move) -> None:
        """A person's move. Out of turn it is dropped."""
        if not self.persons_turn:
            return
        if self.referee is None:
            if isinstance(move, Extend) and self.held is None:
                self.held = move
                self.changed.emit()
            return
        try:
            self._make(move)
        except IllegalMove as error:
            self.refused.emit(error)
            return
        last = self.match.round.moves[-1]
        if isinstance(last, Answer) and last.vouched:
            self.store.list_word(last.word, blocked=False)
            self.configure()

    def undo(self) -> None:
        if not self.match.round.can_undo:
            return
        last = self.match.round.moves[-1]
        if isinstance(last, Answer) and last.vouched:
            self.store.unlist_word(last.word)
        self.match = self.match.undo()
        self.configure()

    def mark_assisted(self) -> None:
        self._enter(self.match.assisted())

    def next_round(self) -> None:
        if self.match.winner is not None:
            self.new_match()
        elif self.match.round.outcome is not None and not self.skipping:
            self._enter(self.match.next_round())

    def new_match(self, setup: Setup | None = None) -> None:
        """Without a setup: the same players and rules again."""
        setup = setup or replace(self.match.planned, words=self._list_for_new_match())
        opener = self.store.settings.opener
        opener = opener if 0 <= opener < len(setup.seats) else 0
        self._enter(Match.start(self._with_own_words(setup), opener))

    def restore_previous(self) -> None:
        if self.store.previous is not None:
            self.resume(self.store.previous)

    def resume(self, match: Match) -> None:
        self.match, self.held = match, None
        self.configure()

    def rename_list(self, old: str, new: str) -> None:
        self._enter(self.match.with_list_renamed(old, new))

    def configure(
        self,
        rules: Rules | None = None,
        words: Words | None = None,
        seats: tuple[Seat, ...] | None = None,
    ) -> None:
        """Change what is given, and pick up any change to the player's own word lists."""
        old = self.match.planned
        setup = Setup(rules or old.rules, words or old.words, seats or old.seats)
        self._enter(self.match.with_setup(self._with_own_words(setup)))

    def set_skill(self, seat: int, skill: Skill) -> None:
        seats = list(self.match.planned.seats)
        seats[seat] = replace(seats[seat], skill=skill)
        self.configure(seats=tuple(seats))

    def set_duel_level(self, level: int) -> None:
        self.set_skill(int(self.match.planned.seats[0].is_person), Skill(level))

    def skip_to_result(self) -> None:
        """Let the computers play the match out at once."""
        if not self.match.only_computers_left:
            return
        start, backstage, rng = self.match, self.backstage, self.rng

        def play_out(progress: Progress) -> Match:
            match = start
            while match.winner is None:
                progress(0)
                if match.round.outcome is not None:
                    match = match.next_round()
                    setup = match.round.setup
                    words = backstage.identify(setup.words, progress)
                    match = match.with_setup(replace(setup, words=words))
                referee = backstage.referee(*_needs(match.round.setup), progress)
                match = match.play(backstage.opponents(referee).decide(match, rng), referee)
            return match

        self._stop_thinking()
        self._skipping.run(play_out, self._enter)
        self.changed.emit()

    def cancel_loading(self) -> None:
        """Go back to the dictionary and rules that last worked."""
        if self.can_cancel_loading:
            self._fall_back()

    def close(self) -> None:
        self._pause.stop()
        self.worker.close()

    def _make(self, move: Move) -> None:
        assert self.referee is not None
        self._enter(self.match.play(move, self.referee))
        if self.match.round.outcome is not None:
            self.finished.emit(self.match.round)

    def _enter(self, match: Match) -> None:
        if (match.id, len(match.rounds)) != (self.match.id, len(self.match.rounds)):
            self.held = None
        self.match = match
        self.store.save_match(match)
        self._advance()
        self.changed.emit()

    def _advance(self) -> None:
        """Start whatever the worker owes the new position, and drop what it owed the old one."""
        match, round_ = self.match, self.match.round
        if _needs(round_.setup) != self._loaded:
            self._load(*_needs(round_.setup))
        position = (match.id, len(match.rounds), round_.setup, round_.moves, self.referee)
        if position == self._position:
            return
        self._position = position
        self._stop_thinking()
        referee, backstage, rng = self.referee, self.backstage, self.rng
        if referee is None or round_.outcome is not None:
            return
        if self.persons_turn:
            self._thinking.run(lambda _: backstage.opponents(referee).prepare(match), lambda _: 0)
        else:
            self._pause.start(self.pause_ms)  # the same for every move, so that it gives no tell
            self._thinking.run(
                lambda _: backstage.opponents(referee).decide(match, rng), self._receive
            )

    def _stop_thinking(self) -> None:
        self._thinking.cancel()
        self._skipping.cancel()
        self._pause.stop()
        self._reply = None

    def _receive(self, move: Move) -> None:
        self._reply = move
        self._reply_if_due()

    def _reply_if_due(self) -> None:
        if self._reply is not None and not self._pause.isActive():
            self._make(self._reply)

    def _load(self, words: Words, rules: Rules) -> None:
        self.referee, self._loaded = None, (words, rules)
        backstage, store = self.backstage, self.store
        matches = [match for match in (self.match, store.previous) if match is not None]
        needed = {s.words.identity for m in matches for s in (m.round.setup, m.planned)}
        saving = store.database.on_disk

        def load(progress: Progress) -> tuple[Words, Referee]:
            found = backstage.identify(words, progress)
            referee = backstage.referee(found, rules, progress)
            if saving:
                backstage.kept.keep(backstage.dictionary(found, progress).wordlist, needed)
            return found, referee

        self._loading.run(load, self._ready, self._load_failed, self.progressed.emit)

    def _ready(self, result: tuple[Words, Referee]) -> None:
        words, self.referee = result
        self._loaded = self._last_good = (words, self.referee.rules)
        held, self.held = self.held, None
        if words == self.match.round.setup.words:
            self._enter(self.match)
        else:
            self.configure(words=words)
        if held is not None and self.referee is not None:
            self.play(Extend(fold(held.fragment, self.referee.letters)))

    def _load_failed(self, error: GhostError) -> None:
        setup = self._fallback()
        if _needs(setup) == self._loaded:  # there is nothing plainer to try
            self.noticed.emit(str(error))
            self.changed.emit()
        else:
            self._fall_back()
            self.noticed.emit(
                f"{error} Playing instead: {rules_line(setup.rules, setup.words.name)}"
            )

    def _fall_back(self) -> None:
        setup = self._fallback()
        self.held = self._last_good = None
        if self.match.round.moves:
            self.new_match(setup)
        else:
            self._enter(self.match.with_setup(setup))

    def _fallback(self) -> Setup:
        words, rules = self._last_good or (Words(EVERYDAY), Rules())
        return self._with_own_words(Setup(rules, words, self.match.planned.seats))

    def _list_for_new_match(self, name: str | None = None) -> Words:
        name = name or self.match.planned.words.name
        return Words(name if name == self._launch_list or is_offered(name) else EVERYDAY)

    def _with_own_words(self, setup: Setup) -> Setup:
        words = replace(setup.words, added=self.store.added_words, blocked=self.store.blocked_words)
        return replace(setup, words=words)


def _needs(setup: Setup) -> tuple[Words, Rules]:
    return setup.words, setup.rules
