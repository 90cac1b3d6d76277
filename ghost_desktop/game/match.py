"""A match: rounds are played until all but one player have spelled GHOST."""

from __future__ import annotations

import os
from dataclasses import dataclass, replace

from ghost_desktop.game.moves import Extend, Move, OutOfTurn
from ghost_desktop.game.rating import ghost_rating
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.round import Round
from ghost_desktop.game.setup import Seat, Setup
from ghost_desktop.game.standing import is_rated, standing
from ghost_desktop.messages import tr


@dataclass(frozen=True)
class Match:
    """The rounds of a match so far."""

    id: str
    rounds: tuple[Round, ...]
    """Never empty. Only the last can be unfinished."""
    upcoming: Setup | None = None
    """A change that waits for the next round."""

    @classmethod
    def start(cls, setup: Setup, opener: int = 0) -> Match:
        seats = tuple(range(len(setup.seats)))
        return cls(os.urandom(16).hex(), (_new_round(setup, seats[opener:] + seats[:opener]),))

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.round.setup.seats

    @property
    def planned(self) -> Setup:
        """The setup with every change that has been asked for."""
        return self.upcoming or self.round.setup

    @property
    def begun(self) -> bool:
        """Whether a person has done anything that a new match would throw away."""
        round_ = self.round
        played = round_.can_undo or round_.outcome is not None or standing(round_).forfeited
        return len(self.rounds) > 1 or played

    @property
    def settled(self) -> bool:
        """Whether it is too late to change this round's setup: a rated one's deal is final."""
        round_ = self.round
        return bool(round_.moves or (is_rated(round_.setup) and (round_.deal or round_.assisted)))

    @property
    def can_undo(self) -> bool:
        """A finished match is final. So is a rated round's result, and a move without hints."""
        round_ = self.round
        final = self.winner is not None or (round_.outcome and is_rated(round_.setup))
        return round_.can_undo and not final and self.seats[round_.undo().to_move].hints

    def losses(self, seat: int) -> int:
        return sum(round_.charged == seat for round_ in self.rounds)

    def is_out(self, seat: int) -> bool:
        return self.losses(seat) >= self.round.setup.lives(seat)

    @property
    def survivors(self) -> tuple[int, ...]:
        """The seats that are not out."""
        return tuple(seat for seat in range(len(self.seats)) if not self.is_out(seat))

    @property
    def winner(self) -> int | None:
        survivors = self.survivors
        return survivors[0] if len(survivors) == 1 else None

    @property
    def placings(self) -> tuple[int, ...]:
        """The seats from first to last: the longer one stayed in, the better."""
        went_out = {r.outcome.loser: n for n, r in enumerate(self.rounds) if r.outcome}
        out = set(range(len(self.seats))) - set(self.survivors)
        return (*sorted(self.survivors, key=self.losses), *sorted(out, key=lambda s: -went_out[s]))

    @property
    def only_computers_left(self) -> bool:
        return self.winner is None and not any(self.seats[s].is_person for s in self.survivors)

    @property
    def match_point(self) -> bool:
        """Whether the round that is being played can end the match."""
        lives = [self.round.setup.lives(seat) - self.losses(seat) for seat in self.survivors]
        return self.round.outcome is None and len(lives) == 2 and 1 in lives

    @property
    def rote_opening(self) -> str | None:
        """The letter with which a person has just opened and beaten a ghost for the second time."""

        def winning_letter(round_: Round) -> str:
            seats, outcome = round_.setup.seats, round_.outcome
            won = outcome and seats[round_.order[0]].is_person and seats[outcome.loser].skill
            return round_.fragment_before(1) if won and not round_.deal else ""

        letters = [winning_letter(round_) for round_ in self.rounds]
        return letters[-1] if letters[-1] and letters.count(letters[-1]) == 2 else None

    def play(self, move: Move, referee: Referee) -> Match:
        return self._with(self.round.play(move, referee))

    def dealt(self, deal: str) -> Match:
        assert self.round.awaits_deal
        return self._with(replace(self.round, deal=deal))

    def holding(self, move: Extend | None) -> Match:
        return self._with(replace(self.round, held=move))

    def having_spent(self, seconds: int) -> Match:
        return self._with(replace(self.round, spent=seconds))

    def restarted(self) -> Match:
        """Begin this round again, before its deal. Any help that it has had still counts."""
        return self._with(replace(self.round.before(0), deal="", undone=(), spent=0))

    def undo(self) -> Match:
        if not self.can_undo:
            raise OutOfTurn(tr("There is no move to take back."))
        return self._with(self.round.undo()).with_setup(self.planned)

    def assisted(self) -> Match:
        """Mark a round that is still being played as assisted."""
        return self if self.round.outcome else self._with(replace(self.round, assisted=True))

    def with_setup(self, setup: Setup) -> Match:
        """A change applies at once until the round is settled, and then from the next round.

        Only Family words reaches a round that is under way, unless that round is rated.
        """
        old = self.round
        if setup == old.setup:
            return replace(self, upcoming=None)
        if self.settled:
            words = replace(old.setup.words, family=setup.words.family)
            if words == old.setup.words or old.outcome or is_rated(old.setup):
                return replace(self, upcoming=setup)
            return self._with(replace(old, setup=replace(old.setup, words=words))).with_setup(setup)
        changed = replace(_new_round(setup, old.order), held=old.held, spent=old.spent)
        if not is_rated(setup):  # a rated round must not inherit a deal that was picked
            same_game = replace(setup, seats=self.seats) == old.setup
            changed = replace(changed, deal=old.deal if same_game else "", assisted=old.assisted)
        return replace(self._with(changed), upcoming=None)

    def next_round(self) -> Match:
        if self.round.outcome is None:
            raise OutOfTurn(tr("The round is not over."))
        if self.winner is not None:
            raise OutOfTurn(tr("The match is over."))
        opener, *others = self.round.order
        order = tuple(seat for seat in (*others, opener) if not self.is_out(seat))
        if self.planned.terms.called and order[0] != self.round.outcome.loser:
            order = order[::-1]
        return Match(self.id, (*self.rounds, _new_round(self.planned, order)))

    def _with(self, changed: Round) -> Match:
        """Replace the last round. A rated one takes its ghost's rating the first time."""
        if changed.lenient and not self.round.assisted:  # it goes on under today's rules
            changed = replace(changed, lenient=False)
        level = changed.setup.duel_level
        if level and changed.ghost_rating is None and is_rated(changed.setup):
            rating = ghost_rating(changed.setup.rules.game, level, changed.setup.words.name)
            changed = replace(changed, ghost_rating=rating)
        return replace(self, rounds=(*self.rounds[:-1], changed))


def _new_round(setup: Setup, order: tuple[int, ...]) -> Round:
    """Against a computer, the person always calls."""
    if setup.terms.called:
        order = tuple(sorted(order, key=lambda seat: not setup.seats[seat].is_person))
    return Round(setup, order)
