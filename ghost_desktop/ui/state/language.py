"""Which language the window speaks."""

import gettext
import os

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator, Signal

from ghost_desktop import messages
from ghost_desktop.lexicon.language import ENGLISH
from ghost_desktop.ui.state.players import Players


class Language(QObject):
    """Puts the messages, Qt's own dialogs, dates and numbers in the current player's language."""

    outdated = Signal()
    """The current player has another language now, so the window must be built again."""

    def __init__(self, parent: QObject, players: Players) -> None:
        super().__init__(parent)
        self._players, self._spoken = players, players.current.language
        self._qt_messages = QTranslator(self)
        _speak(self._spoken)
        if self._spoken != ENGLISH and load_qt_messages(self._qt_messages, self._spoken):
            QCoreApplication.installTranslator(self._qt_messages)
        players.changed.connect(self._check)

    def close(self) -> None:
        """Go back to English, which is all that the program speaks outside its window."""
        QCoreApplication.removeTranslator(self._qt_messages)
        _speak(ENGLISH)

    def _check(self) -> None:
        if self._players.current.language != self._spoken:
            self._spoken = self._players.current.language
            self.outdated.emit()


def system_language() -> str:
    """The first of the system's languages that the game speaks. `LANGUAGE` comes before them."""
    wanted = [*os.environ.get("LANGUAGE", "").split(":"), *QLocale.system().uiLanguages()]
    spoken = {QLocale(code).language(): code for code in messages.languages()}
    languages = (QLocale(name).language() for name in wanted if name)
    return next((spoken[each] for each in languages if each in spoken), ENGLISH)


def load_qt_messages(translator: QTranslator, language: str) -> bool:
    """Load the catalogue of Qt's own dialogs. Returns whether Qt has one for the language."""
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    return translator.load(QLocale(language), "qtbase", "_", folder)


def _speak(language: str) -> None:
    """Dates and numbers follow the system's region, if that speaks the same language."""
    locale, system = QLocale(language), QLocale.system()
    if system.language() == locale.language():
        locale = QLocale(system.name())  # the system's own may name its months in another language
    QLocale.setDefault(locale)
    if language != ENGLISH:
        messages.use(messages.Catalogue(language, locale.groupSeparator(), locale.decimalPoint()))
    elif isinstance(messages.in_use(), messages.Catalogue):  # a tool's made-up language stays
        messages.use(gettext.NullTranslations())
