"""The Words page: the lists, importing one, and My words."""
