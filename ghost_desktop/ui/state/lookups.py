"""Asking the dictionary about one word. A new question drops the answer to the last."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from ghost_desktop.game.round import Round
from ghost_desktop.game.setup import Words
from ghost_desktop.lexicon.lists.builtin import BUILT_IN, COMPLETE, builtin_list
from ghost_desktop.progress import Progress
from ghost_desktop.ui.jobs.worker import LatestJob, Worker
from ghost_desktop.ui.state.list_names import list_title

if TYPE_CHECKING:
    from ghost_desktop.lexicon.definitions.meanings import Definition
    from ghost_desktop.ui.jobs.engine import Engine


class Unknown(NamedTuple):
    """What there is to say about an answer that the dictionary lacks."""

    why: str
    spellings: list[str]
    allowed: bool = True
    """Whether the player may vouch for it."""


class Lookups:
    def __init__(self, worker: Worker) -> None:
        self._job = LatestJob(worker)

    def cancel(self) -> None:
        self._job.cancel()

    def define(self, word: str, words: Words, done: Callable[[Definition], object]) -> None:
        self._job.run(lambda engine, _: engine.look_up(word, words), done)

    def explain(self, word: str, round_: Round, done: Callable[[Unknown], object]) -> None:
        words = round_.setup.words

        def work(engine: Engine, progress: Progress) -> Unknown:
            referee = engine.referee(words, round_.setup.rules, progress)
            why = f"“{word}” is not in the dictionary."
            if word in words.blocked:
                why += " You have blocked it."
            elif words.family and engine.dictionary(words, progress).rank(word) is not None:
                return Unknown(f"“{word}” is out of play: Family words is on.", [], allowed=False)
            elif words.name not in BUILT_IN:
                why = f"“{word}” is not in the list “{list_title(words.name)}”."
            elif words.name != COMPLETE:
                if f"\n{word}\n" in f"\n{builtin_list(COMPLETE).text}":
                    why += " The Complete dictionary has it."
                else:
                    why = f"“{word}” is not in this dictionary, nor in the larger Complete one."
            return Unknown(why, engine.near_spellings(word, round_.fragment, referee))

        self._job.run(work, done)
