"""One round. A round and a move give a new round."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from ghost_desktop.game import moves as refusals
from ghost_desktop.game.moves import Answer, Call, Challenge, Concede, Extend, Move
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.rules import Position
from ghost_desktop.game.setup import Setup
from ghost_desktop.lexicon.wordlist import MAX_WORD_LENGTH
from ghost_desktop.messages import tr

EXTRA_SECONDS = 15
"""What a clock adds for the call, and for typing an answer."""


class Reason(StrEnum):
    WORD = "word"
    BLUFF = "bluff"
    WRONG_CHALLENGE = "wrong-challenge"
    CONCEDED = "conceded"
    DEAD = "dead"
    TIME = "time"
    SPELT = "spelt"
    """A word to practise was finished. A ghost pays for that, and a person never does."""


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
    """A round's moves, and the setup that they were made under."""

    setup: Setup
    order: tuple[int, ...]
    """The seats in this round, in turn order from the first to move, or to call."""
    moves: tuple[Move, ...] = ()
    outcome: Outcome | None = None
    undone: tuple[tuple[Move, ...], ...] = ()
    """What `moves` was before each undo."""
    assisted: bool = False
    deal: str = ""
    """The fragments that the round starts from, joined by spaces. They cannot be challenged."""
    lenient: bool = False
    """Whether it is from a release in which help left a round unrated, where now it loses it."""
    held: Extend | None = None
    """A letter that was pressed before the dictionary had loaded, and is still to be judged."""
    ghost_rating: int | None = None
    """The ghost's rating when the round was played, kept so that retuning moves nobody's past."""
    spent: int = 0
    """The seconds that the clock has run for the coming move, so that a restart gives none back."""

    @property
    def awaits_deal(self) -> bool:
        return self.setup.terms.dealt and not self.deal and not self.moves

    @property
    def awaits_call(self) -> bool:
        return self.setup.terms.called and bool(self.deal) and not self.moves

    @property
    def seconds_allowed(self) -> int:
        """How long a person has for the coming move, or 0 if there is no clock."""
        clock = self.setup.terms.clock
        return clock + EXTRA_SECONDS if clock and (self.awaits_call or self.challenged) else clock

    def place(self, seat: int) -> int:
        """Return where this seat would come in the order if the dealt letters had been played."""
        passed = self.moves[:1] == (Call(first=False),)
        return (self.order.index(seat) + len(self.deal) + passed) % len(self.order)

    @property
    def position(self) -> Position:
        boards = self.deal.split() or [""] * self.setup.rules.boards
        for move in self.moves:
            if isinstance(move, Extend):
                boards[move.board] = move.fragment
        return tuple(boards)

    @property
    def board(self) -> int:
        """The board that took the last letter, which is the one that a challenge is about."""
        return next((move.board for move in reversed(self.moves) if isinstance(move, Extend)), 0)

    @property
    def fragment(self) -> str:
        """The fragment on `board`."""
        return self.fragment_before(len(self.moves))

    def fragment_before(self, turn: int) -> str:
        made = (move.fragment for move in reversed(self.moves[:turn]) if isinstance(move, Extend))
        return next(made, self.deal.partition(" ")[0])

    def seat_at(self, turn: int) -> int:
        """Who made, or is to make, the move at this position."""
        if self._is_reply(turn):
            turn -= 2
        if turn and self.moves[:1] == (Call(first=True),):  # the caller moves twice
            turn -= 1
        return self.order[turn % len(self.order)]

    @property
    def to_move(self) -> int:
        return self.seat_at(len(self.moves))

    @property
    def challenged(self) -> bool:
        """Whether the player to move owes a word."""
        return self._is_reply(len(self.moves))

    @property
    def answer_prompt(self) -> str:
        shown = self.setup.capital(self.fragment)
        if self.setup.rules.variant.both_ends:
            return tr("Name a word that contains {fragment}.", fragment=shown)
        return tr("Name a word that starts with {fragment}.", fragment=shown)

    @property
    def can_challenge(self) -> bool:
        after_letter = bool(self.moves) and isinstance(self.moves[-1], Extend)
        return after_letter and self.outcome is None and self.setup.rules.bluffs

    @property
    def charged(self) -> int | None:
        """The seat that takes a letter for this round, if any does."""
        outcome = self.outcome
        if outcome is None:
            return None
        spared = outcome.reason is Reason.SPELT and self.setup.seats[outcome.loser].is_person
        return None if spared else outcome.loser

    @property
    def spelt(self) -> str | None:
        """The word to practise that the last move spelt out or named."""
        match self.moves[-1:]:
            case (Extend(word),) | (Answer(word),) if word in self.setup.targets_for(word):
                return word
        return None

    def tiles(self, board: int = 0) -> tuple[Tile, ...]:
        """Return a board's fragment from left to right, with who played each letter."""
        deal = self.before(0).position[board]
        tiles = [Tile(letter, None, at) for at, letter in enumerate(deal, -len(deal))]
        for turn, move in enumerate(self.moves):
            if isinstance(move, Extend) and move.board == board:
                if move.way.reverse:
                    tiles.reverse()
                tile = Tile(move.letter, self.seat_at(turn), turn)
                tiles.insert(0 if move.way.front else len(tiles), tile)
        return tuple(tiles)

    def answered_tiles(self, board: int = 0) -> tuple[Tile, ...]:
        """The tiles, filled out to the word that met a challenge. Its letters have later turns."""
        last = self.moves[-1] if self.moves else None
        if not isinstance(last, Answer) or board != self.board:
            return self.tiles(board)
        front, _, back = last.word.partition(self.fragment)
        seat, turn = self.seat_at(len(self.moves) - 1), len(self.moves)
        added = [Tile(letter, seat, at) for at, letter in enumerate(front + back, turn)]
        return (*added[: len(front)], *self.tiles(board), *added[len(front) :])

    def play(self, move: Move, referee: Referee) -> Round:
        """The round after the player to move makes `move`. Raises IllegalMove."""
        if self.outcome is not None:
            raise refusals.OutOfTurn(tr("The round is over."))
        outcome = None
        match move:
            case Concede():
                reason = Reason.BLUFF if self.challenged else Reason.CONCEDED
                reason = Reason.TIME if move.timed_out else reason
                example = self._example(referee)
                outcome = Outcome(self.to_move, reason, example=example)
            case Answer():
                move = self._checked_answer(move, referee)
                outcome = self._after_answer(move)
            case _ if self.challenged:
                raise refusals.OutOfTurn(tr("You have been challenged: name a word or give up."))
            case Call() if not self.awaits_call:
                raise refusals.OutOfTurn(tr("There is no call to make now."))
            case Extend() | Challenge() if self.awaits_call:
                raise refusals.OutOfTurn(tr("First choose who starts."))
            case Challenge() if not self.setup.rules.bluffs:
                raise refusals.OutOfTurn(tr("There are no challenges when bluffs are off."))
            case Challenge() if not self.can_challenge:
                raise refusals.OutOfTurn(tr("There is nothing to challenge yet."))
            case Extend():
                move = self._checked_letter(move, referee)
                outcome = self._after_letter(move.fragment, referee)
        if outcome is not None:
            outcome = replace(outcome, bluffs=self._dead_turns(referee))
        return replace(self, moves=(*self.moves, move), outcome=outcome, held=None, spent=0)

    def through(self, fragments: Iterable[str]) -> Round:
        """Return the round after moves that make these fragments in turn. Nothing is judged."""
        round_ = self
        for fragment in fragments:
            move = self.setup.rules.move_to(round_.position, fragment)
            assert move is not None
            round_ = replace(round_, moves=(*round_.moves, move))
        return round_

    def respelt(self, spelling: str) -> Round:
        """Return a finished round, for telling, with the word that it showed written this way."""
        assert self.outcome is not None
        old, outcome = self.outcome.word or self.outcome.example, self.outcome
        moves = (
            replace(move, aim=spelling) if isinstance(move, Extend) and move.aim == old else move
            for move in self.moves
        )
        outcome = replace(
            outcome, word=outcome.word and spelling, example=outcome.example and spelling
        )
        return replace(self, moves=tuple(moves), outcome=outcome)

    def before(self, turn: int) -> Round:
        """The position in which the move at `turn` was made."""
        return replace(self, moves=self.moves[:turn], outcome=None, held=None, spent=0)

    @property
    def can_undo(self) -> bool:
        return self._last_choice() is not None

    def undo(self) -> Round:
        """Take back a person's last turn and everything after it."""
        turn = self._last_choice()
        if turn is None:
            raise refusals.OutOfTurn(tr("There is no move to take back."))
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

    def _dead_turns(self, referee: Referee) -> tuple[int, ...]:
        return tuple(
            turn
            for turn, move in enumerate(self.moves)
            if isinstance(move, Extend) and self._is_dead(move.fragment, referee)
        )

    def _is_dead(self, fragment: str, referee: Referee) -> bool:
        return referee.word_for(fragment) is None and not self.setup.targets_for(fragment)

    def _checked_letter(self, move: Extend, referee: Referee) -> Extend:
        rules, position = self.setup.rules, self.position
        if referee.is_full(position[move.board]):
            raise refusals.FragmentFull(tr("No word is longer than this. Challenge or concede."))
        legal = rules.move_to(position, move.fragment, move.board)
        if legal is None:
            raise refusals.BadLetter(tr("That is not a move. {rule}", rule=rules.variant.summary))
        if boarded := referee.why_boarded(legal.letter):
            raise refusals.BadLetter(boarded)
        if legal.letter not in referee.letters:
            message = tr("“{letter}” is not a letter of this dictionary.", letter=legal.letter)
            raise refusals.BadLetter(message)
        return replace(legal, aim=move.aim)

    def _example(self, referee: Referee) -> str | None:
        """A word that fits. It is the one that a ghost will say it was heading for, if any."""
        last = self.moves[-1] if self.moves else None
        aim = last.aim if isinstance(last, Extend) else None
        polite = aim not in referee.dictionary.wordlist.adult
        if aim and polite and referee.rules.variant.fits(aim, self.fragment):
            return aim
        return referee.example(self.fragment) if self.fragment else None

    def _after_letter(self, fragment: str, referee: Referee) -> Outcome | None:
        targets = self.setup.words.targets
        if targets and fragment in targets.words and fragment not in targets.on_the_way:
            ghosts = (seat for seat in self.order if not self.setup.seats[seat].is_person)
            return Outcome(next(ghosts, self.to_move), Reason.SPELT, fragment)
        if referee.ends_round(fragment):
            return Outcome(self.to_move, Reason.WORD, fragment)
        if not self.setup.rules.bluffs and self._is_dead(fragment, referee):
            return Outcome(self.to_move, Reason.DEAD)
        return None

    def _checked_answer(self, answer: Answer, referee: Referee) -> Answer:
        if not self.challenged:
            raise refusals.OutOfTurn(tr("Nobody has challenged you."))
        rules = self.setup.rules
        word = referee.read_answer(answer.word, self.fragment)
        if not rules.variant.fits(word, self.fragment):
            raise refusals.AnswerDoesNotFit(
                tr("“{word}” does not fit. {prompt}", word=word, prompt=self.answer_prompt)
            )
        if word in self.setup.targets_for(word):
            return Answer(word)
        if len(word) < rules.min_length:
            raise refusals.AnswerTooShort(
                tr(
                    "“{word}” is too short: a word needs {n} letters or more.",
                    word=word,
                    n=rules.min_length,
                )
            )
        if referee.is_answer(word):
            return Answer(word)
        if boarded := referee.why_boarded(word):
            raise refusals.BadLetter(boarded)
        if len(word) > MAX_WORD_LENGTH or not set(word) <= set(referee.letters):
            raise refusals.BadLetter(
                tr(
                    "That is not in the dictionary: a word is letters only, {n} at most.",
                    n=MAX_WORD_LENGTH,
                )
            )
        if not (answer.vouched and self.setup.terms.vouching):
            raise refusals.AnswerUnknown(word)
        return Answer(word, vouched=True)

    def _after_answer(self, answer: Answer) -> Outcome:
        if answer.vouched and answer.word == self.fragment:  # then its player completed a word
            return Outcome(self.to_move, Reason.WORD, answer.word)
        return Outcome(self.seat_at(len(self.moves) - 1), Reason.WRONG_CHALLENGE, answer.word)
