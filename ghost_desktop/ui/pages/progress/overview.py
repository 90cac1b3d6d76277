"""The front of Progress: rating, ladder, matches won, what to work on, and head to head."""

from PySide6.QtWidgets import QWidget

from ghost_desktop.engine.coach.themes import Theme
from ghost_desktop.game.rating import SETTLED_AFTER, Rating, match_me
from ghost_desktop.game.rules import Game
from ghost_desktop.game.setup import Skill
from ghost_desktop.messages import number, tr, trn
from ghost_desktop.storage.earned import Rivalry
from ghost_desktop.storage.statistics import Tally
from ghost_desktop.text import isolated
from ghost_desktop.ui.pages.progress.figures import Figure, RatingChart
from ghost_desktop.ui.state.navigator import Navigator, Place
from ghost_desktop.ui.state.progress import Overview, PlayerProgress
from ghost_desktop.ui.widgets.basics import STRETCH, Button, Label, card, column, panel, row
from ghost_desktop.ui.widgets.forms import game_choice, select
from ghost_desktop.ui.widgets.page import scrolling


class OverviewSection(QWidget):
    def __init__(self, progress: PlayerProgress, navigator: Navigator) -> None:
        super().__init__()
        self._progress = progress
        self._playing = Game.GHOST
        self._match_me, self._theme = (Game.GHOST, 1), Theme.COUNTING
        self.rating, self.ladder, self.matches = Figure(), Figure(), Figure()
        self.game = game_choice(self._playing)
        self.game.currentIndexChanged.connect(self._count)
        self.chart = RatingChart()
        self.play = Button("", self._play, "primary")
        self.mistake, self.rivals = Label(wrap=True), Label(wrap=True)
        self.lesson = Button(
            tr("Take the lesson"), lambda: navigator.go(Place.LESSONS, self._theme)
        )
        curve = column(row(self.game, STRETCH, self.play), self.chart, margin=(16, 12, 16, 10))
        work = card(tr("Your commonest slip"), self.mistake, self.lesson, spacing=5)
        self._rivals_card = card(tr("Head to head"), self.rivals, spacing=5)
        self.survival = Label(wrap=True)
        self._survival_card = card(tr("Your best in Survival"), self.survival, spacing=5)
        chart = panel(curve, "card")
        left = column(row(self.rating, self.ladder, self.matches), chart, grow=chart)
        right = scrolling(column(work, self._rivals_card, self._survival_card, STRETCH))
        self.setLayout(row(left, right, grow={left: 7, right: 3}))
        for uncounted in (self.play, self.lesson, self._rivals_card, self._survival_card):
            uncounted.hide()

    def refresh(self) -> None:
        self._progress.find_game(self._follow)

    def _follow(self, playing: Game) -> None:
        """Follow the player to another game, or else stay on the one that they chose here."""
        before = self._game
        if self._playing != playing:
            self._playing = playing
            select(self.game, self._playing.value)
        if self._game == before:
            self._count()

    @property
    def _game(self) -> Game:
        return Game(self.game.currentData())

    def _count(self) -> None:
        self._progress.count_overview(self._game, self._draw)

    def _draw(self, overview: Overview) -> None:
        self._show_figures(overview)
        self.chart.show_curve(overview.curve, overview.game, overview.words)
        level = match_me(overview.curve[-1], overview.game, overview.words)
        self._match_me = overview.game, level
        self.play.setText(tr("Match me: {ghost}", ghost=Skill(level).name))
        self.play.show()
        self.lesson.setVisible(overview.mistake is not None)
        if overview.mistake is None:
            self.mistake.say(tr("When a win slips away, the lesson for it shows here."), "muted")
        else:
            self._theme, times = overview.mistake
            cost = trn(
                "{theme}: {count:,} missed win.",
                "{theme}: {count:,} missed wins.",
                times,
                theme=self._theme.label,
            )
            self.mistake.say(cost, "")
        self.rivals.setText("\n\n".join(map(_rivalry, overview.record.rivals)))
        self._rivals_card.setVisible(bool(overview.record.rivals))
        bests = overview.survival.items()
        lines = (tr("{game}: {score}", game=game.label, score=best) for game, best in bests)
        self.survival.setText("\n".join(lines))
        self._survival_card.setVisible(bool(bests))

    def _show_figures(self, overview: Overview) -> None:
        rating, game = overview.curve[-1], overview.game.label
        shown = str(rating.shown) if rating.rounds else "–"
        self.rating.show_figure(tr("{game} rating", game=game), shown, _rating_note(rating))
        rooms = overview.stars.values()
        beaten = tr("{won} of {total}", won=sum(room.won for room in rooms), total=len(rooms))
        stars = tr(
            "{stars} of {total} stars", stars=sum(map(sum, rooms)), total=sum(map(len, rooms))
        )
        self.ladder.show_figure(tr("{game} ladder", game=game), beaten, stars)
        won, played = overview.record.matches
        note = trn("of {count:,} played", "of {count:,} played", played)
        self.matches.show_figure(tr("Matches won"), number(won), note)

    def _play(self) -> None:
        self._progress.play_rated(*self._match_me)


def _rating_note(rating: Rating) -> str:
    if not rating.rounds:
        return tr("not rated yet")
    if rating.provisional:
        return tr("settling: {played} of {total} rounds", played=rating.rounds, total=SETTLED_AFTER)
    return trn("from {count:,} round", "from {count:,} rounds", rating.rounds)


def _rivalry(rival: Rivalry) -> str:
    matches, rounds = _score(rival.matches), _score(rival.rounds)
    scores = tr("Matches {matches}, rounds {rounds}", matches=matches, rounds=rounds)
    return "\n".join((tr("Against {name}", name=isolated(rival.name)), scores))


def _score(tally: Tally) -> str:
    return f"{number(tally.won)}–{number(tally.of - tally.won)}"
