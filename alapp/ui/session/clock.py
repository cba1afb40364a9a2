"""The time that a person really spends, without idle spells or time in other windows."""

import time
from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget

IDLE_AFTER_SECONDS = 60.0
_INPUT = {QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress, QEvent.Type.MouseMove, QEvent.Type.Wheel}


class ActiveClock(QObject):
    """Install it as an event filter on a `QWindow`, which sees all of that window's input."""

    def __init__(self, parent: QObject | None = None, now: Callable[[], float] = time.monotonic) -> None:
        super().__init__(parent)
        self._now = now
        self._last_sign = now()
        self._focused = True
        self._seconds = 0.0
        self._off_the_clock: list[QWidget] = []

    def stop_in(self, view: QWidget) -> None:
        """For a view in which nothing is answered, so that its time is not charged to the next answer."""
        self._off_the_clock.append(view)

    def take(self) -> float:
        """The active seconds since the last call, so that no second is counted twice."""
        self._count()
        seconds, self._seconds = self._seconds, 0.0
        return seconds

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in _INPUT:
            self._count()
        elif kind in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self._count()
            self._focused = kind == QEvent.Type.FocusIn
        return False

    def _count(self) -> None:
        now = self._now()
        if self._focused and not any(view.isVisible() for view in self._off_the_clock):
            self._seconds += min(now - self._last_sign, IDLE_AFTER_SECONDS)
        self._last_sign = now
