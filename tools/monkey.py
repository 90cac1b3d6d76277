"""A player who clicks, types, undoes, turns pages and starts new games at random."""

import random
from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QSlider

from ghost_desktop.game.events import Event, MoveMade, RoundEnded
from ghost_desktop.game.ladder import room_setup
from ghost_desktop.game.moves import Call, Extend
from ghost_desktop.game.rules import BOARD_COUNTS, MIN_LENGTHS, Game, Rules
from ghost_desktop.game.setup import (
    LEVELS,
    OWN_PENALTIES,
    PENALTIES,
    Seat,
    Setup,
    Skill,
    Terms,
    Words,
)
from ghost_desktop.game.targets import Targets
from ghost_desktop.game.variant import Variant
from ghost_desktop.lexicon.alphabet import LATIN
from ghost_desktop.lexicon.lists.builtin import EVERYDAY
from ghost_desktop.messages import tr
from ghost_desktop.storage.players import ZOOMS
from ghost_desktop.ui.state.navigator import Place
from tools.driver import Driver, click, spin

_KEYS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Return, Qt.Key.Key_Tab)
_PLAYERS = 3
_TARGETS = Targets("<b>Week&", "week", ("beautiful", "friend", "friendly", "ugh", "zzyx"))


class Monkey:
    def __init__(self, driver: Driver, seed: int) -> None:
        self.rounds = 0
        self.calls = self.twin_moves = 0
        self.visited = {Place.PLAY}
        self._driver, self._rng = driver, random.Random(seed)
        self._to_visit: list[Place] = []
        self._learn_the_window()

    def _learn_the_window(self) -> None:
        """A change of language replaces every part and page, and then this is done again."""
        driver, self._parts = self._driver, self._driver.parts
        driver.game.happened.connect(self._count)
        lobby, navigator = self._parts.lobby, self._parts.navigator
        self._on_the_board: dict[Callable[[], object], float] = {
            self._follow_a_word: 30,
            self._click_anything: 10,
            self._press_a_key: 10,
            driver.drain: 20,
            lobby.undo: 3,
            self._dawdle: 1,
            self._move_a_slider: 3,
            lobby.again: 0.3,
            lobby.restore_previous: 0.2,
            self._set_up_a_match: 0.3,
            self._enter_a_room: 0.2,
            self._switch_player: 0.2,
            self._turn_a_page: 1.5,
            self._change_a_setting: 0.05,
        }
        self._elsewhere: dict[Callable[[], object], float] = {
            self._click_anything: 5,
            self._press_a_key: 4,
            self._choose_from_a_list: 0.2,
            driver.drain: 5,
            self._go_on_with_a_night: 1,
            lambda: navigator.go(Place.PLAY): 1.5,
        }

    def act(self) -> None:
        """One action, without waiting for the worker unless that is the action."""
        on_board = self._parts.navigator.place is Place.PLAY
        weights = self._on_the_board if on_board else self._elsewhere
        self._rng.choices(list(weights), list(weights.values()))[0]()
        while over := QApplication.activePopupWidget() or QApplication.activeModalWidget():
            over.close()
        spin()
        if self._driver.parts is not self._parts:
            self._driver.follow_rebuild(self._parts)
            self._learn_the_window()
        self.visited.add(self._parts.navigator.place)

    def _count(self, event: Event) -> None:
        self.rounds += isinstance(event, RoundEnded)
        if isinstance(event, MoveMade):
            move = event.match.round.moves[-1]
            self.calls += isinstance(move, Call)
            self.twin_moves += isinstance(move, Extend) and move.board > 0

    def _follow_a_word(self) -> None:
        driver, judge = self._driver, self._parts.loader.referee
        round_, keys = driver.match.round, driver.area.keyboard.buttons
        driver.area.choose_board(self._rng.randrange(round_.setup.rules.boards))
        fragment = round_.fragment if round_.challenged else round_.position[driver.area.chosen]
        word = next(iter(round_.setup.targets_for(fragment)), judge and judge.word_for(fragment))
        if driver.match.winner is not None and self._rng.random() < 0.7:
            self._parts.lobby.again()
        elif round_.outcome is not None:
            click(driver.table.ending.next)
        elif round_.awaits_call:
            driver.keys(self._rng.choice("12"))
        elif not word:
            click(driver.area.answer.give_up if round_.challenged else driver.area.challenge)
        elif round_.challenged:
            driver.area.answer.field.setText(word)
            driver.keys(Qt.Key.Key_Return)
        else:
            rest = word.partition(fragment)[2] if fragment else ""
            click(keys.get(rest[:1]) or self._rng.choice(list(keys.values())))

    def _go_on_with_a_night(self) -> None:
        """Random clicks alone would seldom get past the first door."""
        if self._parts.navigator.place is Place.NIGHT:
            state = self._parts.night
            for _ in range(self._rng.randrange(8)):
                state.begin()
                state.choose(self._rng.randrange(2))
                self._driver.drain()
                self._rng.choice((state.leave_room, self._click_anything, self._press_a_key))()

    def _click_anything(self) -> None:
        page = self._driver.window.page
        buttons = [each for each in page.findChildren(QAbstractButton) if each.isVisible()]
        # Importing an installed dictionary would take many seconds, and differ between machines.
        importing = tr("Play in {dictionary}", dictionary="")
        buttons = [each for each in buttons if not each.accessibleName().startswith(importing)]
        actions = [each for each in buttons if each.property("role") != "key"]
        if pool := self._rng.choice((buttons, actions)):
            click(self._rng.choice(pool))

    def _press_a_key(self) -> None:
        key: str | Qt.Key = self._rng.choice([*LATIN, *"?12 ", *_KEYS * 3])
        self._driver.keys(key)

    def _dawdle(self) -> None:
        for _ in range(self._rng.randrange(40)):
            self._driver.game.clock.tick(250)

    def _move_a_slider(self) -> None:
        sliders = [s for s in self._driver.table.findChildren(QSlider) if s.isVisible()]
        if sliders:
            slider = self._rng.choice(sliders)
            slider.setValue(self._rng.randint(slider.minimum(), slider.maximum()))

    def _choose_from_a_list(self) -> None:
        page = self._driver.window.page
        boxes = [box for box in page.findChildren(QComboBox) if box.isVisible() and box.isEnabled()]
        if boxes:
            box = self._rng.choice(boxes)
            box.setCurrentIndex(self._rng.randrange(max(box.count(), 1)))
            box.activated.emit(box.currentIndex())

    def _set_up_a_match(self) -> None:
        rng = self._rng
        skills = [
            rng.choice((None, Skill(rng.choice(LEVELS))))
            for _ in range(rng.choice((1, 1, 1, 2, 5)))
        ]
        others = (Seat(f"<b>P{n}&", skill) for n, skill in enumerate(skills))
        rules = Rules(rng.choice(list(Variant)), rng.choice(MIN_LENGTHS), rng.random() < 0.8)
        terms = Terms(dealt=rng.random() < 0.5, lives=rng.choice(list(PENALTIES)))
        rules = replace(rules, without="".join(rng.sample(LATIN, rng.choice((0, 0, 1, 2)))))
        terms = replace(terms, clock=rng.choice((0, 0, 5)))
        seats = (self._parts.players.current.seat, *others)
        if None in skills:
            seats = tuple(
                replace(seat, lives=rng.choice((0, *OWN_PENALTIES)), hints=rng.random() < 0.5)
                for seat in seats
            )
        if terms.dealt and len(seats) == 2:
            rules = replace(rules, boards=rng.choice(BOARD_COUNTS))
        words = Words(EVERYDAY, targets=_TARGETS if rng.random() < 0.25 else None)
        self._parts.lobby.start(Setup(rules, words, seats, terms))

    def _enter_a_room(self) -> None:
        game, seat = self._rng.choice(list(Game)), self._parts.players.current.seat
        self._parts.lobby.start(room_setup(game, self._rng.choice(LEVELS), seat))

    def _switch_player(self) -> None:
        players = self._parts.players
        if len(players.all) < _PLAYERS:
            players.add(f"<i>{self._rng.getrandbits(24):x}&")
        players.switch(self._rng.choice(players.all).id)
        if self._rng.random() < 0.2:
            players.update(replace(players.current, family=not players.current.family))

    def _turn_a_page(self) -> None:
        """Every page in turn, in a shuffled order."""
        self._to_visit = self._to_visit or self._rng.sample(list(Place), len(Place))
        place, match = self._to_visit.pop(), self._driver.match
        subjects = {Place.REVIEW: match.round, Place.SUMMARY: match.winner is not None and match}
        self._parts.navigator.go(place, subjects.get(place) or None)

    def _change_a_setting(self) -> None:
        rng = self._rng
        self._parts.players.set_zoom(rng.choice(ZOOMS))
        self._driver.prefer(
            theme=rng.choice(("light", "dark")),
            qwerty=rng.random() < 0.5,
            reduced_motion=rng.random() < 0.5,
        )
