"""What there is to say about a finished match."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ghost_desktop.engine.coach.results import TurningPoint
from ghost_desktop.engine.coach.review import turning_point
from ghost_desktop.engine.engine import Engine
from ghost_desktop.game.match import Match
from ghost_desktop.progress import Progress
from ghost_desktop.storage.earned import RatingChange, rating_change
from ghost_desktop.storage.statistics import words_first_met
from ghost_desktop.ui.state.parts import Parts
from ghost_desktop.ui.state.saved import counting
from ghost_desktop.ui.state.worker import LatestJob


class Story(NamedTuple):
    number: int
    """The round in which the match turned, from 0."""
    moment: TurningPoint | None
    new_words: list[str]


class Summaries:
    def __init__(self, parts: Parts) -> None:
        self._store = parts.store
        self._rating, self._story = LatestJob(parts.worker), LatestJob(parts.worker)

    def find_rating(self, match: Match, done: Callable[[RatingChange | None], object]) -> None:
        self._rating.run(counting(self._store, partial(rating_change, match=match)), done)

    def find_story(self, match: Match, done: Callable[[Story], object]) -> None:
        number = turning_round(match)
        first_met = counting(self._store, partial(words_first_met, match=match))
        round_ = match.rounds[number]

        def work(engine: Engine, progress: Progress) -> Story:
            moment = turning_point(engine.analysis_of(round_, progress), round_)
            met = (engine.look_up(word, round_.setup.words) for word in first_met())
            return Story(number, moment, [entry.spelling for entry in met])

        self._story.run(work, done)


def turning_round(match: Match) -> int:
    """The round after which the winner led for good, or the last in which a person played."""
    assert match.winner is not None
    losses, behind = [0] * len(match.seats), -1
    for number, round_ in enumerate(match.rounds):
        if round_.charged is not None:
            losses[round_.charged] += 1
        if sum(count <= losses[match.winner] for count in losses) > 1:
            behind = number
    played = [n for n, each in enumerate(match.rounds) if each.can_undo]
    return min(behind + 1, max(played, default=len(match.rounds) - 1))
