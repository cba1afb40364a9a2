"""Opens, creates and writes the project file."""

import json
import logging
import secrets
import sqlite3
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from sqlite_utils import Database

from alapp.core.errors import AlappError, NotSaved
from alapp.core.progress import Progress
from alapp.core.text import tr
from alapp.store import schema
from alapp.store.backups import Backups, is_sound
from alapp.store.failures import damaged, read_failure, write_failure
from alapp.store.lock import WriterLock

# Four times SQLite's usual size, which writes a large table three times as fast.
_PAGE_BYTES = 16_384

_log = logging.getLogger(__name__)


class Store:
    """The one connection to a project file. Every write goes through `transaction`."""

    def __init__(self, path: Path, *, read_only: bool = False) -> None:
        self.path = path
        self.read_only = read_only
        self._turn = threading.RLock()
        self._changes_backed_up = 0
        try:
            connection = sqlite3.connect(path, check_same_thread=False, timeout=3)
        except sqlite3.Error as error:
            raise read_failure(path, error) from error
        self.db = Database(connection, execute_plugins=False)
        self._lock: WriterLock | None = None

    @classmethod
    def create(cls, path: Path, fill: Callable[[Store], None]) -> None:
        """Build the file under another name, so that a failure leaves nothing at `path`."""
        refuse_existing(path)
        draft = path.with_name(f".{secrets.token_hex(6)}.alapp-draft")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            draft.touch()
            with closing(cls(draft)) as store:
                store.path = path
                store._lay_out()
                fill(store)
            refuse_existing(path)
            draft.rename(path)
        except OSError as error:
            raise NotSaved(
                tr(
                    "{path} cannot be created: {cause}. Choose another folder.",
                    path=path,
                    cause=error.strerror,
                )
            ) from error
        finally:
            if draft.exists():
                draft.unlink()

    @classmethod
    def open(cls, path: Path, *, read_only: bool = False, durable: bool = True) -> Store:
        """`durable=False` is for throwaway projects: no waiting for the disk."""
        if not path.is_file():
            raise AlappError(tr("There is no project at {path}. Check the name and the folder.", path=path))
        store = cls(path, read_only=read_only)
        try:
            store._check_format()
            if not read_only:
                store._lock = WriterLock(path)
            if durable and not read_only:
                with suppress(OSError):
                    Backups(path).claim(store.setting("id"))
            synchronous = "EXTRA" if durable else "OFF"
            for pragma in (f"synchronous = {synchronous}", "fullfsync = ON", "foreign_keys = ON"):
                store.db.execute(f"PRAGMA {pragma}")
        except BaseException:
            store.close()
            raise
        return store

    def close(self) -> None:
        self.db.close()
        if self._lock is not None:
            self._lock.release()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """On disk when the outermost block ends, or else rolled back with `NotSaved`."""
        if self.read_only:
            raise NotSaved(tr("This was not saved: {path} is open for reading only.", path=self.path))
        try:
            with self._turn, self.db.atomic():
                yield
        except sqlite3.Error as error:
            raise write_failure(self.path, error) from error

    def rows(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]:
        """A list, since a half-read cursor would block writers."""
        try:
            with self._turn:
                return self.db.execute(sql, parameters).fetchall()
        except sqlite3.Error as error:
            raise read_failure(self.path, error) from error

    def write(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        """Run one statement for each row. Pass Python numbers: SQLite takes numpy's for blobs."""
        with self.transaction():
            self.db.conn.executemany(sql, rows)

    def setting(self, name: str, default: Any = None) -> Any:
        found = self.rows("SELECT value FROM settings WHERE name = ?", [name])
        return json.loads(found[0][0]) if found else default

    def set_setting(self, name: str, value: object) -> None:
        self.write("INSERT OR REPLACE INTO settings VALUES (?, ?)", [(name, json.dumps(value))])

    def back_up(self, progress: Progress) -> None:
        """Does nothing if nothing has changed. A failed backup never stops the work."""
        changes = self.db.conn.total_changes
        if changes == self._changes_backed_up:
            return
        try:
            Backups(self.path).make(self.db.conn, self.setting("id"), progress)
        except (OSError, sqlite3.Error, AlappError) as error:
            _log.warning("A backup failed with %s", type(error).__name__)
        else:
            self._changes_backed_up = changes

    def _lay_out(self) -> None:
        """For a draft, which a failure discards whole, so that it needs no journal on disk."""
        for pragma in (f"page_size = {_PAGE_BYTES}", "journal_mode = MEMORY"):
            self.rows(f"PRAGMA {pragma}")
        with self.transaction():
            self.db.executescript(schema.SCHEMA)
            self.db.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")
            self.db.execute(f"PRAGMA user_version = {schema.VERSION}")
            self.set_setting("id", secrets.token_hex(8))

    def _check_format(self) -> None:
        if self.rows("PRAGMA application_id") != [(schema.APPLICATION_ID,)]:
            if self.rows("PRAGMA page_count") == [(0,)]:
                raise damaged(self.path)
            raise AlappError(tr("{path} is not an alapp project. Choose an .alapp file.", path=self.path))
        if self.rows("PRAGMA user_version")[0][0] > schema.VERSION:
            raise AlappError(
                tr("{path} was saved by a newer version of alapp. Update alapp to open it.", path=self.path)
            )
        try:
            if not is_sound(self.db.conn):
                raise damaged(self.path)
        except sqlite3.Error as error:
            raise read_failure(self.path, error) from error


def refuse_existing(path: Path) -> None:
    if path.exists():
        raise AlappError(tr("{path} already exists. Open it, or choose another name.", path=path))
