"""Hunspell dictionaries: the stems of a .dic file, and the forms that its .aff file gives them.

spylls parses the two files. Compounds are not formed, since there is no end to them.
"""

import codecs
import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

from spylls.hunspell.readers import read_aff, read_dic

from ghost_desktop.errors import GhostError
from ghost_desktop.lexicon.language import LANGUAGES, language_of
from ghost_desktop.lexicon.read_options import ReadOptions
from ghost_desktop.lexicon.reader import files, ranking
from ghost_desktop.lexicon.report import Entries, Report, SkipReason, excerpt, spread
from ghost_desktop.messages import tr, trn
from ghost_desktop.progress import Progress

_SAMPLE_STEMS = 500
_ANY_LENGTH = 64
_NAME_COST = 100
"""When not every form has room, those of names go first."""
_SEARCHED_LIMITS = 3
"""How many times the limit on words is searched for a language's common forms."""


class Files(NamedTuple):
    name: str
    dic: bytes
    aff: bytes


def find(path: Path, data: bytes, options: ReadOptions, report: Report) -> Files | None:
    """The pair of files that `path` is one of, or that an extension (.oxt, .xpi) holds."""
    suffix = path.suffix.lower()
    if data.startswith(files.ZIP):
        return _in_archive(data, options, report)
    if suffix not in (".dic", ".aff"):
        return None
    wanted = ".aff" if suffix == ".dic" else ".dic"
    for other in (path.with_suffix(wanted), path.with_suffix(wanted.upper())):
        if other.is_file():
            pair = data, files.read_bytes(other)
            return Files(path.stem, *(pair if suffix == ".dic" else reversed(pair)))
    if suffix == ".aff":
        raise GhostError(tr("it holds a dictionary's rules, and the .dic file is not beside it."))
    return None


def _in_archive(data: bytes, options: ReadOptions, report: Report) -> Files | None:
    listed: list[str] = []
    files.unzip(data, listed.append)
    names = {name[:-4] for name in listed if name.endswith(".aff")}
    names &= {name[:-4] for name in listed if name.endswith(".dic")}
    if not names:
        return None
    name = min(names, key=lambda name: (language_of(Path(name).name) != options.language, name))
    if len(names) > 1:
        report.note(
            trn("It holds {count} dictionary.", "It holds {count} dictionaries.", len(names)),
            tr("“{name}” was read.", name=excerpt(name)),
        )
    pair = files.unzip(data, (f"{name}.dic", f"{name}.aff").__contains__)
    return Files(Path(name).name, pair[f"{name}.dic"], pair[f"{name}.aff"])


def holds_stems(lines: list[str], suffix: str) -> bool:
    """Whether these are the lines of a .dic file."""
    sample = spread(lines, _SAMPLE_STEMS)
    flagged = sum(bool(re.match(r"[^\s/]++/\S++(?:\s++\w\w:|\s*+$)", line)) for line in sample)
    if lines[0].strip().isdecimal():
        return suffix == ".dic" or flagged > 0
    return suffix == ".dic" and 4 * flagged > len(sample)


def stems(lines: list[str], report: Report) -> Entries:
    """What a .dic file gives without its rules."""
    report.note(
        tr("This is a Hunspell dictionary with no .aff file beside it."),
        tr("It holds only stems, so most plurals and other inflected forms are missing."),
    )
    flags = re.compile(r"/|\t| \w\w:")
    lines = lines[1:] if lines[0].strip().isdecimal() else lines
    return Entries([stem for line in lines if (stem := flags.split(line, 1)[0].strip())])


def expand(source: Files, options: ReadOptions, report: Report, progress: Progress) -> Entries:
    """Every form of every stem or, if they are too many, the common ones and the shortest."""
    aff, entries = _parse(source, options.encoding, report)
    progress(0.3)
    report.language = language_of(aff.LANG or "") or language_of(source.name)
    language = options.language or report.language
    rules, limit = _Rules(aff), files.MAX_WORDS
    banned = {entry.stem for entry in entries if aff.FORBIDDENWORD in entry.flags}
    usable = []
    for entry in entries:
        if aff.FORBIDDENWORD in entry.flags or aff.ONLYINCOMPOUND in entry.flags:
            report.skip(SkipReason.FLAGGED, entry.stem)
        else:
            usable.append(entry)
    kept = reach = rules.longest_within(usable, limit + limit // 4)
    common: set[str] = set()
    if kept < _ANY_LENGTH and language in ranking.ORDERED:
        common = set(ranking.common_words(language))
        reach = rules.longest_within(usable, _SEARCHED_LIMITS * limit)
    capital_nouns = bool(language) and LANGUAGES[language].capital_nouns
    by_cost: list[list[str]] = [[] for _ in range(_NAME_COST + _ANY_LENGTH + 1)]
    budget = 2 * _SEARCHED_LIMITS * limit
    for at, entry in enumerate(usable):
        if at % 2000 == 0:
            progress(0.3 + 0.7 * at / len(usable))
        name_cost = 0 if capital_nouns or entry.stem.islower() else _NAME_COST
        for form, added in islice(rules.forms(entry.stem, entry.flags, reach), budget):
            budget -= 1
            if form in common:
                by_cost[0].append(form)
            elif added <= kept:
                by_cost[added + name_cost].append(form)
    forms = dict.fromkeys(form for form in chain(*by_cost) if form not in banned)
    report.note(tr("This is a Hunspell dictionary. Its rules gave each word's forms."))
    if kept < _ANY_LENGTH or len(forms) > limit or not budget:
        report.note(
            tr("They give more than the limit of {limit:,} words.", limit=limit),
            tr("The rarer forms with the longest endings were left out.")
            if common
            else tr("The forms with the longest endings were left out."),
        )
    text = files.tidy("\n".join(islice(forms, limit)))
    for inner, shown in aff.OCONV.pairs if aff.OCONV else ():
        text = text.replace(inner, shown)
    return Entries(sorted(filter(None, text.split("\n"))))


class _Lines:
    """Text that is already decoded, as spylls reads a file: numbered lines, but no blank ones."""

    def __init__(self, text: str) -> None:
        lines = (line.strip() for line in re.split(r"[\r\n]", text.removeprefix("\ufeff")))
        self._lines = enumerate(filter(None, lines), 1)

    def __iter__(self) -> Iterator[tuple[int, str]]:
        return self._lines

    def reset_encoding(self, encoding: str) -> None:
        """The text has been decoded as its rules declare."""


def _parse(source: Files, encoding: str | None, report: Report) -> tuple[Any, list[Any]]:
    """spylls' Aff, and its Words."""
    files.refuse_too_many(source.dic.count(b"\n") - 1)
    rules = source.aff.removeprefix(codecs.BOM_UTF8)
    declared = re.search(rb"(?:^|[\r\n])SET[ \t]+(?:microsoft-)?([!-~]+)", rules)
    name = encoding or (declared[1].decode() if declared else "cp1252")
    try:
        report.encoding = codecs.lookup(name).name
        pair = rules, source.dic.removeprefix(codecs.BOM_UTF8)
        aff_lines, dic_lines = (_Lines(data.decode(name, "surrogateescape")) for data in pair)
    except (LookupError, UnicodeError) as error:
        cause = tr("it cannot be read in the encoding {name}.", name=excerpt(name))
        raise GhostError(cause) from error
    try:
        aff, context = read_aff(aff_lines)
        return aff, read_dic(dic_lines, aff=aff, context=context).words
    except (ValueError, LookupError, TypeError, AttributeError, re.error) as error:
        raise GhostError(tr("the rules in its .aff file are damaged.")) from error


class _Rules:
    """A form is a stem with at most two suffixes and a prefix."""

    def __init__(self, aff: Any) -> None:
        self._aff = aff
        self._suffixes = self._usable(aff.SFX)
        self._prefixes = self._usable(aff.PFX)
        self._tail = {
            flag: max(1, *(max(len(rule.strip), _span(rule.condition)) for rule in rules))
            for flag, rules in self._suffixes.items()
        }
        """How many of a word's last letters decide which of a flag's suffixes it takes."""
        for rule in chain(*self._suffixes.values()):
            rule.flags = frozenset(rule.flags)
        self._fitting = lru_cache(maxsize=200_000)(self._find_fitting)
        self._named = lru_cache(maxsize=None)(self._find_named)

    def longest_within(self, entries: list[Any], limit: int) -> int:
        """How many letters the affixes may add for about `limit` forms, judged from a sample."""
        sample = entries[:: max(1, len(entries) // _SAMPLE_STEMS)]
        share = limit * len(sample) // max(1, len(entries))

        def count(longest: int) -> int:
            forms = (self.forms(entry.stem, entry.flags, longest) for entry in sample)
            return sum(1 for _ in islice(chain.from_iterable(forms), share + 1))

        return bisect_right(range(_ANY_LENGTH), share, key=count)

    def forms(self, stem: str, flags: set[str], longest: int) -> Iterator[tuple[str, int]]:
        """Each word that an entry gives, and how many letters its affixes add, up to `longest`."""
        needy, paired = self._aff.NEEDAFFIX, self._aff.CIRCUMFIX
        if needy not in flags:
            yield stem, 0
        if not stem.isalpha():
            return
        suffixes, own = self._named(frozenset(flags))
        for word, added, last in chain([(stem, 0, None)], self._suffixed(stem, suffixes, longest)):
            more = last.flags if last else frozenset()
            if last and needy not in more and paired not in more:
                yield word, added
            if last and not last.crossproduct:
                continue
            for prefix in own + self._named(more)[1] if more else own:
                if added + len(prefix.add) > longest or not word.startswith(prefix.strip):
                    continue
                whole = needy not in prefix.flags or (last and needy not in more)
                together = (paired in prefix.flags) == (paired in more)
                allowed = whole and together and (prefix.crossproduct or not last)
                if allowed and prefix.cond_regexp.search(word):
                    yield prefix.add + word[len(prefix.strip) :], added + len(prefix.add)

    def _suffixed(
        self, word: str, flags: list[str], longest: int, before: int | None = None
    ) -> Iterator[tuple[str, int, Any]]:
        """Each form, the letters added and the last suffix. An inner suffix added `before`."""
        for flag in flags:
            if (before or 0) + len(self._suffixes[flag][0].add) > longest:
                break
            for rule in self._fitting(flag, word[-self._tail[flag] :]):
                if (added := (before or 0) + len(rule.add)) > longest:
                    break
                if word != rule.strip or self._aff.FULLSTRIP:
                    form = word.removesuffix(rule.strip) + rule.add
                    yield form, added, rule
                    if before is None and rule.flags:
                        yield from self._suffixed(form, self._named(rule.flags)[0], longest, added)

    def _find_fitting(self, flag: str, tail: str) -> list[Any]:
        rules = self._suffixes[flag]
        return [r for r in rules if tail.endswith(r.strip) and r.cond_regexp.search(tail)]

    def _find_named(self, flags: frozenset[str]) -> tuple[list[str], list[Any]]:
        """The suffix flags among `flags`, shortest suffix first, and the prefixes."""
        suffixes = sorted(flags.intersection(self._suffixes))
        suffixes.sort(key=lambda flag: len(self._suffixes[flag][0].add))
        return suffixes, [rule for flag in sorted(flags) for rule in self._prefixes.get(flag, ())]

    def _usable(self, affixes: dict[str, list[Any]]) -> dict[str, list[Any]]:
        """By flag and shortest first, without those for compounds or with marks such as l'."""
        unwanted = {self._aff.ONLYINCOMPOUND, self._aff.FORBIDDENWORD}
        usable = {
            flag: [r for r in rules if f"{r.add}a".isalpha() and unwanted.isdisjoint(r.flags)]
            for flag, rules in affixes.items()
        }
        return {f: sorted(rules, key=lambda r: len(r.add)) for f, rules in usable.items() if rules}


def _span(condition: str) -> int:
    """How many letters a condition such as [^aeiou]y looks at."""
    return len(re.sub(r"\[[^]]*\]", ".", condition))
