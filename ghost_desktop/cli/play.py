"""`play`: rounds against the computer, for a person in a terminal or for a program."""

import json
import random
import unicodedata
from argparse import Namespace
from dataclasses import replace

from ghost_desktop.cli import streams
from ghost_desktop.cli.loading import chosen_list, chosen_rules, tell_report
from ghost_desktop.engine.driver import ImmediateDriver
from ghost_desktop.engine.engine import Engine
from ghost_desktop.engine.opponent.levels import describe
from ghost_desktop.engine.opponent.remarks import remark
from ghost_desktop.engine.values import after
from ghost_desktop.errors import GhostError
from ghost_desktop.game.events import Dealt, Event, MoveMade
from ghost_desktop.game.match import Match
from ghost_desktop.game.moves import (
    Answer,
    BadLetter,
    Call,
    Challenge,
    Concede,
    Extend,
    IllegalMove,
    Move,
)
from ghost_desktop.game.narration import move_sentence, outcome_sentence
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.round import Round
from ghost_desktop.game.setup import Seat, Setup, Skill, Terms, Words
from ghost_desktop.game.variant import Way
from ghost_desktop.lexicon.alphabet import Alphabet
from ghost_desktop.lexicon.dictionary import Dictionary
from ghost_desktop.progress import no_progress

_PLAYERS = ("human", "computer")
_HUMAN, _COMPUTER = range(2)
_FRAGMENT, _REVERSED = "+", "~"
_HOW_TO_TYPE = {
    Way.START: "Type t to add T at the end, t+ to add it at the start, or the whole fragment.",
    Way.REVERSED_END: "To reverse the fragment first, type ~t for the end or t~ for the start.",
}


class _Events:
    """What a program reads: one JSON object a line."""

    def dealt(self, round_: Round) -> None:
        """A program sees the deal in the first question, and in the round's event."""

    def question(self, round_: Round) -> None:
        if round_.challenged:
            self._send(event="challenged", fragment=round_.fragment)
        else:
            event = "call" if round_.awaits_call else "turn"
            self._send(event=event, fragment=" ".join(round_.position))

    def refused(self, message: str) -> None:
        self._send(event="refused", message=message)

    def moved(self, round_: Round) -> None:
        if outcome := round_.outcome:
            self._send(
                event="round",
                fragment=round_.fragment,
                loser=_PLAYERS[outcome.loser],
                reason=outcome.reason,
                word=outcome.word,
                **({"deal": round_.deal} if round_.deal else {}),
            )

    def _send(self, **event: str | None) -> None:
        streams.say(json.dumps(event))
        streams.flush()


class _Conversation:
    """What a person reads."""

    def __init__(self) -> None:
        self._losses = [0, 0]

    def dealt(self, round_: Round) -> None:
        streams.say(f"\nThe deal is {round_.setup.capital(round_.deal)}.")

    def question(self, round_: Round) -> None:
        shown = (round_.fragment,) if round_.challenged else round_.position
        boards = "  |  ".join(" ".join(round_.setup.capital(board)) for board in shown)
        streams.say(f"\nFragment: {boards or 'empty'}")
        if round_.awaits_call:
            streams.say("Will you go first or second? ", end="")
        elif round_.challenged:
            streams.say("Name a word that fits, or ! to give up: ", end="")
        else:
            challenge = " ? to challenge," if round_.can_challenge else ""
            streams.say(f"Add a letter,{challenge} or ! to concede: ", end="")

    def refused(self, message: str) -> None:
        streams.say(streams.printable(message))

    def moved(self, round_: Round) -> None:
        turn = len(round_.moves) - 1
        if round_.seat_at(turn) == _COMPUTER:
            streams.say(move_sentence(round_, turn))
        if round_.outcome:
            self._losses[round_.outcome.loser] += 1
            name = round_.setup.name(_COMPUTER)
            streams.say(f"\n{outcome_sentence(round_)}")
            if said := remark(round_, _COMPUTER):
                streams.say(f"{name}: {said}")
            streams.say(f"Score: you {self._losses[_COMPUTER]}, {name} {self._losses[_HUMAN]}.")


def run(options: Namespace) -> None:
    opened = chosen_list(options)
    rules = chosen_rules(options, opened)
    rules = replace(rules, bluffs=not options.no_bluffs, boards=options.boards)
    terms = Terms(dealt=options.openings == "dealt", called=options.first == "call")
    if (rules.boards > 1 or terms.called) and not terms.dealt:
        raise GhostError("--boards and --first call need --openings dealt.")
    skill = Skill(options.level, options.vocabulary, options.mistake_rate)
    if options.rounds < 1:
        raise GhostError(f"The number of rounds must be at least 1, not {options.rounds}.")
    referee = Referee(Dictionary.load(opened.name, opened.wordlist), rules)
    seats = (Seat(), Seat(skill=skill))
    words = Words(opened.name, opened.wordlist.identity, language=referee.alphabet.language)
    setup = Setup(rules, words, seats, terms)
    engine, view = Engine(), _Events() if options.json else _Conversation()
    first = Round(setup, (_HUMAN, _COMPUTER))
    if terms.dealt and not engine.deal(referee, first, {}, random.Random(0), no_progress):
        raise GhostError(f"The list “{opened.name}” has no openings to deal. Use --openings free.")
    if not options.json:
        tell_report(opened)
        _introduce(skill, referee)

    def show(event: Event) -> None:
        if isinstance(event, Dealt):
            view.dealt(event.match.round)
        elif isinstance(event, MoveMade):
            view.moved(event.match.round)

    terminal = ImmediateDriver(engine, random.Random(options.seed), show)
    terminal.referee = referee
    for number in range(options.rounds):
        terminal.enter(Match.start(setup, ((options.first == "computer") + number) % len(seats)))
        while terminal.persons_turn:
            view.question(terminal.match.round)
            try:
                terminal.play(_move_of(streams.ask(), terminal.match.round, referee.alphabet))
            except IllegalMove as refusal:
                view.refused(str(refusal))


def _introduce(skill: Skill, referee: Referee) -> None:
    rules = referee.rules
    ability = describe(skill, len(referee.playable), referee.dictionary.wordlist.scaled)
    streams.say(f"Your opponent is {skill.name}: it {ability}.")
    streams.say(f"Whoever completes a word of {rules.min_length} or more letters loses.")
    if not rules.bluffs:
        streams.say("So does whoever leaves a fragment that no word fits.")
    if rules.without:
        out = ", ".join(referee.alphabet.capital(rules.without))
        streams.say(f"Boarded up, with every word that has them: {out}.")
    if rules.boards > 1:
        streams.say("Add a letter to any board: type the fragment that it makes there.")
        return
    for way in rules.variant.ways():
        if way in _HOW_TO_TYPE:
            streams.say(_HOW_TO_TYPE[way])


def _move_of(reply: str, round_: Round, alphabet: Alphabet) -> Move:
    if reply == "?":
        return Challenge()
    if reply == "!":
        return Concede()
    if round_.awaits_call:
        if reply.lower() not in ("first", "second"):
            raise BadLetter("Type first or second.")
        return Call(first=reply.lower() == "first")
    if not reply:
        raise BadLetter("Type a word first." if round_.challenged else "Type a letter first.")
    if round_.challenged:
        return Answer(reply)
    if len(round_.position) > 1:
        return _letter_on_a_board([*map(alphabet.fold, reply.split())], round_)
    typed, fragment = alphabet.fold(reply), round_.fragment
    if len(unicodedata.normalize("NFC", reply)) == 1:
        return Extend(fragment + typed)
    if _HOW_TO_TYPE.keys() & round_.setup.rules.variant.ways():
        typed = typed.replace(_FRAGMENT, fragment, 1).replace(_REVERSED, fragment[::-1], 1)
    return Extend(typed)


def _letter_on_a_board(typed: list[str], round_: Round) -> Extend:
    """Read the whole next position, or just the fragment that changes."""
    position = round_.position
    for board in range(len(position)):
        made = typed[board if len(typed) == len(position) else 0]
        move = round_.setup.rules.move_to(position, made, board)
        if move is not None and tuple(typed) in ((made,), after(position, board, made)):
            return move
    raise BadLetter("Add one letter to one board, and type that fragment or the whole position.")
