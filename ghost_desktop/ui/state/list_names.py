"""What the window calls a word list, and a set of rules."""

from pathlib import Path

from ghost_desktop.game.setup import Setup
from ghost_desktop.lexicon.lists.builtin import COMPLETE, EVERYDAY, EVERYDAY_ES
from ghost_desktop.messages import tr, trc, trn
from ghost_desktop.text import isolated


def list_title(name: str) -> str:
    """Return what to call a list. One given on the command line is named by its path."""
    built_in = {
        EVERYDAY: trc("word list", "Everyday"),
        COMPLETE: trc("word list", "Complete"),
        EVERYDAY_ES: trc("word list", "Everyday Spanish"),
    }
    if name in built_in:
        return built_in[name]
    return isolated(Path(name).name if Path(name).is_absolute() else name)


def rules_line(setup: Setup) -> str:
    rules = setup.rules
    shortest = trn("{count}+ letter", "{count}+ letters", rules.min_length)
    title = list_title(setup.words.list_name)
    if setup.words.targets:
        title = tr("practising {list}", list=title)
    parts = [rules.label, title, shortest]
    if rules.without:
        parts.append(tr("without {letters}", letters=", ".join(setup.capital(rules.without))))
    if setup.terms.clock:
        parts.append(clock_title(setup.terms.clock))
    return "  ·  ".join(parts if rules.bluffs else [*parts, tr("no bluffs")])


def ticks_line(ticked: int, total: int) -> str:
    if ticked == total:
        return tr("★ The list is done: every word is ticked off!")
    return tr("{ticked} of {total} ticked off.", ticked=ticked, total=total)


def lives_title(lives: int) -> str:
    return trn("{count} life", "{count} lives", lives)


def clock_title(seconds: int) -> str:
    return trn("{count} second a move", "{count} seconds a move", seconds)
