"""The Play page: the match on its board."""
