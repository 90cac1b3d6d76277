"""Applies the theme, the font and the text size to the whole application."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QPalette
from PySide6.QtWidgets import QApplication

from ghost_desktop import paths
from ghost_desktop.storage.settings import Settings
from ghost_desktop.ui.style import theme
from ghost_desktop.ui.style.theme import Theme, scaled

LARGE_PIXELS = 18


class Appearance(QObject):
    def __init__(self, parent: QObject, settings: Settings) -> None:
        super().__init__(parent)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        self._app = app
        self._system = app.styleHints().colorScheme()
        self._applied: tuple[Theme, bool] | None = None
        if not app.property("fonts_loaded"):
            app.setProperty("fonts_loaded", True)
            app.setWindowIcon(QIcon(str(paths.resource("art", "icon.svg"))))
            for path in paths.resource("fonts").glob("*.ttf"):
                QFontDatabase.addApplicationFont(str(path))
        app.styleHints().colorSchemeChanged.connect(self._follow_system)
        self.apply(settings)

    def apply(self, settings: Settings) -> None:
        self._settings = settings
        self._app.setProperty(theme.MOTION_PROPERTY, settings.reduced_motion)
        colours = theme.chosen_theme(settings.theme, self._system == Qt.ColorScheme.Dark)
        if self._applied == (colours, settings.large_text):
            return
        self._applied = (colours, settings.large_text)
        font = QFont([theme.TEXT_FAMILY, theme.BOLD_FAMILY])
        font.setPixelSize(LARGE_PIXELS if settings.large_text else theme.BASE_PIXELS)
        font.setWeight(QFont.Weight.Medium)
        font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
        self._app.setFont(font)
        self._app.setPalette(_palette(colours))
        self._app.setStyleSheet(_style_sheet(colours))

    def _follow_system(self, scheme: Qt.ColorScheme) -> None:
        self._system = scheme
        self.apply(self._settings)


def _palette(t: Theme) -> QPalette:
    palette = QPalette(QColor(t.raised), QColor(t.window))
    role = QPalette.ColorRole
    for colour, roles in (
        (t.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (t.card, (role.Base, role.ToolTipBase)),
        (t.window, (role.AlternateBase,)),
        (t.accent, (role.Highlight, role.Accent, role.Link)),
        (t.on_accent, (role.HighlightedText,)),
        (t.muted, (role.PlaceholderText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(t.muted))
    return palette


def _style_sheet(t: Theme) -> str:
    sizes = {f"px{size}": f"{scaled(size)}px" for size in (14, 15, 17, 22, 26)}
    values = t._asdict() | sizes
    values |= {"ink": theme.INK, "bubble": theme.BUBBLE, "art": paths.resource("art").as_posix()}
    values["bold"] = f'font-family: "{theme.BOLD_FAMILY}"; font-weight: 700'
    sheet = paths.resource("art", "style.qss").read_text(encoding="utf-8")
    for name in sorted(values, key=len, reverse=True):
        sheet = sheet.replace(f"@{name}", values[name])
    return sheet
