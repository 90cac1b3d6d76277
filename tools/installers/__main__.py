"""Builds this platform's installer into dist/: `python3 tools/run.py package`."""

import argparse
import sys
from pathlib import Path

from ghost_desktop.errors import GhostError
from tools.installers import linux, macos, windows
from tools.installers.freezing import run_pyinstaller
from tools.installers.project import BUILD, DIST, ROOT

PLATFORMS = {"linux": linux.package, "darwin": macos.package, "win32": windows.package}


def package() -> list[Path]:
    if sys.platform not in PLATFORMS:
        raise GhostError(f"There is no installer for {sys.platform}.")
    print("Freezing the game, then packing it. This takes a few minutes.", flush=True)
    run_pyinstaller(ROOT / "build_spec.spec", DIST, BUILD)
    return PLATFORMS[sys.platform](DIST, BUILD)


def main() -> int:
    argparse.ArgumentParser(prog="run.py package", description=__doc__).parse_args()
    try:
        made = package()
    except (GhostError, OSError) as error:
        print(f"package: {error}", file=sys.stderr)
        return 2
    for path in made:
        print(f"{path.relative_to(ROOT)}  {path.stat().st_size / 2**20:.1f} MiB")
    return 0


if __name__ == "__main__":
    sys.exit(main())
