"""Which words to practise each player has ticked off, list by list. Kept among the settings."""

from ghost_desktop.game.setup import Setup
from ghost_desktop.game.targets import Targets
from ghost_desktop.storage.settings import load_value, saving_value
from ghost_desktop.storage.store import Store


def ticks_of(store: Store, player: int, targets: Targets) -> frozenset[str]:
    saved = load_value(store.database, _key(player, targets), "")
    return frozenset(targets.words).intersection(saved.split())


def ticked(store: Store, setup: Setup) -> frozenset[str]:
    """Return the words that everybody at this table has ticked off."""
    if (targets := setup.words.targets) is None:
        return frozenset()
    each = (ticks_of(store, player, targets) for player in _players(store, setup))
    return frozenset.intersection(*each)


def tick(store: Store, setup: Setup, word: str) -> None:
    targets = setup.words.targets
    assert targets is not None
    for player in _players(store, setup):
        words = sorted({word, *ticks_of(store, player, targets)})
        store.database.write(saving_value(_key(player, targets), " ".join(words)))


def clear_ticks(store: Store, setup: Setup) -> None:
    targets = setup.words.targets
    assert targets is not None
    keys = (_key(player, targets) for player in _players(store, setup))
    store.database.write(*(saving_value(key, "") for key in keys))


def _key(player: int, targets: Targets) -> str:
    return f"ticks in {targets.identity} of player {player}"


def _players(store: Store, setup: Setup) -> list[int]:
    """A table of guests plays for the current player."""
    return [seat.player for seat in setup.seats if seat.player] or [store.player.id]
