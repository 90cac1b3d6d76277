"""The PyInstaller steps that build_spec.spec and the benchmark's baseline share."""

import py_compile
import shutil
import sys
import textwrap
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import shiboken6

from tools.installers import pruning
from tools.installers.project import ROOT, call, empty_folder

Entry = tuple[str, str, str]
"""PyInstaller's record of a file: its destination, its source and its kind."""


def run_pyinstaller(spec: Path, dist: Path, work: Path) -> None:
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


def compiled_qt_support(work: Path) -> tuple[Path, str]:
    """PySide's own Python modules as bytecode, and the place where it looks for them.

    Otherwise it compiles them from a zip inside its library, at every start. SBK_EMBED is its
    switch for unpacking them, which it does beside itself, so that is done in a copy.
    """
    copy = empty_folder(work / "qt-support") / "shiboken6"
    shutil.copytree(Path(shiboken6.__file__).parent, copy)
    unpack = "import os; os.environ['SBK_EMBED'] = '0'; import shiboken6"
    call(sys.executable, "-B", "-c", unpack, folder=copy.parent)
    support = copy / "files.dir"
    for source in list(support.rglob("*.py")):
        name = source.relative_to(support).as_posix()
        py_compile.compile(str(source), f"{source}c", name, doraise=True)
        source.unlink()
    return support, "shiboken6/files.dir"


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
    analysis.scripts = [
        _for_children_only(entry, work) if entry[0] == "pyi_rth_multiprocessing" else entry
        for entry in analysis.scripts
        if not _is_needless_hook(entry[0])
    ]
    return analysis


def executable(analysis: Any, name: str, **options: Any) -> Any:
    from PyInstaller.building.api import EXE, PYZ

    archive = PYZ(analysis.pure)
    return EXE(archive, analysis.scripts, exclude_binaries=True, name=name, upx=False, **options)


def collect(analysis: Any, executables: Sequence[Any], name: str) -> Any:
    from PyInstaller.building.api import COLLECT

    return COLLECT(*executables, analysis.binaries, analysis.datas, name=name, upx=False)


def _is_needless_hook(name: str) -> bool:
    """Hooks run before the program, in every process, and each imports its subject.

    The first two serve source listings and plugin searches. The third would load Qt for terminal
    commands too; on Linux, Qt finds its plugins beside its libraries without it.
    """
    needless = {"pyi_rth_inspect", "pyi_rth_pkgutil"}
    return name in needless or (name == "pyi_rth_pyside6" and sys.platform == "linux")


def _for_children_only(hook: Entry, work: Path) -> Entry:
    """This hook starts multiprocessing's child processes, and would only delay the window."""
    name, source, kind = hook
    body = textwrap.indent(Path(source).read_text(encoding="utf-8"), "    ")
    guarded = work / f"children_only_{name}.py"
    guard = "import sys\nif '--multiprocessing-fork' in sys.argv or '-c' in sys.argv:\n"
    guarded.write_text(guard + body, encoding="utf-8")
    return guarded.stem, str(guarded), kind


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
