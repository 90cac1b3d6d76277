#!/usr/bin/env bash
# The part of under_wine.sh that runs inside its root, with the source in /source.
set -euo pipefail
cd /source
# shellcheck source=tools/installers/roots.sh
source tools/installers/roots.sh

export WINEPREFIX=/home/prefix WINEDEBUG=-all
# Each of these could open a dialog, and wait for ever.
export WINEDLLOVERRIDES='mscoree,mshtml,winedbg.exe,winemenubuilder.exe='
KEY='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\ghost-desktop'

# Python under wine needs pipes for its standard streams.
windows() { : | timeout 30m wine "$@" 2>&1 | cat; }

# The uninstaller hands over to a copy of itself, so wait for every Windows process.
to_the_end() {
    windows "$@"
    wineserver --wait
}

say "Starting a new Windows 10 in $(wine --version 2>/dev/null)"
discard "$WINEPREFIX"
to_the_end winecfg -v win10 >/dev/null
# Wine's C runtime lacks functions that NumPy calls. Microsoft's, as on Windows, comes with Python.
cp /opt/python/ucrtbase.dll "$WINEPREFIX/drive_c/windows/system32"
WINEDLLOVERRIDES+=';ucrtbase=n,b'
user=$WINEPREFIX/drive_c/users/$(id -un)/AppData
installed=$user/Local/Programs/Ghost
shortcut="$user/Roaming/Microsoft/Windows/Start Menu/Programs/Ghost.lnk"
saves=$user/Local/ghost-desktop/ghost.sqlite3

say "Freezing"
python() { WINEPATH='Z:\opt\python;Z:\opt\python\Library\bin' windows /opt/python/python.exe "$@"; }
PYINSTALLER_ZLIB_COMPRESSION_LEVEL=0 python -m PyInstaller --noconfirm --log-level WARN build_spec.spec

say "Making the installer"
version=$(python -m ghost_desktop --version | tr -d '\r' | cut -d ' ' -f 2)
setup=/source/dist/ghost-desktop-$version-windows-setup.exe
makensis -V2 -WX -DVERSION="$version" -DBUNDLE=/source/dist/ghost-desktop -DOUTPUT="$setup" \
    -DICON=/source/build/build_spec/icon.ico tools/installers/templates/installer.nsi

say "Installing"
to_the_end "$setup" /S
[[ -f $shortcut ]] || fail "there is no Start menu entry."
windows reg query "$KEY" >/dev/null || fail "Windows does not list the uninstaller."
require_notices "$installed/_internal/ghost_desktop/resources/licences"

say "Self-testing both executables"
cd /
windows "$installed/ghost-desktop-console.exe" --self-test
windows "$installed/ghost-desktop.exe" --self-test
windows "$installed/ghost-desktop-console.exe" define ghost

say "Installing over a running game, which must be refused"
windows "$installed/ghost-desktop.exe" &
for _ in {1..60}; do [[ -f $saves ]] || sleep 1; done
[[ -f $saves ]] || fail "the game made no $saves."
if windows "$setup" /S; then fail "the installer replaced a running game."; fi
for _ in {1..30}; do # asks its window to close, which may not be up yet
    kill -0 $! 2>/dev/null || break
    windows taskkill /im ghost-desktop.exe >/dev/null || true
    sleep 2
done
wait $! || fail "the game did not close cleanly."
before=$(sha256sum <"$saves")

say "Upgrading"
touch "$installed/_internal/left-by-an-older-version"
to_the_end "$setup" /S
[[ ! -e $installed/_internal/left-by-an-older-version ]] || fail "the upgrade kept an old file."
windows "$installed/ghost-desktop-console.exe" --version

say "Uninstalling"
to_the_end "$installed/uninstall.exe" /S
[[ ! -e $installed && ! -e $shortcut ]] || fail "the uninstaller left files behind."
if windows reg query "$KEY" >/dev/null; then fail "Windows still lists the uninstaller."; fi
[[ $(sha256sum <"$saves") == "$before" ]] || fail "the saves have changed."
