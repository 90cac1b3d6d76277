"""The ladder matches that the current player has left unfinished."""

from ghost_desktop.game.match import Match
from ghost_desktop.game.variant import Variant
from ghost_desktop.storage.store import Store

_LATEST_IN_EACH_ROOM = """
    SELECT level, match_id FROM (
        SELECT level, match_id, max(rowid) FROM rounds
        WHERE number = 0 AND player = ? AND variant = ?
        AND CASE WHEN json_valid(record) THEN json_extract(record, '$.setup.terms[3]') END
        GROUP BY level
    ) AS latest
    WHERE NOT EXISTS (SELECT 1 FROM rounds WHERE match_id = latest.match_id AND went_out)
"""


def unfinished_matches(store: Store, variant: Variant) -> dict[int, Match]:
    """By level. Only a room's latest match counts, whatever has been played elsewhere since."""
    rows = store.database.read(_LATEST_IN_EACH_ROOM, store.player.id, variant).fetchall()
    matches = {level: store.load_match(match_id) for level, match_id in rows}
    return {
        level: match
        for level, match in matches.items()
        if match and match.begun and match.planned.terms.ladder
    }
