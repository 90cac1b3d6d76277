#!/usr/bin/env bash
# Installs the previous release in a minimal Debian 12 root, and plays it. Then upgrades it to the
# Linux builds in dist/, plays on, and removes them. Last, it plays what pip installs from a wheel
# and from the checkout's latest commit.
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
    export DISPLAY=:1 AT_SPI_BUS_ADDRESS=unix:abstract=reader TMPDIR=/run LANGUAGE=en
    unset PULSE_SERVER TZ GHOST_DESKTOP_HOME
    mount --bind -o ro "$root/usr" "$root/usr"
    mount --bind -o ro "$root/opt" "$root/opt"
    mount -t proc proc "$root/proc"
    mount -t tmpfs tmpfs /run # for sockets that have the same path inside and out
    mount --bind /run "$root/run"
    Xvfb "$DISPLAY" -screen 0 1366x768x24 -noreset -nolock -nolisten unix &
    dbus-daemon --config-file "$checkout/tools/installers/templates/reader-bus.conf" --fork
    for _ in {1..50}; do xdotool getmouselocation &>/dev/null || sleep 0.2; done
    setxkbmap es # it has a key for ñ
    /usr/libexec/at-spi2-registryd &>"$root/../reader.log" &
    cd "$checkout"
    "$@" /usr/bin/python3 -B -m tools.installers.scenes "$scene" "$root" "$program" ||
        fail "the scene '$scene' failed."
}

# play_in_spanish PROGRAM is a first start on a Spanish system.
play_in_spanish() {
    discard "$root/home/player/spanish"
    offline play "$checkout" in_spanish "$root" "$1" \
        env LANGUAGE=es GHOST_DESKTOP_HOME=/home/player/spanish
}

# play_from_pip NAME SOURCE installs into a fresh virtual environment, from outside the root.
play_from_pip() {
    local venv=$root/opt/$1
    /usr/bin/python3 -m venv "$venv"
    "$venv/bin/pip" install --quiet "$2" &>"$root/../$1.log" || fail "pip failed: see $root/../$1.log"
    play_in_spanish "$venv/bin/ghost-desktop"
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
require Xvfb dbus-daemon debootstrap git parec pulseaudio python3 setxkbmap unshare weston xdotool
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

say "Playing it as two players, importing a list, and leaving a round unfinished"
# Blunders come back the next day, so these two scenes are 26 hours of time zones apart.
offline play "$checkout" before "$root" ghost-desktop env TZ=UTC+12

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
offline play "$checkout" after "$root" ghost-desktop env TZ=UTC-14

say "Opening the saves of the first release"
cp -r "$checkout/tests/storage/samples/format-1" "$root/home/player/first-release"
inside "$root" chown -R player: /home/player/first-release
offline play "$checkout" first_release "$root" ghost-desktop \
    env GHOST_DESKTOP_HOME=/home/player/first-release

say "Playing in Spanish"
play_in_spanish ghost-desktop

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

say "Playing in Spanish from a wheel"
apt_inside "$root" install python3
mkdir -p "$root${root%/*}"
ln -s / "$root$root" # so that the paths that pip writes hold inside the root too
"$checkout/.venv/bin/python" -m pip wheel --quiet --no-deps --wheel-dir "$work/linux" "$checkout" \
    &>"$work/linux/build.log" || fail "the wheel was not built: see $work/linux/build.log"
play_from_pip wheel "$work/linux/ghost_desktop-$version-py3-none-any.whl"

say "Playing in Spanish from a git URL"
play_from_pip git "git+file://$checkout@$(git -C "$checkout" rev-parse HEAD)"

say "Passed"
