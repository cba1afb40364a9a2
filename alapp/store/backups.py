"""Rolling, checked copies of a project file, kept in the user's own data folder."""

import hashlib
import os
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from alapp.core.errors import AlappError
from alapp.core.places import data_folder
from alapp.core.progress import Progress
from alapp.core.text import tr

_NEWEST_KEPT = 3
_DAYS_KEPT = 5
# Small enough that an answer never waits long for the connection.
_PAGES_AT_ONCE = 128


class Backups:
    """Filed by the project's path, since a damaged file cannot say which project it is."""

    def __init__(self, project: Path) -> None:
        self._project = project
        self._folder = (
            data_folder() / "backups" / hashlib.sha256(os.fsencode(project.resolve())).hexdigest()[:24]
        )
        self._owner = self._folder / "project-id"

    def claim(self, project_id: str) -> None:
        """Keeps the copies of an earlier project at the same path from being offered for this one."""
        self._folder.mkdir(parents=True, exist_ok=True)
        self._owner.write_text(project_id, encoding="ascii")

    def make(self, connection: sqlite3.Connection, project_id: str, progress: Progress) -> None:
        """A copy that fails its check is dropped, so that damage never displaces a sound backup."""
        self.claim(project_id)
        draft = self._folder / "draft"
        draft.unlink(missing_ok=True)
        try:
            with closing(sqlite3.connect(draft)) as copy:
                connection.backup(
                    copy, pages=_PAGES_AT_ONCE, progress=lambda *_: progress.check(), sleep=0.01
                )
                if not is_sound(copy):
                    return
            draft.replace(self._folder / f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}-{project_id}.alapp")
        finally:
            draft.unlink(missing_ok=True)
        self._thin()

    def newest(self) -> Path | None:
        return next(iter(self._copies()), None)

    def files(self, project_id: str) -> list[Path]:
        """Everything kept for this project, including from before it was moved or renamed."""
        return sorted({*self._folder.glob("*"), *self._folder.parent.glob(f"*/*-{project_id}.alapp")})

    def restore(self, backup: Path) -> Path:
        """Put a backup in the project's place. Returns the name under which the damaged file is kept."""
        aside = self._project.with_name(f"{self._project.name}.damaged-{datetime.now():%Y%m%d-%H%M%S}")
        incoming = self._project.with_name(f".{self._project.name}.restoring")
        journal = Path(f"{self._project}-journal")
        try:
            backup.copy(incoming)
            self._project.rename(aside)
            if journal.exists():
                # SQLite would otherwise roll the damaged file's journal into the backup.
                journal.rename(f"{aside}-journal")
            incoming.rename(self._project)
        except OSError as error:
            incoming.unlink(missing_ok=True)
            raise AlappError(
                tr(
                    "The backup could not be put at {path}: {cause}.",
                    path=self._project,
                    cause=error.strerror,
                )
            ) from error
        return aside

    def _copies(self) -> list[Path]:
        if not self._owner.is_file():
            return []
        return sorted(self._folder.glob(f"*-{self._owner.read_text(encoding='ascii')}.alapp"), reverse=True)

    def _thin(self) -> None:
        copies = self._copies()
        last_of_day = {copy.name[:8]: copy for copy in reversed(copies)}
        kept = {*copies[:_NEWEST_KEPT], *list(last_of_day.values())[-_DAYS_KEPT:]}
        for copy in set(copies) - kept:
            copy.unlink()


def is_sound(connection: sqlite3.Connection) -> bool:
    return connection.execute("PRAGMA quick_check(1)").fetchall() == [("ok",)]
