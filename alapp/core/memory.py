"""Hands freed memory back to the system."""

import ctypes
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

_LARGE_JOB_SECONDS = 0.7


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
