"""Any fragment's moves with their verdicts, and a crib sheet for winning from there."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from ghost_desktop.engine.coach.results import Crib, Exploration, Option
from ghost_desktop.errors import GhostError
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.variant import Variant
from ghost_desktop.lexicon.alphabet import capital
from ghost_desktop.progress import Progress
from ghost_desktop.ui.dialogs.screen import Screen, text_field, variant_choice
from ghost_desktop.ui.state.match import Controller
from ghost_desktop.ui.style.theme import scaled
from ghost_desktop.ui.widgets.basics import Busy, Button, Label, announce, column, panel, row
from ghost_desktop.ui.widgets.table import Table

if TYPE_CHECKING:
    from ghost_desktop.engine.coach.analysis import Analysis


class ExplorerScreen(Screen):
    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent, controller, "Explorer")
        round_ = controller.match.round
        self._setup, self._players = round_.setup, len(round_.order)
        self._asking, self._defining, self._cribbing = self.lane(), self.lane(), self.lane()
        self.variant = variant_choice(round_.setup.rules.variant)
        self.field = text_field("Fragment", "" if round_.outcome else round_.fragment)
        self.field.setProperty("role", "large")
        self.field.setPlaceholderText("Type a fragment")
        self.summary = Label(role="strong", wrap=True)
        columns = {"Move": 110, "Verdict": 185, "Letters left": 100, "Example": 0}
        self.table = Table("Moves", columns, _cells, lambda option: option.wins)
        self.crib_button = Button("Crib sheet", self._make_crib)
        self.crib_summary = Label(wrap=True)
        self.crib = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.crib.setAccessibleName("Crib sheet")
        self._crib_pane = panel(column(self.crib_summary, self.crib))
        self._crib_pane.setFixedWidth(scaled(270))
        self._busy = Busy()
        lower = row(self.table, self._crib_pane, spacing=14)
        layout = self.lay_out(
            row(self.field, self.crib_button),
            self.summary,
            self._busy,
            lower,
            size=(920, 620),
            beside_title=[self.variant],
        )
        layout.setStretchFactor(lower, 1)
        self.field.textChanged.connect(self._explore)
        self.variant.currentIndexChanged.connect(self._explore)
        self.table.picked.connect(self._define)
        self.table.activated.connect(self._follow)
        self._busy.cancel.clicked.connect(self._cancel)
        controller.mark_assisted()
        self._explore()
        self.field.setFocus()

    def _rules(self) -> Rules:
        return replace(self._setup.rules, variant=Variant(self.variant.currentData()))

    def _analysis(self, rules: Rules, players: int, progress: Progress) -> Analysis:
        backstage = self.controller.backstage
        return backstage.analysis(backstage.referee(self._setup.words, rules, progress), players)

    def _explore(self) -> None:
        text, rules = self.field.text(), self._rules()

        def work(progress: Progress) -> Exploration:
            from ghost_desktop.engine.coach.explorer import explore

            return explore(self._analysis(rules, self._players, progress), text)

        self._cribbing.cancel()
        self._crib_pane.hide()
        self.crib_button.setVisible(rules.variant is Variant.GHOST)
        self._asking.run(work, self._show, self._refuse, self._busy.show_share)

    def _show(self, exploration: Exploration) -> None:
        self._say(exploration.summary, "strong")
        self.table.show_rows(exploration.options)

    def _refuse(self, problem: GhostError | str) -> None:
        self._say(str(problem), "bad")
        self.table.show_rows(())

    def _cancel(self) -> None:
        self._asking.cancel()
        self._cribbing.cancel()
        self._refuse("Cancelled.")

    def _say(self, text: str, role: str) -> None:
        self._busy.hide()
        self.summary.say(text, role)
        announce(self.summary, text)

    def _define(self) -> None:
        self._defining.cancel()
        self.message.clear()
        if (option := self.table.current) is not None:
            backstage, identity = self.controller.backstage, self._setup.words.identity
            self._defining.run(
                lambda _: f"{option.word}: {backstage.meaning(option.word, identity)}", self.tell
            )

    def _follow(self) -> None:
        if self.table.current is not None:
            self.field.setText(self.table.current.fragment)

    def _make_crib(self) -> None:
        text, rules = self.field.text(), self._rules()

        def work(progress: Progress) -> Crib:
            from ghost_desktop.engine.coach.explorer import crib_sheet

            return crib_sheet(self._analysis(rules, 2, progress), text, progress)

        self._cribbing.run(work, self._show_crib, self._no_crib, self._busy.show_share)

    def _show_crib(self, crib: Crib) -> None:
        self._busy.hide()
        self.crib_summary.setText(crib.summary)
        self.crib.setPlainText("\n".join(crib.words))
        self._crib_pane.show()
        announce(self.crib, crib.summary)

    def _no_crib(self, error: GhostError) -> None:
        self._busy.hide()
        self.complain(error)


def _cells(option: Option) -> tuple[str, ...]:
    win = "✓ wins, with rare words" if option.obscure else "✓ wins"
    return (
        capital(option.fragment),
        win if option.wins else "✗ loses",
        "ends now" if option.letters_left == 1 else str(option.letters_left),
        option.word,
    )
