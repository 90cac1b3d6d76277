"""Any fragment's verdicts, and the fewest words that force the win from it."""

from dataclasses import replace
from typing import NamedTuple

from ghost_desktop.engine.coach.analysis import Analysis
from ghost_desktop.engine.coach.results import Candidate, Crib, Exploration, FragmentKind
from ghost_desktop.engine.coach.route import route_to
from ghost_desktop.engine.coach.wording import answer_only, count
from ghost_desktop.errors import GhostError
from ghost_desktop.game.variant import Variant
from ghost_desktop.progress import Progress, no_progress


def explore(analysis: Analysis, fragment: str) -> Exploration:
    """`fragment` may be anything that a player types."""
    referee = analysis.referee
    fragment = referee.alphabet.fold(fragment)
    if referee.ends_round(fragment):
        summary = f"“{fragment}” is a word, so whoever completes it loses."
        return Exploration(fragment, FragmentKind.WORD, True, summary, ())
    options = tuple(
        replace(option, word=analysis.last_word(option.fragment))
        for option in analysis.options(fragment)
    )
    if referee.word_for(fragment) is None:
        return Exploration(
            fragment, FragmentKind.DEAD, True, _why_dead(analysis, fragment), options
        )
    summary = _prospects(analysis, options)
    if referee.is_answer_only(fragment):
        summary += " " + answer_only(analysis.capital(fragment))
    if route_to(referee, fragment) is None:
        summary += " In a real round, a shorter word would end play before this."
    return Exploration(fragment, FragmentKind.OPEN, options[0].wins, summary, options)


def _why_dead(analysis: Analysis, fragment: str) -> str:
    referee = analysis.referee
    if strange := next((letter for letter in fragment if letter not in referee.letters), None):
        what = f"“{strange}”" if strange.isprintable() else "One of those characters"
        return f"{what} is not a letter of this dictionary."
    if len(fragment) > referee.longest:
        return "No word is as long as that."
    result = "a challenge wins" if referee.rules.bluffs else "whoever makes it loses"
    words = f"word of {referee.rules.min_length} letters or more"
    return f"No {words} fits {analysis.capital(fragment)}, so {result}."


def _prospects(analysis: Analysis, options: tuple[Candidate, ...]) -> str:
    best = options[0]
    if best.wins:
        goal = "force a win" if analysis.players == 2 else "stay safe"
        moves = count(sum(option.wins for option in options), "move")
        catch = ", but it may take an obscure word" if best.obscure else ""
        return f"The player to move can {goal}, with {moves} out of {len(options)}{catch}."
    if best.letters_left == 1:
        return "The player to move is cornered: every letter that fits completes a word."
    against = "against best play" if analysis.players == 2 else "if the others gang up"
    return f"The player to move loses {against}, within {best.letters_left} letters."


class _Sheet(NamedTuple):
    """Sorts the smallest first, and then the most familiar."""

    size: int
    rarest: int
    total: int
    costs: tuple[int, ...]

    @classmethod
    def of(cls, costs: list[int]) -> "_Sheet":
        return cls(len(costs), max(costs), sum(costs), tuple(costs))


def has_crib_sheet(variant: Variant, players: int) -> bool:
    return variant is Variant.GHOST and players == 2


def crib_sheet(analysis: Analysis, fragment: str, progress: Progress = no_progress) -> Crib:
    """The fewest words that win from here, for whichever side can force the win."""
    if not has_crib_sheet(analysis.variant, analysis.players):
        raise GhostError("A crib sheet is only for plain Ghost between two players.")
    position = explore(analysis, fragment)
    if position.kind is not FragmentKind.OPEN:
        raise GhostError(position.summary)
    sheet = _smallest_sheet(analysis, position.fragment, position.winning, progress, 0, 1)
    dictionary = analysis.referee.dictionary
    words = sorted(
        map(analysis.word, sheet.costs), key=lambda word: [*map(dictionary.letters.find, word)]
    )
    return Crib(tuple(words), _crib_summary(analysis, position, len(words)), position.winning)


def _smallest_sheet(
    analysis: Analysis, fragment: str, to_move: bool, progress: Progress, done: float, share: float
) -> _Sheet:
    """The winner takes one winning move, and needs words for every reply that is not a word."""
    progress(done)
    moves = analysis.solver.moves(fragment)
    lines = [move for move, v in moves.items() if (v.wins if to_move else not v.completes)]
    if not lines:
        return _Sheet.of([min(map(analysis.cost, moves))])
    share /= len(lines)
    sheets = [
        _smallest_sheet(analysis, move, not to_move, progress, done + share * place, share)
        for place, move in enumerate(lines)
    ]
    return min(sheets) if to_move else _Sheet.of([c for sheet in sheets for c in sheet.costs])


def _crib_summary(analysis: Analysis, position: Exploration, size: int) -> str:
    shown = analysis.capital(position.fragment)
    if position.winning:
        side = f"the player to move after {shown}" if shown else "the player who opens"
    else:
        side = f"the player who made {shown}" if shown else "the player who goes second"
    words = "This one word wins" if size == 1 else f"These {size} words win"
    challenge = ", and challenge if none does" if analysis.referee.rules.bluffs else ""
    return f"{words} for {side}. Always play the next letter of a word here that fits{challenge}."
