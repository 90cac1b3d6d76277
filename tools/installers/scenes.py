"""What the player does in prove_linux.sh: `python3 -m tools.installers.scenes SCENE ROOT PROGRAM`.

`before` is played on the previous release, and leaves what `after` must find.
"""

import json
import os
import re
import sys
import unicodedata
from collections.abc import Collection
from pathlib import Path

from tools.installers.desktop import (
    Failed,
    Installed,
    control,
    focus,
    fragment,
    keys,
    press,
    shows,
    texts,
    type_text,
    wait_for,
)

_LIST, _WORDS = "spellings", ["lantern", "meadow", "pebble"]
_ENGLISH, _SPANISH = "everyday", "everyday-es"
_OPENINGS = "hmjl" * 10
_BLUNDERS = 4
_MOST_TRIES = 20
_LEFT = "left.json"
_MY_TURN, _CHALLENGED = ("Your turn", "Te toca"), ("Give up", "Me rindo")
_OVER = ("Next round", "Siguiente ronda", "Match summary")


def before(game: Installed) -> None:
    (game.home / f"{_LIST}.txt").write_text("\n".join(_WORDS), encoding="utf-8")
    with game.window():
        keys("ctrl+o")
        wait_for("the file dialog", lambda: shows("File name"))
        type_text(f"/home/player/{_LIST}.txt")
        keys("Return")
        press("Import and play")
        wait_for("the new list", lambda: any(f"·  {_LIST}" in text for text in texts()))
        rounds = [_play("p")]
        _concede()
    with game.window("--dictionary", _ENGLISH):
        openings, blunders = iter(_OPENINGS), 0
        while blunders < _BLUNDERS:
            blunders += _throw_away_a_win(game, _play(next(openings)))
            rounds.append(fragment() or "")
            _concede()
        while len(unfinished := _play("s")) != 2 or not (shows(*_MY_TURN) and _best(game)):
            _concede()
        _add_player("Bo")
        _switch_to("Bo")
        _beat_the_first_ghost(game)
        figures = _figures()
        _switch_to("You")
    left = {"rounds": rounds, "unfinished": unfinished, "figures": figures}
    (game.home / _LEFT).write_text(json.dumps(left), encoding="utf-8")
    print(f"Left {left}.")


def after(game: Installed) -> None:
    left = json.loads((game.home / _LEFT).read_text(encoding="utf-8"))
    _expect("the imported list", sorted(game.words(_LIST)), _WORDS)
    with game.window():
        _expect("the unfinished round", fragment(), left["unfinished"])
        print(f"The round went on to {_play(_best(game))}.")
        _concede()
        _review(left["rounds"])
        print(f"Solved the blunders at {', '.join(_solve_blunders(game))}.")
        _switch_to("Bo")
        _expect("Bo's rating, ladder and matches", _figures(), left["figures"])
        keys("ctrl+2")
        press("Play Whisper")
        press("I start")
        print(f"Bo made the call in the second room, and played on to {_play_out(game)}.")
        _switch_to("You")


def first_release(game: Installed) -> None:
    """The saves are a copy of tests/storage/samples/format-1."""
    _expect("the imported list", len(game.words("Spooky")), 5)
    with game.window():
        _expect("the unfinished round", fragment(), "gh")
        print(f"The round went on to {_play(_best(game))}.")
        _review(["hrq", "nm", "juq", "ms", "tr"])
        _switch_to("Ann")
        keys("ctrl+1")
        wait_for("Ann's unfinished round", lambda: fragment() == "hem")
        _review(["ghost", "yee", "hazard", "wisp", "lemon"])


def in_spanish(game: Installed) -> None:
    """Open with ñ until a round ends on a word, and not on a bluff."""
    words = set(game.words(_SPANISH))
    with game.window():
        for _ in range(_MOST_TRIES):
            wait_for("a Spanish board", lambda: shows("Fragmento: vacío") and shows("Te toca"))
            _add("ñ")
            _play_out(game, _SPANISH)
            for text in reversed(texts()):
                if (quoted := re.search(r"“(ñ\w+)”", text)) and _as_played(quoted[1]) in words:
                    print(f"The window says: {text}")
                    return
            keys("ctrl+n")
    raise Failed("No round ended on a Spanish word.")


def a_round(game: Installed) -> None:
    if server := os.environ.get("PULSE_SERVER"):
        Path(server.removeprefix("unix:")).parent.chmod(0o755)
    with game.window():
        _concede()
        _play("s")
        _concede()


def _expect(what: str, found: object, wanted: object) -> None:
    if found != wanted:
        raise Failed(f"Expected {what} to be {wanted}, and found {found}.")
    print(f"Found {what}: {found}.")


def _as_played(spelling: str) -> str:
    """A Spanish word without its acute accents."""
    parts = unicodedata.normalize("NFD", spelling).replace("\N{COMBINING ACUTE ACCENT}", "")
    return unicodedata.normalize("NFC", parts)


def _wait_for_the_ghost() -> None:
    wait_for("the ghost", lambda: shows(*_OVER, *_MY_TURN, *_CHALLENGED))


def _add(letter: str) -> None:
    start = fragment() or ""
    type_text(letter)
    wait_for("the letter", lambda: (fragment() or "").startswith(start + letter))


def _play(letter: str) -> str:
    """The fragment once the ghost has replied."""
    _wait_for_the_ghost()
    _add(letter)
    _wait_for_the_ghost()
    return fragment() or ""


def _play_out(game: Installed, dictionary: str = _ENGLISH) -> str:
    """Play the best moves to the end of the round. Returns its last fragment."""
    _wait_for_the_ghost()
    while shows(*_MY_TURN) and (letter := _best(game, dictionary)):
        _play(letter)
    if shows(*_CHALLENGED):
        _answer(game, dictionary)
    elif shows(*_MY_TURN):
        keys("ctrl+k")
    wait_for("the result", lambda: shows(*_OVER))
    return fragment() or ""


def _answer(game: Installed, dictionary: str = _ENGLISH) -> None:
    position = fragment() or ""
    type_text(next(word for word in game.words(dictionary) if word.startswith(position)))
    keys("Return")


def _concede() -> None:
    """Give up the round, and start a match in which we open."""
    _wait_for_the_ghost()
    if not shows(*_OVER):
        keys("ctrl+g")
        wait_for("the result", lambda: shows(*_OVER))
    keys("ctrl+n")
    wait_for("a new match", lambda: fragment() == "" and shows(*_MY_TURN))


def _throw_away_a_win(game: Installed, position: str) -> bool:
    verdict = game.solve(position, _ENGLISH)
    losing = [move for move, end in verdict["moves"].items() if not end["wins"]]
    if verdict["winning"] and losing and shows(*_MY_TURN):
        _play(losing[0][-1])
        return True
    return False


def _best(game: Installed, dictionary: str = _ENGLISH) -> str:
    """The letter to add, or none if the fragment is a bluff."""
    best = game.solve(fragment() or "", dictionary)["best"]
    return str(best[0][-1]) if best else ""


def _add_player(name: str) -> None:
    press("Players")
    focus("Name of a new player")
    type_text(name)
    keys("Return")


def _switch_to(name: str) -> None:
    press(f"Switch to {name}")
    wait_for(f"{name}'s turn at the computer", lambda: not shows(f"Switch to {name}"))


def _beat_the_first_ghost(game: Installed) -> None:
    for _ in range(_MOST_TRIES):
        keys("ctrl+2")
        wait_for("the ladder", lambda: shows("Play W"))
        if not shows("0 of 30 stars"):
            return
        press("Play Wisp")
        _play_out(game)
        while not shows("Match summary"):
            press("Next round")
            wait_for("the next round", lambda: not shows(*_OVER))
            _play_out(game)
    raise Failed("Wisp was never beaten.")


def _figures() -> list[str]:
    """The three cards at the top of Progress, without their titles."""
    keys("ctrl+t")
    press("Overview")
    wait_for("the figures", lambda: shows("Matches won: "))
    titles = ("rating", "ladder", "matches won")
    cards = (text.partition(": ") for text in texts())
    return [figure for title, _, figure in cards if figure and title.lower().endswith(titles)]


def _review(rounds: Collection[str]) -> None:
    """Go down History until Review has shown each of these fragments with its moves."""
    missing = set(rounds)
    keys("ctrl+t")
    press("History")
    control("Review")  # it is enabled once the rounds have been read
    for _ in _OPENINGS:
        focus("Rounds")
        keys("Return")
        control("Explore this position")  # it is enabled once the moves have been judged
        missing.discard(fragment() or "")
        keys("Escape")
        if not missing:
            print(f"Reviewed {', '.join(rounds)}.")
            return
        control("Review")
        focus("Rounds")
        keys("Down")
    raise Failed(f"These rounds could not be reviewed: {missing}")


def _solve_blunders(game: Installed) -> list[str]:
    solved: list[str] = []
    keys("ctrl+p")
    press("My blunders")
    while True:
        wait_for("a blunder", lambda: shows("Find the winning move", "Find a word"))
        position = fragment() or ""
        dictionary = _LIST if any(_LIST in text for text in texts()) else _ENGLISH
        if shows("Find a word"):  # the blunder was to give up a challenge
            _answer(game, dictionary)
            wait_for("the answer", lambda: shows("Solved"))
        while not shows("Solved"):
            if letter := _best(game, dictionary):
                _add(letter)
                wait_for("the defence", lambda: shows("Keep the win", "Solved"))
            else:
                press("Challenge")
                wait_for("the bluff to be caught", lambda: shows("Solved"))
        solved.append(position)
        if shows("Done"):
            break
        press("Next blunder")
    if len(solved) < 2:
        raise Failed(f"Too few of the old blunders came back: {solved}")
    return solved


SCENES = {each.__name__: each for each in (before, after, first_release, in_spanish, a_round)}

if __name__ == "__main__":
    scene, root, program = sys.argv[1:]
    try:
        SCENES[scene](Installed(Path(root), program))
    except Failed as failure:
        sys.exit(str(failure))
