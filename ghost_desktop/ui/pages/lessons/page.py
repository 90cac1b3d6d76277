"""The list of lessons, or one lesson: its method beside an exercise on the board."""

from functools import partial

from PySide6.QtWidgets import QWidget

from ghost_desktop.engine.coach.lessons import LESSONS
from ghost_desktop.engine.coach.themes import Theme
from ghost_desktop.game.moves import Concede, Move
from ghost_desktop.messages import tr
from ghost_desktop.ui.pages.lessons.contents import Contents
from ghost_desktop.ui.state.lessons import Studying
from ghost_desktop.ui.state.parts import Parts
from ghost_desktop.ui.style.scale import sized
from ghost_desktop.ui.style.sound import Effect
from ghost_desktop.ui.widgets.basics import (
    STRETCH,
    Busy,
    Button,
    Label,
    announce,
    centred,
    column,
    panel,
    row,
)
from ghost_desktop.ui.widgets.ghost_face import GhostFace
from ghost_desktop.ui.widgets.page import Page, scrolling, stack
from ghost_desktop.ui.widgets.play_area import PlayArea, ending_panel


class LessonsPage(Page):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts, tr("Lessons"))
        self.state = state = Studying(parts)
        self.tally = Label(role="muted")
        self.contents = Contents(state.begin)
        self.all_lessons = Button(tr("All lessons"), state.stop)
        self.method = Label(wrap=True)
        self.feedback = Label(wrap=True)
        self.explanation = Label(role="strong", wrap=True, centre=True)
        self.onward = Button("", state.go_on, "primary")
        ending = ending_panel([centred(GhostFace(84)), self.explanation], self.onward)
        self.busy = Busy()
        self.show_me = Button(tr("Show me"), state.show_me)
        self.area = PlayArea(ending, self.show_me)
        self.area.concede.hide()
        self.area.answer.give_up.setText(tr("Show me"))
        self._views = stack(self.contents, self._lesson())
        beside_title = [self.tally, self.all_lessons, self.back_button()]
        self.lay_out(self._views, beside_title=beside_title)
        self.message.hide()
        self.area.moved.connect(self._play)
        self.area.hint_wanted.connect(state.show_me)
        self.busy.cancel.clicked.connect(state.stop)
        state.progressed.connect(self.busy.show_share)
        state.practice.refused.connect(partial(self._say, "bad"))
        state.practice.ended.connect(self._refresh)
        state.practice.loader.loaded.connect(self._show_board)
        state.helped.connect(partial(self._say, "accent"))
        state.changed.connect(self._refresh)
        self._refresh()

    def enter(self, subject: object) -> None:
        if isinstance(subject, Theme):
            self.state.begin(subject)

    def take_focus(self) -> None:
        if self.state.theme is None:
            self.contents.setFocus()
        else:
            super().take_focus()

    def _lesson(self) -> QWidget:
        text = scrolling(column(Label(tr("The method"), "strong"), self.method, STRETCH, spacing=6))
        card = sized(panel(column(text, self.feedback, margin=(16, 12, 10, 12)), "card"), 250)
        board = column(self.busy, self.area, spacing=4, grow=self.area)
        return panel(row(card, panel(board), spacing=14))

    def _refresh(self) -> None:
        theme, done = self.state.theme, self.state.done
        self.heading.setText(theme.label if theme else tr("Lessons"))
        self.tally.setText(tr("{done} of {total} lessons done", done=len(done), total=len(Theme)))
        self.all_lessons.setVisible(theme is not None)
        self._views.setCurrentIndex(int(theme is not None))
        self.feedback.clear()
        self.feedback.hide()
        self.busy.hide()
        self.area.setVisible(theme is not None and bool(self.state.exercise or self.state.number))
        if theme is None:
            self.contents.show_done(done, self.state.following)
        else:
            self.method.setText(LESSONS[theme].method_text(self.parts.players.current.examples))
            self._show_exercise()
        if self.isVisible():
            self.take_focus()

    def _show_exercise(self) -> None:
        state, exercise, solved = self.state, self.state.exercise, self.state.solved
        headline = tr("Exercise {n} of {total}", n=state.number + 1, total=len(state.plan))
        if exercise is None:
            return
        self._show_board()
        if solved is None:
            self.area.say(headline, exercise.prompt, "")
            method = self.method.text() if state.number == 0 else ""
            fragment = self.area.boards.spoken
            announce(self.area.board, f"{method} {headline}. {fragment}. {exercise.prompt}".strip())
            return
        following = state.following
        after = tr("Next lesson: {name}", name=following.label) if following else tr("Finish")
        self.onward.setText(after if state.on_last else tr("Next exercise"))
        self.explanation.setText(solved.comment)
        self.area.say(tr("Lesson done!") if state.on_last else tr("Right!"))
        announce(self.area.board, f"{self.area.headline.text()} {solved.comment}")
        if state.on_last:
            self.parts.sound.play(Effect.STAR)

    def _show_board(self) -> None:
        practice = self.state.practice
        self.area.show_round(practice.match.round, practice.referee, practice.persons_turn)

    def _play(self, move: Move) -> None:
        """The answer form's Give up reads “Show me” here."""
        if isinstance(move, Concede):
            self.state.show_me()
        else:
            self.state.practice.play(move)

    def _say(self, role: str, news: object) -> None:
        self.feedback.say(str(news), role)
        self.feedback.show()
        announce(self.feedback, str(news))
