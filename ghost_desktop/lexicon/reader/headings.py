"""The names that people give to the columns of a word list, as lower-case patterns."""

import re

WORD = (
    "words?|wordlist|headword|term|lemma|ngram|1gram|token|entry|spelling|vocabulary|"
    "wort|wörter|mots?|palabras?|palavras?|parola|woord|ord|слово|λέξη"
)
COUNT = r"counts?|freq\w*|occurrences|score|uses|weight|zipf|häufigkeit|anzahl"
RANK = r"rank|ranking|rang|position"
DEFINITION = "definitions?|def|meanings?|gloss|description|clue|translation|bedeutung"
OTHER = "id|no|nr|number|index|row|length|letters|year|date|pos|type|category|notes?"
ANY = "|".join((WORD, COUNT, RANK, DEFINITION, OTHER))


def names(kind: str, heading: str) -> bool:
    """Whether a short `heading` has a part of this kind, as “Total_Count” has COUNT."""
    parts = re.split(r"[\W_]+", heading.lower(), maxsplit=4)
    return len(parts) < 5 and any(re.fullmatch(kind, part) for part in parts)


def is_word_heading(cell: str) -> bool:
    return re.fullmatch(WORD, cell.lower()) is not None


def is_header(row: list[str]) -> bool:
    """Whether `row` is a header by its names alone, whatever lies below it."""
    known = [cell for cell in row[:20] if re.fullmatch(ANY, cell.lower())]
    return len(known) >= max(2, len(row) - 1) and any(map(is_word_heading, known))
