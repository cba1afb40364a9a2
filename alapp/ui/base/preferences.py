"""What the window remembers between runs: recent projects, the language, the layout."""

import os
from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings

from alapp.core.places import data_folder

_MOST_RECENT = 8


def text(name: str, default: str = "") -> str:
    return str(_settings().value(name, default, str))


def layout(name: str) -> QByteArray:
    """A widget's saved state. Qt ignores one that is empty or damaged."""
    state = _settings().value(name)
    return state if isinstance(state, QByteArray) else QByteArray()


def remember(name: str, value: str | QByteArray) -> None:
    _settings().setValue(name, value)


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
