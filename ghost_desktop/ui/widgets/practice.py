"""A position being played out: the board, what came of each move, and the way onward."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ghost_desktop.engine.coach.daily import found_letters
from ghost_desktop.game.moves import Extend
from ghost_desktop.game.narration import move_sentence
from ghost_desktop.game.round import Round
from ghost_desktop.lexicon.definitions.meanings import Definition
from ghost_desktop.messages import tr
from ghost_desktop.ui.state import shortcuts
from ghost_desktop.ui.state.practice import Practice, Stage
from ghost_desktop.ui.widgets.basics import Button, Label, announce, column
from ghost_desktop.ui.widgets.play_area import PlayArea, ending_panel


class PracticeView(QWidget):
    went_on = Signal()
    """The button under the ending was pressed."""

    def __init__(self, practice: Practice, onward: str) -> None:
        super().__init__()
        self.state = practice
        self.moral = Label(role="strong", wrap=True, centre=True)
        self.meaning = Label(role="muted", wrap=True, centre=True)
        self.onward = Button(onward, self.went_on.emit, "primary")
        ending = ending_panel([self.moral, self.meaning], self.onward)
        self.hint = Button(tr("Hint"), practice.take_hint, keys=shortcuts.HINT)
        self.area = area = PlayArea(ending, self.hint)
        area.concede.setText(tr("Give up"))
        self.setLayout(column(area))
        area.moved.connect(practice.play)
        practice.changed.connect(self._refresh)
        area.hint_wanted.connect(practice.take_hint)
        practice.ended.connect(self._define)
        practice.refused.connect(lambda why: area.tell(str(why), "bad"))
        practice.hinted.connect(self._show_hint)
        self._refresh()

    def take_focus(self) -> None:
        if self.state.round is None:
            self.setFocus()
        else:
            self.area.take_focus()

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
        area.answer.give_up.setText(tr("It's a bluff") if state.question else tr("Give up"))
        area.show_round(round_, state.referee, asking)
        self.moral.setText(ruling.moral if ruling and round_.outcome else "")
        if round_.outcome is None:
            self.meaning.clear()
        area.say(*self._words(round_))
        if ruling is None and self.isVisible():
            area.take_focus()
        said = (area.headline, area.detail, self.moral)
        text = " ".join(label.text() for label in said)
        announce(area.board, f"{area.boards.spoken}. {text}")

    def _words(self, round_: Round) -> tuple[str, str, str]:
        """Return the headline, the line under it, and that line's look."""
        state, ruling = self.state, self.state.ruling
        if state.letters and state.stage is Stage.ASKING:
            return _letters_task(round_, state.letters)
        if ruling is None:
            return (*_task(round_, state.question), "muted")
        if state.stage is Stage.ASKING:
            return tr("Keep the win"), move_sentence(round_, len(round_.moves) - 1), "muted"
        if state.stage is Stage.SHOWING:
            headline = tr("Good move") if ruling.wins else tr("Watch what happens")
        elif ruling.wins:
            headline = tr("Solved, with a hint") if round_.assisted else tr("Solved!")
        else:
            headline = tr("Missed")
        return headline, ruling.comment, "good" if ruling.wins else "bad"

    def _show_hint(self) -> None:
        """The first step only says that there is a win, which the learner knows."""
        if self.state.hint_board is not None:
            self.area.choose_board(self.state.hint_board)
        self.area.tell(" ".join(self.state.hint[1 : 1 + self.state.hints_taken]), "accent")

    def _show_meaning(self, entry: Definition) -> None:
        if entry.meaning and self.state.stage is Stage.OVER:
            self.meaning.setText(f"{entry.spelling}: {entry.meaning}")

    def _define(self) -> None:
        round_ = self.state.match.round
        if round_.outcome and round_.outcome.word:
            self.state.lookups.define(round_.outcome.word, round_.setup.words, self._show_meaning)


def _letters_task(round_: Round, total: int) -> tuple[str, str, str]:
    headline = tr("Find every winning letter")
    found = [move.letter for move in found_letters(round_) if isinstance(move, Extend)]
    if not found:
        task = tr("There are {total}. Play them one by one, and no other.", total=total)
        return headline, task, "muted"
    letters = round_.setup.capital(", ".join(found))
    task = tr("Found {n} of {total}: {letters}.", n=len(found), total=total, letters=letters)
    return headline, task, "good"


def _task(round_: Round, question: bool) -> tuple[str, str]:
    if question:
        return tr("Bluff or real?"), f"{round_.answer_prompt} {tr('Or call the bluff.')}"
    headline, task = tr("Find the winning move"), tr("Head for a word that ends on your opponent.")
    if len(round_.position) > 1:
        task = tr("Leave an even number of safe letters, counting every board.")
    if round_.awaits_call:
        headline, task = tr("Who starts?"), tr("Count the letters, and make the winning call.")
    elif round_.challenged:
        headline, task = tr("Find a word"), f"{tr('You are challenged.')} {round_.answer_prompt}"
    elif round_.can_challenge and len(round_.position) == 1:
        task = tr("Head for a word that ends on your opponent, or call a bluff.")
    return headline, f"{task} {tr('You have had a hint.')}" if round_.assisted else task
