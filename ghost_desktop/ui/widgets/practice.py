"""Playing a won position out against the perfect defence. Nothing here is saved as a round."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from ghost_desktop.engine.coach.results import Judgement
from ghost_desktop.game.moves import Move
from ghost_desktop.game.narration import move_sentence, outcome_sentence
from ghost_desktop.game.round import Round
from ghost_desktop.progress import Progress
from ghost_desktop.ui.dialogs.screen import Screen, centred
from ghost_desktop.ui.pages.play.commentary import answer_prompt
from ghost_desktop.ui.state.hints import Hints
from ghost_desktop.ui.widgets.basics import STRETCH, Button, Label, announce, column, panel
from ghost_desktop.ui.widgets.ghost_face import GhostFace, Mood
from ghost_desktop.ui.widgets.play_area import PlayArea

if TYPE_CHECKING:
    from ghost_desktop.game.referee import Referee


class Practice(QWidget):
    solved = Signal(bool)
    """The learner has won. True if they took no hint."""

    def __init__(self, screen: Screen, onward: str, go_on: Callable[[], object]) -> None:
        super().__init__()
        self._screen, self._controller = screen, screen.controller
        self._lane = screen.lane()
        self._hints = Hints(screen.lane(), screen.controller.backstage, self._show_hint)
        self._state: tuple[Round, Referee] | None = None
        self._learner, self._hinted = 0, False
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._defend)
        screen.finished.connect(self._pause.stop)
        face = GhostFace(96)
        face.show_mood(Mood.SULKING)
        self.meaning = Label(wrap=True, centre=True)
        self.onward = Button(onward, go_on, "primary")
        ending = panel(column(STRETCH, face, self.meaning, centred(self.onward), STRETCH))
        ending.setFocusProxy(self.onward)
        self.hint = Button("Hint", self._give_hint)
        self.hint.setShortcut("Ctrl+I")
        self.area = PlayArea(ending, self.hint)
        self.area.concede.hide()
        self.area.moved.connect(self._try)
        self.area.continued.connect(self.onward.click)
        self.setLayout(column(self.area))

    @property
    def round(self) -> Round | None:
        return self._state[0] if self._state else None

    def begin(self, position: Round, referee: Referee) -> None:
        """The player to move is the learner."""
        self.stop()
        self._learner, self._hinted = position.to_move, False
        self._show(position, referee)
        self.area.take_focus()
        if position.challenged:
            self._say("Find a word", answer_prompt(position))
        else:
            self._say("Find the winning move", "Then play it out against the perfect defence.")

    def stop(self) -> None:
        self._pause.stop()
        self._lane.cancel()
        self._hints.forget()
        self._state = None

    def _show(self, round_: Round, referee: Referee) -> None:
        self._state = (round_, referee)
        self._hints.forget()
        mine = round_.to_move == self._learner
        self.area.show_round(round_, referee.letters, self._controller.store.settings.qwerty, mine)
        self.hint.setEnabled(mine)

    def _say(self, headline: str, detail: str, role: str = "muted") -> None:
        self.area.say(headline, detail, role)
        announce(self.area.board, f"{detail} {self.area.board.accessibleName()}. {headline}")

    def _try(self, move: Move) -> None:
        if self._state is None or self._lane.busy:
            return
        (round_, referee), backstage = self._state, self._controller.backstage

        def judged(_: Progress) -> Judgement:
            from ghost_desktop.engine.coach.practice import judge

            return judge(backstage.analysis(referee, len(round_.order)), round_, move)

        def take(judgement: Judgement) -> None:
            if judgement.wins:
                self._play(move, judgement.comment)
            else:
                self.area.tell(f"{judgement.comment} Try another.", "bad")

        self._lane.run(judged, take, lambda error: self.area.tell(str(error), "bad"))

    def _defend(self) -> None:
        assert self._state is not None
        (round_, referee), controller, learner = self._state, self._controller, self._learner

        def reply(_: Progress) -> Move:
            from ghost_desktop.engine.coach.practice import defend

            analysis = controller.backstage.analysis(referee, len(round_.order))
            return defend(analysis, round_, controller.rng, learner)

        self._lane.run(reply, self._play, self._screen.complain)

    def _play(self, move: Move, praise: str = "") -> None:
        assert self._state is not None
        before, referee = self._state
        round_ = before.play(move, referee)
        self._show(round_, referee)
        last = move_sentence(round_, len(before.moves))
        if round_.outcome is not None:
            self._finish(round_)
        elif round_.to_move == self._learner:
            self._say("Keep the win", last)
        else:
            self._say("The defence is thinking…", praise or last, "good" if praise else "muted")
            self._pause.start(self._controller.pause_ms)

    def _finish(self, round_: Round) -> None:
        assert round_.outcome is not None
        self._say("Solved, with a hint" if self._hinted else "Solved!", outcome_sentence(round_))
        self.meaning.clear()
        if word := round_.outcome.word:
            backstage, identity = self._controller.backstage, round_.setup.words.identity
            self._lane.run(
                lambda _: f"{word}: {backstage.meaning(word, identity)}", self.meaning.setText
            )
        self.solved.emit(not self._hinted)

    def _give_hint(self) -> None:
        if self._state is not None:
            self._hinted = True
            self._hints.ask(*self._state)

    def _show_hint(self, text: str) -> None:
        self.area.tell(text, "accent")
