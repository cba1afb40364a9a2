"""How a long job reports its progress and learns that it should stop."""

import threading
from collections.abc import Callable
from dataclasses import dataclass

from alapp.core.errors import Cancelled
from alapp.jobs.priority import right_of_way


@dataclass(frozen=True)
class Stage:
    """What a job is doing now. A `total` of 0 means that the length is unknown."""

    title: str
    done: int = 0
    total: int = 0


class Progress:
    """Shared by a job and its owner. The listener is called on the job's thread."""

    def __init__(self, listener: Callable[[Stage], None] | None = None) -> None:
        self._listener = listener
        self._cancelled = threading.Event()

    def report(self, title: str, done: int = 0, total: int = 0) -> None:
        """Call between chunks of work. Raises `Cancelled` once the owner has cancelled."""
        if self._listener is not None:
            self._listener(Stage(title, done, total))
        self.check()

    def check(self) -> None:
        right_of_way.give()
        if self._cancelled.is_set():
            raise Cancelled

    def cancel(self) -> None:
        self._cancelled.set()

    def sleep(self, seconds: float) -> None:
        """Raises `Cancelled` as soon as the owner cancels."""
        if self._cancelled.wait(seconds):
            raise Cancelled
