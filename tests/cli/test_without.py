import pytest


def test_words_and_solve_leave_out_the_letters(ghost, listing):
    words = listing("able bottle crane")
    assert ghost("words", *words, "--without", "RT").out.split() == ["able"]
    (solved,) = ghost("solve", *words, "--without", "t", "--json").objects
    assert list(solved["moves"]) == ["a", "c"]


def test_play_refuses_the_letter(ghost, listing):
    run = ghost("play", *listing("able bottle"), "--without", "t", "--json", typed=["t", "!"])
    assert run.objects[1]["message"] == "T is boarded up, and so is every word that has it."


@pytest.mark.parametrize("command", ["words", "solve", "play"])
@pytest.mark.parametrize(
    ("letters", "cause"), [("t3", "“3” cannot be boarded up"), ("e", "letters without E.")]
)
def test_bad_letters_are_named(ghost, listing, command, letters, cause):
    run = ghost(command, *listing("able bottle"), "--without", letters)
    assert (run.status, run.out) == (2, "")
    assert cause in run.err
