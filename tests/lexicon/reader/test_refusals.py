import gzip
import io
import zipfile

import pytest

from ghost_desktop.errors import GhostError
from ghost_desktop.lexicon.read_options import ReadOptions
from ghost_desktop.lexicon.reader import files, read_word_list
from ghost_desktop.progress import Cancelled


def zipped(member):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr(zipfile.ZipInfo(member), "ghost")
    return data.getvalue()


REFUSED = {
    "empty.txt": (b"", "empty"),
    "blank.txt": (b"\xef\xbb\xbf \r\n\r\n", "empty"),
    "short.txt": (b"a\nox\n", "no playable word. Skipped 2 under 3 letters"),
    "numbers.csv": (b"1,2\n3,4\n", "no playable word"),
    "comments.txt": (b"# nothing yet\n", "no playable word"),
    "header.csv": (b"word,count\n", "no playable word"),
    "png.txt": (b"\x89PNG\r\n\x1a\nghost\n", "picture"),
    "photo.jpg": (b"\xff\xd8\xff\xe0\0\x10JFIF", "picture"),
    "art.svg": (b'<?xml version="1.0"?>\n<svg>', "picture"),
    "words.pdf": (b"%PDF-1.7\nstream\n", "PDF"),
    "book.xlsx": (zipped("[Content_Types].xml"), "workbook. Open it and save it as CSV"),
    "renamed.csv": (zipped("xl/workbook.xml"), "workbook. Open it and save it as CSV"),
    "old.xls": (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "save it as CSV"),
    "letter.docx": (zipped("word/document.xml"), "document"),
    "letter.rtf": (b"{\\rtf1 ghost}", "document"),
    "words.gz": (gzip.compress(b"ghost\n", mtime=0), "Unpack"),
    "words.json": (b'["ghost",\n"apple"', "JSON, but line 2 is not valid"),
    "page.html": (b"<!DOCTYPE html>\nghost\n", "web page"),
    "program": (bytes(range(256)) * 4, "not a text file"),
    "rules.aff": (b"SET UTF-8\n", "the .dic file is not beside it"),
    "words.zip": (zipped("words.txt"), "Unpack"),
    "cut.oxt": (zipped("es.dic")[:40], "damaged or locked archive"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_refusal_names_the_file_and_the_cause(read, name):
    content, cause = REFUSED[name]
    with pytest.raises(GhostError, match=f"“{name}”.*{cause}"):
        read(content, name)


@pytest.mark.parametrize("first", ["BMX", "GIFT", "RIFF", "PKG", "BZH"])
def test_a_word_is_not_mistaken_for_a_signature(read, first):
    assert read(f"{first}\nGHOST\nAPPLE\n").report.word_count == 3


def test_a_folder_and_a_missing_file(tmp_path):
    with pytest.raises(GhostError, match="folder"):
        read_word_list(tmp_path)
    with pytest.raises(GhostError, match="no such file"):
        read_word_list(tmp_path / "gone.txt")


def test_a_file_over_50_mb(tmp_path):
    path = tmp_path / "huge.txt"
    with path.open("wb") as file:
        file.truncate(files.MAX_BYTES + 1)
    with pytest.raises(GhostError, match="over 50 MB"):
        read_word_list(path)


@pytest.mark.parametrize("entry", ["cat\n", "cat,", "cat 5\n", "cat,dog\n"])
def test_too_many_words(read, monkeypatch, entry):
    monkeypatch.setattr(files, "MAX_WORDS", 100)
    for count in (101, 5000):
        with pytest.raises(GhostError, match="over 2 million words"):
            read(entry * count)


def test_blank_rows_do_not_count_towards_the_limit(read, monkeypatch):
    monkeypatch.setattr(files, "MAX_WORDS", 100)
    assert read(("cat" + "\n" * 50) * 100).wordlist.words() == ["cat"]


def test_reading_can_be_cancelled(tmp_path):
    def cancel_halfway(done):
        if done > 0.3:
            raise Cancelled

    (tmp_path / "list.txt").write_text("ghost\n")
    with pytest.raises(Cancelled):
        read_word_list(tmp_path / "list.txt", ReadOptions(), cancel_halfway)
