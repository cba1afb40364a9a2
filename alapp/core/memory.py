"""Hands freed memory back to the system."""

import ctypes
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

_M_ARENA_MAX = -8
_LARGE_JOB_SECONDS = 0.7


def give_back() -> None:
    """Allocators keep what a large job has freed, hundreds of megabytes, and do not lend it to each other."""
    import pyarrow

    pyarrow.default_memory_pool().release_unused()
    if hasattr(library := _c_library(), "malloc_trim"):
        library.malloc_trim(0)


def share_heaps() -> None:
    """glibc would give every thread a heap of its own, and keep the top of each for good."""
    if hasattr(library := _c_library(), "malloc_trim"):
        library.mallopt(_M_ARENA_MAX, 1)


def _c_library() -> Any:
    return ctypes.CDLL(None) if sys.platform == "linux" else None


@contextmanager
def tidy_up() -> Iterator[None]:
    """Gives memory back after a job that ran long enough to have used much."""
    began = time.monotonic()
    try:
        yield
    finally:
        if time.monotonic() - began > _LARGE_JOB_SECONDS:
            give_back()
