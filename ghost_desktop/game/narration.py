"""Moves and results as sentences."""

from functools import partial

from ghost_desktop.game.match import Match
from ghost_desktop.game.moves import Answer, Call, Challenge, Concede, Extend
from ghost_desktop.game.round import Reason, Round
from ghost_desktop.game.variant import Way
from ghost_desktop.messages import tr


def outcome_sentence(round_: Round) -> str:
    """Say who lost a finished round, and why."""
    outcome, setup = round_.outcome, round_.setup
    assert outcome is not None
    word = setup.words.spelling(outcome.word or outcome.example or "")
    fields = {"word": word, "fragment": setup.capital(round_.fragment)}
    about_seat = partial(setup.about, outcome.loser, **fields)
    match outcome.reason:
        case Reason.WORD:
            return about_seat("{name} lost by completing “{word}”.")
        case Reason.SPELT if round_.charged is None:
            return tr("“{word}” is on the list, so nobody takes a letter.", word=outcome.word)
        case Reason.SPELT:
            name = setup.name(outcome.loser)
            return tr("“{word}” is on the list, so {name} takes a letter.", name=name, **fields)
        case Reason.BLUFF if outcome.example:
            return about_seat(
                "{name} lost by naming no word for {fragment}, although “{word}” fits."
            )
        case Reason.BLUFF:
            return about_seat("{name} lost by naming no word for {fragment}.")
        case Reason.WRONG_CHALLENGE:
            return about_seat("{name} lost by challenging a real word, “{word}”.")
        case Reason.CONCEDED if outcome.example:
            return about_seat("{name} lost by conceding, although “{word}” fits.")
        case Reason.CONCEDED:
            return about_seat("{name} lost by conceding.")
        case Reason.TIME if outcome.example:
            return about_seat("{name} lost by running out of time, although “{word}” fits.")
        case Reason.TIME:
            return about_seat("{name} lost by running out of time.")
        case Reason.DEAD:
            return about_seat("{name} lost because no word fits {fragment}.")


def move_sentence(round_: Round, turn: int) -> str:
    """Say what the move at this turn did."""
    setup = round_.setup
    about_seat = partial(setup.about, round_.seat_at(turn))
    match move := round_.moves[turn]:
        case Challenge():
            shown = setup.capital(round_.fragment_before(turn))
            return about_seat("{name} challenged {fragment}.", fragment=shown)
        case Answer(word):
            return about_seat("{name} answered “{word}”.", word=setup.words.spelling(word))
        case Call(first=True):
            return about_seat("{name} chose to start.")
        case Call():
            return about_seat("{name} chose to go second.")
        case Concede(timed_out=True):
            return about_seat("{name} ran out of time.")
        case Concede():
            return about_seat("{name} gave up.")
        case Extend():
            about_seat = partial(about_seat, letter=setup.capital(move.letter))
    if setup.rules.boards > 1:
        return about_seat(
            "{name} added {letter}, making {fragment}.", fragment=setup.capital(move.fragment)
        )
    if len(move.fragment) == 1 or not setup.rules.variant.both_ends:
        return about_seat("{name} added {letter}.")
    match move.way:
        case Way.END:
            return about_seat("{name} added {letter} at the end.")
        case Way.START:
            return about_seat("{name} added {letter} at the start.")
        case Way.REVERSED_END:
            return about_seat("{name} reversed and added {letter} at the end.")
        case Way.REVERSED_START:
            return about_seat("{name} reversed and added {letter} at the start.")


def match_headline(match: Match) -> str:
    assert match.winner is not None
    if match.round.setup.is_you(match.winner):
        return tr("You win the match!")
    return tr("{name} won the match!", name=match.round.setup.name(match.winner))


def score_line(match: Match) -> str:
    names = [match.round.setup.name(seat) for seat in range(len(match.seats))]
    if match.winner is not None and len(names) > 2:
        places = (f"{place}. {names[seat]}" for place, seat in enumerate(match.placings, 1))
        return tr("Final places:   {places}", places="   ".join(places))
    if len(names) == 2:
        scores = f"{names[0]} {match.losses(1)},  {names[1]} {match.losses(0)}"
        return tr("Rounds won:  {scores}", scores=scores)
    scores = ",  ".join(f"{name} {match.losses(seat)}" for seat, name in enumerate(names))
    return tr("Rounds lost:  {scores}", scores=scores)
