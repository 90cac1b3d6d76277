"""The coach never spells an adult word that nobody has played, even if no other word will do."""

import pytest

from ghost_desktop.engine.coach.hints import hint
from ghost_desktop.engine.coach.practice import judge, solution
from ghost_desktop.engine.coach.review import review
from ghost_desktop.engine.spellings import near_spellings
from ghost_desktop.game.moves import Concede
from tests.engine.coach.games import coached
from tests.engine.coach.test_boards import FIRST, SECOND, called

WORDS = "orgy ordeal kangaroo"


@pytest.mark.parametrize(
    ("analysis", "round_"),
    [
        *(coached(WORDS, script) for script in ("o or org", "o or org ?")),
        coached(WORDS, "o or org", bluffs=False),
        called(WORDS, "org"),
        called(WORDS, "org kanga"),
        called(WORDS, "org kanga", FIRST),
        called(WORDS, "org kangaro", SECOND),
    ],
)
def test_hints_and_reviews_show_dots(analysis, round_):
    steps = review(analysis, round_.play(Concede(), analysis.referee))
    said = [*hint(analysis, round_).steps, solution(analysis, round_, question=False)]
    said += [judge(analysis, round_, move).comment for move in analysis.winning_moves(round_)]
    said += [f"{step.comment} {step.answer} {step.word}" for step in steps]
    assert "orgy" not in " ".join(said).lower()
    assert "••••" in " ".join(said)


def test_no_adult_word_is_offered_as_a_spelling():
    referee = coached("orgies orgeat")[0].referee
    assert near_spellings("orgiez", "org", referee) == []
    assert near_spellings("orgeaz", "org", referee) == ["orgeat"]


@pytest.mark.parametrize(("words", "example"), [("orgy organ", "organ"), ("orgy", None)])
def test_a_concession_shows_no_adult_example(words, example):
    analysis, round_ = coached(words, "o or org !")
    assert round_.outcome.example == example
    assert "today" not in review(analysis, round_)[-1].comment
