"""What makes a position fit for each kind of exercise, and how that exercise is put."""

from functools import cache

from ghost_desktop.engine.coach.diagnosis import ending_of, hidden_word
from ghost_desktop.engine.coach.exercises import LESSON_WORDS, Draft, Goal, Recipe, WordPosition
from ghost_desktop.engine.coach.hints import likely_bluff
from ghost_desktop.engine.coach.wording import listing
from ghost_desktop.game.moves import Answer, Challenge, Extend
from ghost_desktop.lexicon.lists.builtin import COMPLETE, builtin_list

_SELDOM = 80
"""The highest `Analysis.frequency` of a pair of letters that looks odd."""


def two_words(position: WordPosition) -> Draft | None:
    """Two named words, of which one ends on the learner."""
    win, lure = position.win, next((o for o in position.lures if o.letters_left > 1), None)
    if not (win and lure and len(position.options) <= 4):
        return None
    words = listing(sorted(f"“{option.word}”" for option in (win, lure)), "or")
    prompt = f"This could become {words}. Count the letters, and head for the right one."
    return Draft(position.fragment, prompt, Extend(win.fragment))


def own_count(position: WordPosition) -> Draft | None:
    draft = two_words(position)
    prompt = "No words are given this time. Think of two, count each, and play the winning letter."
    return draft and draft._replace(prompt=prompt)


def word_in_a_word(position: WordPosition) -> Draft | None:
    """The count of a long word is right, but a short one inside it comes first."""
    analysis, move = position.analysis, position.word[: len(position.fragment) + 1]
    trap = hidden_word(analysis, move, position.word)
    if not trap or len(position.word) - len(trap) < 3 or ending_of(position.word, trap):
        return None
    tempted = any(lure.fragment == move for lure in position.lures)
    if not (position.win and tempted and analysis.cost(trap) < LESSON_WORDS):
        return None
    prompt = f"“{position.word}” seems to end on the ghost. Look inside it, and find a better way."
    return Draft(position.fragment, prompt, Extend(position.win.fragment))


def new_ending(*endings: str) -> Recipe:
    """The plain word is one letter away, and one of these endings passes it on."""

    def recipe(position: WordPosition) -> Draft | None:
        if position.word not in (f"{position.fragment}e", f"{position.fragment}y"):
            return None
        if not (win := position.win) or ending_of(win.word, position.fragment) not in endings:
            return None
        players = "Three are playing. " if position.analysis.players == 3 else ""
        prompt = f"{players}“{position.word}” would end on you. Start another ending."
        return Draft(position.fragment, prompt, Extend(win.fragment))

    return recipe


_BLUFF_OR_REAL = "Is the ghost bluffing? Challenge if it is. If not, add a letter."


def a_bluff(position: WordPosition) -> Draft | None:
    """A cornered ghost has dodged a word with a letter that no dictionary of ours allows."""
    bluff = _good_bluff(position)
    return Draft(bluff, _BLUFF_OR_REAL, Challenge()) if bluff else None


def no_bluff(position: WordPosition) -> Draft | None:
    """It looks odd, but it is real, and every letter that fits wins."""
    if not (
        _looks_odd(position) and position.win and all(option.wins for option in position.options)
    ):
        return None
    return Draft(position.fragment, _BLUFF_OR_REAL, Extend(position.win.fragment))


_CORNERED_OR_NOT = "Are you cornered? If a word gets you out, head for it. If none does, bluff."


def cornered(position: WordPosition) -> Draft | None:
    bluff = _good_bluff(position)
    return Draft(position.fragment, _CORNERED_OR_NOT, Extend(bluff), Goal.BLUFF) if bluff else None


def not_cornered(position: WordPosition) -> Draft | None:
    """The first word that comes to mind is one letter away, but another wins."""
    first = position.analysis.example(position.fragment)
    if not (position.win and first and len(first) == len(position.fragment) + 1):
        return None
    return Draft(position.fragment, _CORNERED_OR_NOT, Extend(position.win.fragment))


def challenged(position: WordPosition) -> Draft | None:
    word = position.analysis.example(position.fragment)
    if not (word and len(word) > len(position.fragment) + 2 and _looks_odd(position)):
        return None
    shown, verb = position.analysis.capital(position.fragment), position.analysis.variant.fit_verb
    prompt = f"You have been challenged. Name a word that {verb} {shown}."
    return Draft(position.fragment, prompt, Answer(word))


def at_the_start(position: WordPosition) -> Draft | None:
    """Every letter at the end loses."""
    before, _, after = position.word.partition(position.fragment)
    if (
        len(position.fragment) > 5
        or not before
        or position.analysis.need(before[-1] + position.fragment) is None
    ):
        return None
    if after and position.analysis.need(position.fragment + after[0]) is not None:
        return None
    at_the_end = [o for o in position.options if o.fragment[:-1] == position.fragment]
    if not position.win or any(o.wins for o in at_the_end):
        return None
    lure = next((option for option in position.lures if option in at_the_end), None)
    if lure is None:
        return None
    prompt = f"Adding at the end leads to “{lure.word}”, which ends on you. Try the other end."
    return Draft(position.fragment, prompt, Extend(position.win.fragment))


def either_end(position: WordPosition) -> Draft | None:
    if not (
        len(position.fragment) <= 5
        and position.win
        and position.lures
        and len(position.options) <= 8
    ):
        return None
    prompt = "Look at both ends, count, and play the winning letter."
    return Draft(position.fragment, prompt, Extend(position.win.fragment))


def _looks_odd(position: WordPosition) -> bool:
    """Its last two letters seldom meet, and it is not a short word itself."""
    is_word = position.analysis.referee.dictionary.rank(position.fragment) is not None
    short = len(position.fragment) <= 4
    return short and not is_word and position.analysis.frequency(position.fragment[-2:]) <= _SELDOM


def _good_bluff(position: WordPosition) -> str | None:
    if not (position.cornered and position.lures and len(position.fragment) >= 4):
        return None
    bluff = likely_bluff(position.analysis, position.fragment)
    if bluff is None or not position.analysis.frequency(bluff[-4:]):
        return None
    return None if position.analysis.variant.anchored(bluff) in _every_word() else bluff


@cache
def _every_word() -> str:
    return "\n" + builtin_list(COMPLETE).text
