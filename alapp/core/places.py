"""Where alapp keeps its own files. `ALAPP_HOME` moves all of them under one folder."""

import os
from itertools import chain, count
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parents[1]
_LONGEST_STEM_BYTES = 200


def resource(name: str) -> Path:
    """A file that ships with alapp: inside the package once installed, beside it in a checkout."""
    installed = _PACKAGE / "resources"
    return (installed if installed.is_dir() else _PACKAGE.parent / "resources") / name


def cache_folder() -> Path:
    """Features, which can be deleted without harm."""
    return _private("cache", platformdirs.user_cache_path("alapp", appauthor=False))


def data_folder() -> Path:
    """Encoders, backups, examples and the user's preferences."""
    return _private("data", platformdirs.user_data_path("alapp", appauthor=False))


def log_folder() -> Path:
    return _private("logs", platformdirs.user_log_path("alapp", appauthor=False))


def projects_folder() -> Path:
    """Where new projects go by default, since the data may sit on a read-only share. May not exist yet."""
    # Not in Documents or on the desktop, which OneDrive and iCloud sync.
    return _relocated("projects", Path.home() / "alapp projects")


def free_name(path: Path, remark: str) -> Path:
    """A name beside `path` that nothing has, such as `labels (remark).csv`."""
    stem = path.stem.encode()[:_LONGEST_STEM_BYTES].decode(errors="ignore")
    remarks = chain([remark], (f"{remark}, {number}" for number in count(2)))
    return next(name for each in remarks if not (name := path.with_stem(f"{stem} ({each})")).exists())


def _relocated(name: str, usual: Path) -> Path:
    home = os.environ.get("ALAPP_HOME")
    return Path(home) / name if home else usual


def _private(name: str, usual: Path) -> Path:
    folder = _relocated(name, usual)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder
