# PyInstaller's recipe for Linux, Windows and macOS. Run it through build.py.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules

sys.path.insert(0, SPECPATH)
import trimming
from notices import add_system_libraries

from alapp import __version__
from alapp.features.encoders.catalogue import ENCODERS

root = Path(SPECPATH).parent
icon = {"win32": "alapp.ico", "darwin": "alapp.icns"}.get(sys.platform)
icon = icon and str(root / "resources" / "icons" / icon)
notices = root / "build" / "THIRD-PARTY-NOTICES.txt"

analysis = Analysis(
    [str(root / "alapp" / "__main__.py")],
    pathex=[str(root)],
    datas=[
        (str(root / "resources"), "alapp/resources"),
        *((str(encoder.locate()), f"alapp/resources/models/{encoder.name}") for encoder in ENCODERS),
        (str(notices), "."),
    ],
    # Commands and heavy modules are imported by name, late.
    hiddenimports=[*collect_submodules("alapp"), *trimming.USED_CODECS],
    excludes=trimming.UNUSED_MODULES,
)
binaries, datas = trimming.trim(analysis.binaries, analysis.datas, Path(workpath) / "stripped")
add_system_libraries(notices, [source for _name, source, _kind in binaries])

executable = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name="alapp",
    icon=icon,
    # One program serves the commands and the window. Windows hides a console that it opened just for us.
    console=sys.platform != "darwin",
    hide_console="hide-early" if sys.platform == "win32" else None,
    upx=False,
)
folder = COLLECT(executable, binaries, datas, name="alapp", upx=False)
if sys.platform == "darwin":
    BUNDLE(folder, name="alapp.app", icon=icon, version=__version__, bundle_identifier="alapp")
