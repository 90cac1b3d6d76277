"""Wraps Ghost.app in a disk image, beside a link to Applications to drag it onto."""

import platform
from pathlib import Path

from tools.installers.project import NAME, TITLE, VERSION, call, empty_folder


def package(dist: Path, work: Path) -> list[Path]:
    app = f"{TITLE}.app"
    volume = empty_folder(work / "dmg")
    call("ditto", dist / app, volume / app)  # keeps the links and the ad hoc signature
    (volume / "Applications").symlink_to("/Applications")
    image = dist / f"{NAME}-{VERSION}-macos-{platform.machine()}.dmg"
    options = ("-volname", TITLE, "-fs", "HFS+", "-format", "UDZO", "-ov")
    call("hdiutil", "create", "-srcfolder", volume, *options, image)
    return [image]
