"""Python runs one thread at a time, so background jobs step aside for the window."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from alapp.jobs.parallel import window_is_open

_RUN_SECONDS = 0.002
_NAP_SECONDS = 0.0002
_WAIT_SECONDS = 0.003
# A dialog may open in the middle of a claim, and the background must not wait for the user.
_LONGEST_CLAIM_SECONDS = 1.0


class _RightOfWay(threading.local):
    _claimed_until = 0.0
    """Shared by all threads, as it is set on the class."""
    _nap_due = 0.0

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """For the window, while it does something that the user is waiting to see."""
        before = _RightOfWay._claimed_until
        _RightOfWay._claimed_until = time.monotonic() + _LONGEST_CLAIM_SECONDS
        try:
            yield
        finally:
            _RightOfWay._claimed_until = before

    def give(self) -> None:
        """For a job, between two pieces of its work."""
        if not window_is_open.is_set() or threading.current_thread() is threading.main_thread():
            return
        if time.monotonic() < self._nap_due:
            return
        # A loop of quick system calls would take Python's lock back before the window has woken up.
        time.sleep(_NAP_SECONDS)
        while time.monotonic() < _RightOfWay._claimed_until:
            time.sleep(_WAIT_SECONDS)
        self._nap_due = time.monotonic() + _RUN_SECONDS


right_of_way = _RightOfWay()
