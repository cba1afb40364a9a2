import threading

import pytest
import shiboken6
from PySide6.QtCore import QMetaObject, QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication

from alapp.core.errors import AlappError
from alapp.ui.base import tasks


def test_a_task_runs_off_the_ui_thread_and_its_error_is_shown(qtbot, messages):
    def refuse(_progress):
        raise AlappError("Not a table.")

    assert tasks.run_task(None, "Job", lambda _: threading.current_thread()) is not threading.main_thread()
    assert tasks.run_task(None, "Job", refuse) is None and messages == ["Not a table."]
    with pytest.raises(ZeroDivisionError):
        tasks.run_task(None, "Job", lambda _: 1 / 0)


def test_a_long_task_can_be_cancelled(qtbot):
    def endless(progress):
        while not threading.Event().wait(0.01):
            progress.report("Working", 1, 2**40)

    timer = QTimer(interval=20)
    timer.timeout.connect(lambda: (dialog := QApplication.activeModalWidget()) and dialog.reject())
    timer.start()
    assert tasks.run_task(None, "Job", endless) is None
    timer.stop()


def test_only_the_newest_background_job_reports(qtbot):
    owner, results = QObject(), []
    job = tasks.BackgroundJob(owner)
    job.finished.connect(results.append)
    job.start(lambda _: "old")
    job.start(lambda _: "new")
    qtbot.waitUntil(lambda: not job.running)
    assert results == ["new"]


def test_deleting_its_owner_stops_a_background_job(qtbot):
    owner, stopped = QObject(), threading.Event()

    def endless(progress):
        try:
            while not stopped.wait(0.001):
                progress.report("Working")
        finally:
            stopped.set()

    job = tasks.BackgroundJob(owner)
    with qtbot.waitSignal(job.progressed):
        job.start(endless)
    owner.deleteLater()
    qtbot.waitUntil(stopped.is_set)


def test_nothing_that_was_put_off_runs_while_a_task_may_have_the_project(qtbot):
    owner, ran, looked = QObject(), [], threading.Event()
    job = tasks.BackgroundJob(owner)
    job.finished.connect(ran.append)
    job.start(lambda _: "result")
    tasks.after_painting(owner, lambda: ran.append("refresh"))()
    # Timers fire in the order in which they are due, so the other two have had their turn by then.
    QTimer.singleShot(150, owner, looked.set)
    assert tasks.run_task(None, "Job", lambda _: (looked.wait(), [*ran])) == (True, [])
    qtbot.waitUntil(lambda: set(ran) == {"result", "refresh"})


def test_the_event_loop_turns_between_refreshes_that_fall_due_together(qtbot):
    owner, ran = QObject(), []

    def refresh():
        ran.append("refresh")
        QMetaObject.invokeMethod(marker, "timeout", Qt.ConnectionType.QueuedConnection)

    marker = QTimer(owner)
    marker.timeout.connect(lambda: ran.append("event"))
    for _ in range(3):
        tasks.after_painting(owner, refresh)()
    qtbot.waitUntil(lambda: len(ran) == 6)
    assert ran == ["refresh", "event"] * 3


def test_nothing_is_delivered_once_the_project_has_closed(qtbot):
    closed, still_open, ran = QObject(), QObject(), []
    job = tasks.BackgroundJob(closed)
    job.finished.connect(ran.append)
    with tasks.hold_deliveries():
        job.start(lambda _: "result")
        tasks.Deferred(closed, lambda: ran.append("closed")).run()
        tasks.Deferred(still_open, lambda: ran.append("open")).run()
        tasks.end_deliveries(closed)
    qtbot.waitUntil(lambda: bool(ran))
    assert ran == ["open"] and not job.running


def test_a_worker_may_wake_a_timer_that_has_been_deleted(qtbot):
    owner, other, ran = QObject(), QObject(), []
    gone, kept = (
        tasks.Deferred(owner, lambda: ran.append("gone")),
        tasks.Deferred(other, lambda: ran.append("kept")),
    )
    shiboken6.delete(owner)
    tasks.run_task(None, "Job", lambda _: (gone.wake(), kept.wake()))
    qtbot.waitUntil(lambda: ran == ["kept"])
