"""Moves and outcomes as sentences. The past tense suits “You” and a name alike."""

from ghost_desktop.game.match import Match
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
    return f"{round_.setup.called(outcome.loser)} lost {how}{missed}."


def answer_prompt(round_: Round) -> str:
    setup = round_.setup
    return f"Type a word that {setup.rules.variant.fit_verb} {setup.capital(round_.fragment)}."


def move_sentence(round_: Round, turn: int) -> str:
    """What the move at this position did."""
    name = round_.setup.called(round_.seat_at(turn))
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


def match_headline(match: Match) -> str:
    assert match.winner is not None
    name = match.round.setup.name(match.winner)
    return "You win the match!" if is_you(match, match.winner) else f"{name} won the match!"


def score_line(match: Match) -> str:
    names = [match.round.setup.name(seat) for seat in range(len(match.seats))]
    if match.winner is not None and len(names) > 2:
        places = (f"{place}. {names[seat]}" for place, seat in enumerate(match.placings, 1))
        return "Final places:   " + "   ".join(places)
    if len(names) == 2:
        return f"Rounds won:  {names[0]} {match.losses(1)},  {names[1]} {match.losses(0)}"
    return "Rounds lost:  " + ",  ".join(f"{n} {match.losses(i)}" for i, n in enumerate(names))


def is_you(match: Match, seat: int) -> bool:
    """Whether it is the only person, or the player who has given no name."""
    people = [place for place, each in enumerate(match.seats) if each.is_person]
    return seat in people and (len(people) == 1 or not match.seats[seat].name)
