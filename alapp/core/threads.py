"""Work that releases Python's lock, spread over the cores."""

import os
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

_MOST_WORKERS = 8
_NICENESS = 4


def worker_count() -> int:
    """With cores to spare, one is left for the window."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return cores if cores <= 2 else min(cores - 1, _MOST_WORKERS)


def stand_back() -> None:
    """Lets the window and the learner go first. Only on Linux does this apply to the one thread."""
    if sys.platform == "linux":
        os.nice(_NICENESS)


def ahead(work: Callable[[T], R], tasks: Iterable[T]) -> Iterator[R]:
    """As `map`. The threads stay only a little ahead, so few results wait and a caller may stop early."""
    workers = worker_count()
    threads = ThreadPoolExecutor(workers, "alapp-ahead", stand_back)
    try:
        submitted = (threads.submit(work, task) for task in tasks)
        running = deque(islice(submitted, 2 * workers))
        while running:
            running.extend(islice(submitted, 1))
            yield running.popleft().result()
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
