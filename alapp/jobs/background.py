"""Background work: a job computes from frozen inputs, and its owner's thread commits the result."""

import logging
import threading
import time
import traceback
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial
from queue import SimpleQueue
from weakref import WeakSet

from alapp.core.errors import AlappError, Cancelled
from alapp.core.events import Listeners
from alapp.core.text import tr
from alapp.jobs.memory import tidy_up
from alapp.jobs.parallel import work_unattended
from alapp.jobs.progress import Progress, Stage

_log = logging.getLogger(__name__)


class Background:
    """Results wait in a mailbox until the owner calls `poll`, so only the owner changes the project."""

    def __init__(self) -> None:
        self.live = False
        """A window is watching, so spare time may be used, at the price of repeatability."""
        self.on_news: Listeners[[]] = Listeners()
        """Called on a worker's thread when there is something to `poll` for."""
        self.on_poll: Listeners[[]] = Listeners()
        self.workers: list[Worker] = []
        self._failure: AlappError | None = None
        self._mailbox: SimpleQueue[Callable[[], None]] = SimpleQueue()
        _all_backgrounds.add(self)

    def post(self, action: Callable[[], None]) -> None:
        """From any thread: have the owner run `action` when it next polls."""
        self._mailbox.put(action)
        self.on_news()

    def poll(self) -> bool:
        """Take in what has been finished. Returns whether there was anything."""
        self.on_poll()
        arrived = not self._mailbox.empty()
        while not self._mailbox.empty():
            self._mailbox.get()()
        return arrived

    def busy_worker(self) -> Worker | None:
        return next((worker for worker in self.workers if worker.awaited and worker.busy), None)

    def take_failure(self) -> AlappError | None:
        """What last went wrong. Each failure is handed out once."""
        failure, self._failure = self._failure, None
        return failure

    def fail(self, error: Exception) -> None:
        if isinstance(error, AlappError):
            self._failure = error
            return
        # Only the frames and the type: an exception's text may quote the user's data.
        _log.error(
            "%s in the background\n%s",
            type(error).__name__,
            "".join(traceback.format_tb(error.__traceback__)),
        )
        self._failure = AlappError(
            tr(
                "Background work failed ({cause}). Your answers are saved, and you can go on labeling.",
                cause=type(error).__name__,
            )
        )
        self._failure.__cause__ = error

    def close(self) -> None:
        self.on_news.clear()
        for worker in self.workers:
            worker.cancel()


class Worker:
    """Runs one job at a time. A job that has not started gives its turn to the next one."""

    def __init__(
        self,
        background: Background,
        *,
        awaited: bool = True,
        urgent: bool = False,
        on_stage: Callable[[Stage], None] | None = None,
        initializer: Callable[[], None] = work_unattended,
    ) -> None:
        """`Project.wait` waits for an `awaited` worker. The analysis pauses for an `urgent` one."""
        self.awaited, self.urgent = awaited, urgent
        self.stage: Stage | None = None
        self._background = background
        self._on_stage = on_stage
        self._executor = ThreadPoolExecutor(1, "alapp-worker", initializer)
        self._tasks: tuple[_Task, ...] = ()
        background.workers.append(self)

    @property
    def busy(self) -> bool:
        return any(not task.future.done() for task in self._tasks)

    def submit[T](
        self, job: Callable[[Progress], T], then: Callable[[T], None], *, delay: float = 0.0
    ) -> Future[None]:
        """Run `job` on this worker, and `then` on the owner's thread, unless it is cancelled first."""
        due = time.monotonic() + delay
        for task in self._tasks:
            if task.job is not None:
                due = task.due
                task.cancel()
        task = _Task(self._executor, lambda progress: partial(then, job(progress)), due, self)
        self._tasks = (*(each for each in self._tasks if each.is_wanted or not each.future.done()), task)
        return task.future

    def cancel(self) -> None:
        for task in self._tasks:
            task.cancel()

    def close(self) -> None:
        """For a worker that ends before its `Background` does."""
        self.cancel()
        self._executor.shutdown(wait=False)
        self._background.workers.remove(self)

    def wait(self, timeout: float | None = None, *, hurry: bool = True) -> None:
        """With `hurry`, a delayed job starts at once."""
        unfinished = [task for task in self._tasks if not task.future.done()]
        for task in unfinished if hurry else ():
            task.go.set()
        wait([task.future for task in unfinished], timeout)

    def _run(self, task: _Task) -> None:
        task.go.wait(task.due - time.monotonic())
        job, task.job = task.job, None
        if job is None:
            return
        try:
            with tidy_up():
                commit = job(task.progress)
        except Cancelled:
            return
        except Exception as error:
            commit = partial(self._background.fail, error)
        finally:
            self.stage = None
        self._background.post(partial(task.deliver, commit))

    def _report(self, stage: Stage) -> None:
        self.stage = stage
        if self._on_stage is not None:
            self._on_stage(stage)


class _Task:
    def __init__(
        self,
        executor: ThreadPoolExecutor,
        job: Callable[[Progress], Callable[[], None]],
        due: float,
        worker: Worker,
    ) -> None:
        self.job: Callable[[Progress], Callable[[], None]] | None = job
        """`None` once started or cancelled, since a job holds a snapshot of the whole pool."""
        self.due, self.go = due, threading.Event()
        self.is_wanted = True
        self.progress = Progress(worker._report)
        self.future = executor.submit(worker._run, self)

    def cancel(self) -> None:
        self.job, self.is_wanted = None, False
        self.future.cancel()
        self.progress.cancel()
        self.go.set()

    def deliver(self, commit: Callable[[], None]) -> None:
        if self.is_wanted:
            self.is_wanted = False
            commit()


def _close_all() -> None:
    for background in list(_all_backgrounds):
        background.close()


_all_backgrounds: WeakSet[Background] = WeakSet()
# A script that never closes its project must still exit. Executors are joined before `atexit` handlers run.
threading._register_atexit(_close_all)  # type: ignore[attr-defined]
