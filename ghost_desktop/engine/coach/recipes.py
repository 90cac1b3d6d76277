"""What makes a position fit for each kind of exercise, and how that exercise is put."""

from functools import cache

from ghost_desktop.engine.coach.diagnosis import ending_of, hidden_word
from ghost_desktop.engine.coach.exercises import LESSON_WORDS, Draft, Goal, Recipe, Spot
from ghost_desktop.engine.coach.hints import likely_bluff
from ghost_desktop.engine.coach.wording import listing
from ghost_desktop.game.moves import Answer, Challenge, Extend
from ghost_desktop.lexicon.lists.builtin import COMPLETE, builtin_list

_SELDOM = 80
"""The highest `Analysis.frequency` of a pair of letters that looks odd."""


def two_words(spot: Spot) -> Draft | None:
    """Two named words, of which one ends on the learner."""
    win, lure = spot.win, next((o for o in spot.lures if o.letters_left > 1), None)
    if not (win and lure and len(spot.options) <= 4):
        return None
    words = listing(sorted(f"“{option.word}”" for option in (win, lure)), "or")
    prompt = f"This could become {words}. Count the letters, and head for the right one."
    return Draft(spot.fragment, prompt, Extend(win.fragment))


def own_count(spot: Spot) -> Draft | None:
    draft = two_words(spot)
    prompt = "No words are given this time. Think of two, count each, and play the winning letter."
    return draft and draft._replace(prompt=prompt)


def word_in_a_word(spot: Spot) -> Draft | None:
    """The count of a long word is right, but a short one inside it comes first."""
    analysis, move = spot.analysis, spot.word[: len(spot.fragment) + 1]
    trap = hidden_word(analysis, move, spot.word)
    if not trap or len(spot.word) - len(trap) < 3 or ending_of(spot.word, trap):
        return None
    tempted = any(lure.fragment == move for lure in spot.lures)
    if not (spot.win and tempted and analysis.cost(trap) < LESSON_WORDS):
        return None
    prompt = f"“{spot.word}” seems to end on the ghost. Look inside it, and find a better way."
    return Draft(spot.fragment, prompt, Extend(spot.win.fragment))


def new_ending(*endings: str) -> Recipe:
    """The plain word is one letter away, and one of these endings passes it on."""

    def recipe(spot: Spot) -> Draft | None:
        if spot.word not in (f"{spot.fragment}e", f"{spot.fragment}y"):
            return None
        if not (win := spot.win) or ending_of(win.word, spot.fragment) not in endings:
            return None
        players = "Three are playing. " if spot.analysis.players == 3 else ""
        prompt = f"{players}“{spot.word}” would end on you. Start another ending."
        return Draft(spot.fragment, prompt, Extend(win.fragment))

    return recipe


_BLUFF_OR_REAL = "Is the ghost bluffing? Challenge if it is. If not, add a letter."


def a_bluff(spot: Spot) -> Draft | None:
    """A cornered ghost has dodged a word with a letter that no dictionary of ours allows."""
    bluff = _good_bluff(spot)
    return Draft(bluff, _BLUFF_OR_REAL, Challenge()) if bluff else None


def no_bluff(spot: Spot) -> Draft | None:
    """It looks odd, but it is real, and every letter that fits wins."""
    if not (_looks_odd(spot) and spot.win and all(option.wins for option in spot.options)):
        return None
    return Draft(spot.fragment, _BLUFF_OR_REAL, Extend(spot.win.fragment))


_CORNERED_OR_NOT = "Are you cornered? If a word gets you out, head for it. If none does, bluff."


def cornered(spot: Spot) -> Draft | None:
    bluff = _good_bluff(spot)
    return Draft(spot.fragment, _CORNERED_OR_NOT, Extend(bluff), Goal.BLUFF) if bluff else None


def not_cornered(spot: Spot) -> Draft | None:
    """The first word that comes to mind is one letter away, but another wins."""
    first = spot.analysis.example(spot.fragment)
    if not (spot.win and first and len(first) == len(spot.fragment) + 1):
        return None
    return Draft(spot.fragment, _CORNERED_OR_NOT, Extend(spot.win.fragment))


def challenged(spot: Spot) -> Draft | None:
    word = spot.analysis.example(spot.fragment)
    if not (word and len(word) > len(spot.fragment) + 2 and _looks_odd(spot)):
        return None
    shown, verb = spot.analysis.capital(spot.fragment), spot.analysis.variant.fit_verb
    prompt = f"You have been challenged. Name a word that {verb} {shown}."
    return Draft(spot.fragment, prompt, Answer(word))


def at_the_start(spot: Spot) -> Draft | None:
    """Every letter at the end loses."""
    before, _, after = spot.word.partition(spot.fragment)
    if (
        len(spot.fragment) > 5
        or not before
        or spot.analysis.need(before[-1] + spot.fragment) is None
    ):
        return None
    if after and spot.analysis.need(spot.fragment + after[0]) is not None:
        return None
    at_the_end = [o for o in spot.options if o.fragment[:-1] == spot.fragment]
    if not spot.win or any(o.wins for o in at_the_end):
        return None
    lure = next((option for option in spot.lures if option in at_the_end), None)
    if lure is None:
        return None
    prompt = f"Adding at the end leads to “{lure.word}”, which ends on you. Try the other end."
    return Draft(spot.fragment, prompt, Extend(spot.win.fragment))


def either_end(spot: Spot) -> Draft | None:
    if not (len(spot.fragment) <= 5 and spot.win and spot.lures and len(spot.options) <= 8):
        return None
    prompt = "Look at both ends, count, and play the winning letter."
    return Draft(spot.fragment, prompt, Extend(spot.win.fragment))


def _looks_odd(spot: Spot) -> bool:
    """Its last two letters seldom meet, and it is not a short word itself."""
    is_word = spot.analysis.referee.dictionary.rank(spot.fragment) is not None
    short = len(spot.fragment) <= 4
    return short and not is_word and spot.analysis.frequency(spot.fragment[-2:]) <= _SELDOM


def _good_bluff(spot: Spot) -> str | None:
    if not (spot.cornered and spot.lures and len(spot.fragment) >= 4):
        return None
    bluff = likely_bluff(spot.analysis, spot.fragment)
    if bluff is None or not spot.analysis.frequency(bluff[-4:]):
        return None
    return None if spot.analysis.variant.anchored(bluff) in _every_word() else bluff


@cache
def _every_word() -> str:
    return "\n" + builtin_list(COMPLETE).text
