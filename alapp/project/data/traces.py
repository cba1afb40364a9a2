"""What a project leaves on this computer outside its own file."""

from pathlib import Path

from alapp.core.errors import AlappError
from alapp.core.text import tr
from alapp.project.workspace import Workspace
from alapp.store.backups import Backups


class Traces:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace

    def features(self) -> list[Path]:
        """The cache files that hold features of this project's items."""
        from alapp.features.traces import cached_files

        return cached_files(self._workspace.pool)

    def backups(self) -> list[Path]:
        return Backups(self._workspace.path).files(self._workspace.store.setting("id"))

    def remove(self) -> None:
        """Deletes both, and closes the project, since working on would make them again."""
        from alapp.features.traces import forget

        workspace = self._workspace
        workspace.stop_backups()
        workspace.analyser.worker.cancel()
        workspace.analyser.worker.wait()
        workspace.poll()
        try:
            forget(workspace.pool)
            for backup in self.backups():
                backup.unlink()
        except OSError as error:
            raise AlappError(
                tr("{path} could not be deleted: {cause}.", path=error.filename, cause=error.strerror)
            ) from error
        finally:
            workspace.close()


def restore_backup(project: Path, backup: Path) -> Path:
    """Returns the name under which the damaged file is kept."""
    return Backups(project).restore(backup)
