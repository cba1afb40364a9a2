"""Runs work on helper threads while the job's own thread keeps reporting, and so can be cancelled."""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing

from alapp.jobs.parallel import submit_in_order, worker_count
from alapp.jobs.progress import Progress

_REPORT_SECONDS = 0.1


def in_parallel[T, R](
    work: Callable[[T], R],
    tasks: Sequence[T],
    progress: Progress,
    title: str,
    total: int | None = None,
    *,
    gentle: bool = False,
) -> Iterator[R]:
    """Results in order. The helpers stay only a little ahead, so they pause when the caller does.

    Progress counts up to `total`, of which `tasks` are the last. `gentle` is as for `worker_count`.
    """
    total = total or len(tasks)
    due = 0.0
    with closing(submit_in_order(work, tasks, worker_count(gentle=gentle), 2 if gentle else 4)) as futures:
        for done, future in enumerate(futures, total - len(tasks)):
            while True:
                if time.monotonic() >= due:
                    progress.report(title, done, total)
                    due = time.monotonic() + _REPORT_SECONDS
                if wait([future], _REPORT_SECONDS).done:
                    break
            yield future.result()


def while_reporting[R](
    work: Callable[[], R],
    progress: Progress,
    title: str,
    count: Callable[[], tuple[int, int]] = lambda: (0, 0),
) -> R:
    """For a long library call. Once cancelled, it runs to its end unobserved."""
    progress.check()
    thread = ThreadPoolExecutor(1, "alapp-features")
    outcome = thread.submit(work)
    thread.shutdown(wait=False)
    while not wait([outcome], _REPORT_SECONDS).done:
        progress.report(title, *count())
    progress.check()
    return outcome.result()
