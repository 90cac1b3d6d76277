"""The Explorer page: the solver's verdict on every letter, from any fragment."""
