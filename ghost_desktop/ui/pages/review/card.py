"""The verdict on one move, and what the player can do about it."""

from PySide6.QtWidgets import QFrame

from ghost_desktop.engine.coach.results import Mark, Step
from ghost_desktop.ui.widgets.basics import STRETCH, Button, Label, column, row
from ghost_desktop.ui.widgets.board import Sign
from ghost_desktop.ui.widgets.page import scrolling

SIGNS = {
    Mark.BEST: Sign("✓", "best", "good"),
    Mark.FORCED: Sign("=", "forced", "muted"),
    Mark.HARD_TO_SEE: Sign("◇", "hard to see", "accent"),
    Mark.BLUNDER: Sign("✗", "blunder", "bad"),
    Mark.BLUFF: Sign("?", "bluff", "accent"),
    Mark.NEUTRAL: Sign("–", "already lost", "muted"),
}


class StepCard(QFrame):
    """What is withheld is in no widget, so a screen reader cannot come upon it either."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.verdict = Label(role="strong", wrap=True)
        self.comment = Label(wrap=True)
        self.answer = Label(wrap=True)
        self.meaning = Label(role="small", wrap=True)
        self.again = Button("Try again")
        self.reveal = Button("Show the answer")
        self.lesson = Button("", role="quiet")
        self._labels = (self.verdict, self.comment, self.answer, self.meaning)
        text = scrolling(column(*self._labels, STRETCH, spacing=4))
        buttons = row(self.again, self.reveal, self.lesson, STRETCH, spacing=6)
        self.setLayout(column(text, buttons, spacing=4, margin=(14, 10, 10, 10)))
        self.again.setProperty("role", "primary")

    @property
    def spoken(self) -> str:
        return " ".join(label.text() for label in self._labels if label.text())

    def show_plain(self, verdict: str, comment: str = "", can_reveal: bool = False) -> None:
        """A move with no mark to show."""
        self._write(verdict, comment, "", "")
        self.again.hide()
        self.lesson.hide()
        self.reveal.setVisible(can_reveal)

    def show_step(self, step: Step, move: str, withheld: bool, meaning: str) -> None:
        sign = SIGNS.get(step.mark)
        verdict = f"{sign.word.capitalize()}: {move}" if sign else move
        if withheld:
            ask = "Can you find the better move?" if step.missed else ""
            self._write(verdict, f"{step.comment} {ask}".strip(), "", "")
        else:
            self._write(verdict, step.comment, step.answer, meaning)
        self.again.setVisible(step.missed)
        self.reveal.setVisible(withheld)
        self.lesson.setVisible(step.theme is not None and not withheld)
        self.lesson.setText(f"Lesson: {step.theme.label}" if step.theme and not withheld else "")

    def _write(self, *texts: str) -> None:
        for label, text in zip(self._labels, texts, strict=True):
            label.setText(text)
            label.setVisible(bool(text))
