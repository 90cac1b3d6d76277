"""Which theme a missed win belongs to."""

from ghost_desktop.engine.coach.analysis import Analysis
from ghost_desktop.engine.coach.themes import Theme
from ghost_desktop.game.moves import Call, Challenge, Extend, Move
from ghost_desktop.game.round import Round


def theme_of(analysis: Analysis, position: Round, move: Move) -> Theme | None:
    """Return the lesson for a move that threw away a win. The first that fits is chosen."""
    referee, fragment = analysis.referee, position.fragment
    if position.challenged:
        return Theme.ANSWERING
    if isinstance(move, Challenge) or referee.word_for(fragment) is None:
        return Theme.SMELLING
    if isinstance(move, Call):
        return (
            _theme_on_boards(analysis, *position.position)
            if analysis.several_boards
            else Theme.COUNTING
        )
    if not isinstance(move, Extend):
        return None  # giving up shows no mistake that a lesson mends
    options, played = analysis.options(fragment), analysis.option(position.position, move)
    if played is None:
        return Theme.CORNERED if referee.rules.bluffs else Theme.ANSWERING
    if analysis.several_boards:
        made = () if played.completes else (played.fragment,)
        return _theme_on_boards(analysis, *position.position, *made)
    best, plainest = options[0], analysis.variant.ways()[0]
    as_easy = (o.fragment for o in options if o.wins and o.obscure == best.obscure)
    if all(plainest.before(win) != fragment for win in as_easy):
        return Theme.TWO_ENDS
    if played.letters_left == 1 and ending_of(analysis, best.word, fragment):
        return Theme.ENDINGS
    tempting = analysis.example(move.fragment)
    if tempting and hidden_word(analysis, move.fragment, tempting):
        return Theme.HIDDEN_WORD
    if played.letters_left == 1 and analysis.options(move.fragment):
        return Theme.HIDDEN_WORD  # it was completed on the way to a longer one
    return Theme.ENDINGS if ending_of(analysis, best.word, fragment) else Theme.COUNTING


def _theme_on_boards(analysis: Analysis, *fragments: str) -> Theme:
    unsettled = any(analysis.count(fragment).is_open for fragment in fragments)
    return Theme.SETTLING if unsettled else Theme.TWO_BOARDS


def ending_of(analysis: Analysis, word: str, stem: str) -> str | None:
    """The common ending that makes `word` of `stem`, whose last letter may be doubled first."""
    rest = word.partition(stem)[2]
    endings = analysis.examples.endings
    return next((ending for ending in endings if rest in (ending, stem[-1] + ending)), None)


def hidden_word(analysis: Analysis, move: str, word: str) -> str | None:
    """The shorter word that stops the maker of `move` on the way to one that would have won."""

    def ends_on_mover(length: int) -> bool:
        return (length - len(move)) % analysis.players == 0

    if ends_on_mover(len(word)):
        return None
    variant = analysis.variant
    for length in range(len(move), len(word)):
        for piece in variant.pieces(word, length):
            if variant.fits(piece, move) and analysis.referee.ends_round(piece):
                return piece if ends_on_mover(length) else None
    return None
