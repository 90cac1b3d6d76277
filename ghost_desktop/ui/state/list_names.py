"""What the window calls a word list, and a set of rules."""

from pathlib import Path

from ghost_desktop.game.rules import Rules
from ghost_desktop.lexicon.lists.builtin import BUILT_IN
from ghost_desktop.text import isolated


def list_title(name: str) -> str:
    """A list given on the command line is named by its path."""
    if name in BUILT_IN:
        return name.capitalize()
    return isolated(Path(name).name if Path(name).is_absolute() else name)


def rules_line(rules: Rules, list_name: str) -> str:
    parts = [rules.variant.label, list_title(list_name), f"{rules.min_length}+ letters"]
    return "  ·  ".join(parts if rules.bluffs else [*parts, "no bluffs"])
