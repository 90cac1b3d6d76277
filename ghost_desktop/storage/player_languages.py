"""Saves each player's interface language and built-in dictionary, among the settings."""

from dataclasses import replace

from ghost_desktop import messages
from ghost_desktop.lexicon.lists.builtin import PLAIN
from ghost_desktop.storage.database import Database
from ghost_desktop.storage.players import Player
from ghost_desktop.storage.records import Statement
from ghost_desktop.storage.settings import load_value, saving_value


def is_first_start(database: Database) -> bool:
    """Whether the window has yet to be opened on these saves, since that saves a match."""
    return database.read("SELECT 1 FROM matches").fetchone() is None


def with_saved_languages(database: Database, player: Player) -> Player:
    """The player's own values stand in for any that are missing, or unknown to this release."""
    language = load_value(database, f"language of player {player.id}", "")
    words = load_value(database, f"words of player {player.id}", "")
    return replace(
        player,
        language=language if language in messages.languages() else player.language,
        words=words if words in PLAIN.values() else player.words,
    )


def saving_languages(player: Player) -> list[Statement]:
    return [
        saving_value(f"language of player {player.id}", player.language),
        saving_value(f"words of player {player.id}", player.words),
    ]
