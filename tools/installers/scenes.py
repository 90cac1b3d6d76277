"""What the player does in prove_linux.sh: `python3 -m tools.installers.scenes SCENE ROOT PROGRAM`.

`before` is played on the previous release, and leaves what `after` must find.
"""

import os
import sys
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
_OPENINGS = "hmjl" * 10
_BLUNDERS = 4
_LEFT = "fragments.txt"


def before(game: Installed) -> None:
    (game.home / f"{_LIST}.txt").write_text("\n".join(_WORDS), encoding="utf-8")
    with game.window():
        keys("ctrl+o")
        wait_for("the file dialog", lambda: shows("File name"))
        type_text(f"/home/player/{_LIST}.txt")
        keys("Return")
        press("Import and play")
        wait_for("the new list", lambda: shows("Imported"))
        rounds = [_play("p")]
        _concede()
    with game.window("--dictionary", "everyday"):
        openings, blunders = iter(_OPENINGS), 0
        while blunders < _BLUNDERS:
            blunders += _throw_away_a_win(game, _play(next(openings)))
            rounds.append(fragment() or "")
            _concede()
        while len(unfinished := _play("s")) != 2 or not (_is_my_turn() and _best(game)):
            _concede()
    (game.home / _LEFT).write_text(" ".join([*rounds, unfinished]), encoding="utf-8")


def after(game: Installed) -> None:
    *rounds, unfinished = (game.home / _LEFT).read_text(encoding="utf-8").split()
    if sorted(game.output("words", "--dictionary", _LIST).split()) != _WORDS:
        raise Failed("The imported list has changed.")
    with game.window():
        if fragment() != unfinished:
            raise Failed(f"The round was left at {unfinished}, and resumed at {fragment()}.")
        print(f"The round went on from {unfinished} to {_play(_best(game))}.")
        _concede()
        reviewed = _review_history(rounds[0])
        if missing := set(rounds) - reviewed:
            raise Failed(f"These rounds could not be reviewed: {missing}")
        print(f"Reviewed {', '.join(rounds)}.")
        print(f"Solved the blunders at {', '.join(_solve_blunders(game))}.")


def a_round(game: Installed) -> None:
    if server := os.environ.get("PULSE_SERVER"):
        Path(server.removeprefix("unix:")).parent.chmod(0o755)
    with game.window():
        _concede()
        _play("s")
        _concede()


def _is_my_turn() -> bool:
    return shows("Your turn")


def _is_over() -> bool:
    return shows("Next round")


def _wait_for_the_ghost() -> None:
    wait_for("the ghost", lambda: _is_over() or shows("Your turn", "Give up"))


def _add(letter: str) -> None:
    start = fragment() or ""
    keys(letter)
    wait_for("the letter", lambda: (fragment() or "").startswith(start + letter))


def _play(letter: str) -> str:
    """The fragment once the ghost has replied."""
    _wait_for_the_ghost()
    _add(letter)
    _wait_for_the_ghost()
    return fragment() or ""


def _concede() -> None:
    """Give up the round, and start a match in which we open."""
    _wait_for_the_ghost()
    if not _is_over():
        keys("ctrl+g")
        wait_for("the result", _is_over)
    keys("ctrl+n")
    wait_for("a new match", lambda: fragment() == "" and _is_my_turn())


def _throw_away_a_win(game: Installed, position: str) -> bool:
    verdict = game.solve(position)
    losing = [move for move, end in verdict["moves"].items() if not end["wins"]]
    if verdict["winning"] and losing and _is_my_turn():
        _play(losing[0][-1])
        return True
    return False


def _best(game: Installed) -> str:
    """The letter to add, or none if the fragment is a bluff."""
    dictionary = _LIST if any(_LIST in text for text in texts()) else "everyday"
    best = game.solve(fragment() or "", dictionary)["best"]
    return str(best[0][-1]) if best else ""


def _review_history(oldest: str) -> set[str]:
    """The fragments of the rounds that Review has shown with their moves, newest to oldest."""
    reviewed: set[str] = set()
    keys("ctrl+t")
    press("History")
    for _ in _OPENINGS:
        focus("Rounds")
        keys("Down", "Return")
        control("Explore this position")  # it is enabled once the moves have been judged
        reviewed.add(fragment() or "")
        keys("Escape")
        if oldest in reviewed:
            break
    return reviewed


def _solve_blunders(game: Installed) -> list[str]:
    solved: list[str] = []
    keys("ctrl+p")
    press("My blunders")
    while True:
        wait_for("a blunder", lambda: shows("Find the winning move", "Find a word"))
        position = fragment() or ""
        if shows("Find a word"):  # the blunder was to give up a challenge
            type_text(next(w for w in game.output("words").split() if w.startswith(position)))
            keys("Return")
            wait_for("the answer", lambda: shows("Solved"))
        while not shows("Solved"):
            if letter := _best(game):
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


SCENES = {"before": before, "after": after, "a_round": a_round}

if __name__ == "__main__":
    scene, root, program = sys.argv[1:]
    try:
        SCENES[scene](Installed(Path(root), program))
    except Failed as failure:
        sys.exit(str(failure))
