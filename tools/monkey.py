"""A player who clicks, types, undoes, moves sliders and starts new games at random."""

import random
from collections.abc import Callable

from ghost_desktop.ui.dialogs.screen import Screen
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QSlider

from ghost_desktop.game.rules import MIN_LENGTHS, Rules
from ghost_desktop.game.setup import LEVELS, Seat, Setup, Skill, Words
from ghost_desktop.game.variant import Variant
from ghost_desktop.lexicon.alphabet import LATIN
from ghost_desktop.lexicon.lists.builtin import EVERYDAY
from tools.driver import Driver, click, spin

_KEYS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Return, Qt.Key.Key_Tab)


class Monkey:
    def __init__(self, driver: Driver, seed: int) -> None:
        self.rounds = 0
        self._driver, self._rng = driver, random.Random(seed)
        driver.game.finished.connect(self._count)
        self._weights: dict[Callable[[], object], float] = {
            self._follow_a_word: 30,
            self._click_anything: 12,
            self._press_a_key: 10,
            driver.drain: 20,
            driver.desk.undo: 3,
            self._move_a_slider: 3,
            driver.game.new_match: 0.5,
            driver.game.restore_previous: 0.3,
            self._set_up_a_match: 0.4,
            self._open_a_screen: 0.3,
            self._change_a_setting: 0.1,
        }

    def act(self) -> None:
        """One action, without waiting for the worker unless that is the action."""
        if (screen := QApplication.activeModalWidget()) is None:
            self._rng.choices(list(self._weights), list(self._weights.values()))[0]()
        elif self._rng.random() < 0.15 or not isinstance(screen, Screen):
            screen.close()
        else:
            self._rng.choice((self._click_anything, self._press_a_key, self._driver.drain))()
        while (menu := QApplication.activePopupWidget()) is not None:
            menu.close()
        spin()

    def _count(self) -> None:
        self.rounds += 1

    def _follow_a_word(self) -> None:
        game, driver = self._driver.game, self._driver
        round_ = game.match.round
        word = game.referee and game.referee.word_for(round_.fragment)
        if round_.outcome is not None:
            click(driver.desk.game.ending.next)
        elif not word:
            driver.keys("?")
        elif round_.challenged:
            driver.area.answer.field.setText(word)
            driver.keys(Qt.Key.Key_Return)
        else:
            rest = word.partition(round_.fragment)[2] if round_.fragment else ""
            click(driver.area.keyboard.buttons[rest[:1] or self._rng.choice(LATIN)])

    def _click_anything(self) -> None:
        top = QApplication.activeModalWidget() or self._driver.window
        buttons = [each for each in top.findChildren(QAbstractButton) if each.isVisible()]
        actions = [each for each in buttons if each.property("role") != "key"]
        # The ones with an ellipsis open screens, which have a weight of their own.
        pool = [each for each in self._rng.choice((buttons, actions)) if "…" not in each.text()]
        click(self._rng.choice(pool))

    def _press_a_key(self) -> None:
        key: str | Qt.Key = self._rng.choice([*LATIN, "?", "1", *_KEYS * 3])
        self._driver.keys(key)

    def _move_a_slider(self) -> None:
        sliders = [s for s in self._driver.desk.game.findChildren(QSlider) if s.isVisible()]
        if sliders:
            slider = self._rng.choice(sliders)
            slider.setValue(self._rng.randint(slider.minimum(), slider.maximum()))

    def _set_up_a_match(self) -> None:
        rng = self._rng
        skills = [None, *(rng.choice((None, Skill(rng.choice(LEVELS)))) for _ in range(5))]
        count = rng.choice((2, 2, 2, 3, 6))
        seats = tuple(Seat(f"<b>P{n}&", skill) for n, skill in enumerate(skills[:count]))
        rules = Rules(rng.choice(list(Variant)), rng.choice(MIN_LENGTHS), rng.random() < 0.8)
        self._driver.game.new_match(Setup(rules, Words(EVERYDAY), seats))

    def _open_a_screen(self) -> None:
        s = self._driver.desk.screens
        opens = (s.options, s.match_setup, s.explorer, s.puzzles, s.progress, s.review_last)
        self._rng.choice((*opens, s.my_words, s.word_lists, s.how_to_play, s.about))()

    def _change_a_setting(self) -> None:
        rng = self._rng
        self._driver.prefer(
            theme=rng.choice(("light", "dark")),
            qwerty=rng.random() < 0.5,
            large_text=rng.random() < 0.5,
            reduced_motion=rng.random() < 0.5,
        )
