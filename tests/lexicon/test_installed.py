import json
import zipfile

import pytest

from ghost_desktop.lexicon.lists import installed

FIREFOX = "Firefox/Profiles/x.default/extensions/svenska@example.org.xpi"
OFFICE = "4/user/uno_packages/cache/uno_packages/lu1.tmp_/dict.oxt/de_DE_frami/de_DE_frami"


def add_on(path, manifest):
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("manifest.json", json.dumps(manifest))
        for name in ("words/ord.dic", "words/ord.aff"):
            archive.writestr(name, "")


@pytest.mark.parametrize(
    ("platform", "file", "title"),
    [
        ("linux", ".local/share/hunspell/nb_NO.dic", "Norwegian (nb_NO)"),
        ("linux", f".config/libreoffice/{OFFICE}.dic", "German (de_DE_frami)"),
        ("darwin", "Library/Spelling/eu_ES.dic", "eu_ES"),
        ("darwin", f"Library/Application Support/{FIREFOX}", "Swedish (sv-SE)"),
        ("win32", "LibreOffice/share/extensions/dict-es/es_MX.dic", "Spanish (es_MX)"),
        ("win32", f"Mozilla/{FIREFOX}", "Swedish (sv-SE)"),
    ],
)
def test_each_systems_places(tmp_path, monkeypatch, platform, file, title):
    root = tmp_path / "ann [work]"
    path = root / file
    path.parent.mkdir(parents=True)
    for each in (path, path.with_name("hyph_de.dic"), path.with_name("alone.aff")):
        each.touch()
    if path.suffix == ".dic":
        path.with_suffix(".aff").touch()
    else:
        add_on(path, {"dictionaries": {"sv-SE": "words/ord.dic"}})
        add_on(path.with_name("de@dictionaries.addons.mozilla.org.xpi"), {"name": "A theme"})
        add_on(path.with_name("hollow.xpi"), {"dictionaries": {"fr": "missing.dic"}})
        path.with_name("damaged.xpi").write_text("not an archive")
    for variable in ("HOME", "USERPROFILE", "APPDATA", "PROGRAMFILES"):
        monkeypatch.setenv(variable, str(root))
    monkeypatch.setattr(installed.sys, "platform", platform)
    found = [each for each in installed.installed_dictionaries() if root in each.path.parents]
    assert [(each.title, each.path) for each in found] == [(title, path)]
