"""The Review page: a round, move by move."""
