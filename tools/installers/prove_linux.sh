#!/usr/bin/env bash
# Installs, plays, upgrades and removes the Linux builds in dist/, in a minimal Debian 12 root.
#
#     tools/installers/prove_linux.sh FOLDER [MIRROR]
#
# FOLDER keeps a clean root for the next run, and this run's logs and screenshot. The displays run
# outside the root, so that their libraries cannot make up for one that the package forgot.
set -euo pipefail
here=$(dirname "$(realpath "$0")")
checkout=$(realpath "$here/../..")
# shellcheck source=tools/installers/roots.sh
source "$here/roots.sh"

as_player() {
    local root=$1
    shift
    inside "$root" HOME=/home/player setpriv --reuid player --regid player --clear-groups env "$@"
}

finished_rounds() {
    python3 - "$1/home/player/.local/share/ghost-desktop" <<'PYTHON'
import shutil, sqlite3, sys, tempfile
with tempfile.TemporaryDirectory() as copy:  # root must not leave files among the player's
    try:
        shutil.copytree(sys.argv[1], copy, dirs_exist_ok=True)
        saves = sqlite3.connect(f"{copy}/ghost.sqlite3")
        print(*saves.execute("SELECT count(reason) FROM rounds WHERE fragment LIKE '__%'").fetchone())
    except (OSError, sqlite3.Error):
        print(0)
PYTHON
}

# play_on_x11 ROOT PROGRAM TOTAL types until the saves hold TOTAL finished rounds, then quits.
play_on_x11() {
    local root=$1 program=$2 total=$3 game window
    export DISPLAY=:1
    mount --bind -o ro "$root/usr" "$root/usr"
    mount --bind -o ro "$root/opt" "$root/opt"
    Xvfb "$DISPLAY" -screen 0 1366x768x24 -noreset -nolock -nolisten unix -fbdir "$root/.." &
    for _ in {1..50}; do xdotool getmouselocation &>/dev/null || sleep 0.2; done
    as_player "$root" DISPLAY="$DISPLAY" "$program" 2>"$root/../x11.log" &
    game=$!
    window=$(timeout 30 xdotool search --sync --onlyvisible --classname ghost-desktop | sed -n 1p) ||
        fail "no window opened: $(cat "$root/../x11.log")"
    xdotool windowfocus --sync "$window"
    (($(finished_rounds "$root") < total)) || fail "the rounds were there before they were played."
    for letter in s a e i o u; do
        # Enter starts a round. Play a letter, then challenge the reply or, if challenged, concede.
        xdotool key Return sleep 2 key "$letter" sleep 2 key ctrl+k sleep 2 key ctrl+g sleep 0.5
        (($(finished_rounds "$root") < total)) || break
    done
    cp "$root/../Xvfb_screen0" "$root/../x11.xwd"
    (($(finished_rounds "$root") >= total)) || fail "typing did not finish a round."
    xdotool key ctrl+q
    timeout 20 tail --pid "$game" -f /dev/null || fail "Ctrl+Q did not close the game."
    wait "$game" || fail "the game exited with status $?: $(cat "$root/../x11.log")"
    [[ ! -s $root/../x11.log ]] || fail "the game complained: $(cat "$root/../x11.log")"
}

self_test_on_wayland() {
    local root=$1 runtime=/run/player log=$1/../wayland.log
    install -d -m 700 "$root$runtime"
    XDG_RUNTIME_DIR=$root$runtime weston --backend=headless-backend.so --socket=wayland-1 \
        --use-pixman --no-config &>"$root/../weston.log" &
    for _ in {1..50}; do [[ -S $root$runtime/wayland-1 ]] || sleep 0.2; done
    inside "$root" chown -R player: "$runtime"
    as_player "$root" XDG_RUNTIME_DIR="$runtime" WAYLAND_DISPLAY=wayland-1 WAYLAND_DEBUG=client \
        QT_QPA_PLATFORM=wayland timeout 120 ghost-desktop --self-test 2>"$log" ||
        fail "the self-test failed on Wayland: see $log"
    grep -q 'set_app_id("ghost-desktop")' "$log" || fail "the window has no app id: see $log"
    grep -q 'attach(wl_buffer' "$log" || fail "nothing was painted: see $log"
}

# The same package under a lower version, with a file that the upgrade must remove.
make_older() {
    local deb=$1 root=$2
    dpkg-deb --raw-extract "$deb" "$root/older"
    sed -i 's/^Version: .*/&~older/' "$root/older/DEBIAN/control"
    touch "$root/older/usr/lib/ghost-desktop/older"
    dpkg-deb -Znone --build "$root/older" "$root/older.deb" >/dev/null
    discard "$root/older"
}

saves_hash() { (cd "$root/home/player" && find . -type f -exec sha256sum {} + | sort); }

(($# == 1 || $# == 2)) || fail "usage: $0 FOLDER [MIRROR]"
require Xvfb debootstrap python3 unshare weston xdotool
version=$(cd "$checkout" && python3 -c 'import ghost_desktop; print(ghost_desktop.__version__)')
deb=$checkout/dist/ghost-desktop_${version}_$(dpkg --print-architecture).deb
archive=$checkout/dist/ghost-desktop-$version-linux-$(uname -m).tar.gz
[[ -f $deb && -f $archive ]] || fail "first run: python3 tools/run.py package"
(($(stat -c %s "$deb") <= 45 * 1024 * 1024)) || fail "$deb is over 45 MiB."

mkdir -p "$1"
work=$(realpath "$1")
root=$work/linux/root
bootstrap bookworm "$work/minimal-root" "${2:-}"
discard "$work/linux"
mkdir "$work/linux"
cp -a "$work/minimal-root" "$root"
cp "$deb" "$root/newer.deb"
make_older "$deb" "$root"
inside "$root" useradd --create-home player

say "Installing the package"
apt_inside "$root" update
apt_inside "$root" install /older.deb
if compgen -G "$root/usr/bin/python*"; then fail "the root has a Python."; fi
for file in applications/ghost-desktop.desktop icons/hicolor/48x48/apps/ghost-desktop.png \
    metainfo/ghost-desktop.metainfo.xml doc/ghost-desktop/licences/{NumPy,Qt,SCOWL,WordNet}.txt; do
    [[ -s $root/usr/share/$file ]] || fail "/usr/share/$file is missing."
done

say "Playing two rounds on X11, as an ordinary user, from a read-only folder"
offline play_on_x11 "$root" ghost-desktop 2

say "Self-testing on Wayland"
offline self_test_on_wayland "$root"

say "Upgrading, and playing on"
before=$(saves_hash)
apt_inside "$root" install /newer.deb
[[ ! -e $root/usr/lib/ghost-desktop/older ]] || fail "the upgrade kept an old file."
[[ $(saves_hash) == "$before" ]] || fail "the upgrade changed the saves."
played=$(finished_rounds "$root")
offline play_on_x11 "$root" ghost-desktop $((played + 1))

say "Removing"
before=$(saves_hash)
apt_inside "$root" purge ghost-desktop
left=$(find "$root/usr" "$root/etc" -name 'ghost-desktop*')
[[ ! $left ]] || fail "removal left $left"
[[ $(saves_hash) == "$before" ]] || fail "removal changed the saves."

say "Playing on from the portable archive"
tar -C "$root/opt" -xf "$archive"
played=$(finished_rounds "$root")
offline play_on_x11 "$root" /opt/ghost-desktop/ghost-desktop $((played + 1))

say "Passed, with $(finished_rounds "$root") rounds in the saves"
