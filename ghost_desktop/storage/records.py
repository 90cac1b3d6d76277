"""Setups and rounds as JSON. These names are the stored format: see docs/saved-data.md."""

import json
from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from ghost_desktop.errors import GhostError
from ghost_desktop.game.moves import Answer, Challenge, Concede, Extend, Move
from ghost_desktop.game.round import Outcome, Reason, Round
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import Seat, Setup, Skill, Terms, Words
from ghost_desktop.game.variant import Variant

_T = TypeVar("_T")


class DamagedRecord(GhostError):
    def __init__(self) -> None:
        super().__init__("This saved round is damaged and cannot be opened.")


def dump_setup(setup: Setup) -> str:
    return _dump(_setup_data(setup))


def load_setup(text: str) -> Setup:
    return _load(text, _setup)


def dump_seats(seats: tuple[Seat, ...]) -> str:
    return _dump(_seats_data(seats))


def load_seats(text: str) -> tuple[Seat, ...]:
    return _load(text, _seats)


def dump_round(round_: Round) -> str:
    outcome = round_.outcome
    return _dump(
        {
            "setup": _setup_data(round_.setup),
            "order": round_.order,
            "moves": [_move_data(move) for move in round_.moves],
            "undone": [[_move_data(move) for move in line] for line in round_.undone],
            "assisted": round_.assisted,
            "deal": round_.deal,
            "redealt": round_.redealt,
            "outcome": outcome
            and [outcome.loser, outcome.reason, outcome.word, outcome.example, outcome.bluffs],
        }
    )


def load_round(text: str) -> Round:
    return _load(text, _round)


def _dump(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def _load(text: str, build: Callable[[Any], _T]) -> _T:
    try:
        return build(json.loads(text))
    except (
        ValueError,
        TypeError,
        LookupError,
        AttributeError,
        AssertionError,
        GhostError,
    ) as error:
        raise DamagedRecord from error


def _setup_data(setup: Setup) -> dict[str, object]:
    rules, words, terms = setup.rules, setup.words, setup.terms
    return {
        "rules": [rules.variant, rules.min_length, rules.bluffs],
        "words": [
            *(words.name, words.identity, words.added, words.blocked),
            *(words.family, words.language),
        ],
        "seats": _seats_data(setup.seats),
        "terms": [terms.dealt, terms.lives, terms.vouching, terms.ladder],
    }


def _setup(data: Any) -> Setup:
    variant, min_length, bluffs = data["rules"]
    name, identity, added, blocked, *later = data["words"]
    return Setup(
        Rules(Variant(variant), min_length, bluffs),
        Words(name, identity, tuple(added), tuple(blocked), *later),
        _seats(data["seats"]),
        Terms(*data.get("terms", ())),
    )


def _seats_data(seats: tuple[Seat, ...]) -> list[object]:
    return [
        [
            seat.name,
            (skill := seat.skill) and [skill.level, skill.vocabulary, skill.mistake_rate],
            seat.player,
            seat.colour,
        ]
        for seat in seats
    ]


def _seats(data: Any) -> tuple[Seat, ...]:
    return tuple(
        Seat(str(name), Skill(*skill) if skill else None, *later) for name, skill, *later in data
    )


def _move_data(move: Move) -> list[object]:
    match move:
        case Extend(fragment, aim):
            return ["extend", fragment, aim]
        case Answer(word, vouched):
            return ["answer", word, vouched]
        case Challenge():
            return ["challenge"]
        case Concede():
            return ["concede"]


def _moves(data: Any) -> tuple[Move, ...]:
    kinds: dict[str, Callable[..., Move]] = {
        "extend": Extend,
        "answer": Answer,
        "challenge": Challenge,
        "concede": Concede,
    }
    return tuple(kinds[kind](*values) for kind, *values in data)


def _round(data: Any) -> Round:
    outcome = None
    if data["outcome"]:
        loser, reason, word, example, bluffs = data["outcome"]
        outcome = Outcome(loser, Reason(reason), word, example, tuple(bluffs))
    round_ = Round(
        _setup(data["setup"]),
        tuple(data["order"]),
        _moves(data["moves"]),
        outcome,
        tuple(map(_moves, data["undone"])),
        data["assisted"],
        data.get("deal", ""),
        data.get("redealt", False),
    )
    seats = set(round_.order)
    if len(seats) < 2 or not seats <= set(range(len(round_.setup.seats))):
        raise DamagedRecord
    if outcome is not None and outcome.loser not in seats:
        raise DamagedRecord
    letters = round_.before(0).through(m.fragment for m in round_.moves if isinstance(m, Extend))
    ways = (move.way for move in letters.moves if isinstance(move, Extend))
    moves = (replace(m, way=next(ways)) if isinstance(m, Extend) else m for m in round_.moves)
    return replace(round_, moves=tuple(moves))
