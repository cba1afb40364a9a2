"""Shows how far a view's background work is, once it has taken long enough to notice."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from alapp.core.text import tr
from alapp.jobs.progress import Stage
from alapp.ui.base import plain
from alapp.ui.base.layouts import hbox
from alapp.ui.base.tasks import BackgroundJob, show_stage

_CHECK_MS = 300


class JobProgress(QWidget):
    cancelled = Signal()

    def __init__(self, *jobs: BackgroundJob) -> None:
        super().__init__()
        self._jobs = jobs
        self._title = plain.label(role="muted")
        self._bar = plain.progress_bar(tr("Progress"), 120)
        self.cancel_button = plain.side_button(tr("Cancel"), self._cancel)
        hbox(self._title, self._bar, self.cancel_button, on=self)
        self._timer = QTimer(self, interval=_CHECK_MS)
        self._timer.timeout.connect(self._check)
        for job in jobs:
            job.progressed.connect(self._show_stage)
        self.hide()

    def _show_stage(self, stage: Stage) -> None:
        self._title.setText(stage.title)
        show_stage(self._bar, stage)
        if not self._timer.isActive():
            self._timer.start()

    def _check(self) -> None:
        self.setVisible(running := any(job.running for job in self._jobs))
        if not running:
            self._timer.stop()

    def _cancel(self) -> None:
        for job in self._jobs:
            job.cancel()
        self._check()
        self.cancelled.emit()
