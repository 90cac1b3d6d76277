"""Reading a word list from a file as people really save it. docs/word-lists.md has the rules.

A file passes through `files` (bytes to text), `formats` or `hunspell` if it is one of theirs,
`lines` and `table` (text to entries), `words` (entries to playable words) and `ranking`.
"""

import re
from pathlib import Path

from ghost_desktop.errors import GhostError
from ghost_desktop.lexicon.alphabet import Alphabet
from ghost_desktop.lexicon.language import LANGUAGES, LATIN
from ghost_desktop.lexicon.read_options import AS_IT_IS, ReadOptions
from ghost_desktop.lexicon.reader import files, formats, headings, hunspell, lines, ranking, words
from ghost_desktop.lexicon.report import Entries, Reading, Report, excerpt, spread
from ghost_desktop.lexicon.wordlist import WordList
from ghost_desktop.messages import tr
from ghost_desktop.progress import Progress, no_progress

MAX_DEFINITION_LENGTH = 500
_SAMPLES = 12


def read_word_list(
    source: Path | str | bytes | Entries,
    options: ReadOptions = AS_IT_IS,
    progress: Progress = no_progress,
    *,
    ranked: bool = True,
) -> Reading:
    """The playable words of a file or of pasted text, or a GhostError that says why there are none.

    Without `ranked` no frequency order is consulted, so the list is never `scaled`.
    """
    report, path, name = Report(), Path(), ""
    progress(0.0)
    try:
        if isinstance(source, Path | str):
            path, name = Path(source), excerpt(Path(source).name or str(source), 80)
            source = files.read_bytes(path)
        if isinstance(source, bytes):
            source = _entries(source, path, options, report, lambda done: progress(done / 2))
        if options.column and not report.columns:
            raise GhostError(tr("it has no column {number}.", number=options.column + 1))
        files.refuse_too_many(len(source.words))
        return _reading(source, options, report, progress, ranked)
    except GhostError as cause:
        if not name:
            raise GhostError(tr("Cannot use this list: {cause}", cause=cause)) from cause
        raise GhostError(tr("Cannot use “{name}”: {cause}", name=name, cause=cause)) from cause


def _entries(
    data: bytes, path: Path, options: ReadOptions, report: Report, progress: Progress
) -> Entries:
    suffix = path.suffix.lower()
    if dictionary := hunspell.find(path, data, options, report):
        return hunspell.expand(dictionary, options, report, progress)
    if data.startswith((files.ZIP, files.OLD_OFFICE)):
        text, suffix = formats.workbook_rows(data, suffix, report), ".tsv"
    else:
        text = files.decode(data, options.encoding, report)
    files.refuse_text(text)
    progress(0.2)
    if words.is_plain(text.lower()):  # Bare words are split in one step.
        bare = text.split()
        headings.drop_heading(bare, text, suffix, options.header, report)
        return Entries(bare)
    if re.match(formats.JSON, text):
        if isinstance(found := formats.json_entries(text, report), Entries):
            return found
        text, suffix = found, ".tsv"
    elif re.match(formats.FLASHCARDS, text[:100_000]):
        text = formats.flashcard_rows(text)
    return lines.find_entries(text, suffix, options, report)


def _reading(
    written: Entries, options: ReadOptions, report: Report, progress: Progress, ranked: bool
) -> Reading:
    progress(0.5)
    language = options.language
    if language is None:
        language = report.language or ranking.likely_language(written.words)
    letters = LANGUAGES[language].letters if language else LATIN
    entries = written
    if not (words.is_plain("".join(entries.words)) and set(letters) >= set(LATIN)):
        entries = words.letters_only(entries, report)
        entries = words.lower_case(entries, language, options.keep_capitalised, report)
        progress(0.6)
        if not language:
            entries = words.distinct(words.playable_length(entries, report), report)
            letters, report.extra_letters = words.choose_buttons(entries.words, options.letters)
        entries, report.folded = words.spell_with(Alphabet(letters, language), entries, report)
    progress(0.7)
    entries = words.distinct(words.playable_length(entries, report), report)
    if not entries.words:
        raise GhostError(" ".join([tr("it has no playable word."), *map(str, report.skipped[:2])]))
    progress(0.8)
    order, scaled = entries.words, False
    if ranked:
        order, scaled = ranking.by_familiarity(order, letters, language)
    if entries.counts:
        counts = dict(zip(entries.words, entries.counts, strict=True))
        order = sorted(order, key=counts.__getitem__, reverse=True)
    if scaled:
        report.note(tr("Few of the words have a known rank, so the levels scale to the list."))
    meanings = zip(entries.words, map(_one_line, entries.definitions), strict=False)
    definitions = {word: line for word, line in meanings if line}
    pairs = zip(entries.words, entries.spellings, strict=False)
    spellings = {word: own for word, own in pairs if word != own}
    report.samples = tuple(spellings.get(word, word) for word in spread(order, _SAMPLES))
    report.word_count, report.language = len(order), language
    progress(1.0)
    wordlist = WordList.of(order, letters, scaled=scaled, language=language)
    return Reading(wordlist, definitions, spellings, written, report)


def _one_line(text: str) -> str:
    if len(text) > MAX_DEFINITION_LENGTH:
        text = text[: MAX_DEFINITION_LENGTH - 1] + "…"
    if not text.isprintable():
        text = "".join(c if c.isprintable() else " " for c in text)
    return " ".join(text.split())
