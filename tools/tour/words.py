"""The Words page in each of its states."""

import zipfile
from collections.abc import Iterator
from pathlib import Path

from ghost_desktop.lexicon.lists import library
from ghost_desktop.lexicon.lists.builtin import BUILT_IN
from ghost_desktop.lexicon.wordlist import WordList
from ghost_desktop.ui.state.navigator import Place, Request
from tools.driver import Driver

_TABLE = "ord;antal\nspöke;9\nsjäl;7\nmåne;5\ncafé;3\nStockholm;2\n"


def stops(driver: Driver, scratch: Path) -> Iterator[str]:
    added = []
    for name, language in (("Week 3 spellings", "en"), ("Lost", "")):
        with library.draft_folder() as folder:
            wordlist = WordList.of(["because", "friend"], language=language)
            added.append(library.publish(library.write_draft(folder, name, wordlist, {})))
    (added[1].folder / "list.json").write_text("{")
    page = driver.go(Place.WORDS, Request.LISTS)
    first = len(BUILT_IN)
    for row, name in ((0, "words"), (first, "words-imported"), (first + 1, "words-damaged")):
        page.lists.table.selectRow(row)
        yield name
    driver.press("Paste words")
    yield "words-paste"
    path = scratch / "svenska.csv"
    path.write_text(_TABLE, encoding="cp1252")
    driver.go(Place.WORDS, path)
    yield "words-preview"
    page.preview.language.setCurrentIndex(0)
    yield "words-reading"
    driver.drain()
    yield "words-letters"
    with zipfile.ZipFile(scratch / "english.oxt", "w") as extension:
        for name, word in (("en_GB", "colour"), ("en_US", "color")):
            extension.writestr(f"{name}.aff", "SET UTF-8")
            extension.writestr(f"{name}.dic", word)
    driver.go(Place.WORDS, scratch / "english.oxt")
    yield "words-parts"
    driver.go(Place.WORDS, Request.MY_WORDS)
    yield "my-words"
    library.remove_list(added[0].name)
    library.remove_list(library.damaged_lists()[0])
