"""What must be in place before Qt loads. Short of a library on Linux, Qt aborts with no usable hint."""

import ctypes
import importlib
import os
import re
import sys
from contextlib import suppress
from pathlib import Path

from alapp.core.errors import AlappError
from alapp.core.text import tr

_MISSING = re.compile(r"(lib[\w.+-]+?)\.so\.(\d+): cannot open shared object file")
_IRREGULAR_PACKAGES = {
    "libglib-2.0": "libglib2.0-0",
    "libgthread-2.0": "libglib2.0-0",
}


def check() -> None:
    """Call before importing Qt."""
    if sys.platform == "win32":
        # Qt brings its own C++ runtime, on which onnxruntime may fail to start. The first one loaded wins.
        # If it fails even so, the analysis falls back to built-in features and says so.
        with suppress(ImportError, OSError):
            importlib.import_module("onnxruntime")
    if sys.platform != "linux":
        return
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    if not platform and not os.environ.get("DISPLAY") and not os.environ.get("WAYLAND_DISPLAY"):
        raise AlappError(tr("There is no screen to open the window on. Start alapp from a desktop."))
    try:
        qt = Path(importlib.import_module("PySide6.QtWidgets").__file__ or "").parent / "Qt"
        if platform == "xcb" or not (platform or os.environ.get("WAYLAND_DISPLAY")):
            ctypes.CDLL(str(qt / "plugins" / "platforms" / "libqxcb.so"))
    except (ImportError, OSError) as error:
        # In the packaged app, the loader's own words are only in the cause.
        if message := advice(str(error.__cause__ or error)):
            raise AlappError(message) from error


def advice(loader_error: str) -> str:
    """What to install, or nothing if the loader's error is not about a missing library."""
    if (missing := _MISSING.search(loader_error)) is None:
        return ""
    name, version = missing.groups()
    # Debian names a package after its library and version, with a hyphen between two digits.
    package = _IRREGULAR_PACKAGES.get(name, name.lower() + ("-" if name[-1].isdigit() else "") + version)
    return tr(
        "The window needs the system library {library}. On Debian or Ubuntu, install it with: {command}",
        library=f"{name}.so.{version}",
        command=f"sudo apt install {package}",
    )
