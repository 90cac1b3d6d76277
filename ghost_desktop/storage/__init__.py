"""What the player keeps: settings, matches, history."""
