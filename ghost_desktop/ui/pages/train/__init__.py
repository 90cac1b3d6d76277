"""Lessons, puzzles, the player's blunders and the explorer."""
