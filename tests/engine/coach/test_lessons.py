import re
from random import Random

import pytest

from ghost_desktop.engine.coach import recipes
from ghost_desktop.engine.coach.exercises import draw, follow_exercise, solution_text
from ghost_desktop.engine.coach.lessons import LESSONS
from ghost_desktop.engine.coach.results import Goal
from ghost_desktop.engine.coach.themes import Theme
from ghost_desktop.errors import GhostError
from ghost_desktop.game.moves import Answer, Call, Challenge, Extend, IllegalMove
from ghost_desktop.game.variant import Variant
from ghost_desktop.lexicon.shipped import offensive_words
from tests.engine.coach.games import coached
from tests.engine.coach.test_boards import Table
from tests.plain_solver import PlainSolver
from tests.support import everyday


def test_every_theme_has_a_lesson_with_a_few_exercises():
    assert list(LESSONS) == list(Theme)
    assert all(len(lesson.kinds) >= 3 and lesson.method for lesson in LESSONS.values())


TWIN = (Theme.TWO_BOARDS, Theme.SETTLING)


@pytest.mark.parametrize("theme", [theme for theme in Theme if theme not in TWIN])
def test_exercises_agree_with_the_plain_solver_and_use_familiar_words(everyday_analysis, theme):
    rng, words, seen = Random(1), everyday().wordlist.words(), []
    for kind in LESSONS[theme].plan(rng):
        analysis = everyday_analysis(kind.variant, kind.players)
        exercise = draw(analysis, kind.recipe, rng, seen)
        position, fragment = exercise.position, exercise.position.fragment
        assert fragment not in seen
        seen.append(fragment)
        assert (position.to_move, len(position.order)) == (0, kind.players)
        fitting = [w for w in words if fragment in w and kind.variant.fits(w, fragment)]
        plain = PlainSolver(fitting, kind.variant, players=kind.players)
        moves = plain.moves(fragment)
        assert follow_exercise(analysis, exercise, exercise.solution).wins
        said = [exercise.prompt, solution_text(analysis, exercise)]
        if position.challenged:
            assert exercise.solution.word in plain.words
        else:
            assert follow_exercise(analysis, exercise, Challenge()).wins == (
                fragment not in plain.live
            )
            for way in kind.variant.ways():
                for made in (way.apply(fragment, letter) for letter in everyday().letters):
                    ruling = follow_exercise(analysis, exercise, Extend(made))
                    line = ruling.line
                    assert line.outcome.loser != 0 if ruling.wins else line == position
                    said.append(ruling.comment)
                    if exercise.goal is Goal.WIN or made in moves:
                        assert ruling.wins == moves.get(made, (False, 0))[0]
        if exercise.goal is Goal.BLUFF:
            assert set(moves.values()) == {(False, 1)}
        for word in re.findall("“(.*?)”", " ".join(said)):
            assert everyday().rank(word) < everyday().familiar
            assert word not in offensive_words("en").adult


@pytest.mark.parametrize("theme", TWIN)
def test_twin_exercises_agree_with_the_plain_search(everyday_analysis, theme):
    rng, analysis = Random(1), everyday_analysis(Variant.GHOST, boards=2)
    for kind in LESSONS[theme].plan(rng) * 2:
        exercise = draw(analysis, kind.recipe, rng)
        position = exercise.position
        words = [word for word in everyday().wordlist.words() if word.startswith(position.position)]
        winning = Table(words, position.setup.rules, everyday().letters).winning_moves(position)
        assert exercise.solution in winning
        letters = position.setup.rules.moves(position.position, everyday().letters)
        for move in [Call(True), Call(False)] if position.awaits_call else letters:
            ruling = follow_exercise(analysis, exercise, move)
            assert ruling.wins == (move in winning)
            assert ruling.line.outcome.loser == 1 if ruling.wins else ruling.line == position
        for word in re.findall("“(.*?)”", exercise.prompt + solution_text(analysis, exercise)):
            assert not analysis.is_obscure(word)


def test_an_unbelievable_bluff_is_wrong(everyday_analysis):
    analysis = everyday_analysis(Variant.GHOST)
    exercise = draw(analysis, recipes.cornered, Random(1))
    verdicts = {
        follow_exercise(analysis, exercise, Extend(exercise.position.fragment + letter)).comment[
            :20
        ]
        for letter in "jqxz"
    }
    assert "It is time to bluff," in verdicts


def test_a_made_up_answer_is_refused(everyday_analysis):
    analysis = everyday_analysis(Variant.GHOST)
    exercise = draw(analysis, recipes.challenged, Random(1))
    with pytest.raises(IllegalMove, match="not in the dictionary"):
        follow_exercise(
            analysis, exercise, Answer(exercise.position.fragment + "zzq", vouched=True)
        )


def test_a_list_without_the_exercise_says_so():
    with pytest.raises(GhostError, match="no such exercise"):
        draw(coached("ghost")[0], recipes.two_words, Random(1))
