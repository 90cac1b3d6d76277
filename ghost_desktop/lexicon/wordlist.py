"""A clean word list, and the text form in which one is stored and identified."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from ghost_desktop.errors import GhostError
from ghost_desktop.lexicon.alphabet import LATIN, Alphabet
from ghost_desktop.lexicon.language import ENGLISH
from ghost_desktop.lexicon.shipped import Offensive, offensive_words
from ghost_desktop.messages import tr

FORMATS = (1, 2)
"""A list is stored in format 2 only if it has a language."""
MAX_WORD_LENGTH = 64


@dataclass(frozen=True, repr=False)
class WordList:
    """Distinct lower-case words, most familiar first. A word's rank is its line number from 0.

    The words are one string, because a million small ones would stall the collector.
    """

    text: str
    """Each word followed by a newline. Words use only `letters`."""
    letters: str = LATIN
    """The letter buttons, in order."""
    answer_only: frozenset[str] = frozenset()
    """Words outside `text` that answer a challenge but never end a round."""
    scaled: bool = False
    """Whether the built-in ranking misses this list, so that levels scale with its size."""
    language: str = ""
    """A key of LANGUAGES, or empty."""
    built_in: bool = field(default=False, compare=False)
    """Whether it ships with the game, or was made from a list that does. This is not stored."""

    @classmethod
    def of(
        cls,
        words: Iterable[str],
        letters: str = LATIN,
        answer_only: Iterable[str] = (),
        scaled: bool = False,
        language: str = "",
    ) -> "WordList":
        text = "\n".join(words)
        return cls(text and text + "\n", letters, frozenset(answer_only), scaled, language)

    @classmethod
    def from_bytes(cls, stored: bytes) -> "WordList":
        """The inverse of `to_bytes`."""
        first, _, rest = stored.partition(b"\n")
        try:
            head = json.loads(first)
            if head["format"] not in FORMATS:
                raise GhostError(tr("This word list was saved by a newer version of Ghost."))
            answer_only, language = frozenset(head["answer_only"]), head.get("language", "")
            return cls(rest.decode(), head["letters"], answer_only, head["scaled"], language)
        except (ValueError, KeyError, TypeError) as error:
            raise GhostError(tr("The saved copy of this word list is damaged.")) from error

    def to_bytes(self) -> bytes:
        """UTF-8: one line of JSON, then the words."""
        head = {
            "format": 1,
            "letters": self.letters,
            "scaled": self.scaled,
            "answer_only": sorted(self.answer_only),
        }
        if self.language:
            head |= {"format": 2, "language": self.language}
        return json.dumps(head).encode() + b"\n" + self.text.encode()

    @cached_property
    def identity(self) -> str:
        """A hash of everything that affects play, the same on every machine."""
        return hashlib.sha256(self.to_bytes()).hexdigest()[:32]

    @property
    def alphabet(self) -> Alphabet:
        """A list with no language but a button for ı has Turkish capitals, or two would be I."""
        return Alphabet(self.letters, self.language or ("tr" if "ı" in self.letters else ""))

    @property
    def english(self) -> bool:
        """Whether it is English. A list with no language is, if the English ranking covers it."""
        return self.language == ENGLISH if self.language else not self.scaled

    @property
    def adult(self) -> frozenset[str]:
        """What the ghosts and the coach avoid, and Family words takes out, in this language.

        Like `slurs` and `rude`, it is empty for a language that Ghost has no such list for.
        """
        return self._offensive.adult

    @property
    def slurs(self) -> frozenset[str]:
        """What no dictionary in this language holds, and no bluff should spell."""
        return self._offensive.slurs

    @property
    def rude(self) -> frozenset[str]:
        """Parts of innocent words that read as crude or as a jibe when they stand alone."""
        return self._offensive.rude

    @property
    def _offensive(self) -> Offensive:
        return offensive_words(ENGLISH if self.english else self.language)

    def words(self) -> list[str]:
        return self.text.split()
