"""A match: rounds are played until all but one player have spelled GHOST."""

from __future__ import annotations

import os
from dataclasses import dataclass, replace

from ghost_desktop.game.moves import Extend, Move, OutOfTurn
from ghost_desktop.game.rating import ghost_rating
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.round import Round
from ghost_desktop.game.setup import PENALTIES, Seat, Setup
from ghost_desktop.game.standing import standing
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
    def penalty(self) -> str:
        """The word whose letters are earned by losing."""
        return PENALTIES[self.round.setup.terms.lives]

    @property
    def begun(self) -> bool:
        """Whether a person has done anything that a new match would throw away."""
        return len(self.rounds) > 1 or self.round.can_undo or self.round.outcome is not None

    def losses(self, seat: int) -> int:
        return sum(r.outcome is not None and r.outcome.loser == seat for r in self.rounds)

    def is_out(self, seat: int) -> bool:
        return self.losses(seat) >= len(self.penalty)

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
        lives = [len(self.penalty) - self.losses(seat) for seat in self.survivors]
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

    @property
    def can_redeal(self) -> bool:
        return not any(round_.redealt for round_ in self.rounds)

    def redeal(self) -> Match:
        """Void this round, so that it waits for another deal. Allowed once a match."""
        if not self.can_redeal:
            raise OutOfTurn(tr("A round has already been dealt again in this match."))
        old = self.round
        return self._with(Round(self.planned, old.order, assisted=old.assisted, redealt=True))

    def undo(self) -> Match:
        return self._with(self.round.undo()).with_setup(self.planned)

    def assisted(self) -> Match:
        """Mark a round that is still being played as assisted."""
        return self if self.round.outcome else self._with(replace(self.round, assisted=True))

    def with_setup(self, setup: Setup) -> Match:
        """A change applies at once before the first move, otherwise from the next round."""
        if setup == self.round.setup:
            return replace(self, upcoming=None)
        if self.round.moves:
            return replace(self, upcoming=setup)
        same_game = replace(setup, seats=self.seats) == self.round.setup
        deal = self.round.deal if same_game else ""
        order = _new_round(setup, self.round.order).order
        changed = replace(
            self.round, setup=setup, order=order, undone=(), deal=deal, ghost_rating=None
        )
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
        level = changed.setup.duel_level
        if level and changed.ghost_rating is None and standing(changed).began_rated:
            rating = ghost_rating(changed.setup.rules.game, level)
            changed = replace(changed, ghost_rating=rating)
        return replace(self, rounds=(*self.rounds[:-1], changed))


def _new_round(setup: Setup, order: tuple[int, ...]) -> Round:
    """Against a computer, the person always calls."""
    if setup.terms.called:
        order = tuple(sorted(order, key=lambda seat: not setup.seats[seat].is_person))
    return Round(setup, order)
