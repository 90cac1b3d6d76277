"""Wraps the bundle in a portable archive and, where dpkg is at hand, a .deb."""

import gzip
import hashlib
import platform
import shutil
import string
import sys
import tarfile
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path

from tools.installers import icons
from tools.installers.project import DESCRIPTION, NAME, TEMPLATES, VERSION, call, empty_folder

LICENCES = "_internal/ghost_desktop/resources/licences"
# A .deb must name a maintainer's address. This domain is reserved, and reaches nobody.
MAINTAINER = "The Ghost developers <nobody@ghost-desktop.invalid>"


def package(dist: Path, work: Path) -> list[Path]:
    archive = dist / f"{NAME}-{VERSION}-linux-{platform.machine()}.tar.gz"
    write_archive(dist / NAME, archive)
    if not shutil.which("dpkg-deb"):
        print("No .deb is made: this system has no dpkg-deb.", file=sys.stderr)
        return [archive]
    return [archive, write_deb(dist / NAME, dist, work / "deb")]


def write_archive(bundle: Path, path: Path) -> None:
    licences = tarfile.TarInfo(f"{NAME}/licences")
    licences.type, licences.linkname = tarfile.SYMTYPE, LICENCES
    licences.mtime = int(bundle.stat().st_mtime)
    with tarfile.open(path, "w:gz", compresslevel=6) as archive:
        archive.add(bundle, NAME, filter=_for_anyone)
        archive.add(icons.SOURCE, f"{NAME}/{NAME}.svg", filter=_for_anyone)
        archive.addfile(licences)


def write_deb(bundle: Path, dist: Path, work: Path) -> Path:
    tree = empty_folder(work) / "debian" / NAME  # where dpkg-shlibdeps looks for a package
    _lay_out(bundle, tree)
    architecture = call("dpkg", "--print-architecture")
    files = [path for path in sorted(tree.rglob("*")) if path.is_file() and not path.is_symlink()]
    sums = (f"{hashlib.md5(f.read_bytes()).hexdigest()}  {f.relative_to(tree)}\n" for f in files)
    _write(tree / "DEBIAN/md5sums", "".join(sums).encode())
    size = sum(path.stat().st_size for path in files) // 1024
    fields = {"architecture": architecture, "size": size, "depends": _depends(files, work)}
    _write(tree / "DEBIAN/control", _filled("control", **fields))
    _set_modes(tree)
    deb = dist / f"{NAME}_{VERSION}_{architecture}.deb"
    call("dpkg-deb", "--root-owner-group", "-Zxz", "-z9", "--build", tree, deb)
    return deb


def _lay_out(bundle: Path, tree: Path) -> None:
    shutil.copytree(bundle, tree / "usr/lib" / NAME, symlinks=True)
    share = tree / "usr/share"
    _write(share / f"applications/{NAME}.desktop", _filled("menu-entry.desktop"))
    _write(share / f"metainfo/{NAME}.metainfo.xml", _filled("metainfo.xml"))
    _write(share / f"lintian/overrides/{NAME}", _filled("lintian-overrides"))
    _write(share / f"doc/{NAME}/copyright", _copyright(bundle))
    _write(share / f"doc/{NAME}/changelog.gz", gzip.compress(_filled("changelog"), mtime=0))
    _write(share / f"icons/hicolor/scalable/apps/{NAME}.svg", icons.SOURCE.read_bytes())
    for size in icons.SIZES:
        _write(share / f"icons/hicolor/{size}x{size}/apps/{NAME}.png", icons.png(size))
    (share / f"doc/{NAME}/licences").symlink_to(f"../../../lib/{NAME}/{LICENCES}")
    (tree / "usr/bin").mkdir()
    (tree / "usr/bin" / NAME).symlink_to(f"../lib/{NAME}/{NAME}")


def _depends(files: list[Path], work: Path) -> str:
    """The packages, with their least versions, whose libraries the bundle's binaries load."""
    binaries = [path for path in files if _is_elf(path)]
    folders = sorted({f"-l{path.parent}" for path in binaries})
    _write(work / "debian/control", f"Source: {NAME}\n".encode())
    options = ("-O", "--warnings=0", "--ignore-missing-info", *folders)
    return call("dpkg-shlibdeps", *options, *binaries, folder=work).removeprefix("shlibs:Depends=")


def _copyright(bundle: Path) -> bytes:
    return (bundle / LICENCES / "Ghost.txt").read_bytes() + b"\n" + _filled("copyright")


def _filled(template: str, **fields: object) -> bytes:
    now = datetime.now(UTC)
    text = string.Template((TEMPLATES / template).read_text(encoding="utf-8"))
    return text.substitute(
        fields,
        version=VERSION,
        description=DESCRIPTION.removesuffix("."),
        maintainer=MAINTAINER,
        day=now.date().isoformat(),
        moment=format_datetime(now),
    ).encode()


def _set_modes(tree: Path) -> None:
    """Everyone may read, whatever the builder's umask, and only the program is executable."""
    program = tree / "usr/lib" / NAME / NAME
    for path in (tree, *tree.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path == program else 0o644)


def _for_anyone(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = "root"
    member.mode = 0o755 if member.mode & 0o100 else 0o644
    return member


def _is_elf(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
