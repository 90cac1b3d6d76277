"""The Ladder page: a haunted house, climbed room by room."""
