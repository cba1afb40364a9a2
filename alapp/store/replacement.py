"""Notices when another program, such as a sync client, has put other content in the open file's place."""

import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from alapp.core.places import free_name

TOKEN = "token"
"""The setting that every transaction gives a new random value."""
_NOT_A_PROJECT = (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_ERROR)


class Stamp(NamedTuple):
    inode: int
    size: int
    modified_ns: int
    changed_ns: int


def stamp_of(path: Path) -> Stamp | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return Stamp(status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)


def is_sound(connection: sqlite3.Connection) -> bool:
    return connection.execute("PRAGMA quick_check(1)").fetchall() == [("ok",)]


def holds_token(path: Path, token: str | None) -> bool:
    """Through a connection of its own, since the open one may still see the old file."""
    try:
        with closing(sqlite3.connect(path, timeout=3)) as connection:
            stored = connection.execute("SELECT value FROM settings WHERE name = ?", [TOKEN]).fetchall()
            return stored == [(token,)] and is_sound(connection)
    except sqlite3.Error as error:
        if error.sqlite_errorcode & 0xFF in _NOT_A_PROJECT:
            return False
        raise


def swap_in(path: Path, incoming: Path, reason: str) -> Path:
    """Returns the name under which the file that was at `path` is kept."""
    aside = free_name(path, f"{reason} {datetime.now():%Y-%m-%d %H.%M}")
    path.rename(aside)
    if (journal := Path(f"{path}-journal")).exists():
        # SQLite would otherwise roll it into the incoming file.
        journal.rename(f"{aside}-journal")
    incoming.rename(path)
    return aside
