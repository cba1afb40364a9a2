"""Marks the repeats of a held key that Qt misses.

X11 sends a repeat as a release and a press with one timestamp. Qt notices only if both are already in its
queue, so on a busy machine a held key would label item after item.
"""

from PySide6.QtCore import QCoreApplication, QEvent, QObject
from PySide6.QtGui import QKeyEvent

_SAME_MOMENT_MS = 1


class HeldKeys(QObject):
    """Install it as an event filter on a `QWindow`."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._released = (0, 0)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or not event.nativeScanCode():
            return False
        if event.type() == QEvent.Type.KeyRelease:
            self._released = (event.nativeScanCode(), event.timestamp())
            return False
        code, time = self._released
        if (
            event.isAutoRepeat()
            or code != event.nativeScanCode()
            or abs(event.timestamp() - time) > _SAME_MOMENT_MS
        ):
            return False
        if event.type() == QEvent.Type.KeyPress:
            repeat = QKeyEvent(event.type(), event.key(), event.modifiers(), event.text(), True)
            QCoreApplication.sendEvent(watched, repeat)
        # An accepted `ShortcutOverride` keeps the key from the menus.
        event.accept()
        return True
