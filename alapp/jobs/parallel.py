"""Work that releases Python's lock, spread over the cores."""

import os
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, nullcontext, suppress
from itertools import islice

_MOST_WORKERS = 8
_NICENESS = 4
WORKER_NICENESS = 2


window_is_open = threading.Event()
_this_thread = threading.local()


def worker_count(*, gentle: bool = False) -> int:
    """With cores to spare, one is left for the window.

    `gentle` work leaves it one of two as well: it takes Python's lock so often that it would delay the keys.
    """
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    spare = cores > 2 or (gentle and window_is_open.is_set())
    return max(1, min(cores - spare, _MOST_WORKERS))


# Shared by all jobs: the more threads queue for Python's lock, the longer each turn of the window waits.
_cores = threading.Semaphore(worker_count())


def work_unattended() -> None:
    """For a thread that works while the user labels. Its helpers are `gentle`."""
    if window_is_open.is_set():
        _this_thread.is_unattended = True
        lower_priority(WORKER_NICENESS)


def lower_priority(niceness: int = _NICENESS) -> None:
    """Lets the window and the learner go first. Only on Linux does this apply to the one thread."""
    if sys.platform == "linux":
        # A sandbox may refuse, which costs only speed.
        with suppress(OSError):
            # Waking up, as it does for each turn at Python's lock, it must not push the window off its core.
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
            # A thread starts with its parent's niceness, which must not add up.
            os.nice(max(0, os.getpriority(os.PRIO_PROCESS, os.getpid()) + niceness - os.nice(0)))


def parallel_map[T, R](work: Callable[[T], R], tasks: Iterable[T]) -> Iterator[R]:
    """As `map`. The threads stay only a little ahead, so few results wait and a caller may stop early.

    `work` must not call this in turn.
    """

    # The window must not queue behind jobs that are themselves giving way to it.
    turn = nullcontext() if threading.current_thread() is threading.main_thread() else _cores

    def in_turn(task: T) -> R:
        with turn:
            return work(task)

    workers = worker_count(gentle=hasattr(_this_thread, "is_unattended"))
    with closing(submit_in_order(in_turn, tasks, workers, 2)) as futures:
        yield from (future.result() for future in futures)


def submit_in_order[T, R](
    work: Callable[[T], R], tasks: Iterable[T], workers: int, each: int
) -> Generator[Future[R]]:
    """The tasks in order, with up to `each` more handed to every worker. Closing it drops those."""
    threads = ThreadPoolExecutor(workers, "alapp-ahead", lower_priority)
    try:
        submitted = (threads.submit(work, task) for task in tasks)
        running = deque(islice(submitted, each * workers))
        while running:
            running.extend(islice(submitted, 1))
            yield running.popleft()
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
