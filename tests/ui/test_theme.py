"""Contrast, themes, motion and scale."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication, QLabel

from ghost_desktop.ui.style import theme
from ghost_desktop.ui.style.scale import SMALLEST
from tools.driver import spin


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
    pairs += [
        (theme.INK, paper) for paper in (*theme.SEAT_COLOURS, theme.DEALT_COLOUR, theme.BUBBLE)
    ]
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


def test_the_title_bar_is_told_the_theme_and_tab_stops_at_buttons_everywhere(launch, monkeypatch):
    hints, told = QApplication.styleHints(), []
    hints.setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)  # as on macOS
    monkeypatch.setattr(type(hints), "setColorScheme", lambda _, scheme: told.append(scheme.name))
    driver = launch()
    driver.settle()
    driver.keys(Qt.Key.Key_Tab)
    assert driver.window.focusWidget().accessibleName() == "Letter A"
    driver.prefer(theme="dark")
    driver.prefer(theme="system")
    assert told == ["Unknown", "Dark", "Unknown"]


def test_everything_grows_with_the_window(pair):
    def sizes():
        key, board = pair.area.keyboard.buttons["a"], pair.area.board
        text = pair.area.detail.fontMetrics().height()
        face = min(pair.table.scene.face.width(), pair.table.scene.face.height())
        return text, key.height(), key.font().pixelSize(), board.tile_rects()[0].width(), face

    pair.spell("hem")
    pair.resize(*SMALLEST)
    small = sizes()
    for width, height in ((2560, 1440), (3840, 2160)):
        pair.resize(width, height)
        growth = [
            after / before / (height / SMALLEST[1])
            for before, after in zip(small, sizes(), strict=True)
        ]
        assert all(0.75 < share < 1.35 for share in growth), growth


def test_the_first_screen_is_all_in_our_typeface(duel):
    labels = [each for each in duel.window.findChildren(QLabel) if each.isVisible() and each.text()]
    assert {each.fontInfo().family().split()[0] for each in labels} == {"Quicksand"}
