"""`pyinstaller build_spec.spec` makes the one-folder app dist/ghost-desktop.

On Windows it holds a console executable too. On macOS, dist/Ghost.app is made as well.
"""

import sys
from pathlib import Path

from PyInstaller.config import CONF

sys.path.insert(0, CONF["specpath"])

from tools.compile_resources import compile_if_stale
from tools.installers import icons, macos, notices
from tools.installers.freezing import (
    analyse,
    collect,
    executable,
    game_modules,
)
from tools.installers.project import NAME, ROOT, TITLE, VERSION

compile_if_stale()
work = Path(CONF["workpath"])
resources = {path.name: path for path in (ROOT / "resources").iterdir() if path.is_dir()}
resources["licences"] = notices.gather(work / "licences")
datas = [(folder, f"ghost_desktop/resources/{name}") for name, folder in resources.items()]
analysis = analyse(
    ROOT / "ghost_desktop" / "__main__.py",
    work,
    datas,
    modules=[*game_modules(), "_cffi_backend"],  # miniaudio imports that one from C
)

if sys.platform == "win32":
    from tools.installers.windows import version_resource

    looks = {"icon": str(icons.write_ico(work / "icon.ico")), "version": version_resource()}
    window = executable(analysis, NAME, console=False, **looks)
    collect(analysis, [window, executable(analysis, f"{NAME}-console", **looks)], NAME)
elif sys.platform == "darwin":
    from PyInstaller.building.osx import BUNDLE

    BUNDLE(
        collect(analysis, [executable(analysis, NAME, console=False)], NAME),
        name=f"{TITLE}.app",
        icon=str(icons.write_icns(work / "icon.icns")),
        bundle_identifier=NAME,
        version=VERSION,
        info_plist={
            "CFBundleVersion": VERSION,
            "LSApplicationCategoryType": "public.app-category.word-games",
            "LSMinimumSystemVersion": macos.OLDEST,
            "NSHighResolutionCapable": True,
        },
    )
else:
    collect(analysis, [executable(analysis, NAME)], NAME)
