"""The steps from each version of the saves to the next. A released step never changes.

A step works on plain JSON and SQL, and imports nothing from the rest of the game. It leaves the
columns that derive from a round's record to `schema.migrate`. Even the spacing of its SQL is
fixed, because a table that was made by other text counts as damaged.
"""
