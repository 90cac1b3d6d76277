"""Hunspell dictionaries: the stems of a .dic file, and the forms that its .aff file gives them.

spylls parses the rules. Compounds are not formed, since there is no end to them.
"""

import codecs
import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import accumulate, chain, filterfalse, islice
from pathlib import Path
from typing import Any, NamedTuple

from ghost_desktop.errors import GhostError
from ghost_desktop.lexicon.language import LANGUAGES, language_of
from ghost_desktop.lexicon.read_options import ReadOptions
from ghost_desktop.lexicon.reader import files, ranking
from ghost_desktop.lexicon.report import Entries, Report, SkipReason, excerpt, spread
from ghost_desktop.messages import tr
from ghost_desktop.progress import Progress

_SAMPLE_STEMS = 500
_ANY_LENGTH = 64
_FREE_TRIES, _TRIES_A_FORM, _MAX_FORMS = 10_000_000, 10, 15_000_000
"""Rules that fit nothing take time too, so tries are limited as well as forms."""
_NAME_COST = 100
"""When not every form has room, those of names go first."""
_SEARCHED_LIMITS = 3
"""How many times the limit on words is searched for a language's common forms."""
_NEEDED_RULE = re.compile(
    r"(?:FLAG|AF|LANG|IGNORE|PFX|SFX|NEEDAFFIX|PSEUDOROOT|FORBIDDENWORD|ONLYINCOMPOUND|CIRCUMFIX"
    r"|FULLSTRIP|OCONV)\b"
)
_ENTRY = re.compile(r"(.+?)(?:(?<!\\)/(\S*)|\t| \w\w:|$)")
"""A stem and its flags. Fields such as ph: may follow, and are of no use here."""

_Stems = list[tuple[str, frozenset[str]]]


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
    pairs = (name[:-4] for name in listed if name.endswith(".aff") and f"{name[:-4]}.dic" in listed)
    paths = {Path(path).name: path for path in sorted(pairs)}
    if not paths:
        return None
    likeliest = min(paths, key=lambda name: language_of(name) != options.language)
    name = report.choose_part(list(paths), options.part, likeliest)
    dic, aff = f"{paths[name]}.dic", f"{paths[name]}.aff"
    pair = files.unzip(data, (dic, aff).__contains__)
    return Files(name, pair[dic], pair[aff])


def bare_stems(lines: list[str], suffix: str, report: Report) -> list[str]:
    """The stems, if these are the lines of a .dic file that has no rules beside it."""
    sample = spread(lines, _SAMPLE_STEMS)
    flagged = sum(bool(re.match(r"[^\s/]++/\S++(?:\s++\w\w:|\s*+$)", line)) for line in sample)
    signs = lines[0].strip().isdecimal(), suffix == ".dic", 4 * flagged > len(sample)
    if sum(signs) < 2:
        return []
    report.note(tr("With no .aff file beside it, this Hunspell dictionary gives only stems."))
    return [stem for stem, _ in _entries(lines)]


def _entries(lines: list[str]) -> Iterator[tuple[str, str]]:
    """Each stem and its flags. The first line may be their number."""
    for line in islice(lines, bool(lines and re.match(r"\s*\d+(?:\s|$)", lines[0])), None):
        if entry := _ENTRY.match(line.strip()):
            yield entry[1].strip(), entry[2] or ""


def expand(source: Files, options: ReadOptions, report: Report, progress: Progress) -> Entries:
    """Every form of every stem or, if they are too many, the common ones and the shortest."""
    aff, entries = _parse(source, options.encoding, report)
    progress(0.1)
    report.language = language_of(aff.LANG or "") or language_of(source.name)
    language = options.language or report.language
    capital_nouns = bool(language) and LANGUAGES[language].capital_nouns
    banned = {stem for stem, flags in entries if aff.FORBIDDENWORD in flags}
    alike = defaultdict(list)
    for stem, flags in entries:
        if aff.FORBIDDENWORD in flags or aff.ONLYINCOMPOUND in flags:
            report.skip(SkipReason.FLAGGED, stem)
        else:
            alike[flags, 0 if capital_nouns or stem.islower() else _NAME_COST].append(stem)
    affixes, limit = _Affixes(aff), files.MAX_WORDS
    kept = reach = affixes.longest_within(entries, limit + limit // 4)
    common = set(ranking.common_words(language) if kept < _ANY_LENGTH and language else ())
    if common:
        reach = affixes.longest_within(entries, _SEARCHED_LIMITS * limit)
    by_cost: list[list[str]] = [[] for _ in range(_NAME_COST + _ANY_LENGTH + 1)]
    done = letters = 0
    for (flags, name_cost), group in alike.items():
        progress(0.1 + 0.9 * done / len(entries))
        done += len(group)
        for made, added in affixes.forms(group, flags, reach):
            by_cost[0] += filter(common.__contains__, made)
            if added <= kept:
                by_cost[added + name_cost] += made
                letters += sum(map(len, made))
                files.check_limits(text=letters)
    forms = dict.fromkeys(filterfalse(banned.__contains__, chain(*by_cost)))
    report.note(tr("This is a Hunspell dictionary. Its rules gave each word's forms."))
    if kept < _ANY_LENGTH or len(forms) > limit:
        report.note(tr("Past {limit:,} words, the longest endings were left out.", limit=limit))
    text = files.tidy(affixes.as_shown("\n".join(islice(forms, limit))))
    return Entries(sorted(filter(None, text.split("\n"))))


class _Lines(enumerate[str]):
    """Numbered lines, as spylls reads a file."""

    def reset_encoding(self, encoding: str) -> None:
        """The text has been decoded as its rules declare."""


def _parse(source: Files, encoding: str | None, report: Report) -> tuple[Any, _Stems]:
    """spylls' Aff, and the stems with their flags."""
    from spylls.hunspell.readers import read_aff  # slow to import, and most files need none

    files.check_limits(words=source.dic.count(b"\n") - 1)
    declared = re.search(rb"(?:^|[\r\n\xbf])SET[ \t]+(?:microsoft-)?([!-~]+)", source.aff)
    name = encoding or (declared[1].decode() if declared else "cp1252")
    try:
        report.encoding = codecs.lookup(name).name
        pair = (data.removeprefix(codecs.BOM_UTF8) for data in (source.aff, source.dic))
        rules, stems = (re.findall(r"[^\r\n]+", d.decode(name, "surrogateescape")) for d in pair)
    except (LookupError, UnicodeError) as error:
        cause = tr("it cannot be read in the encoding {name}.", name=excerpt(name))
        raise GhostError(cause) from error
    try:
        aff, context = read_aff(_Lines(filter(_NEEDED_RULE.match, map(str.strip, rules)), 1))
        flags_in = cache(lambda flags: frozenset(context.parse_flags(flags)))
        ignored = context.ignore.tr if context.ignore else {}
        return aff, [(s.translate(ignored), flags_in(flags)) for s, flags in _entries(stems)]
    except (ValueError, LookupError, TypeError, AttributeError, re.error) as error:
        raise GhostError(tr("the rules in its .aff file are damaged.")) from error


class _Flag:
    """The prefixes or the suffixes of one flag."""

    def __init__(self, rules: list[Any], at_end: bool) -> None:
        self.rules = sorted(rules, key=lambda rule: len(rule.add))
        self.by_strip = defaultdict(list)
        for at, rule in enumerate(self.rules):
            rule.flags = frozenset(rule.flags)
            self.by_strip[rule.strip].append(at)
        seen = (max(len(r.strip), len(re.sub(r"\[[^]]*\]", ".", r.condition))) for r in rules)
        self.edge = slice(-max(1, *seen), None) if at_end else slice(max(1, *seen))
        """The letters of a word that decide which of the rules fit it."""


class _Affixes:
    """A form is a stem with at most two suffixes and a prefix. `aff` is spylls' Aff."""

    def __init__(self, aff: Any) -> None:
        self._aff, self._tries, self._made = aff, 0, 0
        self._suffixes, self._prefixes = self._usable(aff.SFX, True), self._usable(aff.PFX, False)
        self._fitting = lru_cache(maxsize=200_000)(self._find_fitting)
        self._named = lru_cache(maxsize=200_000)(self._find_named)

    def longest_within(self, stems: _Stems, limit: int) -> int:
        """How many letters the affixes may add for about `limit` forms, judged from a sample."""
        sample = stems[:: max(1, len(stems) // _SAMPLE_STEMS)]
        share = limit * len(sample) // max(1, len(stems))

        def too_many(longest: int) -> bool:
            batches = (self.forms([stem], flags, longest) for stem, flags in sample)
            sizes = (len(words) for words, _ in chain.from_iterable(batches))
            return any(total > share for total in accumulate(sizes))

        return bisect_right(range(_ANY_LENGTH), False, key=too_many)

    def forms(
        self, stems: list[str], flags: frozenset[str], longest: int
    ) -> Iterator[tuple[list[str], int]]:
        """The words that `stems` give, in batches, with the letters added, up to `longest`."""
        needy, paired = self._aff.NEEDAFFIX, self._aff.CIRCUMFIX
        if needy not in flags:
            yield stems, 0
        stems = [stem for stem in stems if stem.isalpha() and len(stem) <= _ANY_LENGTH]
        for words, added, suffixes in self._suffixed(stems, flags, longest, []):
            last = suffixes[-1].flags if suffixes else ()
            if suffixes and needy not in last and paired not in last:
                yield words, added
            allowed = flags.union(*(suffix.flags for suffix in suffixes))
            for prefix, whole in self._affixed(words, allowed, False, longest - added):
                complete = needy not in prefix.flags or (suffixes and needy not in last)
                combine = all(prefix.crossproduct and suffix.crossproduct for suffix in suffixes)
                if complete and combine and (paired in prefix.flags) == (paired in last):
                    yield whole, added + len(prefix.add)

    def as_shown(self, text: str) -> str:
        """`text` after one pass of the OCONV table, which turns inner spellings into real ones."""
        shown = dict(self._aff.OCONV.pairs) if self._aff.OCONV else {}
        self._count(len(shown) * len(text) // 50)
        files.check_limits(text=len(text) + sum(text.count(a) * len(b) for a, b in shown.items()))
        inner = "|".join(map(re.escape, sorted(shown, key=len, reverse=True)))
        return re.sub(inner, lambda found: shown[found[0]], text) if shown else text

    def _suffixed(
        self, words: list[str], flags: frozenset[str], longest: int, suffixes: list[Any]
    ) -> Iterator[tuple[list[str], int, list[Any]]]:
        """`words` and each batch of their forms, with the letters added and the suffixes."""
        added = sum(len(suffix.add) for suffix in suffixes)
        yield words, added, suffixes
        if len(suffixes) < 2:
            for suffix, forms in self._affixed(words, flags, True, longest - added):
                yield from self._suffixed(forms, suffix.flags, longest, [*suffixes, suffix])

    def _affixed(
        self, words: list[str], flags: frozenset[str], at_end: bool, room: int
    ) -> Iterator[tuple[Any, list[str]]]:
        """Each suffix, or each prefix, that adds at most `room` letters, and the forms it makes."""
        for flag in self._named(flags, at_end):
            if len(flag.rules[0].add) > room:
                break
            by_edge = defaultdict(list)
            by_rule: dict[int, list[str]] = defaultdict(list)
            for word in words:
                by_edge[word[flag.edge]].append(word)
            self._count(5 + len(words))
            for edge, alike in by_edge.items():
                for at in self._fitting(flag, edge, at_end):
                    if len(flag.rules[at].add) > room:
                        break
                    by_rule[at] += alike
            for at, fitted in by_rule.items():
                rule, strip, add = flag.rules[at], flag.rules[at].strip, flag.rules[at].add
                if not self._aff.FULLSTRIP and strip in fitted:
                    fitted = [word for word in fitted if word != strip]
                self._made += len(fitted)
                if at_end:
                    yield rule, [word.removesuffix(strip) + add for word in fitted]
                else:
                    yield rule, [add + word.removeprefix(strip) for word in fitted]

    def _find_fitting(self, flag: _Flag, edge: str, at_end: bool) -> list[int]:
        strips = (edge[cut:] if at_end else edge[:cut] for cut in range(len(edge) + 1))
        tried = sorted(at for strip in strips for at in flag.by_strip.get(strip, ()))
        self._count(len(tried))
        return [at for at in tried if flag.rules[at].cond_regexp.search(edge)]

    def _find_named(self, flags: frozenset[str], at_end: bool) -> list[_Flag]:
        known = self._suffixes if at_end else self._prefixes
        named = (known[flag] for flag in sorted(flags) if flag in known)
        return sorted(named, key=lambda flag: len(flag.rules[0].add))

    def _count(self, tries: int) -> None:
        self._tries += tries
        if self._tries > _FREE_TRIES + _TRIES_A_FORM * self._made or self._made > _MAX_FORMS:
            raise GhostError(tr("the rules in its .aff file take too long to apply."))

    def _usable(self, affixes: dict[str, list[Any]], at_end: bool) -> dict[str, _Flag]:
        """Without the rules for compounds, and those with marks such as l'."""
        unwanted = {self._aff.ONLYINCOMPOUND, self._aff.FORBIDDENWORD}
        usable = {
            flag: [r for r in rules if f"{r.add}a".isalpha() and unwanted.isdisjoint(r.flags)]
            for flag, rules in affixes.items()
        }
        return {flag: _Flag(rules, at_end) for flag, rules in usable.items() if rules}
