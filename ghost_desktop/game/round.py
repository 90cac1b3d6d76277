"""One round. A round and a move give a new round."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from ghost_desktop.game import moves as refusals
from ghost_desktop.game.moves import Answer, Challenge, Concede, Extend, Move
from ghost_desktop.game.plain_referee import PlainReferee
from ghost_desktop.game.setup import Setup
from ghost_desktop.lexicon.wordlist import MAX_WORD_LENGTH


class Reason(StrEnum):
    WORD = "word"
    BLUFF = "bluff"
    WRONG_CHALLENGE = "wrong-challenge"
    CONCEDED = "conceded"
    DEAD = "dead"


@dataclass(frozen=True)
class Outcome:
    """How a round ended."""

    loser: int
    """A position in the setup's seats."""
    reason: Reason
    word: str | None = None
    """The word that was completed or named."""
    example: str | None = None
    """A word that fitted when the loser gave up."""
    bluffs: tuple[int, ...] = ()
    """The turns that left a dead fragment, kept so that statistics need no dictionary."""


class Tile(NamedTuple):
    letter: str
    seat: int | None
    """None for a dealt letter."""
    turn: int
    """The position in the round's moves of the move that added it. Negative if it was dealt."""


@dataclass(frozen=True)
class Round:
    """Its moves, and all that they were made under."""

    setup: Setup
    order: tuple[int, ...]
    """The seats in this round, in turn order from the first to move."""
    moves: tuple[Move, ...] = ()
    outcome: Outcome | None = None
    undone: tuple[tuple[Move, ...], ...] = ()
    """What `moves` was before each undo."""
    assisted: bool = False
    deal: str = ""
    """The fragment that the round starts from. It is nobody's, and cannot be challenged."""
    redealt: bool = False
    """Whether it replaced a round in which a player vouched for a word."""

    @property
    def awaits_deal(self) -> bool:
        return self.setup.terms.dealt and not self.deal and not self.moves

    def place(self, seat: int) -> int:
        """This seat makes each fragment whose length - 1 leaves this remainder among the seats."""
        return (self.order.index(seat) + len(self.deal)) % len(self.order)

    @property
    def fragment(self) -> str:
        return self.fragment_before(len(self.moves))

    def fragment_before(self, turn: int) -> str:
        played = reversed(self.moves[:turn])
        return next((move.fragment for move in played if isinstance(move, Extend)), self.deal)

    def seat_at(self, turn: int) -> int:
        """Who made, or is to make, the move at this position."""
        if self._is_reply(turn):
            turn -= 2
        return self.order[turn % len(self.order)]

    @property
    def to_move(self) -> int:
        return self.seat_at(len(self.moves))

    @property
    def challenged(self) -> bool:
        """Whether the player to move owes a word."""
        return self._is_reply(len(self.moves))

    @property
    def can_challenge(self) -> bool:
        playing = self.outcome is None and not self.challenged
        return playing and self.setup.rules.bluffs and bool(self.moves)

    @property
    def house_rules(self) -> bool:
        """Whether a word of the player's own decided the round."""
        last = self.moves[-1] if self.moves else None
        return (isinstance(last, Answer) and last.vouched) or (
            self.outcome is not None and self.outcome.word in self.setup.words.added
        )

    def tiles(self) -> tuple[Tile, ...]:
        """The fragment from left to right, with who played each letter."""
        tiles = [Tile(letter, None, at) for at, letter in enumerate(self.deal, -len(self.deal))]
        before = self.deal
        for turn, move in enumerate(self.moves):
            if isinstance(move, Extend):
                way = self.setup.rules.variant.way(before, move.fragment)
                assert way is not None
                if way.reverse:
                    tiles.reverse()
                tile = Tile(way.letter(move.fragment), self.seat_at(turn), turn)
                tiles.insert(0 if way.front else len(tiles), tile)
                before = move.fragment
        return tuple(tiles)

    def answered_tiles(self) -> tuple[Tile, ...]:
        """The tiles, filled out to the word that met a challenge. Its letters have later turns."""
        last = self.moves[-1] if self.moves else None
        if not isinstance(last, Answer):
            return self.tiles()
        front, _, back = last.word.partition(self.fragment)
        seat, turn = self.seat_at(len(self.moves) - 1), len(self.moves)
        added = [Tile(letter, seat, at) for at, letter in enumerate(front + back, turn)]
        return (*added[: len(front)], *self.tiles(), *added[len(front) :])

    def play(self, move: Move, referee: PlainReferee) -> Round:
        """The round after the player to move makes `move`. Raises IllegalMove."""
        if self.outcome is not None:
            raise refusals.OutOfTurn("The round is over.")
        outcome = None
        match move:
            case Concede():
                reason = Reason.BLUFF if self.challenged else Reason.CONCEDED
                example = referee.word_for(self.fragment) if self.fragment else None
                outcome = Outcome(self.to_move, reason, example=example)
            case Answer():
                move = self._checked_answer(move, referee)
                outcome = self._after_answer(move)
            case _ if self.challenged:
                raise refusals.OutOfTurn("You have been challenged: name a word or give up.")
            case Challenge() if not self.setup.rules.bluffs:
                raise refusals.OutOfTurn("There are no challenges when bluffs are off.")
            case Challenge() if not self.moves:
                raise refusals.OutOfTurn("There is nothing to challenge yet.")
            case Extend():
                self._check_letter(move.fragment, referee)
                outcome = self._after_letter(move.fragment, referee)
        if outcome is not None:
            outcome = replace(outcome, bluffs=self._dead_turns(referee))
        return replace(self, moves=(*self.moves, move), outcome=outcome)

    def before(self, turn: int) -> Round:
        """The position in which the move at `turn` was made."""
        return replace(self, moves=self.moves[:turn], outcome=None)

    @property
    def can_undo(self) -> bool:
        return self._last_choice() is not None

    def undo(self) -> Round:
        """Take back a person's last turn and everything after it."""
        turn = self._last_choice()
        if turn is None:
            raise refusals.OutOfTurn("There is no move to take back.")
        lines = tuple(dict.fromkeys((*self.undone, self.moves)))
        return replace(self.before(turn), undone=lines, assisted=True)

    def earlier_reply(self) -> Move | None:
        """The move that was made in this very position before an undo."""
        turn = len(self.moves)
        lines = (line for line in self.undone if len(line) > turn and line[:turn] == self.moves)
        return next((line[turn] for line in lines), None)

    def _is_reply(self, turn: int) -> bool:
        return 0 < turn <= len(self.moves) and isinstance(self.moves[turn - 1], Challenge)

    def _last_choice(self) -> int | None:
        for turn in reversed(range(len(self.moves))):
            if self.setup.seats[self.seat_at(turn)].is_person and not self._is_reply(turn):
                return turn
        return None

    def _dead_turns(self, referee: PlainReferee) -> tuple[int, ...]:
        return tuple(
            turn
            for turn, move in enumerate(self.moves)
            if isinstance(move, Extend) and referee.word_for(move.fragment) is None
        )

    def _check_letter(self, fragment: str, referee: PlainReferee) -> None:
        if referee.is_full(self.fragment):
            raise refusals.FragmentFull("No word is longer than this. Challenge or concede.")
        variant = self.setup.rules.variant
        way = variant.way(self.fragment, fragment)
        if way is None:
            raise refusals.BadLetter(f"That is not a move. {variant.summary}")
        if (letter := way.letter(fragment)) not in referee.letters:
            raise refusals.BadLetter(f"“{letter}” is not a letter of this dictionary.")

    def _after_letter(self, fragment: str, referee: PlainReferee) -> Outcome | None:
        if referee.ends_round(fragment):
            return Outcome(self.to_move, Reason.WORD, fragment)
        if not self.setup.rules.bluffs and referee.word_for(fragment) is None:
            return Outcome(self.to_move, Reason.DEAD)
        return None

    def _checked_answer(self, answer: Answer, referee: PlainReferee) -> Answer:
        if not self.challenged:
            raise refusals.OutOfTurn("Nobody has challenged you.")
        rules = self.setup.rules
        word = referee.read_answer(answer.word, self.fragment)
        if not rules.variant.fits(word, self.fragment):
            verb, shown = rules.variant.fit_verb, self.setup.capital(self.fragment)
            raise refusals.AnswerDoesNotFit(
                f"“{word}” does not fit. Name a word that {verb} {shown}."
            )
        if len(word) < rules.min_length:
            raise refusals.AnswerTooShort(
                f"“{word}” is too short: a word needs {rules.min_length} letters or more."
            )
        if referee.is_answer(word):
            return Answer(word)
        if len(word) > MAX_WORD_LENGTH or not set(word) <= set(referee.letters):
            raise refusals.BadLetter(
                f"That is not in the dictionary: a word is letters only, {MAX_WORD_LENGTH} at most."
            )
        if not (answer.vouched and self.setup.terms.vouching):
            raise refusals.AnswerUnknown(word)
        return Answer(word, vouched=True)

    def _after_answer(self, answer: Answer) -> Outcome:
        if answer.vouched and answer.word == self.fragment:  # then its player completed a word
            return Outcome(self.to_move, Reason.WORD, answer.word)
        return Outcome(self.seat_at(len(self.moves) - 1), Reason.WRONG_CHALLENGE, answer.word)
