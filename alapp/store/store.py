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
from alapp.core.text import tr
from alapp.jobs.progress import Progress
from alapp.store import schema
from alapp.store.backups import Backups
from alapp.store.failures import damaged, is_read_only, read_failure, write_failure
from alapp.store.lock import WriterLock
from alapp.store.migrations import VERSION, migrate
from alapp.store.replacement import TOKEN, Stamp, holds_token, is_sound, stamp_of, swap_in

# Four times SQLite's usual size, which writes a large table three times as fast.
_PAGE_BYTES = 16_384

_log = logging.getLogger(__name__)


class Store:
    """The one connection to a project file. Every write goes through `transaction`."""

    def __init__(self, path: Path, *, read_only: bool = False) -> None:
        self.path = path
        self.read_only = read_only
        self.closed = False
        self.news: list[str] = []
        """Sentences for the user on what happened to the file."""
        self._mutex = threading.RLock()
        self._lock: WriterLock | None = None
        self._durable = True
        self._settings: dict[str, str] = {}
        self._writers: list[Callable[[Store], None]] = []
        self._stamp: Stamp | None = None
        self._changes_backed_up = 0
        self.db = self._connect()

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
                store._create_tables()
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
        store._durable = durable
        try:
            version = store._checked_version()
            if not read_only:
                store._lock = WriterLock(path)
                store._stamp = stamp_of(path)
            store._read_settings()
            store._set_pragmas()
            if durable and not read_only:
                with suppress(OSError, sqlite3.Error):
                    store._compare_with_backups()
            if version < VERSION:
                store._migrate()
        except BaseException:
            store.close()
            raise
        return store

    def close(self) -> None:
        self.closed = True
        self.db.close()
        if self._lock is not None:
            self._lock.release()

    def require_open(self) -> None:
        if self.closed:
            raise AlappError(tr("{path} is closed. Open it again to go on.", path=self.path))

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """On disk when the outermost block ends, or else rolled back with `NotSaved`."""
        self.require_open()
        if self.read_only:
            raise NotSaved(tr("This was not saved: {path} is open for reading only.", path=self.path))
        with self._mutex, self._reported_as(write_failure):
            if self.db.conn.in_transaction:
                yield
                return
            self.keep_in_place()
            with self._outermost_transaction():
                yield

    def keep_with(self, writer: Callable[[Store], None]) -> None:
        """Registers what writes one part of the project from memory, should the file be replaced."""
        if not self.read_only:
            self._writers.append(writer)

    def keep_in_place(self) -> None:
        """If another program has replaced the file, set that version aside and write the project again."""
        with self._mutex:
            if self._stamp is None or (now := stamp_of(self.path)) in (None, self._stamp):
                return
            with self._reported_as(write_failure):
                if not holds_token(self.path, self._settings.get(TOKEN)):
                    self._write_again()
                elif now and now.inode != self._stamp.inode:
                    self._reconnect()
            self._stamp = stamp_of(self.path)

    def rows(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]:
        """A list, since a half-read cursor would block writers."""
        with self._mutex, self._reported_as(read_failure):
            return self.db.execute(sql, parameters).fetchall()

    def write(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        """Run one statement for each row. Pass Python numbers: SQLite takes numpy's for blobs."""
        with self.transaction():
            self.db.conn.executemany(sql, rows)

    def setting(self, name: str, default: Any = None) -> Any:
        return json.loads(self._settings[name]) if name in self._settings else default

    def set_setting(self, name: str, value: object) -> None:
        with self.transaction():
            self._settings[name] = text = json.dumps(value)
            self.write("INSERT OR REPLACE INTO settings VALUES (?, ?)", [(name, text)])

    def compact(self) -> None:
        """Rewrites the file, so that nothing that was deleted from it stays readable."""
        with self._mutex, self._reported_as(write_failure):
            self.db.vacuum()
            self._stamp = stamp_of(self.path)

    def back_up(self, progress: Progress) -> None:
        """Does nothing if nothing has changed. A failed backup never stops the work."""
        with self._mutex:
            connection, changes = self.db.conn, self.db.conn.total_changes
            is_replaced = stamp_of(self.path) not in (None, self._stamp)
        if changes == self._changes_backed_up or is_replaced:
            return
        try:
            Backups(self.path).make(connection, self.setting("id"), progress)
        except (OSError, sqlite3.Error, AlappError) as error:
            _log.warning("A backup failed with %s", type(error).__name__)
        else:
            self._changes_backed_up = changes

    @contextmanager
    def _reported_as(self, failure: Callable[[Path, sqlite3.Error], AlappError]) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            raise failure(self.path, error) from error

    @contextmanager
    def _outermost_transaction(self) -> Iterator[None]:
        settings = dict(self._settings)
        try:
            with self.db.atomic():
                yield
                self.set_setting(TOKEN, secrets.token_hex(8))
        except BaseException:
            self._settings = settings
            raise
        self._stamp = self._stamp and (stamp_of(self.path) or self._stamp)

    def _write_again(self) -> None:
        def fill(store: Store) -> None:
            for name in self._settings:
                store.set_setting(name, self.setting(name))
            for writer in self._writers:
                writer(store)

        incoming = self.path.with_name(f".{secrets.token_hex(6)}.alapp-draft")
        Store.create(incoming, fill)
        self.db.close()
        try:
            aside = swap_in(self.path, incoming, "replaced")
        except OSError as error:
            raise NotSaved(
                tr(
                    "This was not saved: another program has replaced {path} ({cause}). "
                    "Pause any syncing and try again.",
                    path=self.path,
                    cause=error.strerror,
                )
            ) from error
        finally:
            incoming.unlink(missing_ok=True)
            self._reconnect()
        self._read_settings()
        self.news.append(
            tr(
                "Another program, such as a sync client, replaced {name}. All your answers were saved again. "
                "Its version is beside the project as {aside}: merge that if it holds other answers.",
                name=self.path.name,
                aside=aside.name,
            )
        )

    def _compare_with_backups(self) -> None:
        backups = Backups(self.path)
        backups.claim(self.setting("id"))
        if (later := backups.keep_if_later(self.db.conn)) is not None:
            self.news.append(
                tr(
                    "{name} lacks work that was done on this computer, so an older version has replaced it. "
                    "That work is beside the project as {later}: merge it to get the answers back.",
                    name=self.path.name,
                    later=later.name,
                )
            )

    def _migrate(self) -> None:
        """A file that cannot be written is left as it is, and a temporary copy is read in its place."""
        try:
            if not self.read_only:
                self._migrate_in_place()
            if self.read_only:
                # SQLite deletes a database without a name when it is closed.
                copy = sqlite3.connect("", check_same_thread=False)
                with closing(self.db.conn) as original:
                    self.db = Database(copy, execute_plugins=False)
                    original.backup(copy)
                migrate(self.db)
        except sqlite3.Error as error:
            raise read_failure(self.path, error) from error
        except (LookupError, TypeError) as error:
            raise damaged(self.path) from error
        self._read_settings()

    def _migrate_in_place(self) -> None:
        backups = Backups(self.path)
        try:
            backups.make(self.db.conn, self.setting("id"), Progress())
        except (OSError, sqlite3.Error) as error:
            raise write_failure(backups.folder, error) from error
        try:
            with self.transaction():
                migrate(self.db)
        except NotSaved as error:
            if not is_read_only(error):
                raise
            self.read_only, self._stamp = True, None

    def _read_settings(self) -> None:
        self._settings = dict(self.rows("SELECT name, value FROM settings"))

    def _connect(self) -> Database:
        with self._reported_as(read_failure):
            connection = sqlite3.connect(self.path, check_same_thread=False, timeout=3)
        return Database(connection, execute_plugins=False)

    def _reconnect(self) -> None:
        self.db.close()
        self.db, self._changes_backed_up = self._connect(), -1
        self._set_pragmas()

    def _set_pragmas(self) -> None:
        synchronous = "EXTRA" if self._durable else "OFF"
        for pragma in (f"synchronous = {synchronous}", "fullfsync = ON", "foreign_keys = ON"):
            self.db.execute(f"PRAGMA {pragma}")
        # Otherwise a page that splits keeps copies of its rows, where an erased note could be read.
        self.db.execute("PRAGMA secure_delete = FAST")

    def _create_tables(self) -> None:
        """For a draft, which a failure discards whole, so that it needs no journal on disk."""
        for pragma in (f"page_size = {_PAGE_BYTES}", "journal_mode = MEMORY", "secure_delete = FAST"):
            self.rows(f"PRAGMA {pragma}")
        with self.transaction():
            self.db.executescript(schema.SCHEMA)
            self.db.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")
            self.db.execute(f"PRAGMA user_version = {VERSION}")
            self.set_setting("id", secrets.token_hex(8))

    def _checked_version(self) -> int:
        if self.rows("PRAGMA application_id") != [(schema.APPLICATION_ID,)]:
            if self.rows("PRAGMA page_count") == [(0,)]:
                raise damaged(self.path)
            raise AlappError(tr("{path} is not an alapp project. Choose an .alapp file.", path=self.path))
        [(version,)] = self.rows("PRAGMA user_version")
        if version > VERSION:
            raise AlappError(
                tr("{path} was saved by a newer version of alapp. Update alapp to open it.", path=self.path)
            )
        with self._reported_as(read_failure):
            if version < 1 or not is_sound(self.db.conn):
                raise damaged(self.path)
        return int(version)


def refuse_existing(path: Path) -> None:
    if path.exists():
        raise AlappError(tr("{path} already exists. Open it, or choose another name.", path=path))
