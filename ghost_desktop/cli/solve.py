"""`solve`: a position for two players, from the side of the player to move."""

import json
import textwrap
from argparse import Namespace
from collections.abc import Iterator
from typing import NotRequired, TypedDict

from ghost_desktop.cli import streams
from ghost_desktop.cli.loading import chosen_list, chosen_rules, tell_report
from ghost_desktop.engine import reachability
from ghost_desktop.engine.solver import Solver, best_of
from ghost_desktop.errors import GhostError
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.variant import Variant
from ghost_desktop.lexicon.alphabet import Alphabet
from ghost_desktop.lexicon.dictionary import Dictionary


class _Move(TypedDict):
    wins: bool
    letters_left: int


class _Analysis(TypedDict):
    fragment: str
    status: str
    winning: bool
    moves: dict[str, _Move]
    best: list[str]
    passed_word: NotRequired[str]
    endings: NotRequired[list[str]]
    positions: NotRequired[int]


def run(options: Namespace) -> None:
    rules = chosen_rules(options)
    opened = chosen_list(options, ranked=False)
    fragment = _checked(options.fragment, opened.wordlist.alphabet)
    referee = Referee(Dictionary.load(opened.name, opened.wordlist), rules)
    solver = Solver(referee.vocabulary)
    analysis = _analyse(solver, rules.variant, fragment)
    if options.endings:
        analysis["endings"] = reachability.endings(solver, fragment)
    if options.positions:
        analysis["positions"] = reachability.count_positions(solver, fragment)
    if options.json:
        streams.say(json.dumps(analysis))
    else:
        streams.say("\n".join(_readable(analysis, referee.alphabet)))
        tell_report(opened)


def _checked(typed: str, alphabet: Alphabet) -> str:
    fragment = alphabet.fold(typed)
    for letter in fragment:
        if letter not in alphabet.letters:
            raise GhostError(f"The fragment has “{letter}”, not a letter of this dictionary.")
    return fragment


def _analyse(solver: Solver, variant: Variant, fragment: str) -> _Analysis:
    if solver.vocabulary.is_word(fragment):
        status = "word"
    else:
        status = "dead" if solver.vocabulary.rank_for(fragment) is None else "open"
    moves = solver.moves(fragment) if status == "open" else {}
    analysis = _Analysis(
        fragment=fragment,
        status=status,
        winning=status != "open" or any(verdict.wins for verdict in moves.values()),
        moves={move: _Move(wins=v.wins, letters_left=v.letters_left) for move, v in moves.items()},
        best=best_of(moves),
    )
    if passed := reachability.passed_word(solver.vocabulary, variant, fragment):
        analysis["passed_word"] = passed
    return analysis


def _readable(analysis: _Analysis, alphabet: Alphabet) -> Iterator[str]:
    state = {"open": "is open", "word": "is a word", "dead": "fits no word"}[analysis["status"]]
    result = "wins" if analysis["winning"] else "loses"
    yield f"{alphabet.capital(analysis['fragment']) or 'The empty fragment'} {state}."
    yield f"With best play, the player to move {result}."
    if "passed_word" in analysis:
        yield f"It runs through “{analysis['passed_word']}”, which would have ended the round."
    if analysis["moves"]:
        yield ""
        yield from _table(analysis)
    if "endings" in analysis:
        yield ""
        yield textwrap.fill(f"Endings: {', '.join(analysis['endings']) or 'none'}", 79)
    if "positions" in analysis:
        yield ""
        yield f"Positions reachable in play: {analysis['positions']:,}"


def _table(analysis: _Analysis) -> Iterator[str]:
    width = max(len("Move"), len(analysis["fragment"]) + 1)
    yield f"{'Move':{width}}  Result  Letters left"
    for move, verdict in analysis["moves"].items():
        result = "wins" if verdict["wins"] else "loses"
        mark = "  best" if move in analysis["best"] else ""
        yield f"{move:{width}}  {result:6}  {verdict['letters_left']:12}{mark}"
