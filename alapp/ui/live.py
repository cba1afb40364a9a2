"""The open project as widgets see it: one door for changes, and signals for what changed."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication, QWidget

from alapp.core.errors import AlappError
from alapp.core.progress import Progress
from alapp.ui import plain, tasks
from alapp.ui.clock import ActiveClock
from alapp.ui.pictures import PictureLoader

if TYPE_CHECKING:
    from alapp.project.project import Project

T = TypeVar("T")
_POLL_DELAY_MS = 15


class LiveProject(QObject):
    changed = Signal()
    """Labels, classes, settings or the pool changed."""
    ranked = Signal()
    """Background work arrived: a ranking, features or chart data."""
    progressed = Signal()
    failed = Signal(str)
    item_requested = Signal(int)
    """Any panel emits this to open an item in the label view."""
    grid_requested = Signal(object)
    """Any panel emits this, with an array of items, to open them in the grid."""
    announced = Signal(str)
    """Any panel emits this to show a passing sentence in the status bar."""
    _woken = Signal()

    def __init__(self, project: "Project", parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.project = project
        self.clock = ActiveClock(self)
        self.pictures = PictureLoader(lambda *request: project.items.picture(*request), 192, self)
        self.thumbnails = PictureLoader(lambda *request: project.items.picture(*request), 96, self)
        self._paused = False
        self._poll_timer = QTimer(self, singleShot=True, interval=_POLL_DELAY_MS)
        self._poll_timer.timeout.connect(self._poll)
        self._woken.connect(self._schedule_poll, Qt.ConnectionType.QueuedConnection)
        project.subscribe(self._woken.emit)
        project.go_live()
        self._schedule_poll()

    def attempt(self, action: Callable[[], object]) -> bool:
        """Make a quick change. If it is refused or not saved, the user is told and the result is false."""
        try:
            action()
        except AlappError as error:
            plain.show_error(QApplication.activeWindow(), str(error))
            return False
        self.changed.emit()
        return True

    def run_task(self, parent: QWidget | None, title: str, job: Callable[[Progress], T]) -> T | None:
        """As `tasks.run_task`, for a job that uses the project, which only one thread may do at a time."""
        was_paused, self._paused = self._paused, True
        try:
            return tasks.run_task(parent, title, job)
        finally:
            self._paused = was_paused
            self._schedule_poll()
            self.changed.emit()

    def close(self) -> None:
        self._paused = True
        self.blockSignals(True)
        self.pictures.close()
        self.thumbnails.close()
        self.project.close()

    def _schedule_poll(self) -> None:
        if not self._poll_timer.isActive():
            self._poll_timer.start()

    def _poll(self) -> None:
        if not self._paused and self.project.poll():
            self.ranked.emit()
