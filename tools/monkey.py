"""A player who clicks, types, undoes, turns pages and starts new games at random."""

import random
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from enum import Enum
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QUrl, Slot
from PySide6.QtGui import QDesktopServices, QShortcut
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QMessageBox, QSlider

from ghost_desktop import messages
from ghost_desktop.game.events import Event, RoundEnded
from ghost_desktop.game.ladder import room_setup
from ghost_desktop.game.moves import Call, Concede, Move
from ghost_desktop.game.night import Stage
from ghost_desktop.game.night_code import DICTIONARIES, SCORE_SIGN, new_code
from ghost_desktop.game.round import Reason, Round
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
from ghost_desktop.lexicon.lists.builtin import EVERYDAY, PLAIN
from ghost_desktop.messages import tr
from ghost_desktop.storage.players import ZOOMS
from ghost_desktop.ui.pages.night.page import NightPage
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.state.worker import LatestJob
from tools.driver import COMPUTER, Driver, click, spin, wait_until
from tools.reach import Feature, Reach, goal

_Weights = dict[Callable[[], object], float]
_KEYS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Return, Qt.Key.Key_Tab)
_PLAYERS = 3
_TARGETS = Targets(
    "<b>Week&", "week", ("beautiful", "friend", "friendly", "howl", "ugh", "wisp", "zzyx")
)


class _Desktop(QObject):
    """Stands in for the file manager, which Open the data folder would start."""

    @Slot(QUrl)
    def show(self, folder: QUrl) -> None:
        pass


class Monkey:
    def __init__(self, driver: Driver, seed: int, backup: Path | None = None) -> None:
        """Given a file to back up to, it also runs errands, to reach what chance seldom would.

        They cut matches short, and some build the window again, which would hide a leak of widgets.
        """
        self.rounds = 0
        self.reach = Reach()
        self._driver, self._rng, self._backup = driver, random.Random(seed), backup
        self._to_visit: list[Place] = []
        self._errands: dict[Callable[[], object], str] = {
            self._change_a_setting: goal(Feature.ZOOM),
            self._practise_words: goal(Reason.SPELT),
            self._play_against_the_clock: goal(Reason.TIME),
            self._play_on_boards: "board",
            partial(self._risk_a_rated_round, hint=True): goal(Feature.HELP_WARNING),
            partial(self._risk_a_rated_round, hint=False): goal(Feature.LEAVING_WARNING),
            self.back_up_and_restore: goal(Feature.RESTORE),
            self._change_language: "interface",
            self._change_words: "words",
        }
        """Each is run often until every goal that begins like this is reached, then seldom."""
        self._learn_the_window()

    def _learn_the_window(self) -> None:
        """This is done again whenever the window has replaced its parts and pages."""
        driver, self._parts = self._driver, self._driver.parts
        driver.game.happened.connect(self._count)
        self.reach.listen(self._parts)
        self._desktop = _Desktop(self._parts)
        QDesktopServices.setUrlHandler("file", self._desktop, "show")  # type: ignore[arg-type]
        self._thinking, self._knows_the_night = LatestJob(self._parts.worker), False
        lobby, navigator = self._parts.lobby, self._parts.navigator
        self._on_the_board: _Weights = {
            self.follow_a_word: 30,
            self._click_anything: 10,
            self._press_a_key: 10,
            driver.drain: 20,
            lobby.undo: 3,
            self._dawdle: 2,
            self._move_a_slider: 3,
            self._use_a_shortcut: 0.5,
            lobby.again: 0.3,
            lobby.restore_previous: 0.2,
            self._set_up_a_match: 0.8,
            self._enter_a_room: 0.3,
            self._switch_player: 0.2,
            self.turn_a_page: 1.5,
            lambda: navigator.go(Place.NIGHT): 0.3,
        }
        self._at_night: _Weights = {
            self.go_on_with_a_night: 30,
            self._click_anything: 1,
            self._press_a_key: 1,
            driver.drain: 30,
            self._dawdle: 0.2,
            self._use_a_shortcut: 0.1,
            self._switch_player: 0.05,
            lambda: navigator.go(Place.PLAY): 0.3,
        }
        self._elsewhere: _Weights = {
            self._click_anything: 5,
            self._press_a_key: 4,
            self._choose_from_a_list: 0.2,
            driver.drain: 5,
            self._use_a_shortcut: 0.1,
            lambda: navigator.go(Place.PLAY): 1.5,
        }

    def act(self, action: Callable[[], object] | None = None) -> None:
        """This action or a random one, without waiting for the worker unless that is the action."""
        (action or self._choose_action())()
        self._answer_questions()
        spin()
        if self._driver.parts is not self._parts:
            self._driver.follow_rebuild(self._parts)
            self._learn_the_window()
        self.reach.look(self._parts)

    def _choose_action(self) -> Callable[[], object]:
        errands = {
            errand: 0.5 if any(name.startswith(aim) for name in self.reach.missed) else 0.02
            for errand, aim in self._errands.items()
            if self._backup is not None
        }
        by_place = {Place.PLAY: self._on_the_board | errands, Place.NIGHT: self._at_night}
        weights = by_place.get(self._parts.navigator.place, self._elsewhere)
        return self._rng.choices(list(weights), list(weights.values()))[0]

    def _answer_questions(self) -> None:
        """Say yes or no to a question, and close any menu or choice of file."""
        while over := QApplication.activePopupWidget() or QApplication.activeModalWidget():
            if isinstance(over, QMessageBox):
                self._rng.choice(over.buttons()).click()
            else:
                over.close()

    def _count(self, event: Event) -> None:
        self.rounds += isinstance(event, RoundEnded)

    def follow_a_word(self) -> None:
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

    def go_on_with_a_night(self) -> None:
        """One step. Random clicks alone would seldom get past the first door."""
        state, rng = self._parts.night, self._rng
        if not self._knows_the_night:
            self._knows_the_night = True
            state.happened.connect(self._count)
        night = state.night
        charms = [charm for charm in night.pocket if night.can_use(charm)]
        if charms and rng.random() < 0.5:
            state.use(rng.choice(charms))
        elif night.stage is Stage.OVER:
            self._begin_a_night()
        elif night.stage is Stage.CHARMS:
            state.choose(self._less_reached([[charm] for charm in night.offer]))
        elif night.stage is Stage.DOORS and night.next_doors:
            state.choose(self._less_reached([door.house_rules for door in night.next_doors]))
        elif night.stage is Stage.ROOM and night.room.round.outcome:
            state.leave_room()
        elif state.persons_turn:
            self._play_at_night(night.room.round)

    def _begin_a_night(self) -> None:
        """A new one, or else a friend's, which may be the last one again."""
        page, state, rng = self._driver.window.page, self._parts.night, self._rng
        assert isinstance(page, NightPage)
        if self.reach.counts[goal(Feature.FRIENDS_CODE)] and rng.random() < 0.5:
            page.summary.again.click()
        else:
            new = new_code(rng.choice(DICTIONARIES), rng)
            code = rng.choice((new, new, state.night.code or new))
            page.summary.friend.click()
            page.gate.code.setText(f"{code} {SCORE_SIGN} {rng.randrange(2000)}")
            page.gate.code.returnPressed.emit()

    def _less_reached(self, sides: Sequence[Iterable[Enum]]) -> int:
        """Return the side with the charm or house rule that has been met least."""
        least = [min(self.reach.counts[goal(each)] for each in side) for side in sides]
        return least.index(min(least))

    def _play_at_night(self, round_: Round) -> None:
        """Play to win, but give up often while more nights have seen dawn than have been lost."""
        state, counts = self._parts.night, self.reach.counts
        careless = counts[goal(Feature.DAWN)] > counts[goal(Feature.LAST_CANDLE)]
        slips = self._rng.random() < (0.3 if careless else 0.02)

        def play(wins: tuple[Move, ...]) -> None:
            if state.persons_turn and state.match.round.position == round_.position:
                state.play(self._rng.choice(wins) if wins and not slips else Concede())

        self._thinking.run(
            lambda engine, progress: engine.analysis_of(round_, progress).winning_moves(round_),
            play,
        )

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

    def _use_a_shortcut(self) -> None:
        shortcuts = self._driver.window.findChildren(QShortcut)
        self._rng.choice([s for s in shortcuts if s.key().toString() != "Ctrl+Q"]).activated.emit()

    def _dawdle(self) -> None:
        state = (
            self._parts.night if self._parts.navigator.place is Place.NIGHT else self._parts.match
        )
        for _ in range(self._rng.randrange(100)):
            state.clock.tick(250)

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
        terms = Terms(dealt=rng.random() < 0.6, lives=rng.choice(list(PENALTIES)))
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
        plain = (Words(name) for name in PLAIN.values())
        words = rng.choice((*plain, Words(EVERYDAY), Words(EVERYDAY, targets=_TARGETS)))
        self._parts.lobby.start(Setup(rules, words, seats, terms))

    def _practise_words(self) -> None:
        self._start_a_duel(Rules(), Terms(), _TARGETS)

    def _play_against_the_clock(self) -> None:
        self._start_a_duel(Rules(), Terms(clock=5))

    def _play_on_boards(self) -> None:
        self._start_a_duel(Rules(boards=BOARD_COUNTS[-1]), Terms(dealt=True))

    def _risk_a_rated_round(self, hint: bool) -> None:
        """Make the call in one, and then ask for a hint or for a new match."""
        self._start_a_duel(Rules(), Terms(dealt=True))
        self._answer_questions()
        self._driver.settle()
        self._driver.game.play(Call(first=True))
        (self._driver.game.take_hint if hint else self._driver.parts.lobby.again)()

    def _start_a_duel(self, rules: Rules, terms: Terms, targets: Targets | None = None) -> None:
        seats = (self._parts.players.current.seat, COMPUTER)
        self._parts.lobby.start(Setup(rules, Words(EVERYDAY, targets=targets), seats, terms))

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

    def turn_a_page(self) -> None:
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

    def _change_language(self) -> None:
        player = self._parts.players.current
        others = [language for language in messages.languages() if language != player.language]
        self._driver.speak(self._rng.choice(others))

    def _change_words(self) -> None:
        player = self._parts.players.current
        others = [name for name in PLAIN.values() if name != player.words]
        self._parts.players.update(replace(player, words=self._rng.choice(others)))

    def back_up_and_restore(self) -> None:
        assert self._backup is not None
        saves = self._parts.saves
        wait_until(lambda: not saves.busy)
        spin()
        if self._parts.closed:  # that was a restore
            return
        saves.back_up(self._backup)
        wait_until(lambda: not saves.busy)
        saves.restore(self._backup)
        self._driver.follow_rebuild(self._parts)
