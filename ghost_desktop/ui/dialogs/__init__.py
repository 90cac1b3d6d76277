"""The screens that open over the game. Each is imported when it is first opened."""
