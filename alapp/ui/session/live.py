"""The open project as widgets see it: every change goes through it, and it signals what changed."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QWidget

from alapp.core.errors import AlappError, NotSaved
from alapp.core.text import tr
from alapp.core.values import Query
from alapp.jobs.priority import right_of_way
from alapp.jobs.progress import Progress
from alapp.project.project import Project
from alapp.ui.base import plain, tasks
from alapp.ui.session.clock import ActiveClock
from alapp.ui.session.pictures import PictureLoader

_POLL_DELAY_MS = 15


class LiveProject(QObject):
    changed = Signal()
    """Labels, classes, settings or the pool changed."""
    ranked = Signal()
    """Background work arrived: a ranking, features or chart data."""
    audit_changed = Signal()
    """An audit has started or ended, so whatever was kept of the model's predictions must be dropped."""
    progressed = Signal()
    """Only the status has changed."""
    failed = Signal(str)
    """Background work went wrong."""
    item_requested = Signal(int)
    """Any panel emits this to open an item in the label view."""
    labeling_requested = Signal()
    """Any panel emits this to go back to the questions."""
    results_requested = Signal()
    """Any panel emits this to show the shares."""
    grid_requested = Signal(object)
    """Any panel emits this, with an array of items, to open them in the grid."""
    reading_requested = Signal(object, object)
    """Any panel emits this, with items and a pattern of words to mark, to show them one by one."""
    similar_requested = Signal(int)
    """Any panel emits this to list the items most like one."""
    announced = Signal(str)
    """Any panel emits this to show a passing sentence in the status bar."""

    def __init__(self, project: Project, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.project = project
        self.clock = ActiveClock(self)
        self.pictures = PictureLoader(project.items.picture, 192, self, project.items.page_count)
        self.thumbnails = PictureLoader(project.items.picture, 96, self)
        self.last_write_failed = False
        self._news = False
        self._pool = project.data.pool
        self._ranking = project.model.revision
        self._hidden = project.model.hidden
        self._poll_soon = tasks.Deferred(self, self._poll, _POLL_DELAY_MS)
        self.changed.connect(self._check_pictures)
        self.changed.connect(self.check_audit)
        project.go_live(self._poll_soon.wake)
        self._poll_soon.ask()

    def follow(self, refresh: Callable[[], object]) -> None:
        """Call `refresh` after every change and every ranking."""
        self.changed.connect(refresh)
        self.ranked.connect(refresh)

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
            return tasks.run_task(parent, title, work)
        finally:
            if not self.project.closed:
                self.changed.emit()
                self._poll_soon.ask()

    def next(self, count: int) -> list[Query]:
        """As `Project.next`, but what its polling takes in is still announced."""
        if self.project.poll():
            self._news = True
            self._poll_soon.ask()
        queries = self.project.next(count)
        self.check_audit()
        return queries

    def check_audit(self) -> None:
        """Call after asking the project for questions, which may start an audit."""
        before, self._hidden = self._hidden, self.project.model.hidden
        if before is not self._hidden and not np.array_equal(before, self._hidden):
            self.audit_changed.emit()

    def may_spend(self, parent: QWidget, items: list[int]) -> bool:
        """Asks before many answers at once go over the budget."""
        if self.project.costs.affordable(items) == len(items):
            return True
        return plain.confirm(parent, tr("These answers go over the budget. Save them anyway?"), tr("Save"))

    def detach(self) -> None:
        """Leaves the project open."""
        self.blockSignals(True)
        tasks.end_deliveries(self.parent() or self)
        self.pictures.close()
        self.thumbnails.close()

    def close(self, parent: QWidget | None = None) -> None:
        self.detach()
        tasks.run_task(parent, tr("Closing the project"), lambda _: self.project.close())

    def _poll(self) -> None:
        if self.project.closed:
            return
        with right_of_way.claimed():
            news, self._news = self.project.poll() or self._news, False
        self.check_audit()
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
