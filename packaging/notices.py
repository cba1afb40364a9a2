"""Gathers the licences of what the bundle carries into one text file."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

from alapp.features.encoders.catalogue import Encoder

_LICENCE_NAME = re.compile(r"^(licen[cs]e|copying|notice|thirdpartynotices)[^/]*(?<!\.py)(?<!\.pyc)$", re.I)
_COMMON_LICENCES = Path("/usr/share/common-licenses")
_QT = """Qt and PySide6 are used under the GNU Lesser General Public License, version 3
(https://www.gnu.org/licenses/lgpl-3.0.html). They are separate shared libraries in the PySide6 folder, which
you may replace with builds of your own. Their source is at https://download.qt.io/official_releases/.
Qt's own third-party parts, ICU among them, are listed at https://doc.qt.io/qt-6/licenses-used-in-qt.html."""


def write_notices(path: Path, encoders: Iterable[Encoder]) -> None:
    sections = {"Qt": _QT, f"Python {platform.python_version()}": _python_licence()}
    for encoder in encoders:
        sections[encoder.title] = (
            f"From https://huggingface.co/{encoder.repository}, under the Apache License 2.0, whose text is "
            "below.\nChanged for alapp: converted to ONNX, with its weights rounded to fewer bits."
        )
    for package in _packages():
        sections[f"{package.name} {package.version}"] = _package_licence(package)
    for name in ("Apache-2.0", "LGPL-3", "GPL-3", "LGPL-2.1", "GPL-2"):
        if (_COMMON_LICENCES / name).is_file():
            sections[name] = _read(_COMMON_LICENCES / name)
    path.parent.mkdir(exist_ok=True)
    path.write_text(_joined(sections), encoding="utf-8")


def add_system_libraries(path: Path, libraries: Iterable[str]) -> None:
    """On Debian and its relatives, append the notices of the packages that libraries were taken from."""
    if not shutil.which("dpkg-query"):
        return
    system = (Path(library) for library in libraries if library.startswith(("/lib/", "/usr/lib/")))
    patterns = [f"*/{library.parent.name}/{library.name}" for library in system]
    listing = subprocess.run(["dpkg-query", "--search", *patterns], capture_output=True, text=True).stdout
    owners = sorted({line.split(":")[0] for line in listing.splitlines()})
    notices = {owner: Path("/usr/share/doc", owner, "copyright") for owner in owners}
    with path.open("a", encoding="utf-8") as file:
        file.write(_joined({owner: _read(notice) for owner, notice in notices.items() if notice.is_file()}))


def _packages() -> list[metadata.Distribution]:
    """Everything that alapp requires, and PyInstaller, whose launcher starts it."""
    found = {"pyinstaller": metadata.distribution("pyinstaller")}
    waiting = [metadata.distribution("alapp")]
    while waiting:
        for requirement in map(Requirement, waiting.pop().requires or ()):
            if requirement.marker is None or requirement.marker.evaluate({"extra": ""}):
                package = metadata.distribution(requirement.name)
                if found.setdefault(package.name.lower(), package) is package:
                    waiting.append(package)
    return [found[name] for name in sorted(found)]


def _package_licence(package: metadata.Distribution) -> str:
    texts = [_read(Path(file.locate())) for file in package.files or () if _LICENCE_NAME.match(file.name)]
    named = package.metadata.get("License-Expression") or package.metadata.get("License") or ""
    return "\n\n".join(dict.fromkeys(texts)) or f"Licence: {named}"


def _python_licence() -> str:
    places = (Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), Path(sys.base_prefix, "LICENSE.txt"))
    return _read(next(place for place in places if place.is_file()))


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace").strip()


def _joined(sections: dict[str, str]) -> str:
    return "".join(f"{'=' * 79}\n{title}\n{'=' * 79}\n\n{text}\n\n" for title, text in sections.items())
