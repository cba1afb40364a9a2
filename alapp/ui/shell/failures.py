"""The log file, and what the user sees when the app itself is at fault.

The log holds code locations and exception types only, since a message may quote the user's data.
"""

import faulthandler
import logging
import platform
import sys
import threading
import traceback
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal, qVersion
from PySide6.QtWidgets import QApplication

from alapp.core.errors import AlappError
from alapp.core.places import log_folder
from alapp.core.text import tr
from alapp.core.version import __version__
from alapp.ui.base import plain

_log = logging.getLogger(__name__)


def log_file() -> Path:
    return log_folder() / "alapp.log"


def start_log() -> None:
    handler = RotatingFileHandler(log_file(), maxBytes=1 << 20, backupCount=1, encoding="utf-8")
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    # Not the root logger: other libraries log file names.
    logger = logging.getLogger("alapp")
    logger.addHandler(handler)
    logger.setLevel(logging.INFO)
    faulthandler.enable((log_folder() / "crashes.log").open("a", encoding="utf-8"))
    versions = (__version__, platform.python_version(), qVersion(), platform.platform())
    _log.info("alapp %s, Python %s, Qt %s, %s", *versions)


def log_failure(error: BaseException) -> None:
    frames = "".join(traceback.format_tb(error.__traceback__))
    _log.error("%s\n%s", type(error).__qualname__, frames)


class FailureReporter(QObject):
    """Shows each unexpected error once, however often it repeats."""

    _caught = Signal(str)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._seen: set[tuple[str, ...]] = set()
        # Queued, since the error may come from another thread or from the middle of painting.
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        sys.excepthook = self.report
        threading.excepthook = lambda failure: self.report(
            failure.exc_type, failure.exc_value or failure.exc_type(), failure.exc_traceback
        )

    def report(self, kind: type[BaseException], error: BaseException, frames: TracebackType | None) -> None:
        if isinstance(error, AlappError):
            self._caught.emit(str(error))
            return
        place = (kind.__name__, *traceback.format_tb(frames)[-1:])
        if place in self._seen:
            return
        self._seen.add(place)
        log_failure(error)
        self._caught.emit(
            tr(
                "Something went wrong inside alapp ({cause}).\n\n"
                "Every answer that the window has accepted is saved. If it now misbehaves, close it and "
                "open your project again.\n\n"
                "The log holds the details, and none of your data: {log}",
                cause=kind.__name__,
                log=log_file(),
            )
        )

    def _show(self, message: str) -> None:
        plain.show_error(QApplication.activeWindow(), message)
