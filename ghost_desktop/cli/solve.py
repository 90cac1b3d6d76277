"""`solve`: a position for two players, from the side of the player to move."""

import json
import textwrap
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import replace
from typing import NotRequired, TypedDict

from ghost_desktop.cli import streams
from ghost_desktop.cli.loading import chosen_list, chosen_rules, tell_report
from ghost_desktop.engine import reachability
from ghost_desktop.engine.solver import Solver, best_of
from ghost_desktop.engine.values import Values, after
from ghost_desktop.errors import GhostError
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.rules import Position
from ghost_desktop.lexicon.alphabet import Alphabet
from ghost_desktop.lexicon.dictionary import Dictionary


class _Move(TypedDict):
    wins: bool
    letters_left: int | None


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
    has_language = options.reading.language != ""
    opened = chosen_list(options, ranked=has_language)
    typed = options.fragment.split(" ")
    position = tuple(
        _checked(each, opened.wordlist.alphabet)
        for each in (typed if all(typed) else [options.fragment])
    )
    rules = replace(chosen_rules(options, opened), boards=len(position))
    if rules.boards > 1 and (options.endings or options.positions):
        raise GhostError("--endings and --positions are for one board.")
    # A file in no stated language is a puzzle to solve exactly as it is written.
    screen = has_language or not opened.reading
    referee = Referee(Dictionary.load(opened.name, opened.wordlist, screen=screen), rules)
    analysis = (
        _on_boards(referee, position) if rules.boards > 1 else _alone(referee, position[0], options)
    )
    passed = (reachability.passed_word(referee.vocabulary, rules.variant, f) for f in position)
    if word := next(filter(None, passed), None):
        analysis["passed_word"] = word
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


def _status(referee: Referee, position: Position) -> str:
    if any(map(referee.ends_round, position)):
        return "word"
    return "open" if any(map(referee.word_for, position)) else "dead"


def _alone(referee: Referee, fragment: str, options: Namespace) -> _Analysis:
    solver, status = Solver(referee.vocabulary), _status(referee, (fragment,))
    moves = solver.moves(fragment) if status == "open" else {}
    analysis = _Analysis(
        fragment=fragment,
        status=status,
        winning=status != "open" or any(verdict.wins for verdict in moves.values()),
        moves={move: _Move(wins=v.wins, letters_left=v.letters_left) for move, v in moves.items()},
        best=best_of(moves),
    )
    if options.endings:
        analysis["endings"] = reachability.endings(solver, fragment)
    if options.positions:
        analysis["positions"] = reachability.count_positions(solver, fragment)
    return analysis


def _on_boards(referee: Referee, position: Position) -> _Analysis:
    status, moves = _status(referee, position), {}
    safe = {(board, made): wins for board, made, wins in Values(referee.vocabulary).moves(position)}
    for move in referee.rules.moves(position, referee.letters) if status == "open" else ():
        if referee.word_for(move.fragment) is not None:
            wins = safe.get((move.board, move.fragment))
            key = " ".join(after(position, move.board, move.fragment))
            moves[key] = _Move(wins=bool(wins), letters_left=1 if wins is None else None)
    winning = [key for key, move in moves.items() if move["wins"]]
    lasting = [key for key, move in moves.items() if move["letters_left"] is None]
    return _Analysis(
        fragment=" ".join(position),
        status=status,
        winning=status != "open" or bool(winning),
        moves=dict(sorted(moves.items())),
        best=sorted(winning or lasting or moves),
    )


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
        yield f"{move:{width}}  {result:6}  {verdict['letters_left'] or '':12}{mark}"
