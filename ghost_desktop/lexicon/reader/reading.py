"""The reader's stages, in order."""

from dataclasses import dataclass
from pathlib import Path

from ghost_desktop.errors import GhostError
from ghost_desktop.lexicon.reader import cleaning, ranking, refusals
from ghost_desktop.lexicon.reader.decoding import decode
from ghost_desktop.lexicon.reader.entries import Entries, is_plain
from ghost_desktop.lexicon.reader.heading_line import drop_heading
from ghost_desktop.lexicon.reader.letters import Buttons, choose_buttons, spell_with
from ghost_desktop.lexicon.reader.options import ReadOptions
from ghost_desktop.lexicon.reader.report import Findings, Report, excerpt, spread
from ghost_desktop.lexicon.wordlist import WordList
from ghost_desktop.progress import Progress, no_progress

_SAMPLES = 12
_DEFAULTS = ReadOptions()


@dataclass(frozen=True, repr=False)
class Reading:
    wordlist: WordList
    definitions: dict[str, str]
    report: Report


def read_word_list(
    path: Path | str,
    options: ReadOptions = _DEFAULTS,
    progress: Progress = no_progress,
    *,
    ranked: bool = True,
) -> Reading:
    """The playable words of a file, or a GhostError that says why there are none.

    Without `ranked` the built-in ranking is not consulted, so the list is never `scaled`.
    """
    path = Path(path)
    try:
        return _read(path, options, progress, ranked)
    except GhostError as cause:
        name = excerpt(path.name or str(path), 80)
        raise GhostError(f"Cannot use “{name}”: {cause}") from cause


def _read(path: Path, options: ReadOptions, progress: Progress, ranked: bool) -> Reading:
    findings = Findings()
    progress(0.0)
    text = decode(refusals.read_bytes(path), findings)
    refusals.refuse_text(text)
    progress(0.1)
    entries = _entries(text, path.suffix.lower(), options, findings)
    del text
    if options.column and not findings.columns:
        raise GhostError(f"it has no column {options.column + 1}.")
    refusals.refuse_too_many(len(entries.words))
    progress(0.4)
    entries, buttons, folded = _playable(entries, options, findings, progress)
    progress(0.7)
    words, scaled = _in_order(entries, ranked, findings)
    definitions = cleaning.tidy_definitions(zip(entries.words, entries.definitions, strict=False))
    report = Report(
        word_count=len(words),
        samples=tuple(spread(words, _SAMPLES)),
        letters=buttons.letters,
        extra_letters=buttons.extras,
        folded=folded,
        skipped=findings.skipped(),
        notes=tuple(findings.notes),
        columns=findings.columns,
        column=findings.column,
        header=findings.header,
    )
    progress(1.0)
    return Reading(WordList.of(words, buttons.letters, scaled=scaled), definitions, report)


def _entries(text: str, suffix: str, options: ReadOptions, findings: Findings) -> Entries:
    """A file of bare words is split in one step, without even importing the other layouts."""
    if is_plain(text.lower()):
        words = text.split()
        drop_heading(words, text, suffix, options.header, findings)
        return Entries(words, [], [])
    from ghost_desktop.lexicon.reader.layout import find_entries

    return find_entries(text, suffix, options, findings)


def _playable(
    entries: Entries, options: ReadOptions, findings: Findings, progress: Progress
) -> tuple[Entries, Buttons, int]:
    """The playable entries, their buttons, and how many were folded."""
    buttons, folded = Buttons(), 0
    if not is_plain("".join(entries.words)):
        entries = cleaning.letters_only(entries, findings)
        entries = cleaning.lower_case(entries, options.keep_capitalised, findings)
        progress(0.5)
        entries = cleaning.distinct(cleaning.playable_length(entries, findings), findings)
        buttons = choose_buttons(entries.words, options.letters)
        progress(0.6)
        entries, folded = spell_with(buttons.letters, entries, findings)
        if not folded and entries.words:
            return entries, buttons, 0
    # Folding can change a word's length, or make it the same as another.
    entries = cleaning.distinct(cleaning.playable_length(entries, findings), findings)
    if not entries.words:
        causes = "; ".join(map(str, findings.skipped()[:2]))
        raise GhostError("it has no playable word." + (f" Skipped {causes}." if causes else ""))
    return entries, buttons, folded


def _in_order(entries: Entries, ranked: bool, findings: Findings) -> tuple[list[str], bool]:
    words, scaled = ranking.by_familiarity(entries.words) if ranked else (entries.words, False)
    if entries.counts:
        words = ranking.by_count(words, dict(zip(entries.words, entries.counts, strict=True)))
    if scaled:
        findings.notes.append(
            "The built-in ranking knows few of these words, so the levels scale with the "
            "list's size."
        )
    return words, scaled
