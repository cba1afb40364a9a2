"""Long jobs, kept off the UI thread. A job takes a `Progress` and touches no widget."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from PySide6.QtCore import QCoreApplication, QEventLoop, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QDialog, QProgressBar, QVBoxLayout, QWidget

from alapp.core.errors import AlappError, Cancelled
from alapp.core.text import tr
from alapp.jobs.memory import tidy_up
from alapp.jobs.parallel import WORKER_NICENESS, lower_priority
from alapp.jobs.priority import right_of_way
from alapp.jobs.progress import Progress, Stage
from alapp.ui.base import plain

_QUIET_MS = 400
_PAINT_MS = 30
_TURN_MS = 2
_LOOK_MS = 15
_waited_for: set[Future[Any]] = set()
"""While the user waits for a job, the project may be in that job's hands, so no timer here may read it."""


def run_task[T](parent: QWidget | None, title: str, job: Callable[[Progress], T]) -> T | None:
    """Run `job` while the user waits. `None` means that it was cancelled, or failed and the user was told."""
    try:
        return wait_for(parent, title, job)
    except Cancelled:
        return None
    except AlappError as error:
        plain.show_error(parent, str(error))
        return None


def wait_for[T](parent: QWidget | None, title: str, job: Callable[[Progress], T]) -> T:
    """As `run_task`, but raises what the job raised. A quick job shows no dialog."""
    dialog = _ProgressDialog(parent, title)
    # What is due to be painted takes twice as long beside the job.
    repaint()
    with ThreadPoolExecutor(1, "alapp-task", lower_priority, (WORKER_NICENESS,)) as thread:
        future = thread.submit(tidy_up()(job), dialog.progress)
        _waited_for.add(future)
        try:
            dialog.wait(future)
        finally:
            _waited_for.remove(future)
    dialog.deleteLater()
    return future.result()


def repaint() -> None:
    """Lets the window repaint and answer the system between the steps of a long build. Input waits."""
    QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)


def show_stage(bar: QProgressBar, stage: Stage) -> None:
    """In thousandths, since a bar's 32-bit range cannot count a large file's bytes."""
    bar.setMaximum(1000 if stage.total else 0)
    bar.setValue(1000 * stage.done // stage.total if stage.total else 0)


def after_painting(owner: QObject, refresh: Callable[[], None]) -> Callable[[], None]:
    """A way to ask for `refresh` that lets the next item be painted first. A burst gives one refresh."""
    return _PutOff(owner, refresh).ask


class _PutOff(QTimer):
    """Those that fall due together take turns, so that a key waits for one of them at most."""

    _turn_is_taken = False

    def __init__(self, owner: QObject, refresh: Callable[[], None]) -> None:
        super().__init__(owner, singleShot=True)
        self._refresh = refresh
        self.timeout.connect(self._fire)

    def ask(self) -> None:
        if not self.isActive() or self.interval() == _TURN_MS:
            self.start(_PAINT_MS)

    def _fire(self) -> None:
        if _waited_for:
            self.start(_PAINT_MS)
        elif _PutOff._turn_is_taken:
            self.start(_TURN_MS)
        else:
            _PutOff._turn_is_taken = True
            QTimer.singleShot(_TURN_MS, _PutOff._free_turn)
            with right_of_way.claimed():
                self._refresh()

    @staticmethod
    def _free_turn() -> None:
        _PutOff._turn_is_taken = False


class BackgroundJob(QObject):
    """Runs jobs while the user carries on. A new job cancels the last one, whose result is dropped.

    The job's thread never touches this object, which may be deleted under it: a timer looks for news instead.
    """

    progressed = Signal(object)
    finished = Signal(object)
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._thread = ThreadPoolExecutor(1, "alapp-job", lower_priority)
        self._run: _Run | None = None
        self._timer = QTimer(self, interval=_LOOK_MS)
        self._timer.timeout.connect(self._look)

    @property
    def running(self) -> bool:
        return self._run is not None

    def start(self, job: Callable[[Progress], object]) -> None:
        self.cancel()
        self._run = _Run(self._thread, job)
        self.destroyed.connect(self._run.progress.cancel)
        self._timer.start()

    def cancel(self) -> None:
        if (run := self._run) is not None:
            self._release(run)
            run.future.cancel()
            run.progress.cancel()

    def _release(self, run: _Run) -> None:
        self._run = None
        self._timer.stop()
        self.destroyed.disconnect(run.progress.cancel)

    def _look(self) -> None:
        if (run := self._run) is None or _waited_for:
            return
        if not run.future.done():
            if run.stages:
                self.progressed.emit(run.stages.pop())
            return
        self._release(run)
        try:
            result = run.future.result()
        except AlappError as error:
            self.failed.emit(str(error))
        else:
            self.finished.emit(result)


class _Run:
    def __init__(self, thread: ThreadPoolExecutor, job: Callable[[Progress], object]) -> None:
        self.stages: deque[Stage] = deque(maxlen=1)
        self.progress = Progress(self.stages.append)
        self.future = thread.submit(tidy_up()(job), self.progress)


class _ProgressDialog(QDialog):
    _ended = Signal()

    def __init__(self, parent: QWidget | None, title: str) -> None:
        super().__init__(parent, modal=True)
        self.setWindowTitle(title)
        self.setMinimumWidth(420)
        self._stage = Stage(title)
        self.progress = Progress(self._remember)
        self._text = plain.ElidedLabel()
        self._bar = QProgressBar()
        self._bar.setAccessibleName(title)
        self._cancel = plain.button(tr("Cancel"), self.reject)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(20, 20, 20, 16)
        layout.setSpacing(12)
        layout.addWidget(self._text)
        layout.addWidget(self._bar)
        layout.addWidget(self._cancel, alignment=Qt.AlignmentFlag.AlignRight)

    def wait(self, future: Future[Any]) -> None:
        loop = QEventLoop(self)
        self._ended.connect(loop.quit, Qt.ConnectionType.QueuedConnection)
        future.add_done_callback(lambda _: self._ended.emit())
        timer = QTimer(self, interval=_QUIET_MS)
        timer.timeout.connect(loop.quit)
        timer.start()
        loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        timer.setInterval(100)
        while not future.done():
            self._text.setText(self._stage.title if self._cancel.isEnabled() else tr("Stopping…"))
            show_stage(self._bar, self._stage)
            self.show()
            if loop.exec() < 0:  # The application is quitting, so no loop will run again.
                self.progress.cancel()
                break
        timer.stop()
        self.hide()

    def reject(self) -> None:
        """Stay open until the job has really stopped."""
        self._cancel.setEnabled(False)
        self.progress.cancel()

    def _remember(self, stage: Stage) -> None:
        self._stage = stage
