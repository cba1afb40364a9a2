"""Qt's side of `jobs.background`. A job takes a `Progress` and touches no widget."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import closing, contextmanager
from functools import cache, partial

from PySide6.QtCore import QCoreApplication, QEventLoop, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget
from shiboken6 import isValid

from alapp.core.errors import AlappError, Cancelled
from alapp.core.text import tr
from alapp.jobs.background import Background, Worker
from alapp.jobs.parallel import WORKER_NICENESS, lower_priority
from alapp.jobs.priority import right_of_way
from alapp.jobs.progress import Progress, Stage
from alapp.ui.base import plain
from alapp.ui.base.layouts import vbox

_QUIET_MS = 400
_PAINT_MS = 30
_TURN_MS = 2
_PROGRESS_MS = 15


class _Dispatcher(QObject):
    """Delivers the mailbox on the UI thread. It outlives every view, so workers may emit its signals."""

    woken = Signal()
    task_ended = Signal()

    def __init__(self) -> None:
        super().__init__(QCoreApplication.instance())
        self.holds = 0
        self.mailbox = Background()
        self.mailbox.on_news.append(self.woken.emit)
        self.woken.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def _deliver(self) -> None:
        if not self.holds:
            self.mailbox.poll()


_dispatcher = cache(_Dispatcher)


@contextmanager
def hold_deliveries() -> Iterator[None]:
    """Job results and `Deferred` calls wait, while a task has the project or a view is half built."""
    _dispatcher().holds += 1
    try:
        yield
    finally:
        _dispatcher().holds -= 1
        _dispatcher().woken.emit()


def end_deliveries(owner: QObject) -> None:
    """For all that is under `owner`, which Qt deletes only some time after its project has closed."""
    for job in owner.findChildren(BackgroundJob):
        job.cancel()
    for call in owner.findChildren(Deferred):
        call.blockSignals(True)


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
    outcome: Future[T] = Future()
    worker = Worker(_dispatcher().mailbox, initializer=partial(lower_priority, WORKER_NICENESS))
    with hold_deliveries(), closing(worker):
        # Paint first: beside the job it would take twice as long.
        repaint()
        # With the dialog's `Progress`, since a job that ends in spite of Cancel must still give its result.
        dialog.wait(worker.submit(lambda _: _settle(outcome, job, dialog.progress), lambda _: None))
        worker.wait()
    dialog.deleteLater()
    return outcome.result()


def _settle[T](outcome: Future[T], job: Callable[[Progress], T], progress: Progress) -> Future[T]:
    """Keeps the job's error for its caller. `Worker` would report it as a failure of the project."""
    try:
        outcome.set_result(job(progress))
    except Exception as error:
        outcome.set_exception(error)
    return outcome


def repaint() -> None:
    """Lets the window repaint and answer the system between the steps of a long build. Input waits."""
    QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)


def show_stage(bar: QProgressBar, stage: Stage) -> None:
    """In thousandths, since a bar's 32-bit range cannot count a large file's bytes."""
    bar.setMaximum(1000 if stage.total else 0)
    bar.setValue(1000 * stage.done // stage.total if stage.total else 0)


def after_painting(owner: QObject, refresh: Callable[[], None]) -> Callable[[], None]:
    """A way to ask for `refresh` that lets the next item be painted first. A burst gives one refresh."""
    return _Refresh(owner, refresh).ask


class Deferred(QTimer):
    """A single-shot timer that obeys `hold_deliveries`, so its action may use the project."""

    def __init__(self, owner: QObject, action: Callable[[], object], delay_ms: int = 0) -> None:
        super().__init__(owner, singleShot=True, interval=delay_ms)
        self._action = action
        self._mailbox = _dispatcher().mailbox
        self._is_woken = False
        self.timeout.connect(self.run)

    def ask(self) -> None:
        """Unlike `start`, it does not put off a call that is already due."""
        if not self.isActive():
            self.start()

    def wake(self) -> None:
        """As `ask`, from any thread. It makes no call to Qt, which may have deleted the timer."""
        if not self._is_woken:
            self._is_woken = True
            self._post(self.ask)

    def run(self) -> None:
        """At once, or as soon as deliveries resume."""
        if _dispatcher().holds:
            self._post(self.run)
        elif not self.signalsBlocked():
            self._is_woken = False
            self._action()

    def _post(self, method: Callable[[], None]) -> None:
        self._mailbox.post(lambda: method() if isValid(self) else None)


class _Refresh(Deferred):
    """Those that fall due together take turns, so that a key waits for one of them at most."""

    _turn_is_taken = False

    def ask(self) -> None:
        if not self.isActive() or self.interval() == _TURN_MS:
            self.start(_PAINT_MS)

    def run(self) -> None:
        if _Refresh._turn_is_taken:
            self.start(_TURN_MS)
            return
        _Refresh._turn_is_taken = True
        QTimer.singleShot(_TURN_MS, _Refresh._free_turn)
        with right_of_way.claimed():
            super().run()

    @staticmethod
    def _free_turn() -> None:
        _Refresh._turn_is_taken = False


class BackgroundJob(QObject):
    """Runs jobs while the user carries on. A new job cancels the last one, whose result is dropped."""

    progressed = Signal(object)
    finished = Signal(object)
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.running = False
        report = Deferred(self, self._report, _PROGRESS_MS)
        worker = Worker(_dispatcher().mailbox, on_stage=lambda _: report.wake(), initializer=lower_priority)
        self._worker = worker
        self.destroyed.connect(lambda: worker.close())

    def start(self, job: Callable[[Progress], object]) -> None:
        self.cancel()
        self.running = True
        self._worker.submit(partial(_settle, Future[object](), job), self._deliver)

    def cancel(self) -> None:
        self.running = False
        self._worker.cancel()

    def _report(self) -> None:
        if self.running and (stage := self._worker.stage) is not None:
            self.progressed.emit(stage)

    def _deliver(self, outcome: Future[object]) -> None:
        self.running = False
        if isinstance(error := outcome.exception(), AlappError):
            self.failed.emit(str(error))
        else:
            self.finished.emit(outcome.result())


class _ProgressDialog(QDialog):
    def __init__(self, parent: QWidget | None, title: str) -> None:
        super().__init__(parent, modal=True)
        self.setWindowTitle(title)
        self.setMinimumWidth(420)
        self._stage = Stage(title)
        self.progress = Progress(self._remember)
        self._text = plain.ElidedLabel()
        self._bar = plain.progress_bar(title)
        self._cancel = plain.button(tr("Cancel"), self.reject)
        layout = vbox(self._text, self._bar, on=self, margins=(20, 20, 20, 16), gap=12)
        layout.addWidget(self._cancel, alignment=Qt.AlignmentFlag.AlignRight)

    def wait(self, future: Future[None]) -> None:
        loop = QEventLoop(self)
        _dispatcher().task_ended.connect(loop.quit, Qt.ConnectionType.QueuedConnection)
        future.add_done_callback(lambda _: _dispatcher().task_ended.emit())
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
