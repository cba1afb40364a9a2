"""SQLite's errors, put in words that a user can act on."""

import sqlite3
from pathlib import Path

from alapp.core.errors import AlappError, NotSaved, ProjectDamaged
from alapp.core.text import tr
from alapp.store.backups import Backups

_BUSY = {sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED}
_NO_ACCESS = {sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM}


def _primary_code(error: BaseException | None) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_read_only(error: NotSaved) -> bool:
    return _primary_code(error.__cause__) in _NO_ACCESS


def write_failure(path: Path, error: sqlite3.Error | OSError) -> NotSaved:
    code = _primary_code(error)
    if code == sqlite3.SQLITE_FULL:
        text = tr(
            "This was not saved: the disk that holds {path} is full. Free some space and try again.",
            path=path,
        )
    elif code in _NO_ACCESS:
        text = tr(
            "This was not saved: {path} is read-only or has moved. Keep it in a folder you can write to.",
            path=path,
        )
    elif code in _BUSY:
        text = tr("This was not saved: another program is using {path}. Close it and try again.", path=path)
    else:
        text = tr(
            "This was not saved: {path} could not be written ({cause}). Check its drive and try again.",
            path=path,
            cause=error,
        )
    return NotSaved(text)


def read_failure(path: Path, error: sqlite3.Error) -> AlappError:
    code = _primary_code(error)
    if code in _BUSY:
        return AlappError(tr("Another program is writing to {path}. Close it and try again.", path=path))
    if code in _NO_ACCESS or code == sqlite3.SQLITE_IOERR:
        return AlappError(
            tr("{path} cannot be read ({cause}). Check its drive and permissions.", path=path, cause=error)
        )
    return damaged(path)


def damaged(path: Path) -> ProjectDamaged:
    backup = Backups(path).newest()
    if backup is None:
        text = tr(
            "{path} is damaged or is not an alapp project, and this computer has no backup of it.", path=path
        )
    else:
        text = tr("{path} is damaged. Restore its backup, which is at {backup}.", path=path, backup=backup)
    return ProjectDamaged(text, backup)
