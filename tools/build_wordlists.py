"""Builds the English lists in resources/words from SCOWL, WordNet and wordfreq.

Run it from the top of the checkout: python -m tools.build_wordlists
"""

import argparse
from pathlib import Path

from ghost_desktop.lexicon.lists.screening import beginnings
from tools.glosses.wordnet import WordNet
from tools.wordlists import scowl
from tools.wordlists.cutting import print_unread
from tools.wordlists.labels import barred, labelled
from tools.wordlists.output import write_lists
from tools.wordlists.ranking import ranked

SCOWL_FOLDER = Path("/usr/share/dict/scowl")
WORDNET_FOLDER = Path("/usr/share/wordnet")

# The words of these labelled lists are added at, or raised to, these levels.
LABELLED_LEVELS = {"childhood": 40, "modern": 40, "known": 50, "specialist": 60}
RARE_LEVEL = 55
EVERYDAY_LEVEL = 70


def read_words(scowl_folder: Path) -> dict[str, int]:
    """The level of each word of `complete`."""
    levels = scowl.read_levels(scowl_folder)
    for name, level in LABELLED_LEVELS.items():
        for word in labelled(name):
            levels[word] = min(levels.get(word, level), level)
    for word in labelled("answer_only"):
        levels[word] = min(max(levels.get(word, 0), RARE_LEVEL), EVERYDAY_LEVEL)
    for word in barred("slurs") | labelled("junk"):
        levels.pop(word, None)
    return levels


def build(scowl_folder: Path, wordnet: WordNet) -> dict[str, list[str]]:
    """The words of each file, by its name."""
    levels = read_words(scowl_folder)
    rare = {word for word, level in levels.items() if level >= RARE_LEVEL}
    complete = ranked(levels, wordnet, mostly_names=rare & scowl.read_names(scowl_folder))
    obscene = barred("obscenities")
    everyday = [w for w in complete if levels[w] <= EVERYDAY_LEVEL and w not in obscene]
    answer_only = rare & set(everyday) & beginnings(set(everyday) - rare)
    return {
        "everyday": [word for word in everyday if word not in answer_only],
        "everyday-answer-only": sorted(answer_only),
        "complete": complete,
        "adult-en": sorted((barred("adult") | obscene) & levels.keys()),
        "slurs-en": sorted(barred("slurs")),
        "rude-en": sorted(labelled("rude")),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scowl", type=Path, default=SCOWL_FOLDER)
    parser.add_argument("--wordnet", type=Path, default=WORDNET_FOLDER)
    options = parser.parse_args()
    for folder, package in ((options.scowl, "scowl"), (options.wordnet, "wordnet-base")):
        if not folder.is_dir():
            parser.error(f"{folder} is missing. Install Debian's {package} package.")
    built = build(options.scowl, WordNet(options.wordnet))
    write_lists(built)
    print_unread(built["everyday"], labelled("round_ending"))


if __name__ == "__main__":
    main()
