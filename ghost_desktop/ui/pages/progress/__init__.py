"""The current player's rating, ladder, statistics and history."""
