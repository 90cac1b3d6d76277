"""Sentences that hints, reviews, practice, lessons and the explorer share."""

from dataclasses import replace

from ghost_desktop.engine.coach.analysis import Analysis
from ghost_desktop.engine.coach.counts import tally
from ghost_desktop.engine.coach.results import Candidate
from ghost_desktop.game.moves import Call, Move
from ghost_desktop.game.round import Round
from ghost_desktop.game.variant import Way
from ghost_desktop.messages import mark, tr, trn

_INSTRUCTIONS = {
    Way.END: mark("Add {letter} at the end, making {fragment}."),
    Way.START: mark("Add {letter} at the start, making {fragment}."),
    Way.REVERSED_END: mark("Reverse, then add {letter} at the end, making {fragment}."),
    Way.REVERSED_START: mark("Reverse, then add {letter} at the start, making {fragment}."),
}
_MOST_STARTS = 3


def joined(*sentences: str) -> str:
    """Join whole sentences, leaving out the empty ones."""
    return " ".join(filter(None, sentences))


def instruction(analysis: Analysis, before: str, after: str) -> str:
    """Say how to make a move, such as “Add S at the start, making SPA.”"""
    move = analysis.referee.rules.move_to((before,), after)
    assert move is not None
    letter, shown = analysis.capital(move.letter), analysis.capital(after)
    if not before:
        return tr("Open with {letter}.", letter=letter)
    if not analysis.variant.both_ends:
        return tr("Add {letter}, making {fragment}.", letter=letter, fragment=shown)
    return tr(_INSTRUCTIONS[move.way], letter=letter, fragment=shown)


def call_advice(call: Call) -> str:
    return tr("Choose to start.") if call.first else tr("Let your opponent start.")


def reversal(analysis: Analysis, option: Candidate) -> str:
    """Warn that the fragment is backwards in the word behind a move. Empty if it is not."""
    fits = analysis.variant.fits(option.word, option.fragment)
    return "" if fits else tr("That takes a reversal.")


def leads_to(analysis: Analysis, option: Candidate) -> str:
    shown = analysis.capital(option.fragment)
    said = tr("{fragment} leads to “{word}”.", fragment=shown, word=analysis.spelt(option.word))
    return joined(said, reversal(analysis, option))


def no_word_fits(shown: str) -> str:
    return tr("No word fits {fragment}.", fragment=shown)


def missed_win(analysis: Analysis, round_: Round) -> str:
    """Say what would have won for the player to move. Empty if nothing would."""
    word, saving = analysis.example(round_.fragment), analysis.winning_moves(round_)
    if not saving:
        return ""
    if round_.awaits_call:
        if saving == (Call(first=True),):
            return joined(tr("Starting would have won."), why_call(analysis, round_))
        return joined(tr("Going second would have won."), why_call(analysis, round_))
    if word is None:
        shown = analysis.capital(round_.fragment)
        return tr("No word fits {fragment}, so a challenge would have won.", fragment=shown)
    if round_.challenged:
        return tr("Answering “{word}” would have won.", word=analysis.spelt(word))
    best = analysis.moves(round_.position)[0]
    message = mark("{fragment} would have won, heading for “{word}”.")
    if analysis.several_boards:
        return tr("{fragment} would have won.", fragment=analysis.capital(best.fragment))
    if analysis.players > 2:
        message = mark("{fragment} would have been safe, heading for “{word}”.")
    said = tr(message, fragment=analysis.capital(best.fragment), word=analysis.spelt(best.word))
    return joined(said, reversal(analysis, best))


def why_move(analysis: Analysis, round_: Round, option: Candidate) -> str:
    """Say where a live move leads, and count the letters to show who loses there."""
    if analysis.several_boards:
        return tally(analysis, imagined(round_, option.move))
    return joined(leads_to(analysis, option), counting(analysis, round_, option.word))


def why_call(analysis: Analysis, round_: Round) -> str:
    """Show who wins a deal, by what would happen if the caller started."""
    started = imagined(round_, Call(first=True))
    options = analysis.moves(round_.position)
    if analysis.several_boards:
        suppose = tr("Suppose that {name} starts.", name=round_.setup.name(round_.to_move))
        if round_.setup.is_you(round_.to_move):
            suppose = tr("Suppose that you start.")
        return joined("" if options[0].wins else suppose, tally(analysis, started))
    if options[0].wins:
        return why_move(analysis, started, options[0])
    by_familiarity = sorted(options, key=lambda option: analysis.cost(option.word))
    likely = [option for option in by_familiarity if not option.obscure] or by_familiarity[:1]
    return joined(
        *(leads_to(analysis, option) for option in likely[:_MOST_STARTS]),
        tr("Whoever starts can be made to play the last letter."),
    )


def imagined(round_: Round, move: Move) -> Round:
    """Return the round after a move that does not end it."""
    return replace(round_, moves=(*round_.moves, move))


def counting(analysis: Analysis, round_: Round, word: str) -> str:
    """Say whose letter ends a word: “JUMBLE has 6 letters. The even ones are Wisp’s.”"""
    setup, length, seats, dealt = round_.setup, len(word), len(round_.order), len(round_.deal)
    seat = next(seat for seat in round_.order if round_.place(seat) == (length - 1) % seats)
    earlier = ", ".join(map(str, range(length - seats, dealt, -seats)[::-1]))
    # Places would mislead if letters go at both ends, and so would “odd” after a deal.
    if not earlier or setup.rules.variant.both_ends or (dealt and seats == 2):
        yours, theirs = (
            mark("The last one played is yours."),
            mark("The last one played is {name}’s."),
        )
    elif seats > 2:
        yours = mark("Letters {earlier} and {last} are yours.")
        theirs = mark("Letters {earlier} and {last} are {name}’s.")
    elif length % 2:
        yours, theirs = mark("The odd ones are yours."), mark("The odd ones are {name}’s.")
    else:
        yours, theirs = mark("The even ones are yours."), mark("The even ones are {name}’s.")
    shown, whose = setup.capital(analysis.spelt(word)), yours if setup.is_you(seat) else theirs
    return joined(
        trn("{word} has {count} letter.", "{word} has {count} letters.", length, word=shown),
        tr(whose, name=setup.name(seat), earlier=earlier, last=length),
    )


def answer_only(shown: str) -> str:
    return tr(
        "{word} is a word, but so few people know it that it only answers a challenge, "
        "and does not end the round.",
        word=shown,
    )
