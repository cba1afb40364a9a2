import gc
import sys

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QMessageBox

import alapp
from alapp.jobs.parallel import window_is_open
from alapp.ui.base import application, theme
from alapp.ui.session.live import LiveProject
from alapp.ui.shell.main_window import MainWindow
from tests.samples import COLOURS, blob_table, colour_images
from tests.ui.user import User


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown():
    try:
        return (yield)
    finally:
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture(scope="module", autouse=True)
def as_in_the_app(qapp):
    """Threads give way and garbage is collected as in the app. It is undone for the other layers' tests."""
    interval = sys.getswitchinterval()
    collector = application.keep_responsive(qapp)
    yield
    collector.stop()
    window_is_open.clear()
    sys.setswitchinterval(interval)
    gc.collect()
    gc.enable()


@pytest.fixture(scope="session", autouse=True)
def themed(qapp):
    theme.follow_system()


class Messages(list):
    """The text of each message box shown. Set `accept` to false to cancel the questions among them."""

    accept = True


@pytest.fixture(autouse=True)
def messages(monkeypatch):
    shown = Messages()

    def answer(box):
        shown.append(box.text())
        if button := box.defaultButton() if shown.accept else box.escapeButton():
            button.click()

    monkeypatch.setattr(QMessageBox, "exec", answer)
    return shown


@pytest.fixture
def show(qtbot):
    """Call with a widget to have it shown now and closed after the test."""

    def shown(widget):
        qtbot.addWidget(widget)
        widget.show()
        return widget

    return shown


@pytest.fixture
def make_live(qtbot, tmp_path):
    """Call with `Project.create`'s source and options. Returns a `LiveProject` with its features ready."""
    opened = []

    def make(source, **options):
        project = alapp.Project.create(tmp_path / f"live{len(opened)}.alapp", source, **options)
        project.wait()
        opened.append(LiveProject(project))
        return opened[-1]

    yield make
    for live in opened:
        live.close()


@pytest.fixture
def table_live(make_live, tmp_path):
    """A live project on 120 rows in classes a, b and c, and the true class of each key."""
    truth = blob_table(tmp_path / "blobs.csv")
    return make_live(tmp_path / "blobs.csv", classes=["a", "b", "c"]), truth


@pytest.fixture
def image_live(make_live, tmp_path):
    """A live project on 60 red, green and blue pictures, and the true class of each key."""
    truth = colour_images(tmp_path / "pictures")
    return make_live(tmp_path / "pictures", classes=list(COLOURS)), truth


@pytest.fixture
def window(qtbot):
    """The real main window, on its welcome screen."""
    window = MainWindow()
    window.resize(1366, 730)
    with qtbot.waitExposed(window):
        window.show()
    with qtbot.waitActive(window):
        window.activateWindow()
    yield window
    window.close_project()
    window.close()
    window.deleteLater()


@pytest.fixture
def user(qtbot, window, tmp_path):
    return User(qtbot, window, tmp_path)
