"""Lessons, puzzles, survival, the player's blunders and the explorer."""
