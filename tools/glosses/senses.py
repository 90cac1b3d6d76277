"""Picks the sense of a word to show, and trims its gloss to one line."""

import math
import re
import textwrap

from tools.glosses.wordnet import Sense

LONGEST_GLOSS = 150
# A further clause is kept only while the line stays this short.
_COMFORTABLE_GLOSS = 90

_BARRED_LABELS = {"obscenity", "ethnic_slur", "disparagement", "trade_name", "trademark"}
_OFFENSIVE = re.compile(
    r"\b(offensive|derogatory|disparaging|vulgar|obscene|insulting|pejorative) "
    r"(terms?|names?|words?|slang|reference)\b|ethnic slur|\bslang (terms? )?for (sex|mastur)"
    r"|\bNegro|\bretarded\b|\(offensive\)|used (disparag|offensiv)"
    r"|terms? of abuse|fuck|\b(whores?|sluts?|coon|a savage who|homosexuality between)\b"
    r"|subnormal intell|mentally (irregular|deficient|subnormal)|mental (retard|deficien)"
    r"|retardation (more|suffi)|feeble-?minded|\bcrippling of|\buncivilized pe|woman adulterer"
    r"|\b(ugly|unattractive|dirty|slovenly)\b[^;]* (woman|girl)\b|\bG[iy]ps(y|ies)\b"
)
_COARSE = re.compile(
    r"sexual|\bsex\b|intercourse|prostitut|penis|genital|masturb|copulat|orgasm|feces|defecat"
    r"|urinat|street names?|marijuana|heroin\b|cocaine|effeminate|promiscuous"
)
_UNUSUAL_LABELS = {"slang", "archaism", "colloquialism"}
# Clauses that describe the entry and not the meaning, and examples that lost their first quote.
_ASIDE = re.compile(r'quantifier|(primarily )?(temporal|spatial) sense|[^a-z0-9]*|[^"]*"')

# What a sense's other signs are worth, in uses. They decide only where the counts are close.
_ANIMAL, _ARTIFACT, _FOOD, _PERSON = 5, 6, 13, 18
_CATEGORY_WORTH = {_ANIMAL: 1.2, _FOOD: 1.2, _ARTIFACT: 0.4, _PERSON: -0.3}
_USUAL_WORD_WORTH = 0.7
_FIRST_SENSE_WORTH = 0.5
_LINKS_WORTH = 0.6
_UNUSUAL_COST = 2.5
_NOUN_WORTH = 0.3
_SPECIALIST_COST = 0.8
_CIRCULAR_COST = 1.5
_SHARE_IF_CIRCULAR = 0.3


def showable(senses: list[Sense]) -> list[Sense]:
    """Those of one word's senses that are neither offensive nor a trade name."""
    # An obscene word used of a person is an insult, though WordNet seldom labels it one.
    obscene = any("obscenity" in s.labels or "obscene term" in s.gloss for s in senses)
    return [
        sense
        for sense in senses
        if not sense.labels & _BARRED_LABELS
        and not _OFFENSIVE.search(_definition(sense))
        and not (obscene and sense.category == _PERSON)
    ]


def is_coarse(sense: Sense) -> bool:
    """About sex, drugs or the toilet, which is seldom what a word with other senses means."""
    return bool(_COARSE.search(_definition(sense)))


def commonest(word: str, senses: list[Sense]) -> Sense:
    """The most used sense.

    Most words have few counts or none, and WordNet's order is then arbitrary: its first donkey is
    a party's emblem. So a sense also gains by being concrete, well linked and chiefly known by
    this word, and loses by being coarse, slang, specialist or circular ("the fur of an otter").
    """
    if len(senses) == 1:
        return senses[0]
    firsts = {sense.part: sense for sense in reversed(senses)}
    return max(senses, key=lambda s: _worth(word, s) + _FIRST_SENSE_WORTH * (s is firsts[s.part]))


def _worth(word: str, sense: Sense) -> float:
    definition = _definition(sense)
    worth = float(sense.uses)
    if {word, word + "s"} & set(re.findall("[a-z]+", definition.partition(";")[0])):
        worth = worth * _SHARE_IF_CIRCULAR - _CIRCULAR_COST
    if sense.labels & _UNUSUAL_LABELS or is_coarse(sense):
        worth -= _UNUSUAL_COST
    if sense.part == "noun":
        worth += _NOUN_WORTH - _SPECIALIST_COST * definition.startswith("(")
    worth += _USUAL_WORD_WORTH * (sense.synonyms[0] == word)
    return worth + _CATEGORY_WORTH.get(sense.category, 0) + _LINKS_WORTH * math.log1p(sense.links)


def one_line(sense: Sense) -> str:
    """The gloss without its examples, cut at the end of a clause where that is possible."""
    text = re.sub(r"`([^`']*)'", r"‘\1’", _definition(sense))
    parts = [clause.strip() for clause in re.split(r";(?![^(]*\))", text)]
    line, *clauses = [clause for clause in parts if not _ASIDE.fullmatch(clause)] or parts
    for clause in clauses:
        if len(line) + len(clause) > _COMFORTABLE_GLOSS:
            break
        line += f"; {clause}"
    if sense.part == "verb" and not line.startswith(("(", "to ", "of ")):
        line = f"to {line}"
    if len(line) > LONGEST_GLOSS:
        line = re.sub(r" ?\([^()]*\)", "", line).strip()
    return textwrap.shorten(line, LONGEST_GLOSS, placeholder="…") if line[LONGEST_GLOSS:] else line


def _definition(sense: Sense) -> str:
    """What comes before the first example, less the punctuation that led into it."""
    text = re.split(r'[;:,.)] *\(?(?:e\.g\.,? |as in )?"', sense.gloss, maxsplit=1)[0]
    text = " ".join(text.split()).rstrip(";:, ")
    return text + ")" * (text.count("(") - text.count(")"))
