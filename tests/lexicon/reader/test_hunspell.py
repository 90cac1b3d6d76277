import io
import shutil
import subprocess
import zipfile
from itertools import product
from pathlib import Path

import pytest

from ghost_desktop.errors import GhostError
from ghost_desktop.lexicon.read_options import ReadOptions
from ghost_desktop.lexicon.reader import files, hunspell, read_word_list

AFF = """SET UTF-8
NEEDAFFIX n
FORBIDDENWORD f
ONLYINCOMPOUND c
CIRCUMFIX x

PFX U Y 1
PFX U 0 un .

PFX R N 1
PFX R 0 re .

PFX G Y 1
PFX G 0 ge/x .

SFX S Y 3
SFX S y ies [^aeiou]y
SFX S 0 s [aeiou]y
SFX S 0 s [^y]

SFX E Y 2
SFX E 0 er/S .
SFX E 0 ing/c .

SFX T Y 1
SFX T 0 t/Gx .
"""
DIC = "9\nfly/S\nplay/SR\nlock/UE\nsag/Tn\nsheep/S\nsheeps/f\nfugen/cS\nscissor/nS\nParis/S\n"
FORMS = [
    "flies", "fly", "gesagt", "lock", "locker", "lockers", "play", "plays", "replay", "scissors",
    "sheep", "unlock", "unlocker", "unlockers",
]  # fmt: skip


@pytest.fixture
def pair(tmp_path):
    def save(dic=DIC, aff=AFF, name="xx"):
        (tmp_path / f"{name}.aff").write_text(aff, encoding="utf-8")
        (tmp_path / f"{name}.dic").write_text(dic, encoding="utf-8")
        return tmp_path / f"{name}.dic"

    return save


def words_of(path, **options):
    return read_word_list(path, ReadOptions(**options), ranked=False).wordlist.words()


def test_the_rules_give_every_form_and_no_flagged_entry(pair):
    assert words_of(pair()) == words_of(pair().with_suffix(".aff")) == FORMS


@pytest.mark.skipif(not shutil.which("hunspell"), reason="hunspell is not installed")
def test_the_hunspell_program_accepts_just_those_forms(pair):
    stems = ["fly", "fl", "play", "lock", "sag", "sheep", "fugen", "scissor"]
    ends = ["", "s", "ies", "er", "ers", "ing", "t"]
    asked = "\n".join(map("".join, product(["", "un", "re", "ge"], stems, ends)))
    command = ["hunspell", "-G", "-d", pair().with_suffix("")]
    accepted = subprocess.run(command, input=asked, capture_output=True, text=True).stdout
    assert sorted(accepted.split()) == FORMS


def test_an_extension_and_the_language_in_its_name(read):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, text in {"de_DE.aff": AFF, "de_DE.dic": DIC, "hyph_de.dic": "UTF-8"}.items():
            archive.writestr(f"dictionaries/{name}", "\ufeff" + text.replace("\n", "\r\n"))
    wordlist = read(data.getvalue(), "german.oxt", language=None).wordlist
    assert wordlist.language == "de"
    assert wordlist.words() == ["paris", "pariss", *FORMS]


def test_past_the_limit_the_common_and_short_forms_stay(pair, monkeypatch):
    ends = ["a", "e", "o", "ita", "itas", "iendo", "illito", "illitas"]
    aff = f"SET UTF-8\nSFX A Y {len(ends)}\n" + "".join(f"SFX A 0 {end} .\n" for end in ends)
    monkeypatch.setattr(files, "MAX_WORDS", 10)
    reading = read_word_list(pair("2\nzzq/A\nhac/A\n", aff), ReadOptions(language="es"))
    words = reading.wordlist.words()
    assert len(words) == 10
    assert {"zzq", "zzqa", "haciendo"} <= set(words)
    assert "zzqiendo" not in words
    assert "longest endings were left out" in " ".join(reading.report.notes)


@pytest.mark.parametrize(
    ("aff", "cause"),
    [
        ("SET KLINGON\n", "encoding KLINGON"),
        ("SFX A Y many\n", "rules in its .aff file are damaged"),
    ],
)
def test_damaged_rules_are_refused(pair, aff, cause):
    with pytest.raises(GhostError, match=cause):
        words_of(pair(aff=aff))


def test_output_conversions_take_one_pass_and_keep_to_the_limit(pair, monkeypatch):
    path = pair("1\nbanana\n", "OCONV 2\nOCONV a bb\nOCONV b c\n")
    assert words_of(path) == ["cbbnbbnbb"]
    monkeypatch.setattr(files, "MAX_BYTES", 1000)
    with pytest.raises(GhostError, match="unpacks to over"):
        words_of(pair("1\nbanana\n", f"OCONV 1\nOCONV a {'b' * 500}\n"))


def test_rules_that_fit_nothing_count_too(pair, monkeypatch):
    monkeypatch.setattr(hunspell, "_FREE_TRIES", 1000)
    aff = "PFX P Y 500\n" + "PFX P 0 un z\n" * 500
    with pytest.raises(GhostError, match="take too long"):
        words_of(pair("3\nant/P\nbee/P\ncat/P\n", aff))


def test_debians_spanish(pair):
    real = Path("/usr/share/hunspell/es_ES.dic")
    if not real.exists():
        pytest.skip(f"{real} is not installed")
    entries = [
        line for line in real.read_text("utf-8").split("\n") if line.startswith(("año", "ten"))
    ]
    path = pair("\n".join(["1", *entries]), real.with_suffix(".aff").read_text("utf-8"))
    assert {"tiene", "años", "teniamos"} <= set(words_of(path, language="es"))
