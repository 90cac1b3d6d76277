"""All that a data folder's players have earned, as plain JSON values."""

import json
from datetime import UTC, datetime

from ghost_desktop.game.variant import Variant
from ghost_desktop.storage import earned, history
from ghost_desktop.storage.blunder_log import BlunderLog
from ghost_desktop.storage.daily_log import DailyLog, streaks
from ghost_desktop.storage.statistics import statistics, words_met
from ghost_desktop.storage.training_log import PuzzleLog

GAMES = (Variant.GHOST, Variant.SUPERGHOST, Variant.SUPERDUPERGHOST)


def figures(store):
    found = {}
    for player in store.players:
        store.switch_player(player.id)
        logs = store.database, player.id
        puzzles, days = PuzzleLog(*logs), DailyLog(*logs).days().values()
        found[player.label] = {
            "ratings": [[round(r.points, 6) for r in earned.rating_curve(store, v)] for v in GAMES],
            "stars": [[sum(room) for room in earned.best_stars(store, v).values()] for v in GAMES],
            "matches": earned.match_record(store),
            "statistics": vars(statistics(store)),
            "history": [
                f"{entry.players}: {entry.fragment}, {entry.loser_name}, {entry.kind}"
                for entry in history.entries(store)
            ],
            "words": [met.word for met in words_met(store)],
            "puzzle rating": puzzles.rating(),
            "survival": puzzles.best_run(Variant.GHOST),
            "days": [(day.results, day.position and day.position.fragment) for day in days],
            "streaks": streaks(days, datetime(2026, 12, 29, 12, tzinfo=UTC)),
            "blunders": [each.position.fragment for each in BlunderLog(*logs).unlearnt()],
            "on the board": store.match and store.match.round.fragment,
        }
    return json.loads(json.dumps(found))
