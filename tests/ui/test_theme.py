"""Contrast, fit and keyboard access on every screen."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QSlider,
    QWidget,
)

from ghost_desktop.ui.style import theme
from ghost_desktop.ui.widgets.basics import ElidedLabel, Label
from ghost_desktop.ui.window import SMALLEST
from tools.driver import spin
from tools.tour import tour

CONTROLS = (QAbstractButton, QSlider, QComboBox, QLineEdit, QAbstractItemView, QPlainTextEdit)
ROOM = (1366 - 16, 768 - 70)  # less a frame, a title bar and a task bar


def contrast(*colours):
    def luminance(name):
        channels = QColor(name).getRgbF()[:3]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("colours", [theme.LIGHT, theme.DARK])
def test_all_text_has_enough_contrast(colours):
    inks = (colours.text, colours.muted, colours.accent, colours.good, colours.bad)
    papers = (colours.window, colours.card, colours.raised, colours.hover)
    pairs = [(ink, paper) for ink in inks for paper in papers]
    pairs += [(colours.on_accent, colours.accent), (colours.on_accent, colours.bad)]
    pairs += [(theme.INK, paper) for paper in (*theme.SEAT_COLOURS, theme.BUBBLE)]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


def test_the_theme_follows_the_system_in_mid_round_unless_one_is_chosen(pair):
    def painted():
        spin()
        text = pair.area.headline.palette().windowText().color().name()
        return pair.window.grab().toImage().pixelColor(2, 300).name(), text

    pair.spell("he")
    for scheme, colours in ((Qt.ColorScheme.Dark, theme.DARK), (Qt.ColorScheme.Light, theme.LIGHT)):
        QApplication.styleHints().colorSchemeChanged.emit(scheme)
        assert painted() == (colours.window, colours.text)
    pair.prefer(theme="dark")
    QApplication.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Light)
    assert painted() == (theme.DARK.window, theme.DARK.text)


def test_reduced_motion_stops_the_tiles_animating(pair):
    animation = pair.area.board._animation
    pair.keys("h")
    assert animation.state() == animation.State.Running
    pair.prefer(reduced_motion=True)
    pair.keys("e")
    assert animation.state() == animation.State.Stopped


def test_a_letter_button_keeps_the_focus_across_the_computers_turn(duel):
    key = duel.area.keyboard.buttons["s"]
    key.setFocus()
    duel.keys(Qt.Key.Key_Space)
    duel.settle()
    assert (len(duel.match.round.moves), duel.window.focusWidget()) == (2, key)


def shown(window):
    return [w for w in window.findChildren(QWidget) if w.isVisible() and w.window() is window]


def clipped(widget):
    if isinstance(widget, Label) and not isinstance(widget, ElidedLabel) and widget.text():
        if widget.wordWrap():
            return widget.heightForWidth(widget.width()) > widget.height()
        return widget.sizeHint().width() > widget.width()
    if isinstance(widget, QAbstractButton) and widget.property("role") != "key":
        needs = widget.sizeHint()
        return needs.width() > widget.width() or needs.height() > widget.height()
    return False


def unusable(widget):
    """A control that Tab cannot reach, or that a screen reader cannot name."""
    if not isinstance(widget, CONTROLS) or isinstance(widget.parent(), CONTROLS):
        return False
    name = widget.accessibleName() or widget.text()
    return not (name and widget.focusPolicy() & Qt.FocusPolicy.TabFocus)


@pytest.mark.parametrize("large_text", [False, True])
def test_every_screen_fits_a_small_laptop_and_suits_the_keyboard(launch, tmp_path, large_text):
    driver = launch()
    driver.prefer(large_text=large_text)
    faults = []
    for name, window in tour(driver, tmp_path):
        window.resize(*SMALLEST if window is driver.window else (1, 1))
        spin()
        spin()
        if window.width() > ROOM[0] or window.height() > ROOM[1]:
            faults.append((name, "too large", window.size()))
        for widget in shown(window):
            if clipped(widget):
                faults.append((name, "clipped", widget.text()))
            if unusable(widget):
                faults.append((name, "unusable", repr(widget)))
            if (
                isinstance(widget, QLabel)
                and widget.text()
                and widget.textFormat() != Qt.TextFormat.PlainText
            ):
                faults.append((name, "rich text", widget.text()))
    assert faults == []
