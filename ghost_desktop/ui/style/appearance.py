"""Applies the theme, the font and the scale to the whole application."""

import re
from dataclasses import replace

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from ghost_desktop import paths
from ghost_desktop.storage.settings import Settings
from ghost_desktop.ui.style import theme
from ghost_desktop.ui.style.scale import SHORT, SMALLEST, rescale, scale_for
from ghost_desktop.ui.style.theme import Look, Palette, look, scaled

_SCHEMES = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}
_RESIZE_SETTLES_MS = 80


class Appearance(QObject):
    """Call `restyle` once the window has its widgets, which are slow to add under a sheet."""

    def __init__(self, window: QWidget, settings: Settings, zoom: int) -> None:
        super().__init__(window)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        self._app, self._window, self._settings = app, window, settings
        self._zoom = zoom
        self._applied: Look | None = None
        self._resized = QTimer(self, singleShot=True, interval=_RESIZE_SETTLES_MS)
        self._resized.timeout.connect(self.restyle)
        if not app.property("fonts_loaded"):
            app.setProperty("fonts_loaded", True)
            app.setWindowIcon(QIcon(str(paths.resource("art", "icon.svg"))))
            for path in paths.resource("fonts").glob("*.ttf"):
                QFontDatabase.addApplicationFont(str(path))
        hints = app.styleHints()
        hints.setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)  # macOS skips buttons
        self._ask_for_scheme()
        self._set_look()
        hints.colorSchemeChanged.connect(self._follow_system)

    def apply(self, settings: Settings) -> None:
        before, self._settings = self._settings, settings
        if settings.theme != before.theme:
            self._ask_for_scheme()
        self.restyle()

    def zoom_to(self, percent: int) -> bool:
        """Return whether that is a change."""
        changed, self._zoom = percent != self._zoom, percent
        if changed:
            self.restyle()
        return changed

    def window_resized(self) -> None:
        """Restyling is too slow for every step of a drag."""
        self._resized.start()

    def restyle(self) -> None:
        before = self._applied
        self._set_look()
        self._applied = replace(look)
        if before is None or replace(before, motion=look.motion, qwerty=look.qwerty) != look:
            self._window.setStyleSheet(_style_sheet(look.theme))
        if before not in (None, look):
            rescale(self._window)

    def _ask_for_scheme(self) -> None:
        hints = self._app.styleHints()  # the title bar follows these, and not the palette
        hints.setColorScheme(_SCHEMES.get(self._settings.theme, Qt.ColorScheme.Unknown))
        self._system = hints.colorScheme()

    def _set_look(self) -> None:
        settings = self._settings
        dark = _SCHEMES.get(settings.theme, self._system) == Qt.ColorScheme.Dark
        look.theme = theme.DARK if dark else theme.LIGHT
        size = self._window.size()
        look.scale = scale_for(size, self._zoom)
        look.cramped = size.width() < scaled(SMALLEST[0]) or size.height() < scaled(SMALLEST[1])
        look.short = size.height() < scaled(SHORT)
        look.motion, look.qwerty = not settings.reduced_motion, settings.qwerty
        font = QFont([theme.TEXT_FAMILY, theme.BOLD_FAMILY])
        font.setPixelSize(scaled(theme.BASE_PIXELS))
        font.setWeight(QFont.Weight.Medium)
        font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
        if font != self._app.font():
            self._app.setFont(font)
        self._app.setPalette(_palette(look.theme))

    def _follow_system(self, scheme: Qt.ColorScheme) -> None:
        self._system = scheme
        self.restyle()


def _palette(t: Palette) -> QPalette:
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


def _style_sheet(t: Palette) -> str:
    values = t._asdict() | {"art": paths.resource("art").as_posix()}
    values["regular"] = (
        f'font-family: "{theme.TEXT_FAMILY}", "{theme.BOLD_FAMILY}"; font-weight: 500'
    )
    values["bold"] = f'font-family: "{theme.BOLD_FAMILY}"; font-weight: 700'
    names = ("style.qss", "short.qss") if look.short else ("style.qss",)
    sheet = "".join(paths.resource("art", name).read_text(encoding="utf-8") for name in names)
    # Rounded down, because Qt squares a corner whose radius is over half of its box.
    sheet = re.sub(
        r"radius: (\d+)px", lambda m: f"radius:{int(int(m[1]) * look.scale - 0.5)}", sheet
    )
    sheet = re.sub(r"(\d+)px", lambda size: f"{scaled(int(size[1]))}px", sheet)
    return re.sub(r"@(\w+)", lambda name: values[name[1]], sheet)
