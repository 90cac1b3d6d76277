"""One-move exercises, drawn from the solver's verdicts on the positions in everyday words."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import filterfalse, islice
from random import Random
from typing import NamedTuple

from ghost_desktop.engine.coach.analysis import Analysis, route_to
from ghost_desktop.engine.coach.practice import judge, perfect_ghost, play_out, practice_setup
from ghost_desktop.engine.coach.results import Candidate, Goal, Ruling
from ghost_desktop.engine.coach.wording import call_advice, instruction, joined, why_call
from ghost_desktop.errors import GhostError
from ghost_desktop.game.moves import Answer, Call, Challenge, Concede, Extend, Move
from ghost_desktop.game.round import Round
from ghost_desktop.game.rules import Position
from ghost_desktop.game.setup import Seat, Skill
from ghost_desktop.messages import tr, trc

SOURCE_WORDS = 12_000
"""Positions come from this many of the most familiar words."""
LESSON_WORDS = 20_000
"""An exercise can be solved, and is explained, with this many."""
_LENGTHS = range(7, 2, -1)
_LONGEST_BOARD = 5


@dataclass(frozen=True)
class Exercise:
    position: Round
    """The learner has the first seat, and is to move."""
    prompt: str
    goal: Goal
    solution: Move
    """One right move, to show on request."""


class Draft(NamedTuple):
    """An exercise as a recipe gives it, before its round has been set up."""

    fragment: str
    """Or one for each board, joined by spaces."""
    prompt: str
    solution: Move
    goal: Goal = Goal.WIN


@dataclass(frozen=True)
class WordPosition:
    """A position on the way to a familiar word."""

    analysis: Analysis
    word: str
    fragment: str
    beside: Position = ()
    """The other boards, if there are several."""

    @property
    def boards(self) -> Position:
        return (*self.beside, self.fragment)

    @property
    def deal(self) -> str:
        return " ".join(self.boards)

    @cached_property
    def options(self) -> tuple[Candidate, ...]:
        over = self.analysis.referee.ends_round(self.fragment)
        return () if over else self.analysis.moves(self.boards)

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
"""Makes one kind of exercise of a position, or gives None if the position does not suit it."""


def draw(analysis: Analysis, recipe: Recipe, rng: Random, seen: Collection[str] = ()) -> Exercise:
    """A random position that the recipe accepts, on a fragment that has not been seen."""
    referee = analysis.referee
    positions = _positions(analysis, rng)
    for position in _paired(positions) if analysis.several_boards else positions:
        draft = recipe(position)
        if draft is None or any(analysis.is_adult(option.word) for option in position.options):
            continue
        if draft.fragment not in seen and (start := _start(analysis, draft)):
            return Exercise(start, draft.prompt, draft.goal, draft.solution)
    raise GhostError(tr("The list “{name}” has no such exercise.", name=referee.dictionary.name))


def _start(analysis: Analysis, draft: Draft) -> Round | None:
    """Set up the round in which the learner is to move. None if play cannot get there."""
    referee, players = analysis.referee, analysis.players
    if analysis.several_boards:
        setup = practice_setup(referee, perfect_ghost())
        calls = () if isinstance(draft.solution, Call) else (Call(first=True),)
        return Round(setup, (0, 1), calls, deal=draft.fragment)
    if not (route := route_to(referee, draft.fragment)):
        return None
    ghosts = (Seat(name, Skill()) for name in (tr("the ghost"), tr("the other ghost")))
    setup = practice_setup(referee, *islice(ghosts, players - 1))
    challenged = isinstance(draft.solution, Answer)
    order = tuple((challenged - len(route) + n) % players for n in range(players))
    start = Round(setup, order).through(route)
    return start.play(Challenge(), referee) if challenged else start


def _paired(positions: Iterator[WordPosition]) -> Iterator[WordPosition]:
    """Put each short position that play can reach beside each one that came before it."""
    earlier: list[str] = []
    for position in positions:
        fragment = position.fragment
        if len(fragment) <= _LONGEST_BOARD and route_to(position.analysis.referee, fragment):
            unlike = (other for other in earlier if other[0] != fragment[0])
            yield from (replace(position, beside=(other,)) for other in unlike)
            earlier.append(fragment)


def _positions(analysis: Analysis, rng: Random) -> Iterator[WordPosition]:
    """Yield positions at random, one seat at a time, since each seat's Outlook is slow to make."""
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


def follow_exercise(analysis: Analysis, exercise: Exercise, move: Move) -> Ruling:
    """Judge a move. A right one is played on to the round's end. Raises IllegalMove.

    A wrong one is not played, so that the learner can try again.
    """
    ruling = judge(analysis, exercise.position, move, exercise.goal)
    if not ruling.wins:
        return replace(ruling, line=exercise.position)
    line, option = ruling.line, analysis.option(exercise.position.position, move)
    if analysis.several_boards:
        line = play_out(analysis, line, exercise.position.order[1])
    elif line.outcome is None:
        # Play on to the word that the comment counts. If there is none, the ghost gives up.
        word = option.word if option and not analysis.is_obscure(option.word) else None
        moves = _moves_to(analysis, line.fragment, word) if word else None
        for later in moves or [Concede()]:
            line = line.play(later, analysis.referee)
    return replace(ruling, line=line)


def solution_text(analysis: Analysis, exercise: Exercise) -> str:
    """Say which move is right, and why."""
    move, position = exercise.solution, exercise.position
    if isinstance(move, Answer):
        return tr("Answer “{word}”.", word=analysis.spelt(move.word))
    why = judge(analysis, position, move, exercise.goal).comment
    if isinstance(move, Extend):
        return joined(instruction(analysis, position.position[move.board], move.fragment), why)
    if isinstance(move, Call):
        return joined(call_advice(move), why_call(analysis, position))
    return joined(trc("advice", "Challenge."), why)


def _moves_to(analysis: Analysis, fragment: str, word: str) -> list[Move] | None:
    """Return moves from the fragment to the word that complete no other on the way."""
    if analysis.referee.ends_round(fragment):
        return [] if fragment == word else None
    for piece in analysis.variant.pieces(word, len(fragment) + 1):
        move = analysis.referee.rules.move_to((fragment,), piece)
        if move and (rest := _moves_to(analysis, piece, word)) is not None:
            return [move, *rest]
    return None
