"""Any fragment's verdicts, and the fewest words that force the win from it."""

from dataclasses import replace
from typing import NamedTuple

from ghost_desktop.engine.coach.analysis import Analysis, route_to
from ghost_desktop.engine.coach.results import Candidate, Crib, Exploration, FragmentKind
from ghost_desktop.engine.coach.wording import answer_only, joined
from ghost_desktop.errors import GhostError
from ghost_desktop.game.variant import Variant
from ghost_desktop.messages import mark, tr, trn
from ghost_desktop.progress import Progress, no_progress


def explore(analysis: Analysis, fragment: str) -> Exploration:
    """Return the verdict on a fragment and its moves. It may be anything that a player types."""
    referee = analysis.referee
    fragment = referee.alphabet.fold(fragment)
    if referee.ends_round(fragment):
        summary = tr("“{word}” is a word, so whoever completes it loses.", word=fragment)
        return Exploration(fragment, FragmentKind.WORD, True, summary, ())
    options = tuple(
        replace(option, word=analysis.last_word(option.fragment))
        for option in analysis.options(fragment)
    )
    if referee.word_for(fragment) is None:
        summary = _why_dead(analysis, fragment)
        return Exploration(fragment, FragmentKind.DEAD, True, summary, options)
    summary = _prospects(analysis, options)
    if referee.is_answer_only(fragment):
        summary = joined(summary, answer_only(analysis.capital(fragment)))
    if route_to(referee, fragment) is None:
        summary = joined(summary, tr("In a real round, a shorter word would end play before this."))
    return Exploration(fragment, FragmentKind.OPEN, options[0].wins, summary, options)


def _why_dead(analysis: Analysis, fragment: str) -> str:
    referee = analysis.referee
    if boarded := referee.why_boarded(fragment):
        return boarded
    if strange := next((letter for letter in fragment if letter not in referee.letters), None):
        if not strange.isprintable():
            return tr("One of those characters is not a letter of this dictionary.")
        return tr("“{letter}” is not a letter of this dictionary.", letter=strange)
    if len(fragment) > referee.longest:
        return tr("No word is as long as that.")
    message = mark("No word of {n} letters or more fits {fragment}, so a challenge wins.")
    if not referee.rules.bluffs:
        message = mark("No word of {n} letters or more fits {fragment}, so whoever makes it loses.")
    return tr(message, n=referee.rules.min_length, fragment=analysis.capital(fragment))


def _prospects(analysis: Analysis, options: tuple[Candidate, ...]) -> str:
    best, two = options[0], analysis.players == 2
    if best.wins:
        can = tr("The player to move can force a win.")
        if not two:
            can = tr("The player to move can stay safe.")
        wins, n = sum(option.wins for option in options), len(options)
        how = trn("{count} move out of {n} does it.", "{count} moves out of {n} do it.", wins, n=n)
        return joined(can, how, tr("It may take an obscure word.") if best.obscure else "")
    if (left := best.letters_left) == 1:
        return tr("The player to move is cornered: every letter that fits completes a word.")
    loses = tr("The player to move loses against best play.")
    if not two:
        loses = tr("The player to move loses if the others gang up.")
    end = trn("It ends within {count} letter.", "It ends within {count} letters.", left)
    return joined(loses, end)


class _Sheet(NamedTuple):
    """A crib sheet, as its words' costs. The smallest sorts first, and then the most familiar."""

    size: int
    rarest: int
    total: int
    costs: tuple[int, ...]

    @classmethod
    def of(cls, costs: list[int]) -> "_Sheet":
        return cls(len(costs), max(costs), sum(costs), tuple(costs))


def has_crib_sheet(variant: Variant, players: int) -> bool:
    return not variant.both_ends and players == 2


def crib_sheet(analysis: Analysis, fragment: str, progress: Progress = no_progress) -> Crib:
    """The fewest words that win from here, for whichever side can force the win."""
    if not has_crib_sheet(analysis.variant, analysis.players):
        raise GhostError(tr("A crib sheet is only for plain Ghost between two players."))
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
    if not shown and position.winning:
        side = tr("The player who opens wins.")
    elif not shown:
        side = tr("The player who goes second wins.")
    elif position.winning:
        side = tr("This is a win for the player to move after {fragment}.", fragment=shown)
    else:
        side = tr("This is a win for the player who made {fragment}.", fragment=shown)
    return joined(
        side,
        trn("{count} word is enough.", "These {count} words are enough.", size),
        tr("Always play the next letter of a word here that fits."),
        tr("Challenge if none does.") if analysis.referee.rules.bluffs else "",
    )
