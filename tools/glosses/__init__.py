"""Compiles the definitions, at build time, from WordNet and our own glosses."""

from tools.glosses.compiler import compile_glosses_if_stale

__all__ = ["compile_glosses_if_stale"]
