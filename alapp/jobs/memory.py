"""Hands freed memory back to the system."""

import ctypes
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

_LARGE_JOB_SECONDS = 0.7
# The numbers of glibc's M_TRIM_THRESHOLD and M_MMAP_THRESHOLD.
_GLIBC_THRESHOLDS = (-1, -3)
_MOST_BYTES_KEPT = 16_000_000


def keep_little() -> None:
    """For a process with many threads, each of whose allocators would keep up to 64 MB that it has freed."""
    # Arrow reads this as it loads. Its own allocator could not lend to the system's.
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")
    if sys.platform == "linux" and hasattr(library := ctypes.CDLL(None), "mallopt"):
        for threshold in _GLIBC_THRESHOLDS:
            library.mallopt(threshold, _MOST_BYTES_KEPT)


def give_back() -> None:
    """Allocators keep what a large job has freed, hundreds of megabytes, and do not lend it to each other."""
    import pyarrow

    pyarrow.default_memory_pool().release_unused()
    if sys.platform == "linux" and hasattr(library := ctypes.CDLL(None), "malloc_trim"):
        library.malloc_trim(0)


@contextmanager
def tidy_up() -> Iterator[None]:
    """Gives memory back after a job that ran long enough to have used much."""
    began = time.monotonic()
    try:
        yield
    finally:
        if time.monotonic() - began > _LARGE_JOB_SECONDS:
            give_back()
