"""Asking the dictionary about one word. A new question drops the answer to the last."""

from collections.abc import Callable
from typing import NamedTuple

from ghost_desktop.engine.engine import Engine
from ghost_desktop.engine.spellings import near_spellings
from ghost_desktop.game.round import Round
from ghost_desktop.game.setup import Words
from ghost_desktop.lexicon.definitions.meanings import Definition
from ghost_desktop.lexicon.lists.builtin import BUILT_IN, backed_by_complete, in_complete
from ghost_desktop.messages import tr
from ghost_desktop.progress import Progress
from ghost_desktop.ui.state.list_names import list_title
from ghost_desktop.ui.state.services import Services
from ghost_desktop.ui.state.worker import LatestJob


class Unknown(NamedTuple):
    """What there is to say about an answer that the dictionary lacks."""

    why: str
    spellings: list[str]
    allowed: bool = True
    """Whether the player may vouch for it."""


class Lookups(LatestJob):
    def __init__(self, services: Services) -> None:
        super().__init__(services.worker)

    def define(self, word: str, words: Words, done: Callable[[Definition], object]) -> None:
        self.run(lambda engine, _: engine.look_up(word, words), done)

    def explain(self, word: str, round_: Round, done: Callable[[Unknown], object]) -> None:
        words = round_.setup.words

        def work(engine: Engine, progress: Progress) -> Unknown:
            referee = engine.referee(words, round_.setup.rules, progress)
            why = tr("“{word}” is not in the dictionary.", word=word)
            if word in words.blocked:
                why = tr("“{word}” is not in the dictionary. You have blocked it.", word=word)
            elif words.family and engine.dictionary(words, progress).rank(word) is not None:
                why = tr("“{word}” is out of play: Family words is on.", word=word)
                return Unknown(why, [], allowed=False)
            elif words.name not in BUILT_IN:
                name = list_title(words.name)
                why = tr("“{word}” is not in the list “{name}”.", word=word, name=name)
            elif backed_by_complete(words.name) and in_complete(word):
                why += " " + tr("The Complete dictionary has it.")
            elif backed_by_complete(words.name):
                why = tr(
                    "“{word}” is not in this dictionary, nor in the larger Complete one.", word=word
                )
            near = near_spellings(word, round_.fragment, referee)
            return Unknown(why, list(map(referee.dictionary.spell, near)))

        self.run(work, done)
