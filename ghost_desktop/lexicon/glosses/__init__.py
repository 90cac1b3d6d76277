"""Compiles the definitions, at build time, from WordNet and our own glosses."""
