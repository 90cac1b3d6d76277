import ast
import json
import re
import shutil
import struct
import sys
import tarfile
import tomllib
from contextlib import nullcontext
from importlib import metadata
from xml.etree import ElementTree

import pytest
from packaging.requirements import Requirement
from PySide6.QtCore import qVersion, qWarning
from PySide6.QtGui import QImage, QImageReader

from ghost_desktop.errors import GhostError
from tools.installers import freezing, icons, linux, macos, notices, pruning, windows
from tools.installers.project import ROOT, TEMPLATES, VERSION, call
from tools.run import CONSTRAINTS

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs links and file modes")


@pytest.mark.parametrize(
    "destination",
    [
        "PySide6/QtSvg.abi3.so",
        "PySide6/Qt/lib/libQt6XcbQpa.so.6",
        "PySide6/Qt/lib/libicudata.so.73",
        "PySide6/Qt/plugins/platforms/libqwayland-generic.so",
        "PySide6/Qt/plugins/platformthemes/libqxdgdesktopportal.so",
        "PySide6/Qt/plugins/platforminputcontexts/libcomposeplatforminputcontextplugin.so",
        "PySide6/Qt/plugins/platforms/libqcocoa.dylib",
        "PySide6/Qt/lib/QtGui.framework/Versions/A/QtGui",
        "PySide6\\Qt6Widgets.dll",
        "PySide6\\plugins\\platforms\\qwindows.dll",
        "libQt6DBus.so.6",
        "chardet/models/models.bin",
        "ghost_desktop/resources/licences/Qt.txt",
    ],
)
def test_pruning_keeps(destination):
    assert pruning.is_needed(destination)


def test_the_bundle_keeps_qts_own_dialogs_in_spanish():
    assert pruning.is_needed("PySide6/Qt/translations/qtbase_es.qm")


@pytest.mark.parametrize(
    "destination",
    [
        "PySide6/Qt/lib/libQt6Network.so.6",
        "PySide6/Qt/lib/QtNetwork.framework/Resources/Info.plist",
        "PySide6/Qt/plugins/platforms/libqvnc.so",
        "PySide6/Qt/plugins/platformthemes/libqgtk3.so",
        "PySide6/Qt/plugins/tls/libqopensslbackend.so",
        "PySide6/Qt/translations/qtbase_de.qm",
        "PySide6/Qt/translations/designer_es.qm",
        "PySide6\\opengl32sw.dll",
        "PySide6\\plugins\\imageformats\\qjpeg.dll",
        "libQt6Quick.so.6",
        "QtNetwork",
        "api-ms-win-crt-math-l1-1-0.dll",
        "icuuc.dll",
        "ICUUC.DLL",
        "icudt73.dll",
        "chardet/models/training_metadata.yaml",
        "spylls\\hunspell\\data\\sv\\sv_SE.dic",
    ],
)
def test_pruning_drops(destination):
    assert not pruning.is_needed(destination)


def test_the_game_imports_nothing_that_is_pruned():
    imported = set()
    for path in (ROOT / "ghost_desktop").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported |= {node.module, *(f"{node.module}.{a.name}" for a in node.names)}
            elif isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "np":
                imported.add(f"numpy.{node.attr}")
    qt = {name.split(".")[1][2:] for name in imported if name.startswith("PySide6.Qt")}
    assert "Widgets" in qt
    assert qt <= pruning.QT_MODULES
    assert not imported & set(pruning.UNUSED_MODULES)


def test_modules_that_are_imported_by_name_are_bundled():
    modules = freezing.game_modules()
    assert {"ghost_desktop.ui.style.speaker", "ghost_desktop.ui.pages.train"} <= set(modules)


def test_the_icon_is_drawn_with_clear_corners():
    image = QImage.fromData(icons.png(48))
    assert (image.width(), image.height()) == (48, 48)
    assert (image.pixelColor(0, 0).alpha(), image.pixelColor(24, 24).alpha()) == (0, 255)


def test_qt_reads_every_size_from_the_windows_icon(qapp, tmp_path):
    reader = QImageReader(str(icons.write_ico(tmp_path / "icon.ico")))
    widths = [reader.jumpToImage(n) and reader.read().width() for n in range(reader.imageCount())]
    assert widths == list(icons.SIZES)


def test_qt_reads_every_size_from_the_macos_icon(qapp, tmp_path):
    path = icons.write_icns(tmp_path / "icon.icns")
    assert struct.unpack_from(">4sI", path.read_bytes()) == (b"icns", path.stat().st_size)
    reader = QImageReader(str(path))
    widths = [reader.jumpToImage(n) and reader.read().width() for n in range(reader.imageCount())]
    assert widths == list(icons.ICNS_SIZES.values())


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("NumPy", "NumPy Developers"),
        ("Python", "PYTHON SOFTWARE FOUNDATION LICENSE"),
        ("platformdirs", "Permission is hereby granted"),
        ("Libraries", "Unicode, Inc."),
        ("Qt", "GNU LESSER GENERAL PUBLIC LICENSE"),
        ("SCOWL", "Kevin Atkinson"),
        ("WordNet", "Princeton University"),
        ("Qt", f"/{qVersion()}/single/"),
        ("Libraries", "Emoji Segmenter"),
        *(("Libraries", name) for name in ("XSVG", "Wintab", "Cocoa", "CLDR", "Adobe Glyph")),
        ("Libraries", "APPENDIX: How to apply the Apache License"),
        ("cffi", "Permission is hereby granted"),
        ("chardet", "Permission to use, copy, modify"),
        ("miniaudio", "David Reid"),
        ("python-calamine", "Johann Tuffe"),
        ("spylls", "Mozilla Public License"),
        ("spylls", "Its source code is at"),
    ],
)
def test_a_bundle_has_each_notice(tmp_path, name, words):
    path = notices.gather(tmp_path / "licences") / f"{name}.txt"
    assert words in path.read_text(encoding="utf-8")


def test_every_dependency_has_a_notice():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    names = {Requirement(line).name for line in project["dependencies"]}
    assert names - set(notices.DISTRIBUTIONS.values()) == {"PySide6-Essentials"}  # Qt.txt


def pins(platform):
    lines = (ROOT / CONSTRAINTS).read_text(encoding="utf-8").splitlines()
    wanted = [Requirement(line) for line in lines if line and not line.startswith("#")]
    wanted = [r for r in wanted if not r.marker or r.marker.evaluate({"sys_platform": platform})]
    return {r.name: str(r.specifier).removeprefix("==") for r in wanted}


@pytest.mark.parametrize("platform", ["linux", "win32", "darwin"])
def test_each_release_is_built_with_one_qt_that_the_project_allows(platform):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    allowed = {r.name: r.specifier for r in map(Requirement, project["dependencies"])}
    assert "PySide6-Essentials" in pins(platform)
    assert all(version in allowed[name] for name, version in pins(platform).items())


@pytest.mark.skipif(sys.platform != "linux", reason="other wheels list the system's own bindings")
def test_every_rust_crate_of_the_pinned_workbook_reader_has_a_notice():
    calamine = metadata.distribution("python-calamine")
    if calamine.version != pins(sys.platform)["python-calamine"]:
        pytest.skip("this is not the version that a release holds")
    (bill,) = (file for file in calamine.files if "sboms" in file.parts)
    crates = [
        c["name"] for c in json.loads(bill.read_text())["components"] if c["scope"] != "excluded"
    ]
    named = re.findall(r"[\w-]+", (TEMPLATES / "crates.txt").read_text(encoding="utf-8"))
    assert "calamine" in crates
    assert set(crates) <= set(named)


def test_the_warning_that_qt_always_gives_on_macos_fails_no_test(qtlog):
    qWarning('Populating font family aliases took 62 ms. Replace uses of missing font family "A"')
    assert [record.ignored for record in qtlog.records] == [True]


@pytest.fixture
def bundle(tmp_path):
    """A stand-in, made as if under a strict umask, whose program is a real binary."""
    folder = tmp_path / "dist/ghost-desktop"
    notices.gather(folder / linux.LICENCES)
    shutil.copyfile(shutil.which("true"), folder / "ghost-desktop")
    for path in (folder, *folder.rglob("*")):
        path.chmod(0o600 if path.suffix == ".txt" else 0o700)
    return folder


@posix_only
def test_anyone_can_run_the_portable_archive(bundle, tmp_path):
    linux.write_archive(bundle, tmp_path / "portable.tar.gz")
    with tarfile.open(tmp_path / "portable.tar.gz") as archive:
        members = {member.name: member for member in archive}
    assert members["ghost-desktop/ghost-desktop"].mode == 0o755
    assert f"ghost-desktop/{members['ghost-desktop/licences'].linkname}/NumPy.txt" in members
    assert all(member.mode & 0o004 and member.uid == 0 for member in members.values())


@pytest.mark.skipif(not shutil.which("dpkg-shlibdeps"), reason="needs dpkg-dev")
def test_the_deb_has_a_command_a_menu_entry_and_its_dependencies(bundle, tmp_path):
    deb = linux.write_deb(bundle, tmp_path, tmp_path / "work")
    assert call("dpkg-deb", "--field", deb, "Version") == VERSION
    assert call("dpkg-deb", "--field", deb, "Depends").startswith("libc6 (>= ")
    call("dpkg-deb", "--extract", deb, tmp_path / "root")
    usr = tmp_path / "root/usr"
    assert (usr / "bin/ghost-desktop").stat().st_mode & 0o777 == 0o755
    assert (usr / "share/doc/ghost-desktop/licences/NumPy.txt").stat().st_mode & 0o777 == 0o644
    component = ElementTree.parse(usr / "share/metainfo/ghost-desktop.metainfo.xml")
    assert component.find("releases/release").get("version") == VERSION
    entry = (usr / "share/applications" / component.findtext("launchable")).read_text()
    assert "\nExec=ghost-desktop\nIcon=ghost-desktop\n" in entry
    assert (usr / "share/icons/hicolor/256x256/apps/ghost-desktop.png").is_file()


@posix_only
def test_the_disk_image_holds_the_app_and_a_link_to_applications(tmp_path, monkeypatch):
    commands = []
    monkeypatch.setattr(macos, "call", lambda *command: commands.append(command))
    (image,) = macos.package(tmp_path / "dist", tmp_path)
    copy, create = commands
    assert copy == ("ditto", tmp_path / "dist/Ghost.app", tmp_path / "dmg/Ghost.app")
    assert (create[create.index("-srcfolder") + 1], create[-1]) == (tmp_path / "dmg", image)
    assert str((tmp_path / "dmg/Applications").readlink()) == "/Applications"


@posix_only
@pytest.mark.parametrize("failures", [2, 99])
def test_a_busy_disk_image_is_tried_again_but_not_for_ever(tmp_path, monkeypatch, failures):
    attempts = []

    def busy(tool, *arguments):
        if tool == "hdiutil":
            attempts.append(arguments)
            if len(attempts) <= failures:
                raise GhostError("Resource busy")

    monkeypatch.setattr(macos, "call", busy)
    monkeypatch.setattr(macos, "_PAUSE_SECONDS", 0)
    with nullcontext() if failures == 2 else pytest.raises(GhostError, match="busy"):
        macos.package(tmp_path / "dist", tmp_path)
    assert len(attempts) == min(failures + 1, 5)


def test_a_binary_that_needs_a_newer_macos_than_promised_stops_the_build(tmp_path, monkeypatch):
    (tmp_path / "Ghost.app").mkdir()
    for name in ("NumPy.so", "QtCore.so"):
        (tmp_path / "Ghost.app" / name).write_bytes(b"\xca\xfe\xba\xbe")
    declared = {"NumPy.so": (14, 0, 0), "QtCore.so": (14, 4, 0)}
    monkeypatch.setattr(macos, "_declared_system", lambda path: declared[path.name])
    with pytest.raises(GhostError, match=r"QtCore\.so needs macOS 14\.4"):
        macos.package(tmp_path, tmp_path)


def test_a_missing_nsis_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda *names, **options: None)
    with pytest.raises(GhostError, match="NSIS"):
        windows.package(tmp_path, tmp_path)


def test_a_missing_or_failing_tool_is_named(tmp_path):
    with pytest.raises(GhostError, match="needs no-such-tool"):
        call(tmp_path / "no-such-tool")
    with pytest.raises(GhostError, match=r"status 3\. why"):
        call(sys.executable, "-c", "print('why'); raise SystemExit(3)")
