"""Whether the player's last rounds call for another level."""

from ghost_desktop.game.setup import LEVELS
from ghost_desktop.storage.store import Store
from ghost_desktop.storage.summary import Kind

CLEAR_RUN = 5


def suggested_level(store: Store, level: int) -> int | None:
    """The next level up or down, if the last fair rounds were all won or all lost at this one."""
    sql = (
        "SELECT level, won FROM rounds WHERE player = ? AND kind = ? AND level IS NOT NULL"
        " ORDER BY rowid DESC LIMIT ?"
    )
    recent = store.database.read(sql, store.player.id, Kind.FAIR, CLEAR_RUN).fetchall()
    for won, step in ((True, 1), (False, -1)):
        if recent == [(level, won)] * CLEAR_RUN and level + step in LEVELS:
            return level + step
    return None
