"""Every sentence that a player reads passes through here, whole and with named fields.

Call these when the text is needed, never while importing, because the language can change.
"""

import gettext
from pathlib import Path
from string import Formatter
from typing import Any

from ghost_desktop import paths

SOURCE_LANGUAGE = "en"
OWN_LANGUAGE = "put this language's name for English"
"""The context of the messages that `in_own_language` translates."""


class Catalogue(gettext.GNUTranslations):
    """One language's messages, and the marks that it writes numbers with."""

    def __init__(self, language: str, thousands: str = ",", decimal: str = ".") -> None:
        self.language, self._marks = language, (thousands, decimal)
        self.number_marks = str.maketrans({",": thousands, ".": decimal})
        with compiled_catalogue(language).open("rb") as file:
            super().__init__(file)

    def __reduce__(self) -> tuple[Any, ...]:
        """Have another process read the file again, since the plural rule cannot be pickled."""
        return Catalogue, (self.language, *self._marks)


class _LocalNumbers(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        is_number = isinstance(value, int | float)
        return number(value, format_spec) if is_number else format(value, format_spec)


_catalogue = gettext.NullTranslations()
_fill = _LocalNumbers().format


def languages() -> list[str]:
    """The codes of English and of each language that has a catalogue."""
    translated = (path.stem for path in paths.resource("messages").glob("*.po"))
    return [SOURCE_LANGUAGE, *sorted(translated)]


def compiled_catalogue(language: str) -> Path:
    return paths.resource("compiled", f"messages-{language}.mo")


def use(catalogue: gettext.NullTranslations) -> None:
    """Translate with this catalogue from now on. A NullTranslations gives English.

    It must be picklable, because the process that imports a word list is handed it.
    """
    global _catalogue
    _catalogue = catalogue


def in_use() -> gettext.NullTranslations:
    return _catalogue


def number(value: float, spec: str = ",") -> str:
    """Format a number with the language's marks. A message does this for its own fields."""
    text = format(value, spec)
    return text.translate(_catalogue.number_marks) if isinstance(_catalogue, Catalogue) else text


def tr(message: str, /, **fields: object) -> str:
    """Translate a message and fill in its fields."""
    return _fill(_catalogue.gettext(message), **fields)


def trn(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """Translate a message whose form depends on a number, which fills the field `count`."""
    return _fill(_catalogue.ngettext(singular, plural, count), count=count, **fields)


def trc(context: str, message: str, /, **fields: object) -> str:
    """Translate a message that could be read in two ways. `context` tells the translator which."""
    return _fill(_catalogue.pgettext(context, message), **fields)


def in_own_language(language: str, message: str, /) -> str:
    """Translate a message that names a language into that language, for those who speak it."""
    if language == SOURCE_LANGUAGE:
        return message
    return Catalogue(language).pgettext(OWN_LANGUAGE, message)


def mark(message: str, /) -> str:
    """Put a message in the catalogue but leave it in English, for a table that `tr` reads later."""
    return message


def markn(message: str, /) -> str:
    """Like `mark`, for `trn(message, message, count)`: English has one form, others have more."""
    return message
