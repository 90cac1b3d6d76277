"""Putting somebody else's text into a sentence of ours."""

import unicodedata


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and any(unicodedata.bidirectional(c) in ("R", "AL") for c in text)


def isolated(text: str) -> str:
    """`text` in a form whose direction cannot reorder the words around it."""
    return f"\u2068{text}\u2069" if has_right_to_left(text) else text
