"""Reading a word list from a file as people really save it. docs/word-lists.md has the rules.

`formats` turns any file into rows, and `table` picks their column of words. Only a spelling
dictionary goes to `hunspell` instead. `words` keeps what is playable, and `ranking` orders it.
"""

from pathlib import Path

from ghost_desktop.errors import GhostError
from ghost_desktop.lexicon.alphabet import Alphabet
from ghost_desktop.lexicon.language import LANGUAGES, LATIN
from ghost_desktop.lexicon.read_options import AS_IT_IS, ReadOptions
from ghost_desktop.lexicon.reader import files, formats, ranking, words
from ghost_desktop.lexicon.report import Entries, Reading, Report, excerpt, spread
from ghost_desktop.lexicon.wordlist import WordList
from ghost_desktop.messages import tr
from ghost_desktop.progress import Progress, no_progress

_DEFINITION_LENGTH = 499  # and an ellipsis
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
            source = formats.entries(source, path, options, report, progress)
        if options.part is not None and not report.parts:
            raise GhostError(tr("it has no sheets or dictionaries to choose from."))
        if (options.column or 0) > 0 and not report.columns:
            raise GhostError(tr("it has no column {number}.", number=(options.column or 0) + 1))
        files.check_limits(words=len(source.words))
        return _reading(source, options, report, progress, ranked)
    except GhostError as cause:
        if not name:
            raise GhostError(tr("Cannot use this list: {cause}", cause=cause)) from cause
        raise GhostError(tr("Cannot use “{name}”: {cause}", name=name, cause=cause)) from cause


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
    texts = (" ".join(excerpt(text, _DEFINITION_LENGTH).split()) for text in entries.definitions)
    definitions = {word: text for word, text in zip(entries.words, texts, strict=False) if text}
    pairs = zip(entries.words, entries.spellings, strict=False)
    spellings = {word: own for word, own in pairs if word != own}
    report.samples = tuple(spellings.get(word, word) for word in spread(order, _SAMPLES))
    report.word_count, report.language = len(order), language
    progress(1.0)
    wordlist = WordList.of(order, letters, scaled=scaled, language=language)
    return Reading(wordlist, definitions, spellings, written, report)
