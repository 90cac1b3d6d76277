"""A drill's board, beside a card that says how it is going."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from ghost_desktop.engine.opponent.remarks import Mood
from ghost_desktop.game.setup import Setup
from ghost_desktop.game.variant import Variant
from ghost_desktop.messages import tr, trn
from ghost_desktop.storage.blunder_log import WAITS
from ghost_desktop.ui.state.list_names import list_title, rules_line
from ghost_desktop.ui.state.practice import Stage
from ghost_desktop.ui.state.training import Blunders, Drill, RatedPuzzles
from ghost_desktop.ui.style.scale import SIDE_WIDTH, sized
from ghost_desktop.ui.widgets.basics import (
    STRETCH,
    Busy,
    Button,
    Label,
    announce,
    column,
    panel,
    row,
)
from ghost_desktop.ui.widgets.forms import variant_choice
from ghost_desktop.ui.widgets.ghost_face import GhostFace
from ghost_desktop.ui.widgets.page import stack
from ghost_desktop.ui.widgets.practice import PracticeView

Back = Callable[[], object]


class DrillView(QWidget):
    def __init__(self, title: str, drill: Drill, back: Back, *extras: QWidget) -> None:
        super().__init__()
        self.drill = drill
        self.practice = PracticeView(drill.practice, tr("Next puzzle"))
        self.figure = Label(role="headline", wrap=True, centre=True)
        self.news = Label(wrap=True, centre=True)
        self.rules = Label(role="small", wrap=True, centre=True)
        self.notice = Label(role="strong", wrap=True, centre=True)
        self.face = GhostFace(90)
        self.back = Button(tr("Back to Train"), back)
        self._busy = Busy()
        self._waiting = panel(column(STRETCH, self.notice, self._busy, STRETCH, margin=30))
        self._views = stack(self.practice, self._waiting)
        told = (Label(title, "title", wrap=True, centre=True), self.face, self.figure, self.news)
        inside = column(*told, STRETCH, *extras, self.rules, self.back, spacing=6, margin=10)
        self.setLayout(row(self._views, sized(panel(inside, "card"), SIDE_WIDTH), spacing=12))
        self.practice.went_on.connect(self._go_on)
        self._busy.follow(drill)
        drill.changed.connect(self._refresh)
        drill.practice.changed.connect(self._refresh)
        drill.practice.ended.connect(self._announce)

    def take_focus(self) -> None:
        if self.drill.trouble:
            self.back.setFocus()
        else:
            self.practice.take_focus()

    def describe(self) -> None:
        """Fill in `figure`, `news` and the extras."""

    def _rules(self, setup: Setup) -> str:
        return tr(
            "{list}, {n}+ letters", list=list_title(setup.words.name), n=setup.rules.min_length
        )

    def _go_on(self) -> None:
        self.drill.go_on()

    def _announce(self) -> None:
        announce(self, f"{self.figure.text()}. {self.news.text()}")

    def _refresh(self) -> None:
        practice, trouble = self.drill.practice, self.drill.trouble
        round_, ruling = practice.round, practice.ruling
        self._busy.hide()
        self._views.setCurrentWidget(self._waiting if round_ is None else self.practice)
        if (
            self.isVisible()
            and round_ is not None
            and practice.stage is Stage.ASKING
            and not ruling
        ):
            self.practice.take_focus()
        self.notice.setText(trouble or tr("Finding a puzzle…"))
        self.rules.setText(self._rules(round_.setup) if round_ else "")
        moods = {True: Mood.SULKING, False: Mood.GLOATING}
        self.face.show_mood(moods[ruling.wins] if ruling else Mood.CALM)
        self.describe()
        if trouble and self.isVisible():
            announce(self, f"{trouble} {self.news.text()}")
            self.back.setFocus()


def _game_choice(drill: RatedPuzzles) -> QWidget:
    box = variant_choice(drill.variant)
    box.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # or the next letter would choose another game
    box.currentIndexChanged.connect(lambda _: drill.choose_variant(Variant(box.currentData())))
    return box


class PuzzlesView(DrillView):
    def __init__(self, puzzles: RatedPuzzles, back: Back) -> None:
        self._puzzles = puzzles
        self.game = _game_choice(puzzles)
        self.everyday = Button(tr("Puzzles on the built-in words"), puzzles.use_everyday, "primary")
        super().__init__(tr("Puzzles"), puzzles, back, self.everyday, self.game)

    def describe(self) -> None:
        puzzles = self._puzzles
        self.everyday.setVisible(puzzles.offers_everyday)
        change = f" ({puzzles.change:+})" if puzzles.change else ""
        self.figure.setText(tr("Rating {rating}", rating=puzzles.rating()) + change)
        news = tr("Only the first attempt counts, and help counts as a miss.")
        if puzzles.posed is not None:
            rated = tr("This puzzle is rated {rating}.", rating=puzzles.posed.puzzle.difficulty)
            news = f"{rated} {news}"
        self.news.say(news, "muted")


class BlundersView(DrillView):
    def __init__(self, blunders: Blunders, back: Back) -> None:
        self._blunders = blunders
        self.discard = Button(tr("Discard this one"), blunders.discard, "quiet")
        super().__init__(tr("My blunders"), blunders, back, self.discard)

    def _rules(self, setup: Setup) -> str:
        return rules_line(replace(setup, terms=replace(setup.terms, clock=0)))  # it is not timed

    def _go_on(self) -> None:
        if self._blunders.due:
            self._blunders.go_on()
        else:
            self._blunders.forget()
            self.back.click()

    def describe(self) -> None:
        blunders, posed = self._blunders, self._blunders.posed
        self.figure.setText(
            ""
            if blunders.due is None
            else trn("{count} waiting", "{count} waiting", len(blunders.due))
        )
        self.discard.setVisible(posed is not None)
        self.practice.onward.setText(tr("Next blunder") if blunders.due else tr("Done"))
        if posed is None:
            news = when_blunders_return(blunders.next_in())
        elif not blunders.answered:
            news = tr(
                "You missed a win here. Found again: {n} of {total} times.",
                n=posed.stage,
                total=len(WAITS),
            )
        elif blunders.back_in is None:
            news = tr("It has stuck. This one will not come back.")
        else:
            news = trn(
                "This one comes back tomorrow.",
                "This one comes back in {count} days.",
                blunders.back_in,
            )
        self.news.say(news, "muted")


def when_blunders_return(days: int | None) -> str:
    if days is None:
        return tr("A win that you throw away comes back here the next day.")
    return trn("The next comes back tomorrow.", "The next comes back in {count} days.", days)
