from random import Random

import pytest

from ghost_desktop.errors import GhostError
from ghost_desktop.game import night_code
from ghost_desktop.game.night_code import DICTIONARIES, dictionary_of, new_code, read_code

CODE = new_code(DICTIONARIES[0], Random(1))
DIGITS = CODE.replace("-", "")


@pytest.mark.parametrize("dictionary", DICTIONARIES)
def test_a_code_names_its_dictionary_and_is_never_one_already_played(dictionary):
    code = new_code(dictionary, Random(1))
    assert read_code(code) == (code, None)
    assert dictionary_of(code) == dictionary
    assert new_code(dictionary, Random(1), {code}) != code


@pytest.mark.parametrize("text", [DIGITS, CODE.replace("-", " "), f"  try {CODE}!\n"])
def test_a_code_may_be_typed_in_several_ways(text):
    assert read_code(text) == (CODE, None)


def test_a_result_gives_its_score_in_any_language():
    assert read_code(f"Noche {CODE} 🟩🟥⬛ ⭐\ufe0f 1240 a las 23:10") == (CODE, 1240)


def test_every_wrong_digit_and_every_swap_is_called_mistyped():
    wrong = {DIGITS[:at] + digit + DIGITS[at + 1 :] for at in range(9) for digit in "0123456789"}
    wrong |= {DIGITS[:at] + DIGITS[at + 1] + DIGITS[at] + DIGITS[at + 2 :] for at in range(8)}
    for text in wrong - {DIGITS}:
        with pytest.raises(GhostError, match="mistyped"):
            read_code(text)


@pytest.mark.parametrize("text", ["", "hello", DIGITS[1:], DIGITS + "1", "١" * 9])
def test_text_with_no_code_is_refused(text):
    with pytest.raises(GhostError, match="nine digits"):
        read_code(text)


@pytest.mark.parametrize(("name", "value"), [("EDITION", 0), ("DICTIONARIES", ())])
def test_a_code_from_another_version_is_refused(monkeypatch, name, value):
    monkeypatch.setattr(night_code, name, value)
    with pytest.raises(GhostError, match="another version"):
        read_code(CODE)
