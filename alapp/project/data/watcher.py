"""Watches the project's folder or table, and takes in what arrives once it is whole."""

import threading
import time
from dataclasses import dataclass, replace
from functools import partial

from alapp.core.errors import AlappError, NotSaved
from alapp.core.text import tr
from alapp.jobs.progress import Progress
from alapp.pool.pool import Pool
from alapp.pool.sync.updating import Update, rescan, source_stamp
from alapp.project.data.data import apply_update
from alapp.project.workspace import Workspace

_PAUSE_SECONDS = 1.0
# A huge folder is looked at less often, so that watching takes a tenth of the time at most.
_PAUSE_PER_LOOK = 10


@dataclass(frozen=True, eq=False)
class _Sighting:
    pool: Pool
    stamp: object
    update: Update | None = None
    problem: str = ""


class Watcher:
    def __init__(self, workspace: Workspace) -> None:
        self.problem = ""
        """Why the source cannot be read just now. The watcher keeps trying."""
        self._workspace = workspace
        self._worker = workspace.background.worker(awaited=False)
        self._stamp: object = None
        self._stopped: threading.Event | None = None

    def start(self) -> None:
        if self._stopped is None:
            self._stopped = threading.Event()
            job = partial(self._watch, self._stamp, self.problem, self._stopped)
            self._worker.submit(job, partial(self._take_in, self._stopped))

    def stop(self) -> None:
        if self._stopped is not None:
            self._stopped.set()
            self._worker.cancel()
        self._stopped = None

    def look_now(self) -> None:
        if self._stopped is not None and (sighting := _look(self._workspace.pool, self._stamp, Progress())):
            self._take_in(self._stopped, sighting)

    def _watch(
        self, stamp: object, problem: str, stopped: threading.Event, progress: Progress
    ) -> _Sighting | None:
        """On the worker. Returns only with news, so that a quiet source never wakes the owner."""
        pause = _PAUSE_SECONDS
        while not stopped.wait(pause):
            progress.report(tr("Watching for new items"))
            # Each change restarts the analysis, which a busy source would otherwise never let finish.
            if self._workspace.analyser.worker.busy:
                continue
            began = time.monotonic()
            sighting = _look(self._workspace.pool, stamp, progress)
            if sighting is not None and (not sighting.problem or sighting.problem != problem):
                return sighting
            pause = max(_PAUSE_SECONDS, _PAUSE_PER_LOOK * (time.monotonic() - began))
        return None

    def _take_in(self, run: threading.Event, sighting: _Sighting | None) -> None:
        if run is not self._stopped or sighting is None:
            return
        self.stop()
        self.problem, self._stamp = sighting.problem, None
        try:
            if sighting.update is not None and self._apply(sighting.pool, sighting.update):
                self._stamp = sighting.stamp
        except NotSaved as error:
            self.problem = str(error)
        self.start()

    def _apply(self, before: Pool, update: Update) -> bool:
        """False if the pool has changed meanwhile, so that the source needs another look."""
        now = self._workspace.pool
        if update.pool is before:
            return True
        if now.index is not before.index or (now.imports, now.columns, now.image_settings) != (
            before.imports,
            before.columns,
            before.image_settings,
        ):
            return False
        if now.files is not before.files:
            learned = {item: fact for item, fact in now.files.items() if item not in before.files}
            update = replace(update, pool=replace(update.pool, files={**learned, **update.pool.files}))
        apply_update(self._workspace, update)
        return True


def _look(pool: Pool, known: object, progress: Progress) -> _Sighting | None:
    try:
        if (stamp := source_stamp(pool)) == known:
            return None
        update = rescan(pool, progress=progress, settled_only=True)
        # Worked out here, since at a million rows they would hold up the owner for most of a second.
        _ = update.pool.copy_of, update.pool.order
        return _Sighting(pool, stamp, update)
    except AlappError as error:
        return _Sighting(pool, None, problem=str(error))
