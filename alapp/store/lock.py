"""One writer for each project. The system drops the lock when its process dies, so none goes stale."""

from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from alapp.core.errors import ProjectInUse
from alapp.core.text import tr


class WriterLock:
    def __init__(self, project: Path) -> None:
        self._lock = FileLock(project.with_name(f".{project.name}.lock"), blocking=False, thread_local=False)
        try:
            self._lock.acquire()
        except Timeout:
            raise ProjectInUse(
                tr("{path} is in use in another window or program. Close it there first.", path=project)
            ) from None
        except OSError:
            # A folder that takes no lock file takes no journal either: each write will say that it failed.
            return

    def release(self) -> None:
        if self._lock.is_locked:
            # Removed while still held, so that a lock which someone takes next is never deleted.
            with suppress(OSError):
                Path(self._lock.lock_file).unlink()
            self._lock.release()
