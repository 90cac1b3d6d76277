"""Every sentence that a player reads passes through here, whole and with named fields.

Call these when the text is needed, never while importing, because the language can change.
"""

import gettext
from pathlib import Path

from ghost_desktop import paths

_catalogue = gettext.NullTranslations()


def languages() -> list[str]:
    """The codes of English and of each language that has a catalogue."""
    return ["en", *sorted(path.stem for path in paths.resource("messages").glob("*.po"))]


def compiled_catalogue(language: str) -> Path:
    return paths.resource("compiled", f"messages-{language}.mo")


def catalogue_of(language: str) -> gettext.NullTranslations:
    if language == "en":
        return gettext.NullTranslations()
    with compiled_catalogue(language).open("rb") as file:
        return gettext.GNUTranslations(file)


def own_name(language: str) -> str:
    """What a language calls itself, so that its speakers can find it in any other."""
    return catalogue_of(language).pgettext("this language's own name", "English")


def use(catalogue: gettext.NullTranslations) -> None:
    """Translate with this catalogue from now on. A NullTranslations gives English.

    It must be picklable, because the process that imports a word list is handed it.
    """
    global _catalogue
    _catalogue = catalogue


def in_use() -> gettext.NullTranslations:
    return _catalogue


def tr(message: str, /, **fields: object) -> str:
    """Translate a message and fill in its fields."""
    return _catalogue.gettext(message).format_map(fields)


def trn(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """Translate a message whose form depends on a number, which fills the field `count`."""
    return _catalogue.ngettext(singular, plural, count).format(count=count, **fields)


def trc(context: str, message: str, /, **fields: object) -> str:
    """Translate a message that could be read in two ways. `context` tells the translator which."""
    return _catalogue.pgettext(context, message).format_map(fields)


def mark(message: str, /) -> str:
    """Put a message in the catalogue but leave it in English, for a table that `tr` reads later."""
    return message


def markn(message: str, /) -> str:
    """Like `mark`, for `trn(message, message, count)`: English has one form, others have more."""
    return message
