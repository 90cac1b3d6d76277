"""Setups and rounds as JSON. No other module knows their layout: see docs/saved-data.md.

A key is the name of a dataclass's field, and is left out where it holds the default. So a field
can be added with no migration, but renaming one or changing its default needs one.
"""

import hashlib
import json
import sqlite3
from collections.abc import Callable
from dataclasses import fields, is_dataclass, replace
from functools import lru_cache, partial
from typing import Any, TypeVar

from ghost_desktop.errors import GhostError
from ghost_desktop.game.doors import Door
from ghost_desktop.game.moves import Answer, Call, Challenge, Concede, Extend, Move
from ghost_desktop.game.night import Charm, Feat, Night, Points, Room
from ghost_desktop.game.night_code import dictionary_of
from ghost_desktop.game.round import Outcome, Reason, Round
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import Seat, Setup, Skill, Terms, Words
from ghost_desktop.game.targets import Targets
from ghost_desktop.game.variant import Variant, Way
from ghost_desktop.messages import tr

Statement = tuple[str, tuple[object, ...]]
Read = Callable[..., sqlite3.Cursor]
"""Runs a query with the values that follow it, as `Database.read` does."""

LIST_NAME_IN_SETUP = "$.words.name"
LIST_NAME_IN_ROUND = "$.setup.words.name"
TARGETS_NAME_IN_ROUND = "$.setup.words.targets.name"

_T = TypeVar("_T")
_MOVES = {
    "extend": Extend,
    "call": Call,
    "challenge": Challenge,
    "answer": Answer,
    "concede": Concede,
}
_MOVE_NAMES = {kind: name for name, kind in _MOVES.items()}


class DamagedRecord(GhostError):
    def __init__(self) -> None:
        super().__init__(tr("This saved round is damaged and cannot be opened."))


def dump(value: Night | Round | Setup | tuple[Seat, ...]) -> str:
    """Return the record. Write it together with `saving_my_words` of its setup."""
    return json.dumps(value, default=_plain, separators=(",", ":"))


def saving_my_words(setup: Setup) -> list[Statement]:
    """Return the statements that store the version of My words that this setup points to."""
    if not (setup.words.added or setup.words.blocked):
        return []
    sql = (
        "INSERT INTO my_words_versions VALUES (?1, ?2)"
        " ON CONFLICT (id) DO UPDATE SET words = ?2 WHERE words != ?2"
    )
    return [(sql, _version(setup.words.added, setup.words.blocked))]


def load_round(text: str, read: Read) -> Round:
    return _load(text, lambda data: _round(data, read))


def load_setup(text: str, read: Read) -> Setup:
    return _load(text, lambda data: _setup(data, read))


def load_night(text: str, read: Read) -> Night:
    return _load(text, lambda data: _night(data, read))


def load_seats(text: str) -> tuple[Seat, ...]:
    return _load(text, _seats)


def _plain(value: Any) -> object:
    """Return what JSON should hold for a value that it has no form for."""
    if not is_dataclass(value):
        return Way(value).name.lower()
    data = {f.name: v for f in fields(value) if (v := getattr(value, f.name)) != f.default}
    if isinstance(value, Words) and (value.added or value.blocked):
        data["my_words"], _ = _version(data.pop("added", ()), data.pop("blocked", ()))
    return {"kind": _MOVE_NAMES[type(value)]} | data if isinstance(value, Move) else data


@lru_cache(maxsize=4)
def _version(added: tuple[str, ...], blocked: tuple[str, ...]) -> tuple[str, str]:
    """Return the id and the text of a version of My words. Equal words have equal ids."""
    text = json.dumps({"added": added, "blocked": blocked}, separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()[:16], text


@lru_cache(maxsize=4)
def _my_words(text: str) -> dict[str, Any]:
    return {key: tuple(words) for key, words in json.loads(text).items()}


def _load(text: str, build: Callable[[Any], _T]) -> _T:
    try:
        return build(json.loads(text))
    except (ValueError, TypeError, LookupError, AttributeError, GhostError) as error:
        raise DamagedRecord from error


def _make(kind: Callable[..., _T], data: Any, **readers: Callable[[Any], object]) -> _T:
    """Build a dataclass from its keys. `readers` turn the values that are not plain back."""
    return kind(**data | {key: read(data[key]) for key, read in readers.items() if key in data})


def _setup(data: Any, read: Read) -> Setup:
    words = data["words"]
    if version := words.pop("my_words", None):
        (text,) = read("SELECT words FROM my_words_versions WHERE id = ?", str(version)).fetchone()
        words |= _my_words(text)
    if targets := words.get("targets"):
        words["targets"] = _make(Targets, targets, words=tuple)
    rules = _rules(data["rules"])
    return Setup(rules, Words(**words), _seats(data["seats"]), Terms(**data["terms"]))


def _rules(data: Any) -> Rules:
    return _make(Rules, data, variant=Variant)


def _seats(data: Any) -> tuple[Seat, ...]:
    return tuple(_make(Seat, seat, name=str, skill=lambda skill: Skill(**skill)) for seat in data)


def _move(data: Any) -> Move:
    kind: Callable[..., Move] = _MOVES[data.pop("kind")]
    return _make(kind, data, way=lambda name: Way[name.upper()])


def _moves(data: Any) -> tuple[Move, ...]:
    return tuple(map(_move, data))


def _round(data: Any, read: Read) -> Round:
    round_ = _make(
        Round,
        data,
        setup=lambda setup: _setup(setup, read),
        order=tuple,
        moves=_moves,
        outcome=lambda outcome: _make(Outcome, outcome, reason=Reason, bluffs=tuple),
        undone=lambda lines: tuple(map(_moves, lines)),
        held=_move,
    )
    if not _is_possible(round_):
        raise DamagedRecord
    return round_


def _night(data: Any, read: Read) -> Night:
    def each(build: Callable[[Any], object]) -> Callable[[Any], object]:
        return lambda items: tuple(map(build, items))

    door = partial(_make, Door, rules=_rules, clock=int, tenths=int, deals=each(str))
    room = partial(
        _make,
        Room,
        door=door,
        round=lambda round_: _round(round_, read),
        points=each(partial(_make, Points, feat=Feat, amount=int, count=int)),
        charms=each(Charm),
        chalked=_moves,
        rank=int,
    )
    night = _make(Night, data, doors=each(each(door)), rooms=each(room), charms=each(Charm))
    dictionary_of(night.code)  # raises if the code is damaged
    return night


def _is_possible(round_: Round) -> bool:
    """Return whether its seats exist, and each letter follows from the position before it."""
    seats, boards = set(round_.order), list(replace(round_, moves=()).position)
    for move in round_.moves:
        if isinstance(move, Extend):
            if move.way.apply(boards[move.board], move.letter) != move.fragment:
                return False
            boards[move.board] = move.fragment
    seated = len(seats) > 1 and seats <= set(range(len(round_.setup.seats)))
    return seated and (round_.outcome is None or round_.outcome.loser in seats)
