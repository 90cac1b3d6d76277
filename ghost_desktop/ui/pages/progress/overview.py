"""The front of Progress: rating, ladder, matches won, what to work on, and head to head."""

from PySide6.QtWidgets import QWidget

from ghost_desktop.engine.coach.themes import Theme
from ghost_desktop.game.rating import SETTLED_AFTER, Rating, match_me
from ghost_desktop.game.setup import Skill
from ghost_desktop.game.variant import Variant
from ghost_desktop.storage.earned import Rivalry
from ghost_desktop.storage.statistics import Tally
from ghost_desktop.text import isolated
from ghost_desktop.ui.pages.progress.figure import Figure, counted
from ghost_desktop.ui.pages.progress.rating_chart import RatingChart
from ghost_desktop.ui.state.navigator import Navigator, Place
from ghost_desktop.ui.state.progress import Overview, PlayerProgress
from ghost_desktop.ui.widgets.basics import STRETCH, Button, Label, column, panel, row
from ghost_desktop.ui.widgets.forms import select, variant_choice
from ghost_desktop.ui.widgets.page import scrolling

_MARGIN = (16, 10, 16, 12)


class OverviewSection(QWidget):
    def __init__(self, progress: PlayerProgress, navigator: Navigator) -> None:
        super().__init__()
        self._progress = progress
        self._playing = progress.variant
        self._level, self._theme = 1, Theme.COUNTING
        self.rating, self.ladder, self.matches = Figure(), Figure(), Figure()
        self.game = variant_choice(self._playing)
        self.game.currentIndexChanged.connect(self._draw)
        self.chart = RatingChart()
        self.play = Button("", self._play, "primary")
        self.mistake, self.rivals = Label(wrap=True), Label(wrap=True)
        self.lesson = Button("Take the lesson", lambda: navigator.go(Place.LESSONS, self._theme))
        curve = column(row(self.game, STRETCH, self.play), self.chart, margin=(16, 12, 16, 10))
        work = column(Label("Your commonest slip", "strong"), self.mistake, self.lesson, spacing=5)
        rivals = column(Label("Head to head", "strong"), self.rivals, STRETCH, spacing=5)
        side = column(*(panel(column(each, margin=_MARGIN), "card") for each in (work, rivals)))
        side.setStretch(1, 1)
        left = column(row(self.rating, self.ladder, self.matches), panel(curve, "card"))
        left.setStretch(1, 1)
        whole = row(left, scrolling(side))
        whole.setStretch(0, 7)
        whole.setStretch(1, 3)
        self.setLayout(whole)

    def refresh(self) -> None:
        """It follows the player to another game, and otherwise stays on the one that they chose."""
        before, playing = self._variant, self._progress.variant
        if self._playing != playing:
            self._playing = playing
            select(self.game, self._playing.value)
        if self._variant == before:
            self._draw()

    @property
    def _variant(self) -> Variant:
        return Variant(self.game.currentData())

    def _draw(self) -> None:
        overview = self._progress.overview(self._variant)
        self._show_figures(overview)
        self.chart.show_curve(overview.curve, self._variant)
        self._level = match_me(overview.curve[-1], self._variant)
        self.play.setText(f"Match me: {Skill(self._level).name}")
        self.lesson.setVisible(overview.mistake is not None)
        if overview.mistake is None:
            self.mistake.say("When a win slips away, the lesson for it shows here.", "muted")
        else:
            self._theme, times = overview.mistake
            cost = counted(times, "missed win", "missed wins")
            self.mistake.say(f"{self._theme.label}: {cost}.", "")
        if rivals := overview.record.rivals:
            self.rivals.say("\n\n".join(map(_rivalry, rivals)), "")
        else:
            self.rivals.say("Pass and play keeps your score against each person.", "muted")

    def _show_figures(self, overview: Overview) -> None:
        rating = overview.curve[-1]
        shown = str(rating.shown) if rating.rounds else "–"
        self.rating.show_figure("Rating", shown, _rating_note(rating))
        rooms = overview.stars.values()
        beaten, stars = sum(room.won for room in rooms), sum(map(sum, rooms))
        note = f"{stars} of {sum(map(len, rooms))} stars"
        self.ladder.show_figure("Ladder", f"{beaten} of {len(rooms)}", note)
        won, played = overview.record.matches
        self.matches.show_figure("Matches won", f"{won:,}", f"of {played:,} played")

    def _play(self) -> None:
        self._progress.play_rated(self._variant, self._level)


def _rating_note(rating: Rating) -> str:
    if not rating.rounds:
        return "not rated yet"
    if rating.provisional:
        return f"settling: {rating.rounds} of {SETTLED_AFTER} rounds"
    return f"from {rating.rounds:,} rounds"


def _rivalry(rival: Rivalry) -> str:
    name = isolated(rival.name)
    return f"Against {name}\nMatches {_score(rival.matches)}, rounds {_score(rival.rounds)}"


def _score(tally: Tally) -> str:
    return f"{tally.won:,}–{tally.of - tally.won:,}"
