"""A hint in three steps: whether you can win, a good move, and the word behind it."""

from ghost_desktop.engine.coach.analysis import Analysis
from ghost_desktop.engine.coach.counts import tally
from ghost_desktop.engine.coach.results import Candidate, Hint
from ghost_desktop.engine.coach.wording import (
    call_advice,
    instruction,
    joined,
    leads_to,
    no_word_fits,
    reversal,
    why_call,
    why_move,
)
from ghost_desktop.game.moves import Answer, Call, Challenge, Concede, Extend
from ghost_desktop.game.round import Round
from ghost_desktop.messages import mark, tr, trn


def hint(analysis: Analysis, round_: Round) -> Hint:
    """Return a hint for the player to move."""
    analysis.check(round_)
    fragment = round_.fragment
    word = analysis.example(fragment)
    if round_.challenged:
        return _answer(analysis, fragment, word) if word else _give_up(analysis, fragment)
    if word is None:
        return (_challenge if round_.can_challenge else _give_up)(analysis, fragment)
    if round_.awaits_call:
        return _call(analysis, round_)
    options = analysis.moves(round_.position)
    best = options[0]
    if best.completes:
        return _cornered(analysis, round_.position[best.board], best)
    if analysis.several_boards:
        return _on_several_boards(analysis, round_, best)
    return _win(analysis, fragment, best) if best.wins else _best_try(analysis, fragment, options)


def _call(analysis: Analysis, round_: Round) -> Hint:
    call = Call(first=analysis.moves(round_.position)[0].wins)
    ahead = (_words_ahead(analysis, fragment) for fragment in round_.position)
    steps = (
        joined(*ahead, tr("Now count the letters.")),
        call_advice(call),
        why_call(analysis, round_),
    )
    return Hint(steps, call, None)


def _words_ahead(analysis: Analysis, fragment: str) -> str:
    shown = analysis.capital(fragment)
    match sorted(map(analysis.spelt, analysis.count(fragment).words), key=len):
        case [word]:
            return tr("{fragment} leads to “{word}”.", fragment=shown, word=word)
        case [word, other]:
            message = mark("{fragment} can lead to “{word}” or “{other}”.")
            return tr(message, fragment=shown, word=word, other=other)
    return no_word_fits(shown)


def _on_several_boards(analysis: Analysis, round_: Round, best: Candidate) -> Hint:
    """Some board still has a safe letter."""
    how = instruction(analysis, round_.position[best.board], best.fragment)
    if not best.wins:
        state = joined(tr("You can’t force a win from here."), tr("A slip could still save you."))
        return Hint((state, how, tally(analysis, round_)), best.move, None)
    method = tr("Leave an even number of safe letters, which are those that finish no word.")
    rare = tr("It may take an obscure word.") if best.obscure else ""
    steps = (joined(_can_win(analysis), method, rare), how, why_move(analysis, round_, best))
    return Hint(steps, best.move, None)


def _answer(analysis: Analysis, fragment: str, word: str) -> Hint:
    front, _, back = word.partition(fragment)
    shown = analysis.capital(fragment)
    gaps = " ".join("_" * len(front) + shown + "_" * len(back))
    steps = (
        tr("You can still win: there is a word for {fragment}.", fragment=shown),
        trn(
            "It has {count} letter: {gaps}", "It has {count} letters: {gaps}", len(word), gaps=gaps
        ),
        tr("Answer “{word}”.", word=analysis.spelt(word)),
    )
    return Hint(steps, Answer(word), word)


def _give_up(analysis: Analysis, fragment: str) -> Hint:
    why = no_word_fits(analysis.capital(fragment))
    steps = (tr("This round can’t be saved."), tr("All that is left is to give up."), why)
    return Hint(steps, Concede(), None)


def _challenge(analysis: Analysis, fragment: str) -> Hint:
    why = tr(
        "No word of {length} letters or more fits {fragment}, so there can be no answer.",
        length=analysis.referee.rules.min_length,
        fragment=analysis.capital(fragment),
    )
    return Hint((_can_win(analysis), tr("Don’t add a letter. Challenge!"), why), Challenge(), None)


def _win(analysis: Analysis, fragment: str, best: Candidate) -> Hint:
    word = analysis.spelt(best.word)
    if analysis.players == 2:
        why = tr("Head for “{word}”, which ends on your opponent.", word=word)
    else:
        why = tr("Head for “{word}”, which ends on somebody else.", word=word)
    steps = (
        joined(_can_win(analysis), tr("It may take an obscure word.") if best.obscure else ""),
        instruction(analysis, fragment, best.fragment),
        joined(why, reversal(analysis, best)),
    )
    return Hint(steps, Extend(best.fragment), best.word)


def _best_try(analysis: Analysis, fragment: str, options: tuple[Candidate, ...]) -> Hint:
    """Every move loses, but not at once."""
    polite = (o for o in options if o.letters_left > 1 and not analysis.is_adult(o.word))
    best = next(polite, options[0])
    longest = tr("That holds out longest.") if best.letters_left == options[0].letters_left else ""
    hope = analysis.hope(best.fragment)
    word = analysis.spelt(hope or "")
    if analysis.players == 2:
        state = tr("You can’t force a win from here.")
        why = tr("Hope for “{word}”: if your opponent slips, it ends on them.", word=word)
    else:
        state = tr("The others can gang up on you from here.")
        why = tr("Hope for “{word}”: if the others let you, you are safe.", word=word)
    if not hope:
        chance = tr("That ends on you, but a bluff or a wrong challenge could come first.")
        why = joined(leads_to(analysis, best), chance)
    steps = (
        joined(state, tr("A slip could still save you.") if hope else tr("You can play on.")),
        joined(instruction(analysis, fragment, best.fragment), longest),
        why,
    )
    return Hint(steps, Extend(best.fragment), hope or best.word)


def _cornered(analysis: Analysis, fragment: str, best: Candidate) -> Hint:
    """Every live move completes a word."""
    bluff = likely_bluff(analysis, fragment) if analysis.referee.rules.bluffs else None
    move = bluff or best.fragment
    word = None if bluff and analysis.is_adult(best.word) else best.word
    spelt = analysis.spelt(best.word)
    if bluff:
        advice, shown = tr("Your best chance is a bluff."), analysis.capital(bluff)
        why = tr("No word fits {fragment}, so keep a straight face.", fragment=shown)
        why = joined(why, tr("It dodges “{word}”.", word=spelt) if word else "")
    else:
        advice = tr("There is no way out.")
        why = tr("That spells “{word}”, and the round is over.", word=spelt)
    state = tr("You are cornered: every letter that fits completes a word.")
    steps = (state, joined(advice, instruction(analysis, fragment, move)), why)
    return Hint(steps, Extend(move, board=best.board), word)


def likely_bluff(analysis: Analysis, fragment: str) -> str | None:
    """The dead fragment that looks most like the way to a word, and not to an adult one."""
    referee = analysis.referee
    if referee.is_full(fragment):
        return None
    rude = "".join(f"\n{word}" for word in analysis.adult | referee.dictionary.wordlist.slurs)
    moves = (fragment + letter for letter in referee.letters)
    dead = (move for move in moves if referee.word_for(move) is None)
    return max(
        (move for move in dead if analysis.variant.anchored(move) not in rude),
        key=lambda move: [analysis.frequency(move[-size:]) for size in (4, 3, 2)],
        default=None,
    )


def _can_win(analysis: Analysis) -> str:
    if analysis.players == 2:
        return tr("You can force a win from here.")
    return tr("You can stay safe whatever the others do.")
