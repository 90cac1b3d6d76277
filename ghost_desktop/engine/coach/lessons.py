"""A lesson for each theme: a method in a few lines, and the exercises that practise it."""

from random import Random
from typing import NamedTuple

from ghost_desktop.engine.coach import recipes
from ghost_desktop.engine.coach.exercises import Recipe
from ghost_desktop.engine.coach.themes import Theme
from ghost_desktop.game.variant import Variant
from ghost_desktop.lexicon.examples import Examples
from ghost_desktop.messages import mark, tr


class ExerciseKind(NamedTuple):
    """One kind of exercise, and the game that it is drawn from."""

    recipe: Recipe
    variant: Variant = Variant.GHOST
    players: int = 2
    boards: int = 1


class Lesson(NamedTuple):
    """Its texts are translated when they are shown."""

    summary: str
    method: tuple[str, ...]
    kinds: tuple[ExerciseKind, ...]
    shuffled: bool = False
    """Whether a fixed order would give the answers away."""

    def method_text(self, examples: Examples) -> str:
        """Return the method in the player's language, with these examples."""
        fields = _fields(examples)
        return "\n\n".join(tr(line, **fields) for line in self.method)

    def plan(self, rng: Random) -> list[ExerciseKind]:
        """Return the kinds of exercise in the order in which to ask them."""
        return rng.sample(self.kinds, len(self.kinds)) if self.shuffled else list(self.kinds)


def _fields(examples: Examples) -> dict[str, str]:
    counted = examples.alphabet.fold(examples.two_safe)
    endings = {
        "endings": ", ".join(f"-{ending}" for ending in examples.odd_endings),
        "ending": f"-{examples.even_endings[0]}",
        "other_ending": f"-{examples.even_endings[1]}",
    }
    return endings | examples.capitals(
        long=examples.hidden[0],
        short=examples.hidden[1],
        letter=examples.last_letters[0],
        other_letter=examples.last_letters[1],
        five=examples.three_more[0],
        eight=examples.three_more[1],
        word=examples.two_more[0],
        other_word=examples.two_more[1],
        joined=examples.seam[0],
        seam=examples.seam[1],
        counted=examples.two_safe,
        fragment=counted[:-3],
        first=counted[-3],
        second=counted[-2],
    )


LESSONS = {
    Theme.COUNTING: Lesson(
        mark("Know whose letter ends a word before you head for it."),
        (
            mark("Before you add a letter, think of the word that you are heading for."),
            mark("Count its missing letters, starting with your own: mine, theirs, mine, theirs."),
            mark(
                "Whoever gets the last one loses. With two players, you want an even number "
                "missing."
            ),
        ),
        (
            ExerciseKind(recipes.two_words),
            ExerciseKind(recipes.two_words),
            ExerciseKind(recipes.own_count),
        ),
    ),
    Theme.HIDDEN_WORD: Lesson(
        mark("A long word is no use if a short one comes first."),
        (
            mark("The first word to be completed ends the round, whatever you had in mind."),
            mark(
                "Spell your word slowly from the fourth letter on. {long} never gets past {short}."
            ),
            mark("If you find a word inside, that is the one to count."),
        ),
        (ExerciseKind(recipes.word_in_a_word),) * 3,
    ),
    Theme.ENDINGS: Lesson(
        mark("When a word would end on you, end it another way."),
        (
            mark(
                "A word’s last {letter} or {other_letter} can often give way to a longer ending. "
                "Count again."
            ),
            mark(
                "With two players you need an odd number more: {five} has five letters, "
                "{eight} eight. Try {endings}."
            ),
            mark(
                "{word} and {other_word} add two. Against one player that only buys time, but "
                "among three or more, {ending} and {other_ending} pass the word to somebody else."
            ),
        ),
        (
            ExerciseKind(recipes.new_ending()),
            ExerciseKind(recipes.new_ending()),
            ExerciseKind(recipes.new_ending(even=0), players=3),
            ExerciseKind(recipes.new_ending(even=1), players=3),
        ),
    ),
    Theme.SMELLING: Lesson(
        mark("Tell a bluff from a word that only looks odd."),
        (
            mark(
                "Cover the last letter. Was its player about to complete a word? Then they had a "
                "reason to bluff."
            ),
            mark("Say the fragment aloud in more than one way, and try each vowel after it."),
            mark("A motive and no word: challenge. An odd look alone is not enough."),
        ),
        (ExerciseKind(recipes.a_bluff), ExerciseKind(recipes.no_bluff)) * 2,
        shuffled=True,
    ),
    Theme.CORNERED: Lesson(
        mark("Bluff when every real letter loses, and only then."),
        (
            mark("First run through the alphabet. A real way out is safer than any bluff."),
            mark("If every letter that fits completes a word, a bluff costs you nothing."),
            mark(
                "Choose a letter that reads well after the last two, as if a longer word "
                "were coming."
            ),
        ),
        (ExerciseKind(recipes.cornered), ExerciseKind(recipes.not_cornered)) * 2,
        shuffled=True,
    ),
    Theme.ANSWERING: Lesson(
        mark("Meet a challenge, even on letters that look hopeless."),
        (
            mark("Any word that fits wins, no matter whose letter would have ended it."),
            mark("Try each vowel next, then L, R and H. Let the letters sound in a new way."),
            mark(
                "Split the fragment: it may be the seam of two words, like the {seam} in {joined}."
            ),
        ),
        (
            ExerciseKind(recipes.challenged),
            ExerciseKind(recipes.challenged),
            ExerciseKind(recipes.challenged, Variant.SUPERGHOST),
        ),
    ),
    Theme.TWO_ENDS: Lesson(
        mark("In Superghost, the way out is often at the start."),
        (
            mark(
                "In Superghost a letter may go at either end, so the fragment can be a "
                "word’s middle."
            ),
            mark("Run through the alphabet in front of it too."),
            mark("Count as usual: only the word’s length matters, not the end at which it grows."),
        ),
        (
            ExerciseKind(recipes.at_the_start, Variant.SUPERGHOST),
            ExerciseKind(recipes.at_the_start, Variant.SUPERGHOST),
            ExerciseKind(recipes.either_end, Variant.SUPERGHOST),
        ),
    ),
    Theme.TWO_BOARDS: Lesson(
        mark("In Twin Ghost, add up the safe letters before you call."),
        (
            mark(
                "A safe letter finishes no word. {fragment} has two on the way to {counted}: "
                "{first} and {second}."
            ),
            mark("Add up both boards. Whoever plays the last safe letter wins."),
            mark("If the total is odd, choose to start. If it is even, go second."),
        ),
        (
            ExerciseKind(recipes.call_from_words, boards=2),
            ExerciseKind(recipes.call_from_words, boards=2),
            ExerciseKind(recipes.own_call, boards=2),
        ),
    ),
    Theme.SETTLING: Lesson(
        mark("In Twin Ghost, whoever settles the last open board wins."),
        (
            mark("A board is open while the next letter can make its count odd or even."),
            mark("If one is open, count the other first. Then settle it to leave an even total."),
            mark("If both are open, let your opponent settle one. Then make the other match."),
        ),
        (
            ExerciseKind(recipes.settle_from_words, boards=2),
            ExerciseKind(recipes.own_settling, boards=2),
            ExerciseKind(recipes.both_open, boards=2),
        ),
    ),
}
