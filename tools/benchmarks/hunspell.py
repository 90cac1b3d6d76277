"""How well Debian's Hunspell dictionaries import: `python -m tools.benchmarks.hunspell [NAME...]`.

It needs wordfreq, the dictionaries and the `hunspell` program.
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from itertools import islice

import wordfreq

from ghost_desktop.lexicon.lists import library
from ghost_desktop.lexicon.lists.importing import import_list
from ghost_desktop.lexicon.lists.installed import Installed, installed_dictionaries
from ghost_desktop.lexicon.read_options import ReadOptions
from ghost_desktop.paths import HOME_VARIABLE

COMMONEST = 5000
SAMPLE = 3000


def measure(dictionary: Installed) -> str:
    start, cpu = time.perf_counter(), os.times().children_user
    entry = import_list(
        dictionary.path, ReadOptions(language=dictionary.language), dictionary.title
    )
    seconds = f"{time.perf_counter() - start:.1f} s | {os.times().children_user - cpu:.1f} s"
    wordlist = library.open_list(entry.name).wordlist
    words = set(wordlist.words())
    long_enough = (w for w in wordfreq.iter_wordlist(entry.language) if len(w) > 3 and w.isalpha())
    covered = sum(wordlist.alphabet.fold(word) in words for word in islice(long_enough, COMMONEST))
    forms = [form for form in library.source_of(entry)["words"] if form.isalpha()]
    refused = refused_by_hunspell(dictionary, random.Random(0).sample(forms, SAMPLE))
    if refused:
        print("hunspell refuses:", *refused[:20], file=sys.stderr)
    return f"{len(words):,} | {covered / COMMONEST:.1%} | {len(refused)} | {seconds}"


def refused_by_hunspell(dictionary: Installed, words: list[str]) -> list[str]:
    command = ["hunspell", "-i", "UTF-8", "-L", "-d", str(dictionary.path.with_suffix(""))]
    asked = "".join(f"{word}\n" for word in words).encode()
    environment = {**os.environ, "LC_ALL": "C.UTF-8"}
    done = subprocess.run(command, input=asked, capture_output=True, check=True, env=environment)
    return done.stdout.decode(errors="replace").split()


def main() -> None:
    print(f"| Dictionary | Words | Common words | Refused of {SAMPLE:,} | Import | Its CPU time |")
    print("|---|--:|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as home:
        os.environ[HOME_VARIABLE] = home
        for dictionary in installed_dictionaries():
            if dictionary.language and dictionary.path.stem in (
                sys.argv[1:] or [dictionary.path.stem]
            ):
                print(f"| {dictionary.title} | {measure(dictionary)} |", flush=True)


if __name__ == "__main__":
    main()
