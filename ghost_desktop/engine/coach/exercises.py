"""One-move exercises, drawn from the solver's verdicts on the positions in everyday words."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import filterfalse
from random import Random
from typing import NamedTuple

from ghost_desktop.engine.coach.analysis import Analysis
from ghost_desktop.engine.coach.results import Candidate, Ruling
from ghost_desktop.engine.coach.route import route_to
from ghost_desktop.engine.coach.wording import counting, instruction
from ghost_desktop.errors import GhostError
from ghost_desktop.game.moves import Answer, Challenge, Concede, Extend, Move
from ghost_desktop.game.round import Round
from ghost_desktop.game.setup import Seat, Setup, Skill, Terms, Words

SOURCE_WORDS = 12_000
"""Positions come from this many of the most familiar words."""
LESSON_WORDS = 20_000
"""An exercise can be solved, and is explained, with this many."""
_LENGTHS = range(7, 2, -1)
_SEATS = (Seat(), Seat("the ghost", Skill()), Seat("the other ghost", Skill()))


class Goal(Enum):
    WIN = auto()
    """Any move that wins: a letter, a challenge or an answer."""
    BLUFF = auto()
    """Any letter that no word has there, but that looks as if one might."""


@dataclass(frozen=True)
class Exercise:
    position: Round
    """The learner has the first seat, and is to move."""
    prompt: str
    goal: Goal
    solution: Move
    """One right move, to show on request."""


class Feedback(NamedTuple):
    right: bool
    comment: str
    ending: Round | None = None
    """After a right move, the round as it goes on to be won."""


class Draft(NamedTuple):
    """What a recipe makes of a position."""

    fragment: str
    prompt: str
    solution: Move
    goal: Goal = Goal.WIN


@dataclass(frozen=True)
class WordPosition:
    """A position on the way to a familiar word."""

    analysis: Analysis
    word: str
    fragment: str

    @cached_property
    def options(self) -> tuple[Candidate, ...]:
        over = self.analysis.referee.ends_round(self.fragment)
        return () if over else self.analysis.options(self.fragment)

    @property
    def win(self) -> Candidate | None:
        """The winning move, if it takes only well-known words."""
        need = self.analysis.need(self.options[0].fragment) if self.options else None
        return self.options[0] if need is not None and need < LESSON_WORDS else None

    @property
    def lures(self) -> list[Candidate]:
        """The losing moves toward well-known words, most familiar first."""
        cost = self.analysis.cost
        lures = (o for o in self.options if not o.wins and cost(o.word) < LESSON_WORDS)
        return sorted(lures, key=lambda option: cost(option.word))

    @property
    def cornered(self) -> bool:
        return all(option.letters_left == 1 for option in self.options)


Recipe = Callable[[WordPosition], Draft | None]


def draw(analysis: Analysis, recipe: Recipe, rng: Random, seen: Collection[str] = ()) -> Exercise:
    """A random position that the recipe accepts, on a fragment that has not been seen."""
    referee = analysis.referee
    for position in _positions(analysis, rng):
        draft = recipe(position)
        if draft is None or any(analysis.is_adult(option.word) for option in position.options):
            continue
        if draft.fragment not in seen and (route := route_to(referee, draft.fragment)):
            challenged = isinstance(draft.solution, Answer)
            first = challenged - len(route)
            order = tuple((first + n) % analysis.players for n in range(analysis.players))
            words = Words(referee.dictionary.name, referee.dictionary.wordlist.identity)
            setup = Setup(referee.rules, words, _SEATS[: analysis.players], Terms(vouching=False))
            start = Round(setup, order).through(route)
            start = start.play(Challenge(), referee) if challenged else start
            return Exercise(start, draft.prompt, draft.goal, draft.solution)
    raise GhostError(f"The list “{referee.dictionary.name}” has no such exercise.")


def _positions(analysis: Analysis, rng: Random) -> Iterator[WordPosition]:
    """One seat's come first, so that the first exercise seldom waits for a second Outlook."""
    referee, players = analysis.referee, analysis.players
    ranks = referee.playable[:SOURCE_WORDS].tolist()
    rng.shuffle(ranks)
    for seat in rng.sample(range(players), players):
        lengths = [length for length in _LENGTHS if length % players == seat]
        for word in filterfalse(analysis.is_adult, map(referee.dictionary.word, ranks)):
            for length in lengths:
                if length < len(word):
                    yield WordPosition(
                        analysis, word, rng.choice(analysis.variant.pieces(word, length))
                    )


def _convincing(analysis: Analysis, bluff: str) -> bool:
    """Whether familiar words have its last three letters together."""
    return analysis.frequency(bluff[-3:]) > 0


def feedback(analysis: Analysis, exercise: Exercise, move: Move) -> Feedback:
    """Why a move is right or wrong. Raises IllegalMove, as playing it would."""
    after = exercise.position.play(move, analysis.referee)
    verdict = _verdict(analysis, exercise, move)
    return verdict._replace(ending=_played_out(analysis, after)) if verdict.right else verdict


def follow_exercise(analysis: Analysis, exercise: Exercise, move: Move) -> Ruling:
    """Judge a move. A right one is played on to the round's end. Raises IllegalMove."""
    right, comment, ending = feedback(analysis, exercise, move)
    return Ruling(right, comment, ending or exercise.position)


def _played_out(analysis: Analysis, round_: Round) -> Round:
    """It goes on to the word that the comment counts. If there is none, the ghost gives up."""
    if round_.outcome is not None:
        return round_
    options = analysis.options(round_.fragment_before(len(round_.moves) - 1))
    word = next((o.word for o in options if o.fragment == round_.fragment), None)
    line = (
        _line(analysis, round_.fragment, word) if word and not analysis.is_obscure(word) else None
    )
    for move in line or [Concede()]:
        round_ = round_.play(move, analysis.referee)
    return round_


def _line(analysis: Analysis, fragment: str, word: str) -> list[Move] | None:
    """Moves from the fragment to the word that complete no other on the way."""
    if analysis.referee.ends_round(fragment):
        return [] if fragment == word else None
    for piece in analysis.variant.pieces(word, len(fragment) + 1):
        rest = (
            _line(analysis, piece, word)
            if analysis.referee.rules.move_to((fragment,), piece)
            else None
        )
        if rest is not None:
            return [Extend(piece), *rest]
    return None


def _verdict(analysis: Analysis, exercise: Exercise, move: Move) -> Feedback:
    position = exercise.position
    shown, fitting = analysis.capital(position.fragment), analysis.example(position.fragment)
    if isinstance(move, Concede):
        return Feedback(False, "Giving up loses the round.")
    if isinstance(move, Answer):
        return Feedback(True, "That word meets the challenge, so the ghost loses the round.")
    if isinstance(move, Extend):
        return _letter_feedback(analysis, exercise, move.fragment)
    if fitting is not None:
        return Feedback(False, f"{shown} is no bluff: there is a word for it.")
    dodged = analysis.options(position.fragment[:-1])[0].word
    return Feedback(True, f"No word fits {shown}. The ghost was dodging “{dodged}”.")


def _letter_feedback(analysis: Analysis, exercise: Exercise, made: str) -> Feedback:
    position, shown = exercise.position, analysis.capital(made)
    option = next((o for o in analysis.options(position.fragment) if o.fragment == made), None)
    if option is None and exercise.goal is Goal.BLUFF:
        if not _convincing(analysis, made):
            return Feedback(False, f"It is time to bluff, but nobody would believe {shown}.")
        return Feedback(True, f"Every real letter made a word, and {shown} might just be believed.")
    if option is None:
        return Feedback(False, f"No word fits {shown}, and you have a surer way to win.")
    if option.letters_left == 1:
        rare = analysis.is_obscure(made)
        return Feedback(False, "That makes a rare word." if rare else f"That completes “{made}”.")
    if analysis.is_obscure(option.word):
        result = "wins, though it takes a rare word" if option.wins else "loses to a rare word"
        return Feedback(option.wins, f"{shown} {result}.")
    count = counting(position, option.word, past=False)
    return Feedback(
        option.wins, f"{'That' if option.wins else shown} leads to “{option.word}”. {count}"
    )


def solution_text(analysis: Analysis, exercise: Exercise) -> str:
    """The right move, and why it is."""
    move, fragment = exercise.solution, exercise.position.fragment
    if isinstance(move, Answer):
        return f"Answer “{move.word}”."
    what = instruction(analysis, fragment, move.fragment) if isinstance(move, Extend) else None
    return f"{what or 'Challenge'}. {feedback(analysis, exercise, move).comment}"
