"""The verdict on one move, and what the player can do about it."""

from ghost_desktop.engine.coach.results import Mark, Step
from ghost_desktop.messages import tr, trc
from ghost_desktop.ui.widgets.basics import STRETCH, Button, Card, Label, column, row
from ghost_desktop.ui.widgets.board import Sign
from ghost_desktop.ui.widgets.page import scrolling


def sign_of(step: Step) -> Sign | None:
    """Return the symbol, name and tone of a step's mark, if it has one."""
    return {
        Mark.BEST: Sign("✓", trc("move", "Best"), "good"),
        Mark.FORCED: Sign("=", trc("move", "Forced"), "muted"),
        Mark.HARD_TO_SEE: Sign("◇", trc("move", "Hard to see"), "accent"),
        Mark.BLUNDER: Sign("✗", trc("move", "Blunder"), "bad"),
        Mark.BLUFF: Sign("?", trc("move", "Bluff"), "accent"),
        Mark.NEUTRAL: Sign("–", trc("move", "Already lost"), "muted"),
    }.get(step.mark)


class StepCard(Card):
    """What is withheld is in no widget, so a screen reader cannot come upon it either."""

    def __init__(self) -> None:
        super().__init__()
        self.verdict = Label(role="strong", wrap=True)
        self.comment = Label(wrap=True)
        self.answer = Label(wrap=True)
        self.meaning = Label(role="small", wrap=True)
        self.again = Button(tr("Try again"), role="primary")
        self.reveal = Button(tr("Show the answer"))
        self.lesson = Button("", role="quiet")
        self._labels = (self.verdict, self.comment, self.answer, self.meaning)
        text = scrolling(column(*self._labels, STRETCH, spacing=4))
        buttons = row(self.again, self.reveal, self.lesson, STRETCH, spacing=6)
        self.setLayout(column(text, buttons, spacing=4, margin=(14, 10, 10, 10)))

    @property
    def spoken(self) -> str:
        return " ".join(label.text() for label in self._labels if label.text())

    def show_plain(self, verdict: str, comment: str = "", can_reveal: bool = False) -> None:
        """Show a move without its mark."""
        self._write(verdict, comment, "", "")
        self.again.hide()
        self.lesson.hide()
        self.reveal.setVisible(can_reveal)

    def show_step(self, step: Step, move: str, withheld: bool, meaning: str) -> None:
        sign = sign_of(step)
        verdict = f"{sign.word}: {move}" if sign else move
        if withheld:
            ask = tr("Can you find the better move?") if step.missed else ""
            self._write(verdict, f"{step.comment} {ask}".strip(), "", "")
        else:
            self._write(verdict, step.comment, step.answer, meaning)
        self.again.setVisible(step.missed)
        self.reveal.setVisible(withheld)
        theme = None if withheld else step.theme
        self.lesson.setVisible(theme is not None)
        self.lesson.setText(tr("Lesson: {title}", title=theme.label) if theme else "")

    def _write(self, *texts: str) -> None:
        for label, text in zip(self._labels, texts, strict=True):
            label.setText(text)
            label.setVisible(bool(text))
