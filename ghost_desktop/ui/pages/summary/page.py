"""The rounds of a finished match, its turning point, its new words and what it earned."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from ghost_desktop.engine.opponent.remarks import speech
from ghost_desktop.game.ladder import Stars
from ghost_desktop.game.match import Match
from ghost_desktop.game.narration import match_headline, outcome_sentence, score_line
from ghost_desktop.game.setup import GHOST_NAMES, LEVELS
from ghost_desktop.ui.pages.summary.strip import RoundStrip
from ghost_desktop.ui.state.lobby import Lobby
from ghost_desktop.ui.state.navigator import Navigator, Place
from ghost_desktop.ui.state.summary import Earned, Story, Summaries
from ghost_desktop.ui.style.scale import SIDE_WIDTH, sized
from ghost_desktop.ui.style.sound import Effect, Sound
from ghost_desktop.ui.widgets.basics import (
    ENTER_KEYS,
    STRETCH,
    Button,
    Label,
    announce,
    card,
    column,
    row,
    set_role,
)
from ghost_desktop.ui.widgets.page import Page, scrolling
from ghost_desktop.ui.widgets.scene import Scene

_STARS = ("Win", "Win without hints or undo", "Lose one round at most")
_NOTHING = (
    "Win the match to earn a star.",
    "The ladder gives stars, and Match me gives a rating.",
)


class SummaryPage(Page):
    def __init__(
        self, summaries: Summaries, lobby: Lobby, navigator: Navigator, sound: Sound
    ) -> None:
        super().__init__("Match summary")
        self._summaries, self._navigator, self._sound = summaries, navigator, sound
        self._match: Match | None = None
        self.strips: list[RoundStrip] = []
        self.score = Label(role="strong", wrap=True)
        self.stars = [Label(wrap=True) for _ in _STARS]
        self.earned, self.moment, self.words = (Label(wrap=True) for _ in range(3))
        self.ladder = Button("Back to the ladder", partial(navigator.go, Place.LADDER))
        self.again = Button("Play again", lobby.again)
        self._strips = column(STRETCH, spacing=4)
        cards = (
            card("Stars and rating", *self.stars, self.earned),
            card("The turning point", self.moment),
            card("New words", self.words),
        )
        self.scene = sized(Scene(), SIDE_WIDTH)
        told = scrolling(column(*cards, STRETCH, spacing=8))
        told.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        told.setAccessibleName("Stars, rating, turning point and new words")
        body = row(self.scene, scrolling(self._strips), told)
        body.setStretch(1, 1)
        body.setStretch(2, 1)
        new_game = Button("New game", partial(navigator.go, Place.NEW_GAME))
        layout = self.lay_out(self.score, body, buttons=[new_game, self.again, self.ladder])
        layout.setStretchFactor(body, 1)
        self.message.say("Choose a round to review it.", "muted")

    def enter(self, subject: object) -> None:
        if isinstance(subject, Match) and subject != self._match:
            self._match = subject
            self._show_rounds(subject)
            self.scene.say(*speech(subject))
            self._show_earned(subject, self._summaries.earned(subject))
            self.moment.setText("…")
            self.words.setText("…")
            self._summaries.tell(subject, self._show_story)

    def take_focus(self) -> None:
        (self.ladder if self.ladder.property("role") == "primary" else self.again).setFocus()

    def take_key(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and not event.isAutoRepeat():
            self.take_focus()

    def _show_rounds(self, match: Match) -> None:
        self.heading.setText(match_headline(match))
        self.heading.setWordWrap(len(self.heading.text()) > 30)
        self.score.setText(score_line(match))
        for strip in self.strips:
            strip.hide()
            strip.deleteLater()
        self.strips = [
            RoundStrip(number, round_, partial(self._navigator.go, Place.REVIEW, round_))
            for number, round_ in enumerate(match.rounds, 1)
        ]
        for place, strip in enumerate(self.strips):
            self._strips.insertWidget(place, strip)

    def _show_earned(self, match: Match, earned: Earned) -> None:
        stars = earned.stars or Stars()
        for label, text, won in zip(self.stars, _STARS, stars, strict=True):
            label.say(f"{'★' if won else '☆'}  {text}", "good" if won else "muted")
            label.setAccessibleName(f"{'Star earned' if won else 'Star not earned'}: {text}")
            label.setVisible(earned.stars is not None)
            if won:
                self._sound.play(Effect.STAR)
        lines = []
        if stars.won and (level := match.round.setup.duel_level):
            above = GHOST_NAMES[level : level + 1]
            lines.append(f"{above[0]}'s door is open." if above else "The whole house is yours.")
        if earned.rating is not None:
            before, after = (rating.shown for rating in earned.rating)
            lines.append(f"Rating: {before} to {after} ({after - before:+}).")
        if earned.unrated:
            rounds = "1 round was" if earned.unrated == 1 else f"{earned.unrated} rounds were"
            lines.append(f"{rounds} not rated, because of a hint, an undo or a word of your own.")
        self.earned.setText("\n".join(lines) or _NOTHING[earned.stars is None])
        self.ladder.setVisible(earned.stars is not None)
        top = match.round.setup.duel_level == LEVELS[-1]
        onward = "See the ending" if top else "On up the ladder"
        self.ladder.setText(onward if stars.won else "Back to the ladder")
        set_role(self.ladder, "primary" if stars.won else "")
        set_role(self.again, "" if stars.won else "primary")
        starred = f"{sum(stars)} of 3 stars." if earned.stars else ""
        announce(self, f"{self.heading.text()} {self.score.text()}. {starred} {self.earned.text()}")

    def _show_story(self, story: Story) -> None:
        assert self._match is not None
        round_, moment = self._match.rounds[story.number], story.moment
        if moment is None:
            told = outcome_sentence(round_)
        elif round_.setup.seats[round_.seat_at(moment.turn)].is_person:
            told = f"{moment.headline} {moment.count}"  # the review lets them find the answer
        else:
            told = f"{moment.headline} {moment.explanation}"
        self.moment.setText(f"Round {story.number + 1}. {told}".strip())
        self.words.setText(", ".join(story.new_words) or "None this time.")
        announce(self, f"The turning point: {self.moment.text()} New words: {self.words.text()}")
