"""Which ghost speaks, what it says and how it looks, worked out from the match alone.

Until a round is over, only what every player can see is consulted, so nothing betrays a bluff.
"""

from collections.abc import Mapping
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from ghost_desktop.engine.opponent.confessions import Confession, confession
from ghost_desktop.engine.opponent.memory import computer_seats
from ghost_desktop.engine.opponent.voices import Line, introduction, lines
from ghost_desktop.game.match import Match
from ghost_desktop.game.moves import Challenge, Extend
from ghost_desktop.game.round import Round
from ghost_desktop.messages import tr

__all__ = ["Mood", "Speech", "introduction", "remark", "speech"]

_LONG = 6
"""The number of letters from which a fragment is worth a comment."""


class Mood(StrEnum):
    CALM = "calm"
    THINKING = "thinking"
    DOUBTING = "doubting"
    GLOATING = "gloating"
    SULKING = "sulking"


class Speech(NamedTuple):
    level: int | None
    """None for the host, who keeps the score when only people are playing."""
    mood: Mood
    line: str
    """Empty when it has nothing new to say."""


def speech(match: Match) -> Speech:
    """Return what is said now. The match is replayed from its start, so no line comes twice."""
    script = _Script(match.id)
    for count in range(1, len(match.rounds) + 1):
        seat, line = script.last_words(replace(match, rounds=match.rounds[:count]))
    round_ = match.round
    if line and seat is not None and len(computer_seats(round_)) > 1:
        line = tr("{name}: {line}", name=round_.setup.name(seat), line=line)
    return Speech(_level(round_, seat), _mood(round_, seat), line)


def remark(round_: Round, seat: int) -> str | None:
    """Return what a computer had in mind in a finished round, if it has anything to tell."""
    told = confession(round_, seat)
    return told and _Script(round_.fragment).confess(_level(round_, seat), told)


class _Script:
    """Hands out lines, and remembers the English of those that have been used."""

    def __init__(self, seed: str) -> None:
        self._seed = seed
        self._met: set[int | None] = set()
        self._used: set[str] = set()

    def last_words(self, match: Match) -> tuple[int | None, str]:
        """Talk through the latest round. Gives the seat that spoke last, and its line."""
        round_ = match.round
        seat = next(iter(computer_seats(round_)), None)
        line = self._opening(match, seat)
        occasions_used, quoted = set(), False
        for turn in range(len(round_.moves) - (round_.outcome is not None)):
            speaker, occasion = _cue(round_, turn)
            if quoted and occasion is not None:
                line, quoted = "", False  # its letter or fragment is now out of date
            if occasion is None or occasion in occasions_used:
                continue
            occasions_used.add(occasion)
            facts = _on_the_board(round_, turn)
            chosen = self._unused(_level(round_, speaker), occasion, facts)
            said, quoted = (chosen.spoken(facts), chosen.quotes) if chosen else ("", False)
            if said or isinstance(round_.moves[turn], Challenge):
                seat, line = speaker, said
        return (seat, line) if round_.outcome is None else self._closing(match)

    def confess(self, level: int | None, told: Confession) -> str:
        """Say a confession. When its lines run out, an old one may be used about other words."""
        if said := self._say(level, *told):
            return said
        for line in lines(level, told.occasion, self._seed):
            if (english := line.template.format_map(told.facts)) not in self._used:
                self._used.add(english)
                return line.spoken(told.facts)
        return ""

    def _say(self, level: int | None, occasion: str, facts: Mapping[str, str | None] = {}) -> str:
        line = self._unused(level, occasion, facts)
        return line.spoken(facts) if line else ""

    def _unused(
        self, level: int | None, occasion: str, facts: Mapping[str, str | None]
    ) -> Line | None:
        """Take the first line that has not been used yet."""
        for line in lines(level, occasion, self._seed):
            if line.template not in self._used:
                self._used |= {line.template, line.template.format_map(facts)}
                return line
        return None

    def _opening(self, match: Match, seat: int | None) -> str:
        round_ = match.round
        level = _level(round_, seat)
        if level not in self._met:
            self._met.add(level)
            return self._say(level, "greeting")
        if (stakes := _stakes(match, seat)) and (line := self._say(level, stakes)):
            return line
        if round_.awaits_deal:
            return ""
        deal = round_.setup.capital(round_.deal).replace(" ", " + ")
        return (deal and self._say(level, "deal", {"deal": deal})) or self._say(level, "round")

    def _closing(self, match: Match) -> tuple[int | None, str]:
        """The loser speaks if it is a computer, and otherwise the computer that moved last."""
        round_ = match.round
        assert round_.outcome is not None
        loser, computers = round_.outcome.loser, computer_seats(round_)
        if round_.spelt:
            return next(iter(computers), None), tr("Hooray, a tick!")
        if not computers:
            return None, self._say(None, "out" if match.is_out(loser) else "scored")
        movers = [round_.seat_at(turn) for turn in reversed(range(len(round_.moves)))]
        seat = next(seat for seat in (loser, *movers, *computers) if seat in computers)
        level = _level(round_, seat)
        said = []
        if told := confession(round_, seat):
            said.append(self.confess(level, told))
        elif seat not in movers:
            said.append(self._say(level, "no_turn"))
        if opening := match.rote_opening:
            said.append(self._say(level, "rote", {"opening": round_.setup.capital(opening)}))
        elif match.winner is not None:
            said.append(self._say(level, "won" if match.winner == seat else "lost"))
        return seat, " ".join(filter(None, said))


def _cue(round_: Round, turn: int) -> tuple[int | None, str | None]:
    """Who might speak after this move, and on what occasion."""
    mover, following = round_.seat_at(turn), round_.seat_at(turn + 1)
    computers = computer_seats(round_)
    move = round_.moves[turn]
    long = isinstance(move, Extend) and len(move.fragment) >= _LONG
    if not computers:
        return None, "doubt" if isinstance(move, Challenge) else "long" if long else None
    if isinstance(move, Challenge):
        if mover in computers:
            return mover, "doubt"
        return following, "challenged" if following in computers else None
    # The round's first line stays up until a person has had the time to read it.
    read = any(round_.seat_at(earlier) not in computers for earlier in range(turn))
    if read and mover in computers and following not in computers:
        return mover, "long" if long else "turn"
    return None, None


def _on_the_board(round_: Round, turn: int) -> dict[str, str]:
    move, capital = round_.moves[turn], round_.setup.capital
    letter = move.letter if isinstance(move, Extend) else ""
    return {"fragment": capital(round_.fragment_before(turn + 1)), "letter": capital(letter)}


def _stakes(match: Match, seat: int | None) -> str | None:
    """Whether the latest round began at match point, and for whom."""
    order = match.round.order
    losers = [round_.charged for round_ in match.rounds[:-1]]
    at_risk = [each for each in order if losers.count(each) == match.round.setup.lives(each) - 1]
    if len(order) > 2 or not at_risk:
        return None
    if len(at_risk) == len(order):
        return "decider"
    return "brink" if seat in at_risk else "match_point"


def _mood(round_: Round, seat: int | None) -> Mood:
    if round_.outcome is not None and round_.spelt:
        return Mood.CALM
    if round_.outcome is not None:
        return Mood.SULKING if round_.outcome.loser == seat else Mood.GLOATING
    if round_.to_move == seat:
        return Mood.THINKING
    return Mood.DOUBTING if round_.challenged else Mood.CALM


def _level(round_: Round, seat: int | None) -> int | None:
    skill = None if seat is None else round_.setup.seats[seat].skill
    return skill.level if skill else None
