"""The PyInstaller steps that build_spec.spec and the benchmark's baseline share."""

import os
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tools.installers import pruning
from tools.installers.project import ROOT, call

Entry = tuple[str, str, str]
"""PyInstaller's record of a file: its destination, its source and its kind."""


def run_pyinstaller(spec: Path, dist: Path, work: Path) -> None:
    """Modules are left uncompressed: the installer packs them better, and they load sooner."""
    os.environ["PYINSTALLER_ZLIB_COMPRESSION_LEVEL"] = "0"
    options = ("--noconfirm", "--clean", "--log-level", "WARN")
    folders = ("--distpath", dist, "--workpath", work)
    call(sys.executable, "-m", "PyInstaller", *options, *folders, spec, folder=ROOT)


def freeze_script(script: Path, out: Path) -> Path:
    """Freeze any script into a folder under `out`, pruned as the game is. Gives its executable."""
    script, out = script.resolve(), out.resolve()
    out.mkdir(parents=True, exist_ok=True)
    spec = out / f"{script.stem}.spec"
    spec.write_text(
        "from pathlib import Path\n"
        "from tools.installers.freezing import analyse, collect, executable\n"
        f"analysis = analyse(Path({str(script)!r}), Path(workpath))\n"
        f"collect(analysis, [executable(analysis, {script.stem!r})], {script.stem!r})\n",
        encoding="utf-8",
    )
    run_pyinstaller(spec, out, out / ".work")
    return out / script.stem / (script.stem + (".exe" if sys.platform == "win32" else ""))


def game_modules() -> list[str]:
    """All of them, because PyInstaller cannot see those that are imported by name."""
    files = (path.relative_to(ROOT) for path in sorted(ROOT.glob("ghost_desktop/**/*.py")))
    names = (".".join(file.with_suffix("").parts) for file in files if file.stem != "__main__")
    return [name.removesuffix(".__init__") for name in names]


def analyse(
    script: Path, work: Path, datas: Sequence[tuple[Path, str]] = (), modules: Sequence[str] = ()
) -> Any:
    """PyInstaller's analysis of `script`, less what a game of Qt widgets does without."""
    from PyInstaller.building.build_main import Analysis

    analysis = Analysis(
        [str(script)],
        pathex=[str(ROOT)],
        datas=[(str(source), folder) for source, folder in datas],
        hiddenimports=list(modules),
        excludes=pruning.UNUSED_MODULES,
    )
    if sys.platform == "linux":
        analysis.exclude_system_libraries()
        analysis.binaries = [_stripped(entry, work) for entry in analysis.binaries]
    analysis.binaries = [entry for entry in analysis.binaries if pruning.is_needed(entry[0])]
    analysis.datas = [entry for entry in analysis.datas if pruning.is_needed(entry[0])]
    if sys.platform == "linux":
        # This hook would load Qt for the terminal commands too. Here Qt finds its plugins unaided.
        analysis.scripts = [entry for entry in analysis.scripts if entry[0] != "pyi_rth_pyside6"]
    return analysis


def executable(analysis: Any, name: str, **options: Any) -> Any:
    from PyInstaller.building.api import EXE, PYZ

    archive = PYZ(analysis.pure)
    return EXE(archive, analysis.scripts, exclude_binaries=True, name=name, upx=False, **options)


def collect(analysis: Any, executables: Sequence[Any], name: str) -> Any:
    from PyInstaller.building.api import COLLECT

    return COLLECT(*executables, analysis.binaries, analysis.datas, name=name, upx=False)


def _stripped(entry: Entry, work: Path) -> Entry:
    """Binaries lose their debugging symbols, but not NumPy's or Qt's: stripping breaks those."""
    destination, source, kind = entry
    if kind == "SYMLINK" or destination.startswith(("numpy", "PySide6", "shiboken6")):
        return entry
    copy = work / "stripped" / destination
    copy.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, copy)
    call("strip", "--strip-unneeded", copy)
    return destination, str(copy), kind
