"""What the current player has earned on their words, derived from their saved rounds."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ghost_desktop.game.ladder import Stars
from ghost_desktop.game.match import Match
from ghost_desktop.game.rating import Rating
from ghost_desktop.game.rules import Game
from ghost_desktop.game.setup import LEVELS
from ghost_desktop.game.variant import Variant
from ghost_desktop.lexicon.lists.builtin import plain_for
from ghost_desktop.storage.history import IN_ROOMS, KIND, OWN, PAST, in_words, participants
from ghost_desktop.storage.statistics import Tally
from ghost_desktop.storage.store import Store
from ghost_desktop.storage.summary import Kind

_RATED = "player = ?1 AND ghost_rating BETWEEN 0 AND 4000"
"""The rated rounds of player ?1. A rating outside that range is damaged."""


class RatingChange(NamedTuple):
    """What some rounds did to the rating, and why."""

    before: Rating
    after: Rating
    won: int
    rounds: int
    expected: float
    """How many wins would have left the rating where it was."""


class Rivalry(NamedTuple):
    """The score against one other person. A round counts if one of the two lost it."""

    name: str
    matches: Tally
    """A match goes to whichever of the two stayed in longer."""
    rounds: Tally


class MatchRecord(NamedTuple):
    matches: Tally
    rivals: list[Rivalry]
    """The most played first."""


def rating_curve(store: Store, game: Game | Variant) -> list[Rating]:
    """The starting rating, and then the rating after each rated round."""
    return [Rating(), *(step.after for _, step in _rated_rounds(store, game, store.player.words))]


def rating(store: Store, game: Game | Variant) -> Rating:
    return rating_curve(store, game)[-1]


def has_rating(store: Store, game: Game | Variant) -> bool:
    """Return whether the player has finished or forfeited a rated round of this game."""
    sql = (
        f"SELECT 1 FROM rounds WHERE {_RATED} AND game = ?2 AND {in_words(store.player.words)}"
        " AND (won IN (0, 1) OR forfeited = 1)"
    )
    return store.read_own(sql, game).fetchone() is not None


def rating_change(store: Store, match: Match) -> RatingChange | None:
    """What a saved match's own rounds did to the rating. None if none of them was rated."""
    setup = match.round.setup
    rated = _rated_rounds(store, setup.rules.game, plain_for(setup.words.name, store.player.words))
    steps = [step for match_id, step in rated if match_id == match.id]
    if not steps:
        return None
    # Other matches may have been played while this one waited.
    gained = sum(step.after.points - step.before.points for step in steps)
    after = steps[-1].after
    before = steps[-1].before._replace(points=after.points - gained)
    won, expected = sum(step.won for step in steps), sum(step.expected for step in steps)
    return RatingChange(before, after, won, len(steps), expected)


def best_stars(store: Store, game: Game | Variant) -> dict[int, Stars]:
    """Return every room's stars, by level. A star that any match earned is kept."""
    sql = (
        "SELECT level, max(stars & 1), max(stars & 2), max(stars & 4) FROM rounds"
        f" WHERE stars > 0 AND player = ? AND game = ? AND {in_words(store.player.words)}"
        " GROUP BY level"
    )
    rows = store.read_own(sql, game)
    earned = {level: Stars(*map(bool, bits)) for level, *bits in rows}
    return {level: earned.get(level, Stars()) for level in LEVELS}


def unfinished_matches(store: Store, game: Game | Variant) -> dict[int, Match]:
    """Return, by level, the match that waits in each room, unless a new one is taking its place."""
    sql = (
        "SELECT level, match_id FROM rounds AS first"
        f" WHERE number = 0 AND player = ? AND game = ? AND match_id IN ({IN_ROOMS})"
        f" AND {in_words(store.player.words)}"
        " AND NOT EXISTS (SELECT 1 FROM rounds WHERE match_id = first.match_id AND went_out)"
    )
    rows = store.read_own(sql, game).fetchall()
    matches = {level: store.load_match(match_id) for level, match_id in rows}
    if (new := store.match) and not new.begun and new.planned.terms.ladder:
        same_ladder = (new.planned.rules.game, new.planned.words.name) == (game, store.player.words)
        matches.pop(new.planned.duel_level if same_ladder else None, None)
    return {level: m for level, m in matches.items() if m and m.planned.terms.ladder}


def match_record(store: Store) -> MatchRecord:
    sql = (
        "SELECT seats, playing, loser, count(*), sum(went_out = 1) FROM rounds"
        f" WHERE +{OWN} AND loser IS NOT NULL AND (went_out OR player IS NULL)"
        f" AND {in_words(store.player.words)} GROUP BY 1, 2, 3"
    )
    matches: Counter[bool] = Counter()
    names: dict[object, str] = {}
    shared_rounds: Counter[tuple[object, bool]] = Counter()
    shared_matches: Counter[tuple[object, bool]] = Counter()
    for seats, playing, loser, rounds, outs in store.read_own(sql):
        who = participants(store, seats, playing)
        me = next((at for at, one in who.items() if one.seat.player == store.player.id), None)
        if me is None or loser not in who:
            continue
        won = loser != me
        if not won or len(who) == 2:
            matches[won] += outs or 0
        for place, other in who.items():
            if place != me and other.seat.is_person and loser in (me, place):
                rival = other.seat.player or other.name.casefold()
                names[rival] = other.name
                shared_rounds[rival, won] += rounds
                shared_matches[rival, won] += outs or 0

    def tally(counts: Counter[tuple[object, bool]], rival: object) -> Tally:
        return Tally(counts[rival, True], counts[rival, True] + counts[rival, False])

    rivals = [
        Rivalry(name, tally(shared_matches, rival), tally(shared_rounds, rival))
        for rival, name in names.items()
    ]
    rivals.sort(key=lambda rivalry: -rivalry.rounds.of)
    return MatchRecord(Tally(matches[True], matches.total()), rivals)


def _rated_rounds(
    store: Store, game: Game | Variant, words: str
) -> Iterator[tuple[str, RatingChange]]:
    """Yield each rated round's match and effect. A forfeited or abandoned round is lost."""
    sql = (
        "SELECT match_id, ghost_rating, won IS 1 AND forfeited IS NOT 1 FROM rounds"
        f" WHERE {_RATED} AND game = ?2 AND {in_words(words)} AND (forfeited = 1"
        f" OR (won IN (0, 1) OR {KIND} = '{Kind.ABANDONED}') AND {PAST}) ORDER BY rowid"
    )
    now = Rating()
    for match_id, ghost, won in store.read_own(sql, game):
        step = RatingChange(now, now.after(ghost, won), won, 1, now.win_chance(ghost))
        yield match_id, step
        now = step.after
