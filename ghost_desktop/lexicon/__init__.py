"""Facts about words: reading lists, the compiled index, definitions."""
