"""Finds the short words that end a round on the way to a common word."""

from collections.abc import Sequence, Set

from ghost_desktop.lexicon.lists.screening import beginnings

COMMONEST = 10_000


def unread(ranked: Sequence[str], read: Set[str]) -> dict[str, str]:
    """Each less common word that cuts off one of the commonest, and the first that it cuts off.

    The words in `read` are left out, because they have been judged fit to end a round.
    """
    less_common = set(ranked[COMMONEST:]) - read
    found: dict[str, str] = {}
    for word in ranked[:COMMONEST]:
        for short in sorted(beginnings([word]) & less_common):
            found.setdefault(short, word)
    return found


def print_unread(ranked: Sequence[str], read: Set[str]) -> None:
    for short, word in unread(ranked, read).items():
        print(f"{short} cuts off {word}: add it to answer_only.txt or round_ending.txt")
