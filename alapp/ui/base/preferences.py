"""What the window remembers between runs, and where it puts new projects."""

import os
from itertools import chain, count
from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings

from alapp.core.errors import AlappError
from alapp.core.places import data_folder, projects_folder
from alapp.core.text import tr

_MOST_RECENT = 8
PROJECT_SUFFIX = ".alapp"


def text(name: str, default: str = "") -> str:
    return str(_settings().value(name, default, str))


def number(name: str) -> int:
    """A whole number, and 0 if there is none or it is damaged."""
    try:
        return int(text(name))
    except ValueError:
        return 0


def layout(name: str) -> QByteArray:
    """A widget's saved state. Qt ignores one that is empty or damaged."""
    state = _settings().value(name)
    return state if isinstance(state, QByteArray) else QByteArray()


def remember(name: str, value: str | QByteArray) -> None:
    _settings().setValue(name, value)


def last_folder() -> Path:
    """Where the user last opened something."""
    return Path(text("folder") or Path.home())


def recent_projects() -> list[Path]:
    return [Path(line) for line in text("recent").split("\0") if line]


def add_recent(project: Path) -> None:
    _set_recent([project.absolute(), *_recent_without(project)])


def forget_recent(project: Path) -> None:
    _set_recent(_recent_without(project))


def _recent_without(project: Path) -> list[Path]:
    return [each for each in recent_projects() if each != project.absolute()]


def _set_recent(projects: list[Path]) -> None:
    remember("recent", "\0".join(map(os.fspath, projects[:_MOST_RECENT])))


def _settings() -> QSettings:
    return QSettings(str(data_folder() / "window.ini"), QSettings.Format.IniFormat)


def usual_path(source: Path) -> Path:
    """Where the first project on this source is put."""
    name = (source.name if source.is_dir() else source.stem) or tr("project")
    return projects_folder() / f"{name}{PROJECT_SUFFIX}"


def free_path(source: Path) -> Path:
    usual = usual_path(source)
    numbered = (usual.with_stem(f"{usual.stem} ({number})") for number in count(2))
    return next(path for path in chain([usual], numbered) if not path.exists())


def make_projects_folder() -> Path:
    folder = projects_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise AlappError(
            tr("The folder {folder} cannot be created. Save the project elsewhere.", folder=folder)
        ) from error
    return folder
