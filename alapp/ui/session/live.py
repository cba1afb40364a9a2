"""The open project as widgets see it: one door for changes, and signals for what changed."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication, QWidget

from alapp.core.errors import AlappError, NotSaved
from alapp.core.text import tr
from alapp.core.values import Query
from alapp.jobs.priority import right_of_way
from alapp.jobs.progress import Progress
from alapp.ui.base import plain, tasks
from alapp.ui.session.clock import ActiveClock
from alapp.ui.session.pictures import PictureLoader

if TYPE_CHECKING:
    from alapp.project.project import Project

_POLL_DELAY_MS = 15


class LiveProject(QObject):
    changed = Signal()
    """Labels, classes, settings or the pool changed."""
    ranked = Signal()
    """Background work arrived: a ranking, features or chart data."""
    progressed = Signal()
    """Only the status has changed."""
    failed = Signal(str)
    """Background work went wrong."""
    item_requested = Signal(int)
    """Any panel emits this to open an item in the label view."""
    grid_requested = Signal(object)
    """Any panel emits this, with an array of items, to open them in the grid."""
    similar_requested = Signal(int)
    """Any panel emits this to list the items most like one."""
    announced = Signal(str)
    """Any panel emits this to show a passing sentence in the status bar."""
    _woken = Signal()

    def __init__(self, project: Project, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.project = project
        self.clock = ActiveClock(self)
        self.pictures = PictureLoader(project.items.picture, 192, self, project.items.page_count)
        self.thumbnails = PictureLoader(project.items.picture, 96, self)
        self.last_write_failed = False
        self.paused = False
        """Another thread has the project, or it is closed."""
        self._news = False
        self._waking = threading.Lock()
        self._closed = False
        self._pool = project.data.pool
        self._ranking = project.model.revision
        self._poll_timer = QTimer(self, singleShot=True, interval=_POLL_DELAY_MS)
        self._poll_timer.timeout.connect(self._poll)
        self._woken.connect(self._schedule_poll, Qt.ConnectionType.QueuedConnection)
        self.changed.connect(self._check_pictures)
        project.go_live(self._wake)
        self._schedule_poll()

    def attempt(self, action: Callable[[], object]) -> bool:
        """Make a quick change. If it is refused or not saved, the user is told and the result is false."""
        try:
            action()
        except AlappError as error:
            self.last_write_failed |= isinstance(error, NotSaved)
            self.progressed.emit()
            plain.show_error(QApplication.activeWindow(), str(error))
            return False
        self.last_write_failed = False
        self.changed.emit()
        return True

    def run_task[T](self, parent: QWidget | None, title: str, job: Callable[[Progress], T]) -> T | None:
        """As `tasks.run_task`, for a job that uses the project, which only one thread may do at a time."""

        def work(progress: Progress) -> T:
            result = job(progress)
            if not self.project.closed:
                self.project.warm_up()
            return result

        try:
            with self.pause():
                return tasks.run_task(parent, title, work)
        finally:
            if not self.paused:
                self.changed.emit()

    @contextmanager
    def pause(self) -> Iterator[None]:
        """Background results wait, even while the event loop turns."""
        was_paused, self.paused = self.paused, True
        try:
            yield
        finally:
            self.paused = was_paused or self.project.closed
            if not self.paused:
                self._schedule_poll()

    def next(self, count: int) -> list[Query]:
        """As `Project.next`, but what its polling takes in is still announced."""
        if self.project.poll():
            self._news = True
            self._schedule_poll()
        return self.project.next(count)

    def close(self, parent: QWidget | None = None) -> None:
        self.paused = True
        with self._waking:
            self._closed = True
        self.blockSignals(True)
        self.pictures.close()
        self.thumbnails.close()
        tasks.run_task(parent, tr("Closing the project"), lambda _: self.project.close())

    def _wake(self) -> None:
        """On a worker's thread, which must not emit while this object is being deleted."""
        with self._waking:
            if not self._closed:
                self._woken.emit()

    def _schedule_poll(self) -> None:
        if not self._poll_timer.isActive():
            self._poll_timer.start()

    def _poll(self) -> None:
        if self.paused or self.project.closed:
            return
        with right_of_way.claimed():
            news, self._news = self.project.poll() or self._news, False
        ranking, self._ranking = self._ranking, self.project.model.revision
        if self.project.data.pool.index is not self._pool.index:
            self.changed.emit()
        if news or ranking != self._ranking:
            self.ranked.emit()
        self.progressed.emit()
        if (failure := self.project.take_failure()) is not None:
            self.failed.emit(str(failure))
        for sentence in self.project.take_news():
            self.failed.emit(sentence)

    def _check_pictures(self) -> None:
        before, self._pool = self._pool, self.project.data.pool
        decoded_anew = before.image_settings != self._pool.image_settings
        if decoded_anew or before.index is not self._pool.index:
            self.pictures.forget(only_failures=not decoded_anew)
            self.thumbnails.forget(only_failures=not decoded_anew)
