"""What makes a position fit for each kind of exercise, and how that exercise is put."""

from ghost_desktop.engine.coach.diagnosis import ending_of, hidden_word
from ghost_desktop.engine.coach.exercises import (
    LESSON_WORDS,
    SOURCE_WORDS,
    Draft,
    Recipe,
    WordPosition,
)
from ghost_desktop.engine.coach.hints import likely_bluff
from ghost_desktop.engine.coach.results import Count, Goal
from ghost_desktop.engine.coach.wording import joined
from ghost_desktop.game.moves import Answer, Call, Challenge, Extend
from ghost_desktop.messages import mark, tr

_SELDOM = 80
"""The highest `Analysis.frequency` of a pair of letters that looks odd."""
_SAFE_LETTERS = range(1, 5)


def two_words(position: WordPosition) -> Draft | None:
    """Two named words, of which one ends on the learner."""
    win, lure = position.win, next((o for o in position.lures if o.letters_left > 1), None)
    if not (win and lure and len(position.options) <= 4):
        return None
    first, second = map(position.analysis.spelt, sorted((win.word, lure.word)))
    prompt = tr(
        "This could become “{first}” or “{second}”. Count the letters, and head for the right one.",
        first=first,
        second=second,
    )
    return Draft(position.fragment, prompt, Extend(win.fragment))


def own_count(position: WordPosition) -> Draft | None:
    """Like `two_words`, but the learner must think of the words."""
    draft = two_words(position)
    prompt = tr(
        "No words are given this time. Think of two, count each, and play the winning letter."
    )
    return draft and draft._replace(prompt=prompt)


def word_in_a_word(position: WordPosition) -> Draft | None:
    """The count of a long word is right, but a short one inside it comes first."""
    analysis, word = position.analysis, position.word
    move = word[: len(position.fragment) + 1]
    trap = hidden_word(analysis, move, word)
    if not trap or len(word) - len(trap) < 3 or ending_of(analysis, word, trap):
        return None
    tempted = any(lure.fragment == move for lure in position.lures)
    if not (position.win and tempted and analysis.cost(trap) < LESSON_WORDS):
        return None
    prompt = mark("“{word}” seems to end on the ghost. Look inside it, and find a better way.")
    return Draft(
        position.fragment, tr(prompt, word=analysis.spelt(word)), Extend(position.win.fragment)
    )


def new_ending(even: int | None = None) -> Recipe:
    """The plain word is one letter away, and an ending passes it on.

    `even` asks for the one at that place in the language's `even_endings`. With None, any will do.
    """

    def recipe(position: WordPosition) -> Draft | None:
        analysis, word, examples = position.analysis, position.word, position.analysis.examples
        if word[:-1] != position.fragment or word[-1] not in examples.last_letters:
            return None
        if not (win := position.win) or not (ending := ending_of(analysis, win.word, word[:-1])):
            return None
        if even is not None and ending != examples.alphabet.fold(examples.even_endings[even]):
            return None
        players = tr("Three are playing.") if analysis.players == 3 else ""
        task = tr("“{word}” would end on you. Start another ending.", word=analysis.spelt(word))
        return Draft(position.fragment, joined(players, task), Extend(win.fragment))

    return recipe


_BLUFF_OR_REAL = mark("Is the ghost bluffing? Challenge if it is. If not, add a letter.")


def a_bluff(position: WordPosition) -> Draft | None:
    """A cornered ghost has dodged a word with a letter that no dictionary of ours allows."""
    bluff = _good_bluff(position)
    return Draft(bluff, tr(_BLUFF_OR_REAL), Challenge()) if bluff else None


def no_bluff(position: WordPosition) -> Draft | None:
    """It looks odd, but it is real, and every letter that fits wins."""
    if not (_looks_odd(position) and position.win and all(o.wins for o in position.options)):
        return None
    return Draft(position.fragment, tr(_BLUFF_OR_REAL), Extend(position.win.fragment))


_CORNERED_OR_NOT = mark(
    "Are you cornered? If a word gets you out, head for it. If none does, bluff."
)


def cornered(position: WordPosition) -> Draft | None:
    bluff = _good_bluff(position)
    return (
        Draft(position.fragment, tr(_CORNERED_OR_NOT), Extend(bluff), Goal.BLUFF) if bluff else None
    )


def not_cornered(position: WordPosition) -> Draft | None:
    """The first word that comes to mind is one letter away, but another wins."""
    first = position.analysis.example(position.fragment)
    if not (position.win and first and len(first) == len(position.fragment) + 1):
        return None
    return Draft(position.fragment, tr(_CORNERED_OR_NOT), Extend(position.win.fragment))


def challenged(position: WordPosition) -> Draft | None:
    word = position.analysis.example(position.fragment)
    if not (word and len(word) > len(position.fragment) + 2 and _looks_odd(position)):
        return None
    prompt = mark("You have been challenged. Name a word that starts with {fragment}.")
    if position.analysis.variant.both_ends:
        prompt = mark("You have been challenged. Name a word that contains {fragment}.")
    shown = position.analysis.capital(position.fragment)
    return Draft(position.fragment, tr(prompt, fragment=shown), Answer(word))


def at_the_start(position: WordPosition) -> Draft | None:
    """Every letter at the end loses."""
    fragment, need = position.fragment, position.analysis.need
    before, _, after = position.word.partition(fragment)
    if len(fragment) > 5 or not before or need(before[-1] + fragment) is None:
        return None
    if after and need(fragment + after[0]) is not None:
        return None
    at_the_end = [o for o in position.options if o.fragment[:-1] == position.fragment]
    if not position.win or any(o.wins for o in at_the_end):
        return None
    lure = next((option for option in position.lures if option in at_the_end), None)
    if lure is None:
        return None
    prompt = mark("Adding at the end leads to “{word}”, which ends on you. Try the other end.")
    word = position.analysis.spelt(lure.word)
    return Draft(fragment, tr(prompt, word=word), Extend(position.win.fragment))


def either_end(position: WordPosition) -> Draft | None:
    """A short fragment with few moves, of which one wins and one is a lure."""
    few_moves = len(position.fragment) <= 5 and len(position.options) <= 8
    if not (few_moves and position.win and position.lures):
        return None
    prompt = tr("Look at both ends, count, and play the winning letter.")
    return Draft(position.fragment, prompt, Extend(position.win.fragment))


def call_from_words(position: WordPosition) -> Draft | None:
    """Each of two boards leads to one word, which is named."""
    counts = _short_counts(position)
    if not counts or not all(count.only for count in counts):
        return None
    first, second = (position.analysis.spelt(count.words[0]) for count in counts)
    prompt = mark("These lead only to “{first}” and “{second}”. Add up the safe letters, and call.")
    call = Call(first=position.options[0].wins)
    return Draft(position.deal, tr(prompt, first=first, second=second), call)


def own_call(position: WordPosition) -> Draft | None:
    draft = call_from_words(position)
    prompt = tr("No words are given this time. Find one for each board, add up, and call.")
    return draft and draft._replace(prompt=prompt)


def settle_from_words(position: WordPosition) -> Draft | None:
    """The first board leads to one word, and the second can go either way."""
    counts = _short_counts(position)
    if not counts or not counts[0].only or not counts[1].is_open or position.options[0].obscure:
        return None
    first, second = map(position.analysis.spelt, sorted(counts[1].words))
    prompt = tr(
        "One board leads only to “{word}”. The other could become “{first}” or “{second}”. "
        "Leave an even total.",
        word=position.analysis.spelt(counts[0].words[0]),
        first=first,
        second=second,
    )
    return Draft(position.deal, prompt, position.options[0].move)


def own_settling(position: WordPosition) -> Draft | None:
    draft = settle_from_words(position)
    prompt = tr("No words are given this time. Find the open board, and leave an even total.")
    return draft and draft._replace(prompt=prompt)


def both_open(position: WordPosition) -> Draft | None:
    """Whoever starts must settle a board first."""
    counts = _short_counts(position)
    if not counts or not all(count.is_open for count in counts) or position.options[0].wins:
        return None
    prompt = tr("Can each of these boards still go either way? Make your call.")
    return Draft(position.deal, prompt, Call(first=False))


def _short_counts(position: WordPosition) -> list[Count]:
    """Count each board. Empty unless all have a few safe letters, before well-known words."""
    analysis = position.analysis
    counts = [analysis.count(fragment) for fragment in position.boards]
    easy = all(
        count.letters(word) in _SAFE_LETTERS and analysis.cost(word) < SOURCE_WORDS
        for count in counts
        for word in count.words
    )
    return counts if easy and not analysis.is_hard_to_see(position.boards) else []


def _looks_odd(position: WordPosition) -> bool:
    """Its last two letters seldom meet, and it is not a short word itself."""
    is_word = position.analysis.referee.dictionary.rank(position.fragment) is not None
    short = len(position.fragment) <= 4
    return short and not is_word and position.analysis.frequency(position.fragment[-2:]) <= _SELDOM


def _good_bluff(position: WordPosition) -> str | None:
    """Return a believable bluff for a cornered player, which not even Complete has a word for."""
    if not (position.cornered and position.lures and len(position.fragment) >= 4):
        return None
    bluff = likely_bluff(position.analysis, position.fragment)
    if bluff is None or not position.analysis.frequency(bluff[-4:]):
        return None
    rarer_words = position.analysis.referee.dictionary.rarer_words
    return None if position.analysis.variant.anchored(bluff) in rarer_words else bluff
