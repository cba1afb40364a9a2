"""Threads that take frozen inputs and hand frozen results back to the project's owner."""

import logging
import threading
import time
import traceback
from collections.abc import Callable
from functools import partial
from queue import SimpleQueue

from alapp.core.errors import AlappError, Cancelled
from alapp.core.text import tr
from alapp.jobs.memory import tidy_up
from alapp.jobs.parallel import work_unattended
from alapp.jobs.progress import Progress, Stage

_log = logging.getLogger(__name__)


class Background:
    """Results wait in a mailbox until the owner calls `deliver`, so only the owner touches the project."""

    def __init__(self) -> None:
        self.listeners: list[Callable[[], None]] = []
        self.failure: AlappError | None = None
        self._mailbox: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._workers: list[Worker] = []

    def worker(self, *, awaited: bool = True, on_stage: Callable[[Stage], None] | None = None) -> Worker:
        """A new lane of work. `Project.wait` waits for it unless `awaited` is false."""
        self._workers.append(Worker(self, awaited, on_stage))
        return self._workers[-1]

    def post(self, action: Callable[[], None]) -> None:
        """From any thread: have the owner run `action` when it next polls."""
        self._mailbox.put(action)
        self.notify()

    def notify(self) -> None:
        for listener in list(self.listeners):
            listener()

    def deliver(self) -> bool:
        """Returns whether anything had arrived."""
        arrived = not self._mailbox.empty()
        while not self._mailbox.empty():
            self._mailbox.get()()
        return arrived

    def busy_worker(self) -> Worker | None:
        return next((worker for worker in self._workers if worker.awaited and worker.busy), None)

    def fail(self, error: Exception) -> None:
        if isinstance(error, AlappError):
            self.failure = error
            return
        # Only the frames and the type: an exception's text may quote the user's data.
        _log.error(
            "%s in the background\n%s",
            type(error).__name__,
            "".join(traceback.format_tb(error.__traceback__)),
        )
        self.failure = AlappError(
            tr(
                "Background work failed ({cause}). Your answers are saved, and you can go on labeling.",
                cause=type(error).__name__,
            )
        )
        self.failure.__cause__ = error

    def close(self) -> None:
        self.listeners.clear()
        for worker in self._workers:
            worker.cancel()


class Worker:
    """Runs one job at a time. Jobs that pile up collapse into the newest. Its thread ends when it is idle."""

    def __init__(
        self, background: Background, awaited: bool, on_stage: Callable[[Stage], None] | None
    ) -> None:
        self.awaited = awaited
        self.stage: Stage | None = None
        self._background = background
        self._on_stage = on_stage
        self._change = threading.Condition()
        self._pending: Callable[[Progress], None] | None = None
        self._due = 0.0
        self._progress = Progress()
        self.busy = False

    def submit[T](
        self, job: Callable[[Progress], T], then: Callable[[T], None], *, delay: float = 0.0
    ) -> None:
        """Run `job` here, and `then` on the owner's thread. A job takes the turn of one it replaces."""
        with self._change:
            if self._pending is None:
                self._due = time.monotonic() + delay
            self._pending = lambda progress: self._background.post(partial(then, job(progress)))
            if not self.busy:
                self.busy = True
                threading.Thread(target=self._run, name="alapp worker").start()
            self._change.notify_all()

    def cancel(self) -> None:
        """Drop the waiting job, and ask the running one to stop."""
        with self._change:
            self._pending = None
            self._progress.cancel()
            self._change.notify_all()

    def wait(self, timeout: float | None = None, *, hurry: bool = True) -> None:
        with self._change:
            if hurry:
                self._due = 0.0
                self._change.notify_all()
            self._change.wait_for(lambda: not self.busy, timeout)

    def _run(self) -> None:
        work_unattended()
        while (job := self._take()) is not None:
            try:
                with tidy_up():
                    job(self._progress)
            except Cancelled:
                pass
            except Exception as error:
                self._background.post(partial(self._background.fail, error))
            self.stage = None

    def _take(self) -> Callable[[Progress], None] | None:
        with self._change:
            while (
                self._pending is not None
                and _program_is_running()
                and (left := self._due - time.monotonic()) > 0
            ):
                self._change.wait(min(left, 1.0))
            job, self._pending = self._pending if _program_is_running() else None, None
            self._progress = Progress(self._report)
            self.busy = job is not None
            self._change.notify_all()
            return job

    def _report(self, stage: Stage) -> None:
        if not _program_is_running():
            raise Cancelled
        self.stage = stage
        if self._on_stage is not None:
            self._on_stage(stage)


def _program_is_running() -> bool:
    """A script that never closes its project must still be able to exit."""
    return threading.main_thread().is_alive()
