"""What a project leaves on this computer outside its own file."""

from dataclasses import dataclass
from pathlib import Path

from alapp.core.errors import AlappError
from alapp.core.text import tr
from alapp.jobs.background import Background
from alapp.project.model.analyser import Analyser
from alapp.project.state.stored_pool import StoredPool
from alapp.project.state.upkeep import Upkeep
from alapp.store.backups import Backups
from alapp.store.store import Store


@dataclass(eq=False)
class Traces:
    _store: Store
    _stored_pool: StoredPool
    _analyser: Analyser
    _upkeep: Upkeep
    _background: Background

    def features(self) -> list[Path]:
        """The cache files that hold features of this project's items."""
        from alapp.features.traces import cached_files

        return cached_files(self._stored_pool.pool)

    def backups(self) -> list[Path]:
        return Backups(self._store.path).files(self._store.setting("id"))

    def remove(self) -> None:
        """Deletes both, and closes the project, since working on would make them again."""
        from alapp.features.traces import forget

        self._upkeep.stop_backups()
        self._analyser.worker.cancel()
        self._analyser.worker.wait()
        self._background.poll()
        try:
            forget(self._stored_pool.pool)
            for backup in self.backups():
                backup.unlink()
        except OSError as error:
            raise AlappError(
                tr("{path} could not be deleted: {cause}.", path=error.filename, cause=error.strerror)
            ) from error
        finally:
            self._upkeep.close()


def restore_backup(project: Path, backup: Path) -> Path:
    """Returns the name under which the damaged file is kept."""
    return Backups(project).restore(backup)
