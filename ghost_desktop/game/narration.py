"""Moves and outcomes as sentences. The past tense suits “You” and a name alike."""

from ghost_desktop.game.moves import Answer, Challenge, Concede, Extend
from ghost_desktop.game.round import Reason, Round


def outcome_sentence(round_: Round) -> str:
    """Who lost a finished round, and why."""
    outcome = round_.outcome
    assert outcome is not None
    fragment = round_.setup.capital(round_.fragment)
    how = {
        Reason.WORD: f"by completing “{outcome.word}”",
        Reason.BLUFF: f"by naming no word for {fragment}",
        Reason.WRONG_CHALLENGE: f"by challenging a real word, “{outcome.word}”",
        Reason.CONCEDED: "by conceding",
        Reason.DEAD: f"because no word fits {fragment}",
    }[outcome.reason]
    missed = f", although “{outcome.example}” fits" if outcome.example else ""
    return f"{round_.setup.name(outcome.loser)} lost {how}{missed}."


def move_sentence(round_: Round, turn: int) -> str:
    """What the move at this position did."""
    name = round_.setup.name(round_.seat_at(turn))
    before = round_.fragment_before(turn)
    match round_.moves[turn]:
        case Extend(fragment):
            variant = round_.setup.rules.variant
            way = variant.way(before, fragment)
            assert way is not None
            verb = "reversed and added" if way.reverse else "added"
            where = variant.place(before, fragment)
            return f"{name} {verb} {round_.setup.capital(way.letter(fragment))}{where}."
        case Challenge():
            return f"{name} challenged {round_.setup.capital(before)}."
        case Answer(word):
            return f"{name} answered “{word}”."
        case Concede():
            return f"{name} gave up."
