# shellcheck shell=bash
# What prove_linux.sh and under_wine.sh share: throwaway Debian roots, and running things in them.

say() { printf '== %s (at %d s)\n' "$*" "$SECONDS"; }

fail() {
    echo "${0##*/}: $*" >&2
    exit 1
}

require() {
    ((EUID == 0)) || fail "run this as root: it makes and enters a Debian root."
    local program
    for program; do
        command -v "$program" >/dev/null || fail "this needs $program, which is not installed."
    done
}

require_notices() {
    local name
    for name in cffi chardet Libraries miniaudio NumPy Python python-calamine Qt SCOWL spylls \
        wordfreq WordNet; do
        [[ -s $1/$name.txt ]] || fail "the notice of $name is missing."
    done
}

# bootstrap SUITE ROOT [MIRROR] does nothing if ROOT is there. The mirror defaults to apt's own.
bootstrap() {
    local suite=$1 root=$2 mirror=${3:-}
    [[ -d $root ]] && return
    # shellcheck disable=SC2016
    [[ $mirror ]] || mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    [[ $mirror ]] || fail "apt knows no Debian mirror. Run apt-get update, or name one."
    say "Making a minimal Debian $suite in $root"
    discard "$root.part"
    unshare --mount debootstrap --variant=minbase "$suite" "$root.part" "$mirror" >"$root.log" ||
        fail "debootstrap failed: see $root.log"
    mv "$root.part" "$root"
}

discard() { rm -rf --one-file-system "$@"; }

# inside ROOT [NAME=VALUE...] COMMAND... Its mounts and its processes end with it.
inside() {
    local root=$1
    shift
    unshare --pid --fork --kill-child --mount-proc="$root/proc" chroot "$root" \
        env -i PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive "$@"
}

# apt_inside ROOT ARGUMENTS... is quiet unless it fails.
apt_inside() {
    local root=$1 output
    shift
    output=$(inside "$root" apt-get --yes --no-install-recommends "$@" 2>&1) ||
        fail "apt-get $* failed: $output"
}

# offline FUNCTION ARGUMENTS... runs a function of this script with no network at all.
offline() {
    unshare --net --pid --fork --kill-child --mount-proc \
        bash -c "set -euo pipefail; SECONDS=$SECONDS; $(declare -f); \"\$@\"" "$0" "$@"
}
