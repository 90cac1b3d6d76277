"""The word list that a player last chose, which outlasts the matches that have their own."""

from ghost_desktop.storage.settings import load_value, saving_value
from ghost_desktop.storage.store import Store


def chosen_list(store: Store) -> str:
    """Return the list's name, or nothing if the current player has never chosen one."""
    return load_value(store.database, _key(store), "")


def choose_list(store: Store, name: str) -> None:
    store.database.write(saving_value(_key(store), name))


def _key(store: Store) -> str:
    return f"list of player {store.player.id}"
