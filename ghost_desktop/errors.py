"""Errors that the player is meant to read."""


class GhostError(Exception):
    """Bad input or a refused request. The message is one line that names the cause."""
