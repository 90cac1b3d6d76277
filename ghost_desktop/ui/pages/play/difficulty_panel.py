"""The difficulty slider, and the two sliders of Custom."""

import math
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QMenu, QWidget

from ghost_desktop.engine.opponent.levels import describe, strength
from ghost_desktop.game.match import Match
from ghost_desktop.game.setup import LEVELS, Skill
from ghost_desktop.messages import tr
from ghost_desktop.ui.widgets.basics import STRETCH, Button, Label, column, literal, panel, row
from ghost_desktop.ui.widgets.forms import TickBox
from ghost_desktop.ui.widgets.slider import Slider

_STEPS = 200
_EVERY_WORD = 10**9


class DifficultyPanel(QWidget):
    chosen = Signal(int, object)
    """A seat and its new Skill."""

    def __init__(self) -> None:
        super().__init__()
        self.seat = 1
        self._match: Match
        self._playable: int | None = None
        self._scaled = False
        self._who = Button("", self._choose_seat, "quiet")
        self.title = Label(role="strong", wrap=True)
        self.meaning = Label(role="small", wrap=True)
        self.waiting = Label(tr("Next round"), "note")
        self.level = Slider(tr("Difficulty"), LEVELS[0], LEVELS[-1], 1)
        self.custom = TickBox(tr("Custom"), self._custom_toggled)
        self.vocabulary = Slider(tr("Vocabulary"), 0, _STEPS, 10)
        self.mistakes = Slider(tr("Mistake rate"), 0, 100, 10)
        labels = column(Label(tr("Words"), "small"), Label(tr("Slips"), "small"), spacing=0)
        self._custom_sliders = panel(row(labels, column(self.vocabulary, self.mistakes, spacing=0)))
        top = (row(self._who, STRETCH), self.title, self.meaning, self.level)
        switches = row(self.custom, STRETCH, self.waiting, spacing=0)
        self.setLayout(column(*top, switches, self._custom_sliders, spacing=4))
        self.level.valueChanged.connect(lambda level: self.chosen.emit(self.seat, Skill(level)))
        self.vocabulary.valueChanged.connect(self._vocabulary_moved)
        self.mistakes.valueChanged.connect(self._mistakes_moved)

    def show_match(self, match: Match, playable: int | None, scaled: bool) -> None:
        """`playable` counts the dictionary's words, and is None while it loads."""
        self._match, self._playable, self._scaled = match, playable, scaled
        computers = [place for place, seat in enumerate(match.seats) if not seat.is_person]
        self._computers = computers
        self.setVisible(bool(computers) and not match.round.setup.words.targets)
        if not computers:
            return
        self.seat = self.seat if self.seat in computers else computers[0]
        skill = self._skill
        self._who.setVisible(len(computers) > 1)
        who = match.round.setup.name(self.seat)
        self._who.setText(f"{literal(who[:14])}  ▾")
        self._who.setAccessibleName(tr("Choose a computer: {name}", name=who))
        name = tr("Level {level}  ·  {name}", level=skill.level, name=skill.name)
        name = tr("Custom") if skill.custom else name
        meaning = describe(skill, playable, scaled)
        self.title.setText(name)
        self.meaning.setText(meaning)
        self.waiting.setVisible(skill != match.seats[self.seat].skill)
        self.custom.show_ticked(skill.custom)
        fixed = match.planned.terms.ladder
        self.custom.setVisible(not fixed)
        self.level.setVisible(not fixed)
        self.custom.setEnabled(playable is not None)
        self._custom_sliders.setVisible(skill.custom)
        self._custom_sliders.setEnabled(playable is not None)
        actual = strength(skill, playable or _EVERY_WORD, scaled)
        step = self.vocabulary.value()
        if self._words_at(step) != skill.vocabulary:
            step = round(_STEPS * math.log(actual.vocabulary) / math.log(max(playable or 0, 2)))
        for slider, value in (
            (self.level, skill.level),
            (self.vocabulary, step),
            (self.mistakes, round(100 * actual.mistake_rate)),
        ):
            slider.setAccessibleDescription(f"{name}: {meaning}")
            with QSignalBlocker(slider):
                slider.setValue(value)

    @property
    def _skill(self) -> Skill:
        return self._match.planned.seats[self.seat].skill or Skill()

    def _choose_seat(self) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for seat in self._computers:
            menu.addAction(
                literal(self._match.round.setup.name(seat)), partial(self._show_seat, seat)
            )
        menu.popup(self._who.mapToGlobal(self._who.rect().bottomLeft()))

    def _show_seat(self, seat: int) -> None:
        self.seat = seat
        self.show_match(self._match, self._playable, self._scaled)

    def _words_at(self, step: int) -> int:
        """The scale is logarithmic, from one word to all, in round numbers."""
        if step == _STEPS:
            return _EVERY_WORD
        return int(float(f"{(self._playable or 1) ** (step / _STEPS):.2g}") + 0.5)

    def _custom_toggled(self, on: bool) -> None:
        skill = Skill(self._skill.level)
        if on and self._playable:
            actual = strength(skill, self._playable, self._scaled)
            words = _EVERY_WORD if actual.vocabulary == self._playable else actual.vocabulary
            skill = Skill(skill.level, words, actual.mistake_rate)
        self.chosen.emit(self.seat, skill)

    def _vocabulary_moved(self, step: int) -> None:
        self.chosen.emit(self.seat, replace(self._skill, vocabulary=self._words_at(step)))

    def _mistakes_moved(self, percent: int) -> None:
        self.chosen.emit(self.seat, replace(self._skill, mistake_rate=percent / 100))
