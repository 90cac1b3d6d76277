"""What the Play page says about a match, on the screen and to a screen reader."""

from typing import NamedTuple

from ghost_desktop.game.events import Dealt, Event, MoveMade, MovesTakenBack, RoundBegan
from ghost_desktop.game.match import Match
from ghost_desktop.game.narration import (
    match_headline,
    move_sentence,
    outcome_sentence,
    score_line,
)
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.round import Round
from ghost_desktop.ui.state.list_names import rules_line


class Headline(NamedTuple):
    text: str
    detail: str


def headline(match: Match, referee: Referee | None = None) -> Headline:
    round_ = match.round
    if round_.outcome is not None:
        return _result(match)
    if round_.awaits_deal:
        return Headline("Dealing…", "")
    name, last = round_.setup.name(round_.to_move), _last_step(round_)
    if (
        referee
        and round_.moves
        and not round_.challenged
        and referee.is_answer_only(round_.fragment)
    ):
        why = "is a rare word on the way to a commoner one, so play goes on."
        last += f" “{round_.fragment}” {why}"
    elif match.seats[round_.to_move].is_person and not round_.challenged:
        last = f"{last} {_advice(round_)}".strip()
    if not match.seats[round_.to_move].is_person:
        return Headline(f"{name} is thinking…", last)
    you = match.round.setup.is_you(round_.to_move)
    if round_.challenged:
        text = "Challenged! Name your word." if you else f"{name}, name your word."
        return Headline(text, f"{last} {round_.answer_prompt}")
    return Headline("Your turn" if you else f"{name}, your turn", last)


def terms_line(match: Match) -> str:
    round_, planned = match.round, match.planned
    setup = round_.setup
    number = "Match point" if match.match_point else f"Round {len(match.rounds)}"
    room = f"{setup.rules.variant.label} ladder, room {setup.duel_level}"
    parts = [number, room if setup.terms.ladder else rules_line(setup.rules, setup.words.name)]
    if round_.house_rules:
        parts.append("house rules")
    elif round_.assisted:
        parts.append("assisted")
    elif setup.rated:
        parts.append("rated")
    now, later = ((s.rules, s.terms, s.words.name, s.words.blocked) for s in (setup, planned))
    if now != later and match.winner is None:
        parts.append("changes apply next round")
    return "  ·  ".join(parts)


def spoken(event: Event, referee: Referee | None) -> str:
    """What a screen reader should say of it."""
    match, round_ = event.match, event.match.round
    text, detail = headline(match, referee)
    spelled = f"Fragment: {' '.join(round_.setup.capital(round_.fragment)) or 'empty'}."
    match event:
        case RoundBegan():
            return f"Round {len(match.rounds)}.{' Match point.' * match.match_point} {text}"
        case Dealt():
            return f"Dealt. {spelled} {text}"
        case MovesTakenBack():
            return f"Move taken back. {spelled} {text}"
        case MoveMade() if round_.outcome is not None:
            return f"{_last_step(round_)} {detail} {text} {score_line(match)}"
        case MoveMade() if round_.challenged or not match.seats[round_.to_move].is_person:
            return f"{detail} {text}" if match.seats[round_.to_move].is_person else detail
        case MoveMade():
            return f"{detail.removesuffix(_advice(round_)).strip()} {spelled} {text}"
    return ""


def _result(match: Match) -> Headline:
    round_ = match.round
    assert round_.outcome is not None
    loser, name, detail = round_.outcome.loser, round_.setup.name, outcome_sentence(round_)
    if match.winner is not None:
        return Headline(match_headline(match), detail)
    if match.is_out(loser):
        detail += f" That spells {match.penalty}: out of the match."
    if match.round.setup.is_you(loser):
        return Headline("You lose the round", detail)
    others = [seat for seat in round_.order if seat != loser]
    if any(match.round.setup.is_you(seat) for seat in others):
        return Headline("You win the round!" if len(others) == 1 else "You are safe!", detail)
    if len(others) == 1:
        return Headline(f"{name(others[0])} won the round!", detail)
    return Headline(f"{name(loser)} lost the round", detail)


def _last_step(round_: Round) -> str:
    if round_.moves:
        return move_sentence(round_, len(round_.moves) - 1)
    return f"The deal is {round_.setup.capital(round_.deal)}." if round_.deal else ""


def _advice(round_: Round) -> str:
    rules = round_.setup.rules
    if round_.can_challenge:
        shown = round_.setup.capital(round_.fragment)
        return f"Add a letter, or challenge if no word {rules.variant.fit_verb} {shown}."
    word = f"word that {rules.variant.fit_verb} it" if round_.deal else "real word"
    return f"Head for a {word}, but never finish one of {rules.min_length} letters or more."
