#!/usr/bin/env bash
# Builds the Windows installer on Linux, into dist/, then installs, self-tests and uninstalls it.
#
#     tools/installers/under_wine.sh FOLDER [MIRROR]
#
# FOLDER keeps a Debian 13 root with wine 10 and a Windows Python for the next run (2 GB).
set -euo pipefail
here=$(dirname "$(realpath "$0")")
checkout=$(realpath "$here/../..")
# shellcheck source=tools/installers/roots.sh
source "$here/roots.sh"

(($# == 1 || $# == 2)) || fail "usage: $0 FOLDER [MIRROR]"
require debootstrap micromamba python3 unshare
python3 "$checkout/tools/run.py" setup # for its pip, and for fresh compiled resources
mkdir -p "$1"
root=$(realpath "$1")/wine-root
python=$root/opt/python

bootstrap trixie "$root" "${2:-}"
if [[ ! -x $root/usr/bin/xvfb-run ]]; then
    say "Installing wine and NSIS"
    apt_inside "$root" update
    apt_inside "$root" install fonts-dejavu-core nsis wine wine64 xauth xvfb
fi

if [[ ! -f $python/python.exe ]]; then
    say "Installing Python for Windows"
    micromamba create --yes --quiet --prefix "$python" --platform win-64 -c conda-forge python=3.11
    discard "${python:?}/lib" # it would hide Lib
fi

# pip judges markers by this machine, so Windows' pins are picked here, and the two packages that
# PyInstaller needs there are named.
mapfile -t requirements < <("$checkout/.venv/bin/python" - "$checkout/pyproject.toml" \
    "$here/constraints.txt" <<'PYTHON'
import sys, tomllib
from packaging.requirements import Requirement
with open(sys.argv[2]) as file:
    for pin in (Requirement(line.strip()) for line in file if line[0].isalpha()):
        if not pin.marker or pin.marker.evaluate({"sys_platform": "win32"}):
            print(f"{pin.name}{pin.specifier}")
with open(sys.argv[1], "rb") as file:
    project = tomllib.load(file)["project"]
tools = [r for r in project["optional-dependencies"]["dev"] if r.startswith(("babel", "pyinstaller"))]
print(*project["dependencies"], *tools, "pefile", "pywin32-ctypes", sep="\n")
PYTHON
)
if [[ $(cat "$python/requirements" 2>/dev/null) != "${requirements[*]}" ]]; then
    say "Installing ${requirements[*]}"
    discard "$python/Lib/site-packages"
    "$checkout/.venv/bin/python" -m pip install --quiet --target "$python/Lib/site-packages" \
        --platform win_amd64 --python-version 3.11 --only-binary :all: "${requirements[@]}"
    echo "${requirements[*]}" >"$python/requirements"
fi

say "Copying the source"
discard "$root/source"
find "$root/tmp" -mindepth 1 -delete # an interrupted run leaves its display locked
mkdir "$root/source"
tar -C "$checkout" --exclude __pycache__ -c LICENSE build_spec.spec ghost_desktop pyproject.toml \
    resources tools | tar -C "$root/source" -x

# xvfb-run hangs as the first process of a root, so timeout must stay in front of it.
offline inside "$root" HOME=/home timeout 1h xvfb-run bash /source/tools/installers/in_wine_root.sh
mkdir -p "$checkout/dist"
cp "$root"/source/dist/*-setup.exe "$checkout/dist"
say "Passed: $(cd "$checkout" && du -h dist/*-setup.exe)"
