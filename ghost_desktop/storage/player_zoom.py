"""Saves each player's zoom, among the settings."""

from dataclasses import replace

from ghost_desktop.storage.database import Database
from ghost_desktop.storage.players import ZOOMS, Player
from ghost_desktop.storage.records import Statement
from ghost_desktop.storage.settings import load_value, saving_value

_NEAREST_TO_LARGER_TEXT = 125
"""Earlier releases had one switch for everybody, which gave 120%."""


def with_saved_zoom(database: Database, player: Player) -> Player:
    usual = _NEAREST_TO_LARGER_TEXT if load_value(database, "large_text", False) else player.zoom
    zoom = load_value(database, f"zoom of player {player.id}", usual)
    return replace(player, zoom=zoom if zoom in ZOOMS else usual)


def saving_zoom(player: Player) -> Statement:
    return saving_value(f"zoom of player {player.id}", player.zoom)
