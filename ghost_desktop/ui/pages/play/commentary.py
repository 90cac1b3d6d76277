"""What the game screen says about a match, and what the ghost feels about it."""

from typing import NamedTuple

from ghost_desktop.engine.opponent.remarks import remark
from ghost_desktop.game.match import Match
from ghost_desktop.game.narration import move_sentence, outcome_sentence
from ghost_desktop.game.round import Round
from ghost_desktop.lexicon.alphabet import capital
from ghost_desktop.ui.widgets.ghost_face import Mood


class Headline(NamedTuple):
    headline: str
    detail: str


def status(match: Match) -> Headline:
    round_ = match.round
    if match.winner is not None:
        return Headline(
            f"{match.seats[match.winner].name} won the match!", outcome_sentence(round_)
        )
    if round_.outcome is not None:
        out = match.is_out(round_.outcome.loser)
        return Headline(outcome_sentence(round_), "That spells GHOST: out of the match." * out)
    seat = match.seats[round_.to_move]
    last = move_sentence(round_, len(round_.moves) - 1) if round_.moves else ""
    if not seat.is_person:
        return Headline(f"{seat.name} is thinking…", last)
    alone = sum(each.is_person for each in match.seats) == 1
    if round_.challenged:
        return Headline(
            "Challenged! Name your word." if alone else f"{seat.name}, name your word.",
            f"{last} {answer_prompt(round_)}",
        )
    goal = f"Pick a letter. Never finish a word of {round_.setup.rules.min_length} or more."
    return Headline("Your turn" if alone else f"{seat.name}, your turn", last or goal)


def answer_prompt(round_: Round) -> str:
    verb = "contains" if round_.setup.rules.variant.both_ends else "starts with"
    return f"Type a word that {verb} {capital(round_.fragment)}."


def score_line(match: Match) -> str:
    names = [seat.name for seat in match.seats]
    if match.winner is not None and len(names) > 2:
        places = (f"{place}. {names[seat]}" for place, seat in enumerate(match.placings, 1))
        return "Final places:   " + "   ".join(places)
    if len(names) == 2:
        return f"Rounds won:  {names[0]} {match.losses(1)},  {names[1]} {match.losses(0)}"
    return "Rounds lost:  " + ",  ".join(f"{n} {match.losses(i)}" for i, n in enumerate(names))


def spoken_change(old: Match, new: Match) -> str:
    """What a screen reader should say when the match goes from `old` to `new`."""
    before, round_ = old.round.moves, new.round
    same_round = (old.id, len(old.rounds)) == (new.id, len(new.rounds))
    if same_round and before == round_.moves:
        return ""
    headline, detail = status(new)
    if not same_round:
        return f"Round {len(new.rounds)}. {headline}"
    spelled = f"Fragment: {' '.join(capital(round_.fragment)) or 'empty'}."
    if len(round_.moves) < len(before):
        return f"Move taken back. {spelled} {headline}"
    moves = " ".join(move_sentence(round_, t) for t in range(len(before), len(round_.moves)))
    if round_.outcome is not None:
        return " ".join(filter(None, (moves, headline, detail, score_line(new))))
    if not new.seats[round_.to_move].is_person:
        return moves
    return f"{moves} {answer_prompt(round_) if round_.challenged else spelled} {headline}"


def ghost_line(match: Match) -> tuple[Mood, str]:
    """During play this never depends on what the computer has in mind."""
    round_, seats = match.round, match.seats
    computers = [seat for seat in round_.order if not seats[seat].is_person]
    if round_.outcome is None:
        if round_.to_move in computers:
            return Mood.THINKING, "Hmm…"
        if round_.challenged:
            return Mood.DOUBTING, "Is there really such a word? Show me."
        if not computers:
            return Mood.CALM, "I'll hover here and keep the score."
        return Mood.CALM, "Over to you." if round_.moves else "After you. I have all eternity."
    if match.winner is not None and seats[match.winner].is_person and computers:
        return Mood.SULKING, _remark(round_, computers, "Well played.")
    if not computers:
        over = match.winner is not None
        return (
            Mood.GLOATING,
            "A new ghost! Welcome." if over else "One letter closer to joining me!",
        )
    mood = Mood.SULKING if round_.outcome.loser in computers else Mood.GLOATING
    return mood, _remark(round_, computers, "" if match.winner is None else "The match is mine!")


def _remark(round_: Round, computers: list[int], closing: str) -> str:
    """The loser speaks if it is a computer, and otherwise the computer that moved last."""
    assert round_.outcome is not None
    latest_first = [round_.seat_at(turn) for turn in reversed(range(len(round_.moves)))]
    for seat in (round_.outcome.loser, *latest_first):
        if line := remark(round_, seat):
            name = round_.setup.seats[seat].name
            return f"{line} {closing}".strip() if len(computers) == 1 else f"{name}: {line}"
    return closing or "I never even got a turn."
