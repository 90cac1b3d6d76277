"""Gets the referee for the words and rules of a round."""

from PySide6.QtCore import Signal

from ghost_desktop.engine.engine import Engine, current
from ghost_desktop.errors import GhostError
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import Words
from ghost_desktop.lexicon.definitions.meanings import word_bank
from ghost_desktop.progress import Progress
from ghost_desktop.ui.state.slow import SlowState
from ghost_desktop.ui.state.worker import Worker


class Loader(SlowState):
    loaded = Signal(object)
    """Carries the Words that were asked for, with the list's identity filled in."""
    failed = Signal(object)

    def __init__(self, worker: Worker) -> None:
        super().__init__(worker)
        self.wanted: tuple[Words, Rules] | None = None
        self.last_good: tuple[Words, Rules] | None = None
        self.referee: Referee | None = None
        """None while it loads."""
        self.word_bank: dict[str, str] = {}
        """Each word with its own spelling, if the list is short enough to show."""

    def need(self, words: Words, rules: Rules) -> None:
        """Load this referee, unless it is already here or on its way."""

        def load(engine: Engine, progress: Progress) -> tuple[Words, Referee, dict[str, str]]:
            found = engine.identify(words, progress)
            referee = engine.referee(found, rules, progress)
            bank = word_bank(referee.dictionary.wordlist, found.identity, rules.min_length)
            adult = referee.dictionary.wordlist.adult
            shown = (word for word in bank if rules.counts(word) and word not in adult)
            return found, referee, {word: bank[word] for word in shown}

        if (current(words), rules) != self.wanted:
            self.release()
            self.wanted = current(words), rules
            self._run(load, self._ready)

    def release(self) -> None:
        """Let go of the referee, whose index is large."""
        self._job.cancel()
        self.wanted, self.referee, self.word_bank = None, None, {}

    def _ready(self, result: tuple[Words, Referee, dict[str, str]]) -> None:
        words, self.referee, self.word_bank = result
        self.wanted = self.last_good = (words, self.referee.rules)
        self.loaded.emit(words)

    def _fail(self, error: GhostError) -> None:
        self.failed.emit(error)
