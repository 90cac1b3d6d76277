#!/usr/bin/env bash
# Installs the previous release in a minimal Debian 12 root, and plays it. Then upgrades it to the
# Linux builds in dist/, plays on, and removes them.
#
#     tools/installers/prove_linux.sh FOLDER PREVIOUS.deb [MIRROR]
#
# FOLDER keeps a clean root for the next run, and this run's logs. The displays run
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

# play CHECKOUT SCENE ROOT PROGRAM [WRAPPER...] acts out one of scenes.py, on X11.
play() {
    local checkout=$1 scene=$2 root=$3 program=$4
    shift 4
    export DISPLAY=:1 AT_SPI_BUS_ADDRESS=unix:abstract=reader TMPDIR=/run
    unset PULSE_SERVER
    mount --bind -o ro "$root/usr" "$root/usr"
    mount --bind -o ro "$root/opt" "$root/opt"
    mount -t proc proc "$root/proc"
    mount -t tmpfs tmpfs /run # for sockets that have the same path inside and out
    mount --bind /run "$root/run"
    Xvfb "$DISPLAY" -screen 0 1366x768x24 -noreset -nolock -nolisten unix &
    dbus-daemon --config-file "$checkout/tools/installers/templates/reader-bus.conf" --fork
    for _ in {1..50}; do xdotool getmouselocation &>/dev/null || sleep 0.2; done
    /usr/libexec/at-spi2-registryd &>"$root/../reader.log" &
    cd "$checkout"
    "$@" /usr/bin/python3 -B -m tools.installers.scenes "$scene" "$root" "$program" ||
        fail "the scene '$scene' failed."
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

saves_hash() { (cd "$root/home/player" && find . -type f -exec sha256sum {} + | sort); }

(($# == 2 || $# == 3)) || fail "usage: $0 FOLDER PREVIOUS.deb [MIRROR]"
require Xvfb dbus-daemon debootstrap parec pulseaudio python3 unshare weston xdotool
/usr/bin/python3 -c 'import pyatspi' || fail "this needs python3-pyatspi."
version=$(cd "$checkout" && python3 -c 'import ghost_desktop; print(ghost_desktop.__version__)')
deb=$checkout/dist/ghost-desktop_${version}_$(dpkg --print-architecture).deb
archive=$checkout/dist/ghost-desktop-$version-linux-$(uname -m).tar.gz
[[ -f $deb && -f $archive ]] || fail "first run: python3 tools/run.py package"
(($(stat -c %s "$deb") <= 45 * 1024 * 1024)) || fail "$deb is over 45 MiB."

mkdir -p "$1"
work=$(realpath "$1")
root=$work/linux/root
bootstrap bookworm "$work/minimal-root" "${3:-}"
discard "$work/linux"
mkdir "$work/linux"
cp -a "$work/minimal-root" "$root"
cp "$2" "$root/older.deb"
cp "$deb" "$root/newer.deb"
inside "$root" useradd --create-home player

say "Installing the previous release"
apt_inside "$root" update
apt_inside "$root" install /older.deb

say "Playing it, importing a list, and leaving a round unfinished"
offline play "$checkout" before "$root" ghost-desktop

say "Upgrading"
before=$(saves_hash)
apt_inside "$root" install /newer.deb
[[ $(saves_hash) == "$before" ]] || fail "the upgrade changed the saves."
[[ $(as_player "$root" ghost-desktop --version) == *" $version" ]] || fail "this is not $version."
if compgen -G "$root/usr/bin/python*"; then fail "the root has a Python."; fi
stale=$(comm -23 <(cd "$root" && find usr/lib/ghost-desktop | sed 's|^|/|' | sort) \
    <(inside "$root" dpkg --listfiles ghost-desktop | sort))
[[ ! $stale ]] || fail "the upgrade kept $stale"
for file in applications/ghost-desktop.desktop icons/hicolor/48x48/apps/ghost-desktop.png \
    metainfo/ghost-desktop.metainfo.xml; do
    [[ -s $root/usr/share/$file ]] || fail "/usr/share/$file is missing."
done
require_notices "$root/usr/share/doc/ghost-desktop/licences"

say "Playing on, reviewing old rounds and solving old blunders, with no sound library"
offline play "$checkout" after "$root" ghost-desktop

say "Self-testing on Wayland"
offline self_test_on_wayland "$root"

say "Removing"
before=$(saves_hash)
apt_inside "$root" purge ghost-desktop
left=$(find "$root/usr" "$root/etc" -name 'ghost-desktop*')
[[ ! $left ]] || fail "removal left $left"
[[ $(saves_hash) == "$before" ]] || fail "removal changed the saves."

say "Playing on from the portable archive, and recording its sound"
apt_inside "$root" install libpulse0
tar -C "$root/opt" -xf "$archive"
offline play "$checkout" a_round "$root" /opt/ghost-desktop/ghost-desktop \
    "$checkout/.venv/bin/python" -m tools.null_sink

say "Passed"
