"""The one screen on which a match is played. It shows the controller's state and nothing else."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ghost_desktop.game.moves import AnswerUnknown, IllegalMove
from ghost_desktop.game.round import Round
from ghost_desktop.lexicon.alphabet import capital
from ghost_desktop.lexicon.lists.builtin import COMPLETE, builtin_list
from ghost_desktop.ui.jobs.worker import LatestJob
from ghost_desktop.ui.pages.play import commentary
from ghost_desktop.ui.pages.play.difficulty_panel import DifficultyPanel
from ghost_desktop.ui.pages.play.result_panel import ResultPanel
from ghost_desktop.ui.pages.play.scoreboard import Scoreboard
from ghost_desktop.ui.state.blunders import collect_blunders
from ghost_desktop.ui.state.hints import Hints
from ghost_desktop.ui.state.list_names import list_title, rules_line
from ghost_desktop.ui.state.match import Controller
from ghost_desktop.ui.style.theme import motion_allowed, scaled
from ghost_desktop.ui.widgets.basics import (
    Button,
    ElidedLabel,
    announce,
    column,
    panel,
    row,
    set_role,
)
from ghost_desktop.ui.widgets.confetti import Confetti
from ghost_desktop.ui.widgets.play_area import PlayArea
from ghost_desktop.ui.widgets.scene import Scene


class GameScreen(QWidget):
    options_wanted = Signal()
    setup_wanted = Signal()

    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent)
        self._controller = controller
        self._shown = controller.match
        self._lookup = LatestJob(controller.worker)
        self._hints = Hints(LatestJob(controller.worker), controller.backstage, self._show_hint)
        self.ending = ResultPanel(controller)
        self.hint = Button("Hint", self.give_hint)
        self.undo = Button("Undo", controller.undo)
        self.skip = Button("Skip to the result", controller.skip_to_result)
        self.area = PlayArea(self.ending, self.hint, self.undo, self.skip)
        self.scoreboard = Scoreboard()
        self.rules = ElidedLabel(role="small", centre=True)
        self.haunt = Scene()
        self.difficulty = DifficultyPanel()
        self._lay_out()
        self.area.moved.connect(controller.play)
        self.area.continued.connect(controller.next_round)
        self.difficulty.chosen.connect(controller.set_skill)
        controller.changed.connect(self.refresh)
        controller.refused.connect(self._refuse)
        controller.progressed.connect(self.area.busy.show_share)
        self.area.busy.cancel.clicked.connect(controller.cancel_loading)
        controller.finished.connect(self._round_finished)

    def _lay_out(self) -> None:
        links = row(
            Button("Rules…", self.options_wanted.emit, "quiet"),
            Button("New match…", self.setup_wanted.emit, "quiet"),
            spacing=0,
        )
        settings = column(self.difficulty, links, spacing=2)
        settings.setContentsMargins(16, 12, 16, 6)
        side = column(self.haunt, panel(settings, "card"), spacing=12)
        side.setStretchFactor(self.haunt, 1)
        self._side = panel(side)
        table = column(self.scoreboard, self.rules, self.area, spacing=6)
        layout = row(self._side, table, spacing=18)
        layout.setStretchFactor(table, 1)
        self.setLayout(layout)

    def refresh(self) -> None:
        controller = self._controller
        old, match, referee = self._shown, controller.match, controller.referee
        self._shown, round_ = match, match.round
        if (old.id, old.round.moves, old.round.setup) != (match.id, round_.moves, round_.setup):
            self._hints.forget()
            self._lookup.cancel()
        self._side.setFixedWidth(scaled(250))
        self.scoreboard.show_match(match)
        self.rules.setText(self._rules_text())
        self.ending.refresh()
        letters = referee.letters if referee else None
        qwerty = controller.store.settings.qwerty
        self.area.show_round(round_, letters, qwerty, controller.persons_turn)
        self.hint.setEnabled(controller.persons_turn and referee is not None)
        self.undo.setEnabled(round_.can_undo)
        self.skip.setVisible(match.only_computers_left)
        for button in (self.area.concede, self.hint, self.undo):
            button.setVisible(not match.only_computers_left)
        self._show_status()
        mood, line = commentary.ghost_line(match)
        self.haunt.say(mood, line)
        self.difficulty.show_match(
            match,
            len(referee.playable) if referee else None,
            referee is not None and referee.dictionary.wordlist.scaled,
        )
        if spoken := commentary.spoken_change(old, match):
            announce(self.area.board, f"{spoken} {line}" if round_.outcome else spoken)

    def give_hint(self) -> None:
        controller = self._controller
        if controller.persons_turn and controller.referee is not None:
            controller.mark_assisted()
            self._hints.ask(controller.match.round, controller.referee)

    def _rules_text(self) -> str:
        match = self._controller.match
        round_, planned = match.round, match.planned
        setup = round_.setup
        parts = [f"Round {len(match.rounds)}", rules_line(setup.rules, setup.words.name)]
        if round_.house_rules:
            parts.append("house rules")
        if round_.assisted:
            parts.append("assisted")
        if (planned.rules, planned.words) != (setup.rules, setup.words):
            parts.append("changes apply next round")
        return "  ·  ".join(parts)

    def _show_status(self) -> None:
        controller = self._controller
        round_ = controller.match.round
        waiting = controller.referee is None and round_.outcome is None
        self.area.busy.setVisible(controller.loading)
        self.area.busy.cancel.setVisible(controller.can_cancel_loading)
        if controller.skipping:
            self.area.say("Playing it out…", "The computers are finishing the match.")
            return
        if not waiting:
            set_role(self.area.headline, "headline" if controller.match.winner is None else "title")
            self.area.say(*commentary.status(controller.match))
            if self._hints.text:
                self.area.detail.say(self._hints.text, "accent")
            return
        title = list_title(round_.setup.words.name)
        if not controller.loading:
            self.area.say(f"{title} could not be loaded", "Choose another dictionary.", "bad")
        elif controller.held is not None:
            self.area.say(
                f"Loading {title}…", f"{capital(controller.held.fragment)} is on its way."
            )
        else:
            self.area.say(f"Loading {title}…", "Just a moment.")

    def _show_hint(self, text: str) -> None:
        self.area.tell(text, "accent")

    def _refuse(self, error: IllegalMove) -> None:
        self._lookup.cancel()
        self.area.tell(str(error), "bad")
        if not isinstance(error, AnswerUnknown):
            return
        self.area.answer.vouch.show()
        words = self._controller.match.round.setup.words

        def explain(in_complete: bool) -> None:
            if error.word in words.blocked:
                why = f"{error} You have blocked it."
            elif in_complete:
                why = f"{error} The Complete dictionary has it."
            elif words.name == COMPLETE:
                why = str(error)
            else:
                why = f"“{error.word}” is not in this dictionary, nor in Complete."
            self.area.tell(why, "bad")

        self._lookup.run(
            lambda _: f"\n{error.word}\n" in f"\n{builtin_list(COMPLETE).text}", explain
        )

    def _round_finished(self, round_: Round) -> None:
        collect_blunders(self._controller, round_)
        winner = self._controller.match.winner
        if winner is not None and round_.setup.seats[winner].is_person and motion_allowed():
            Confetti(self)
