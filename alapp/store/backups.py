"""Rolling, checked copies of a project file, kept in the user's own data folder."""

import hashlib
import os
import re
import sqlite3
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path

from alapp.core.errors import AlappError
from alapp.core.places import data_folder
from alapp.core.text import tr
from alapp.jobs.progress import Progress
from alapp.store.notes import erase_notes, erased_notes
from alapp.store.replacement import is_sound, swap_in

_NEWEST_KEPT = 3
_DAYS_KEPT = 5
# Small enough that an answer never waits long for the connection.
_PAGES_AT_ONCE = 128
_SETTINGS_BYTES = 16 << 20


class Backups:
    """Filed by the project's path, since a damaged file may not say which project it is."""

    def __init__(self, project: Path) -> None:
        self._project = project
        self.folder = (
            data_folder() / "backups" / hashlib.sha256(os.fsencode(project.resolve())).hexdigest()[:24]
        )
        self._owner = self.folder / "project-id"

    def claim(self, project_id: str) -> None:
        """Keeps the copies of an earlier project at the same path from being offered for this one."""
        self.folder.mkdir(parents=True, exist_ok=True)
        self._owner.write_text(project_id, encoding="ascii")

    def make(self, connection: sqlite3.Connection, project_id: str, progress: Progress) -> None:
        """A copy that fails its check is dropped, so that damage never displaces a sound backup."""
        self.claim(project_id)
        draft = self.folder / "draft"
        draft.unlink(missing_ok=True)
        try:
            with closing(sqlite3.connect(draft)) as copy:
                connection.backup(
                    copy, pages=_PAGES_AT_ONCE, progress=lambda *_: progress.check(), sleep=0.01
                )
                if not is_sound(copy):
                    return
                erased = erased_notes(copy)
            draft.replace(self.folder / f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}-{project_id}.alapp")
        finally:
            draft.unlink(missing_ok=True)
        self._prune()
        for earlier in self._copies()[1:] if erased else ():
            _erase_in(earlier, erased)

    def newest(self) -> Path | None:
        """One that was made at this path, or else before the project was moved or renamed."""
        if copies := self._copies():
            return copies[0]
        everywhere = sorted(self.folder.parent.glob("*/*.alapp"), key=lambda copy: copy.name, reverse=True)
        ids = {self._owner.read_text(encoding="ascii")} if self._owner.is_file() else _ids_in(self._project)
        return next((copy for copy in everywhere if copy.stem.rpartition("-")[2] in ids), None)

    def keep_if_later(self, connection: sqlite3.Connection) -> Path | None:
        """If the newest copy has work that the project lacks, put it beside the project, once."""
        for backup in self._copies()[:1]:
            with closing(sqlite3.connect(backup)) as copy:
                last = copy.execute("SELECT id, at FROM steps ORDER BY id DESC LIMIT 1").fetchone()
            made = datetime.fromtimestamp(backup.stat().st_mtime)
            kept = self._project.with_stem(f"{self._project.stem} (backup {made:%Y-%m-%d %H.%M.%S})")
            is_known = connection.execute("SELECT 1 FROM steps WHERE id = ? AND at = ?", last).fetchall()
            if not is_known and not kept.exists():
                return backup.copy(kept)
        return None

    def files(self, project_id: str) -> list[Path]:
        """Everything kept for this project, including from before it was moved or renamed."""
        return sorted({*self.folder.glob("*"), *self.folder.parent.glob(f"*/*-{project_id}.alapp")})

    def restore(self, backup: Path) -> Path:
        """Put a backup in the project's place. Returns the name under which the damaged file is kept."""
        incoming = self._project.with_name(f".{self._project.name}.restoring")
        try:
            backup.copy(incoming)
            return swap_in(self._project, incoming, "damaged")
        except OSError as error:
            incoming.unlink(missing_ok=True)
            raise AlappError(
                tr(
                    "The backup could not be put at {path}: {cause}.",
                    path=self._project,
                    cause=error.strerror,
                )
            ) from error

    def _copies(self) -> list[Path]:
        if not self._owner.is_file():
            return []
        return sorted(self.folder.glob(f"*-{self._owner.read_text(encoding='ascii')}.alapp"), reverse=True)

    def _prune(self) -> None:
        copies = self._copies()
        last_of_day = {copy.name[:8]: copy for copy in reversed(copies)}
        kept = {*copies[:_NEWEST_KEPT], *list(last_of_day.values())[-_DAYS_KEPT:]}
        for copy in set(copies) - kept:
            copy.unlink()


def _ids_in(damaged: Path) -> set[str]:
    """The project's id, from bytes that SQLite may refuse to read. The settings are written first."""
    with suppress(OSError), damaged.open("rb") as file:
        return {found.decode() for found in re.findall(rb'id"([0-9a-f]{16})"', file.read(_SETTINGS_BYTES))}
    return set()


def _erase_in(backup: Path, notes: list[int]) -> None:
    made = backup.stat()
    with closing(sqlite3.connect(backup)) as connection, connection:
        erase_notes(connection, notes)
    os.utime(backup, ns=(made.st_atime_ns, made.st_mtime_ns))
