"""A hint in three steps: whether you can win, a good move, and the word behind it."""

from ghost_desktop.engine.coach.analysis import Analysis
from ghost_desktop.engine.coach.results import Candidate, Hint
from ghost_desktop.engine.coach.wording import instruction, target
from ghost_desktop.game.moves import Answer, Challenge, Concede, Extend
from ghost_desktop.game.round import Round


def hint(analysis: Analysis, round_: Round) -> Hint:
    """For the player to move."""
    analysis.check(round_)
    fragment = round_.fragment
    word = analysis.example(fragment)
    if round_.challenged:
        return _answer(analysis, fragment, word) if word else _give_up(analysis, fragment)
    if word is None:
        return (_challenge if round_.can_challenge else _give_up)(analysis, fragment)
    options = analysis.options(fragment)
    best = options[0]
    if best.wins:
        return _win(analysis, fragment, best)
    if best.letters_left > 1:
        return _best_try(analysis, fragment, options)
    return _cornered(analysis, fragment, best)


def _answer(analysis: Analysis, fragment: str, word: str) -> Hint:
    start = word.index(fragment)
    outline = " ".join(
        analysis.capital("_" * start + fragment + "_" * (len(word) - start - len(fragment)))
    )
    steps = (
        f"You can still win: there is a word for {analysis.capital(fragment)}.",
        f"It has {len(word)} letters: {outline}",
        f"Answer “{word}”.",
    )
    return Hint(steps, Answer(word), word)


def _give_up(analysis: Analysis, fragment: str) -> Hint:
    steps = (
        "This round can’t be saved.",
        "All that is left is to give up.",
        f"No word in this dictionary fits {analysis.capital(fragment)}.",
    )
    return Hint(steps, Concede(), None)


def _challenge(analysis: Analysis, fragment: str) -> Hint:
    verb = analysis.variant.fit_verb
    steps = (
        _can_win(analysis) + ".",
        "Don’t add a letter. Challenge!",
        f"No word of {analysis.referee.rules.min_length} letters or more {verb} "
        f"{analysis.capital(fragment)}, so there can be no answer.",
    )
    return Hint(steps, Challenge(), None)


def _win(analysis: Analysis, fragment: str, best: Candidate) -> Hint:
    other = "your opponent" if analysis.players == 2 else "somebody else"
    steps = (
        _can_win(analysis) + (", but it may take an obscure word." if best.obscure else "."),
        instruction(analysis, fragment, best.fragment) + ".",
        f"Head for {target(analysis.variant, best)}, which ends on {other}.",
    )
    return Hint(steps, Extend(best.fragment), best.word)


def _best_try(analysis: Analysis, fragment: str, options: tuple[Candidate, ...]) -> Hint:
    polite = (o for o in options if o.letters_left > 1 and not analysis.is_adult(o.word))
    best = next(polite, options[0])
    longest = " That holds out longest." if best.letters_left == options[0].letters_left else ""
    two = analysis.players == 2
    hope = analysis.hope(best.fragment)
    if hope:
        slip = "your opponent slips, it ends on them" if two else "the others let you, you are safe"
        reason = f"Hope for “{hope}”: if {slip}."
    else:
        reason = (
            f"It leads to {target(analysis.variant, best)}. That ends on you, "
            "but a bluff or a wrong challenge could come first."
        )
    state = "You can’t force a win from here" if two else "The others can gang up on you from here"
    steps = (
        f"{state}, but {'a slip could still save you' if hope else 'you can play on'}.",
        f"{instruction(analysis, fragment, best.fragment)}.{longest}",
        reason,
    )
    return Hint(steps, Extend(best.fragment), hope or best.word)


def _cornered(analysis: Analysis, fragment: str, best: Candidate) -> Hint:
    """Every live move completes a word."""
    bluff = likely_bluff(analysis, fragment) if analysis.referee.rules.bluffs else None
    move = bluff or best.fragment
    advice = "Your best chance is a bluff." if bluff else "There is no way out."
    dodged = None if bluff and analysis.is_adult(best.word) else best.word
    dodge = f" It dodges “{dodged}”." if dodged else ""
    steps = (
        "You are cornered: every letter that fits completes a word.",
        f"{advice} {instruction(analysis, fragment, move)}.",
        f"No word fits {analysis.capital(move)}, so keep a straight face.{dodge}"
        if bluff
        else f"That spells “{best.word}”, and the round is over.",
    )
    return Hint(steps, Extend(move), dodged)


def likely_bluff(analysis: Analysis, fragment: str) -> str | None:
    """The dead fragment that looks most like the way to a word, and not to an adult one."""
    referee = analysis.referee
    if referee.is_full(fragment):
        return None
    rude = "".join(f"\n{word}" for word in analysis.adult)
    moves = (fragment + letter for letter in referee.letters)
    dead = (move for move in moves if referee.word_for(move) is None)
    return max(
        (move for move in dead if analysis.variant.anchored(move) not in rude),
        key=lambda move: [analysis.frequency(move[-size:]) for size in (4, 3, 2)],
        default=None,
    )


def _can_win(analysis: Analysis) -> str:
    if analysis.players == 2:
        return "You can force a win from here"
    return "You can stay safe whatever the others do"
