"""The new game page."""
