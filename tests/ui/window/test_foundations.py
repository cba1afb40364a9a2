import logging
import threading
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QColor, QTextDocumentFragment
from PySide6.QtWidgets import QApplication

from alapp.core.errors import AlappError
from alapp.ui import failures, plain, system_libraries, tasks, theme
from alapp.ui.clock import IDLE_AFTER_SECONDS, ActiveClock


def test_the_clock_leaves_out_idle_and_unfocused_time():
    now = [0.0]
    clock = ActiveClock(now=lambda: now[0])

    def after(seconds, kind):
        now[0] += seconds
        clock.eventFilter(clock, QEvent(kind))

    after(3, QEvent.Type.FocusOut)
    after(500, QEvent.Type.FocusIn)
    after(2, QEvent.Type.KeyPress)
    assert (clock.take(), clock.take()) == (5, 0)
    after(600, QEvent.Type.KeyPress)
    assert clock.take() == IDLE_AFTER_SECONDS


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


def test_a_tooltip_shows_markup_as_text():
    assert QTextDocumentFragment.fromHtml(plain.tooltip("<b>a</b> & b")).toPlainText() == "<b>a</b> & b"


def test_an_unexpected_error_is_shown_once_and_logged_without_its_text(qtbot, messages, caplog):
    reporter, secret = failures.FailureReporter(), "-".join(("patient", "17"))
    with caplog.at_level(logging.ERROR):
        for _ in range(2):
            try:
                {}[secret]
            except KeyError as error:
                reporter.report(KeyError, error, error.__traceback__)
    qtbot.waitUntil(lambda: bool(messages))
    [message] = messages
    assert "is saved" in message and str(failures.log_file()) in message
    assert "KeyError" in caplog.text and secret not in caplog.text + message


@pytest.mark.parametrize(
    ("library", "package"),
    [
        ("libxcb-cursor.so.0", "libxcb-cursor0"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
        ("libEGL.so.1", "libegl1"),
        ("libdbus-1.so.3", "libdbus-1-3"),
        ("libglib-2.0.so.0", "libglib2.0-0"),
    ],
)
def test_a_missing_library_is_named_with_its_package(library, package):
    advice = system_libraries.advice(f"{library}: cannot open shared object file: No such file or directory")
    assert library in advice and advice.endswith(f"apt install {package}")


def test_on_windows_the_encoders_runtime_loads_before_qt_and_may_fail(monkeypatch):
    wanted = []

    def fail(name):
        wanted.append(name)
        raise ImportError(name)

    monkeypatch.setattr(system_libraries, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(system_libraries, "importlib", SimpleNamespace(import_module=fail))
    system_libraries.check()
    assert wanted == ["onnxruntime"]


def test_the_theme_follows_the_system_unless_one_is_preferred(qapp):
    system_turns = qapp.styleHints().colorSchemeChanged.emit
    try:
        system_turns(Qt.ColorScheme.Dark)
        assert qapp.palette().window().color().name() == theme.DARK.window
        theme.prefer("light")
        system_turns(Qt.ColorScheme.Dark)
        assert theme.colours() is theme.LIGHT
    finally:
        theme.prefer("")


@pytest.mark.parametrize("scheme", [theme.LIGHT, theme.DARK])
def test_text_has_enough_contrast(scheme):
    def luminance(colour):
        linear = [
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(colour).getRgbF()[:3]
        ]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    inks = (scheme.text, scheme.muted, scheme.accent, scheme.warning, scheme.good)
    pairs = [(ink, paper) for ink in inks for paper in (scheme.window, scheme.surface)]
    for pair in (*pairs, (scheme.on_accent, scheme.accent)):
        darker, lighter = sorted(map(luminance, pair))
        assert lighter / darker >= 4.5, pair
