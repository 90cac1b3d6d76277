"""A position being played out: the board, what came of each move, and the way onward."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ghost_desktop.game.moves import Challenge, Extend, Move
from ghost_desktop.game.narration import move_sentence
from ghost_desktop.game.round import Round
from ghost_desktop.lexicon.definitions.meanings import Definition
from ghost_desktop.ui.state.practice import Practice, Stage
from ghost_desktop.ui.style.sound import Effect, Sound
from ghost_desktop.ui.widgets.basics import STRETCH, Button, Label, announce, centred, column, panel
from ghost_desktop.ui.widgets.play_area import PlayArea


class PracticeView(QWidget):
    went_on = Signal()
    """The button under the ending was pressed."""

    def __init__(self, practice: Practice, sound: Sound, onward: str) -> None:
        super().__init__()
        self.state, self._sound = practice, sound
        self.moral = Label(role="strong", wrap=True, centre=True)
        self.meaning = Label(role="muted", wrap=True, centre=True)
        self.onward = Button(onward, self.went_on.emit, "primary")
        ending = panel(column(STRETCH, self.moral, self.meaning, centred(self.onward), STRETCH))
        ending.setFocusProxy(self.onward)
        self.hint = Button("Hint", practice.take_hint)
        self.area = area = PlayArea(ending, self.hint)
        area.concede.setText("Give up")
        self.setLayout(column(area))
        area.moved.connect(practice.play)
        area.continued.connect(self._continue)
        practice.changed.connect(self._refresh)
        practice.moved.connect(self._sound_move)
        practice.ended.connect(self._sound_end)
        practice.defined.connect(self._show_meaning)
        practice.refused.connect(lambda why: area.tell(why, "bad"))
        practice.hint_given.connect(lambda text: area.tell(text, "accent"))
        self._refresh()

    def take_focus(self) -> None:
        if self.state.round is None:
            self.setFocus()
        else:
            self.area.take_focus()

    def _continue(self) -> None:
        if self.state.stage is Stage.OVER:
            self.onward.click()

    def _refresh(self) -> None:
        state, area = self.state, self.area
        round_, ruling = state.round, state.ruling
        focus = self.window().focusWidget()
        if round_ is None and focus is not None and self.isAncestorOf(focus):
            self.setFocus()  # or hiding the board would hand the focus to the next control
        area.setVisible(round_ is not None)
        if round_ is None:
            return
        asking = state.stage is Stage.ASKING
        self.hint.setVisible(state.hints_allowed)
        self.hint.setEnabled(asking)
        area.answer.give_up.setText("It's a bluff" if state.question else "Give up")
        area.show_round(round_, state.referee, asking)
        self.moral.setText(ruling.moral if ruling and round_.outcome else "")
        self.meaning.clear()
        area.say(*self._words(round_))
        if ruling is None:
            area.answer.begin(round_.fragment, round_.setup.rules.variant)
            if self.isVisible():
                area.take_focus()
        said = (area.headline, area.detail, self.moral)
        text = " ".join(label.text() for label in said)
        announce(area.board, f"{area.board.accessibleName()}. {text}")

    def _words(self, round_: Round) -> tuple[str, str, str]:
        """The headline, the line under it, and that line's look."""
        state, ruling = self.state, self.state.ruling
        if ruling is None:
            return (*_task(round_, state.question, state.hinted), "muted")
        role = "good" if ruling.wins else "bad"
        match state.stage:
            case Stage.ASKING:
                return "Keep the win", move_sentence(round_, len(round_.moves) - 1), "muted"
            case Stage.SHOWING:
                return "Good move" if ruling.wins else "Watch what happens", ruling.comment, role
        solved = "Solved, with a hint" if state.hinted else "Solved!"
        return solved if ruling.wins else "Missed", ruling.comment, role

    def _show_meaning(self, entry: Definition) -> None:
        if entry.meaning:
            self.meaning.setText(f"{entry.spelling}: {entry.meaning}")

    def _sound_move(self, move: Move) -> None:
        if self.isVisible() and isinstance(move, Extend | Challenge):
            self._sound.play(Effect.TILE if isinstance(move, Extend) else Effect.CHALLENGE)

    def _sound_end(self, won: bool) -> None:
        if self.isVisible():
            self._sound.play(Effect.ROUND_WON if won else Effect.ROUND_LOST)


def _task(round_: Round, question: bool, hinted: bool) -> tuple[str, str]:
    shown, verb = round_.setup.capital(round_.fragment), round_.setup.rules.variant.fit_verb
    if question:
        return "Bluff or real?", f"Name a word that {verb} {shown}, or call the bluff."
    if round_.challenged:
        headline, task = "Find a word", f"You are challenged. Name a word that {verb} {shown}."
    else:
        headline, task = "Find the winning move", "Head for a word that ends on your opponent."
        if round_.can_challenge:
            task = "Head for a word that ends on your opponent, or call a bluff."
    return headline, f"{task} You have had a hint." if hinted else task
