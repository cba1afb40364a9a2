"""Hands freed memory back to the system."""

import ctypes
import sys


def give_back() -> None:
    """Allocators keep what a large job has freed, hundreds of megabytes, and do not lend it to each other."""
    import pyarrow

    pyarrow.default_memory_pool().release_unused()
    if sys.platform == "linux" and hasattr(library := ctypes.CDLL(None), "malloc_trim"):
        library.malloc_trim(0)
