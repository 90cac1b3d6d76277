"""The match in play. Every change to it is saved, and then told as events, in `_enter`."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from ghost_desktop.errors import GhostError
from ghost_desktop.game.events import (
    Dealt,
    Event,
    MovesTakenBack,
    RoundBegan,
    RoundReopened,
    after_move,
)
from ghost_desktop.game.match import Match
from ghost_desktop.game.moves import Answer, Extend, IllegalMove, Move
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import Setup, Skill, Words
from ghost_desktop.lexicon.lists.builtin import EVERYDAY
from ghost_desktop.storage.store import Store
from ghost_desktop.ui.jobs.lists import current
from ghost_desktop.ui.state.computers import Computers
from ghost_desktop.ui.state.list_names import list_title, rules_line
from ghost_desktop.ui.state.loading import Loader
from ghost_desktop.ui.state.news import News
from ghost_desktop.ui.state.own_words import OwnWords


class MatchState(QObject):
    happened = Signal(object)
    """An Event, once. It comes after `changed`."""
    changed = Signal()
    """Draw again."""
    refused = Signal(object)
    """The IllegalMove that a person's move raised."""

    def __init__(
        self,
        parent: QObject,
        store: Store,
        loader: Loader,
        computers: Computers,
        own_words: OwnWords,
        news: News,
    ) -> None:
        super().__init__(parent)
        self._store, self._loader, self._computers = store, loader, computers
        self._own_words, self._news = own_words, news
        self.held: Extend | None = None
        """A letter pressed while nothing could judge it."""
        self._position: object = None
        loader.loaded.connect(self._loaded)
        loader.failed.connect(self._load_failed)
        computers.moved.connect(self._make)
        computers.dealt.connect(self._take_deal)
        computers.played_out.connect(lambda events: self._enter(events[-1].match, *events))
        own_words.changed.connect(self.configure)

    @property
    def match(self) -> Match:
        assert self._store.match is not None
        return self._store.match

    @property
    def persons_turn(self) -> bool:
        round_ = self.match.round
        playing = round_.outcome is None and not round_.awaits_deal
        return playing and self.match.seats[round_.to_move].is_person

    @property
    def skipping(self) -> bool:
        return self._computers.skipping

    @property
    def can_vouch(self) -> bool:
        setup = self.match.round.setup
        return setup.terms.vouching and (self.match.can_redeal or not setup.rated)

    @property
    def can_cancel_loading(self) -> bool:
        loader = self._loader
        return loader.busy and not self.match.round.moves and loader.last_good is not None

    def take_up(self, match: Match) -> None:
        """Put a new or a saved match on the board."""
        match = match.with_setup(self._up_to_date(match.planned))
        self.held = None
        self._enter(match, RoundBegan(match))

    def play(self, move: Move) -> None:
        """A person's move. Out of turn it is dropped."""
        if not self.persons_turn:
            return
        if self._loader.referee is None:
            if isinstance(move, Extend) and self.held is None:
                self.held = move
                self.changed.emit()
            return
        try:
            self._make(move)
        except IllegalMove as error:
            self.refused.emit(error)

    def undo(self) -> None:
        before = self.match.round
        if not before.can_undo:
            return
        match = self.match.undo()
        reopened = [RoundReopened(match)] if before.outcome else []
        self._enter(match, *reopened, MovesTakenBack(match))
        if word := _vouched_word(before.moves):
            was_blocked = word in before.setup.words.blocked
            (self._own_words.block if was_blocked else self._own_words.unlist)(word)

    def mark_assisted(self) -> None:
        self._enter(self.match.assisted())

    def next_round(self) -> None:
        if self.match.round.outcome and self.match.winner is None and not self.skipping:
            self._news.move_on()
            self.take_up(self.match.next_round())

    def skip_to_result(self) -> None:
        if self.match.only_computers_left:
            self._computers.play_out(self.match)
            self.changed.emit()

    def configure(self, setup: Setup | None = None) -> None:
        """Plan this setup, and pick up any change to My words or to a player."""
        self._enter(self.match.with_setup(self._up_to_date(setup or self.match.planned)))

    def set_skill(self, seat: int, skill: Skill) -> None:
        setup = self.match.planned
        if not setup.terms.ladder:
            seats = list(setup.seats)
            seats[seat] = replace(seats[seat], skill=skill)
            self.configure(replace(setup, seats=tuple(seats)))

    def set_dealt(self, dealt: bool) -> None:
        setup = self.match.planned
        self.configure(replace(setup, terms=replace(setup.terms, dealt=dealt)))

    def cancel_loading(self) -> None:
        """Go back to the dictionary and rules that last worked."""
        if self.can_cancel_loading:
            self._fall_back()

    def _make(self, move: Move) -> None:
        assert self._loader.referee is not None
        by_person = self.persons_turn
        match = self.match.play(move, self._loader.referee)
        word = _vouched_word(match.round.moves)
        if by_person:
            self._news.move_on()
        if word and match.round.setup.rated:
            self.take_up(self.match.redeal())
            self._news.mention(f"Nobody wins with “{word}”: the round has been dealt again.")
            return
        self._enter(match, *after_move(match))
        if word:
            self._own_words.add(word)

    def _take_deal(self, deal: str) -> None:
        if deal:
            match = self.match.dealt(deal)
            self._store.note_deal(match.round)
            self._enter(match, Dealt(match))
        else:
            self.set_dealt(False)
            title = list_title(self.match.round.setup.words.name)
            self._news.mention(f"“{title}” has no opening to deal, so the openings are free.")

    def _enter(self, match: Match, *events: Event) -> None:
        self._store.save_match(match)
        self._advance()
        self.changed.emit()
        for event in events:
            self.happened.emit(event)

    def _advance(self) -> None:
        """Start whatever the worker owes the new position, and drop what it owed the old one."""
        match, round_ = self.match, self.match.round
        self._loader.need(round_.setup.words, round_.setup.rules)
        referee = self._loader.referee
        position = (match.id, len(match.rounds), replace(round_, assisted=False), referee)
        if position == self._position:
            return
        self._position = position
        self._computers.stop()
        if referee is None or round_.outcome is not None:
            return
        if round_.awaits_deal:
            self._computers.deal(match, referee, dict(self._store.deals_seen(round_.setup)))
        elif self.persons_turn:
            self._computers.prepare(match, referee)
        else:
            self._computers.think(match, referee)

    def _loaded(self, words: Words) -> None:
        held, self.held = self.held, None
        if self.match.round.setup.words.identity:
            self._enter(self.match)
        else:
            self.configure(replace(self.match.planned, words=words))
        if held is not None and (judge := self._loader.referee) is not None:
            self.play(Extend(judge.alphabet.fold(held.fragment)))

    def _load_failed(self, error: GhostError) -> None:
        setup = self._fallback()
        if (setup.words, setup.rules) == self._loader.wanted:  # there is nothing plainer to try
            self._news.mention(error)
            self.changed.emit()
        else:
            self._fall_back()
            instead = rules_line(setup.rules, setup.words.name)
            self._news.mention(f"{error} Playing instead: {instead}")

    def _fall_back(self) -> None:
        match, setup = self.match, self._fallback()
        self._loader.last_good = None
        self.take_up(Match.start(setup) if match.round.moves else match.with_setup(setup))

    def _fallback(self) -> Setup:
        words, rules = self._loader.last_good or (Words(EVERYDAY), Rules())
        setup = self.match.planned
        terms = replace(setup.terms, ladder=False)
        return self._up_to_date(Setup(rules, words, setup.seats, terms))

    def _up_to_date(self, setup: Setup) -> Setup:
        seated = {self._store.player.id, *(seat.player for seat in setup.seats)}
        words = replace(
            current(setup.words),
            added=self._own_words.added,
            blocked=self._own_words.blocked,
            family=any(player.family for player in self._store.players if player.id in seated),
        )
        return replace(setup, words=words)


def _vouched_word(moves: Sequence[Move]) -> str | None:
    last = moves[-1]
    return last.word if isinstance(last, Answer) and last.vouched else None
