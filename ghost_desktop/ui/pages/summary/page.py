"""The rounds of a finished match, its turning point, its new words and what it earned."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from ghost_desktop.engine.opponent.remarks import speech
from ghost_desktop.game import ladder
from ghost_desktop.game.ladder import STAR_GOALS, Stars
from ghost_desktop.game.match import Match
from ghost_desktop.game.narration import match_headline, outcome_sentence, score_line
from ghost_desktop.game.setup import LEVELS, Skill
from ghost_desktop.game.standing import standing
from ghost_desktop.messages import mark, tr, trn
from ghost_desktop.storage.earned import RatingChange
from ghost_desktop.ui.pages.summary.strip import RoundStrip
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.state.parts import Parts
from ghost_desktop.ui.state.summary import Story, Summaries
from ghost_desktop.ui.style.scale import SIDE_WIDTH, sized
from ghost_desktop.ui.style.sound import Effect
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


class SummaryPage(Page):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts, tr("Match summary"))
        self._summaries = Summaries(parts)
        self._match: Match | None = None
        self.strips: list[RoundStrip] = []
        self.score = Label(role="strong", wrap=True)
        self.stars = [Label(wrap=True) for _ in STAR_GOALS]
        self.earned, self.moment, self.words = (Label(wrap=True) for _ in range(3))
        self.ladder = Button("", partial(self.go, Place.LADDER))
        self.again = Button(tr("Play again"), parts.lobby.again)
        self._strips = column(STRETCH, spacing=4)
        cards = (
            card(tr("Stars and rating"), *self.stars, self.earned),
            card(tr("The turning point"), self.moment),
            card(tr("First met in this match"), self.words),
        )
        self.scene = sized(Scene(), SIDE_WIDTH)
        told = scrolling(column(*cards, STRETCH, spacing=8))
        told.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        told.setAccessibleName(tr("Stars, rating, turning point and words first met"))
        rounds = scrolling(self._strips)
        body = row(self.scene, rounds, told, grow={rounds: 1, told: 1})
        new_game = Button(tr("New game"), partial(self.go, Place.NEW_GAME))
        self.lay_out(self.score, body, buttons=[new_game, self.again, self.ladder], grow=body)
        self.message.say(tr("Choose a round to review it."), "muted")

    def enter(self, subject: object) -> None:
        if isinstance(subject, Match) and subject != self._match:
            self._match = subject
            self._show_rounds(subject)
            self.scene.say(*speech(subject))
            self._show_stars(subject)
            for waiting in (self.earned, self.moment, self.words):
                waiting.setText("…")
            self._summaries.find_rating(subject, partial(self._show_earned, subject))
            self._summaries.find_story(subject, self._show_story)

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
            RoundStrip(number, round_, partial(self.go, Place.REVIEW, round_))
            for number, round_ in enumerate(match.rounds, 1)
        ]
        for place, strip in enumerate(self.strips):
            self._strips.insertWidget(place, strip)

    def _show_stars(self, match: Match) -> None:
        stars, on_ladder = _stars_of(match), match.round.setup.terms.ladder
        for label, goal, won in zip(self.stars, map(tr, STAR_GOALS), stars, strict=True):
            label.say(f"{'★' if won else '☆'}  {goal}", "good" if won else "muted")
            spoken = mark("Star earned: {goal}") if won else mark("Star not earned: {goal}")
            label.setAccessibleName(tr(spoken, goal=goal))
            label.setVisible(on_ladder)
            if won:
                self.parts.sound.play(Effect.STAR)
        level = match.round.setup.duel_level
        self.ladder.setVisible(on_ladder)
        onward = tr("See the ending") if level == LEVELS[-1] else tr("On up the ladder")
        self.ladder.setText(onward if stars.won else tr("Back to the ladder"))
        set_role(self.ladder, "primary" if stars.won else "")
        set_role(self.again, "" if stars.won else "primary")

    def _show_earned(self, match: Match, change: RatingChange | None) -> None:
        self.earned.setText(_earned_text(match, change))
        on_ladder = match.round.setup.terms.ladder
        starred = tr("{stars} of 3 stars.", stars=sum(_stars_of(match))) if on_ladder else ""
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
        moment_text = " ".join((tr("Round {number}.", number=story.number + 1), told)).strip()
        words = ", ".join(story.new_words) or tr("None this time.")
        self.moment.setText(moment_text)
        self.words.setText(words)
        announce(
            self,
            tr(
                "The turning point: {moment} First met in this match: {words}",
                moment=moment_text,
                words=words,
            ),
        )


def _stars_of(match: Match) -> Stars:
    return ladder.stars(match) if match.round.setup.terms.ladder else Stars()


def _earned_text(match: Match, change: RatingChange | None) -> str:
    lines, setup = [], match.round.setup
    if _stars_of(match).won and (level := setup.duel_level):
        if level == LEVELS[-1]:
            lines.append(tr("The whole house is yours."))
        else:
            lines.append(tr("{ghost}'s door is open.", ghost=Skill(level + 1).name))
    if change is not None:
        old, new = change.before.shown, change.after.shown
        lines.append(tr("Rating: {old} to {new} ({change:+}).", old=old, new=new, change=new - old))
        why = trn(
            "You won {won} of {count} rated round, and your rating predicted {expected:.1f}.",
            "You won {won} of {count} rated rounds, and your rating predicted {expected:.1f}.",
            change.rounds,
            won=change.won,
            expected=change.expected,
        )
        lines.append(why)
    if forfeited := sum(standing(round_).forfeited for round_ in match.rounds):
        helped = trn(
            "{count} round counted as lost, because it had help.",
            "{count} rounds counted as lost, because they had help.",
            forfeited,
        )
        lines.append(helped)
    if not lines and not setup.terms.ladder:
        return tr("The ladder gives stars, and Match me gives a rating.")
    return "\n".join(lines) or tr("Win the match to earn a star.")
