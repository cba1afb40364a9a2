import subprocess
import sys
import weakref

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

import alapp
from alapp.core.places import data_folder, projects_folder
from alapp.ui.base import preferences
from alapp.ui.exporting.dialog import ExportDialog
from alapp.ui.importing.dialog import ImportDialog
from alapp.ui.selftest import run
from alapp.ui.shell.main_window import MainWindow
from tests.samples import blob_table, colour_images, read_csv


def fill_in(window, kind, field, text):
    """Once a dialog of this kind is up, type into one of its fields and press Enter."""

    def type_when_shown():
        if isinstance(dialog := QApplication.activeModalWidget(), kind):
            timer.stop()
            field(dialog).selectAll()
            QTest.keyClicks(field(dialog), text)
            QTest.keyClick(field(dialog), Qt.Key.Key_Return)

    timer = QTimer(window, interval=10)
    timer.timeout.connect(type_when_shown)
    timer.start()


def drop(window, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    rest = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(window, QDragEnterEvent(QPointF(50, 50), *rest))
    QApplication.sendEvent(window, QDropEvent(QPointF(50, 50), *rest))


def button(window, name):
    return next(
        each
        for each in window.welcome.findChildren(QPushButton)
        if each.isVisible() and name in (each.text(), each.accessibleName())
    )


@pytest.mark.parametrize("kind", ["images", "table"])
def test_from_dropping_the_data_to_the_exported_file(user, tmp_path, kind):
    window, source = user.window, tmp_path / "细胞 é" / ("pictures" if kind == "images" else "blobs.csv")
    source.parent.mkdir()
    user.truth = colour_images(source) if kind == "images" else blob_table(source)
    fill_in(window, ImportDialog, lambda dialog: dialog.classes, ", ".join(sorted(set(user.truth.values()))))
    drop(window, source)
    user.until(lambda: window.page)
    user.return_to_window()
    keys = user.answer(30)
    user.press("Ctrl+Z")
    assert user.key == keys[-1]

    user.press("Ctrl+W")
    assert window.page is None
    user.until(lambda: button(window, source.stem).width() > 100)
    user.click(button(window, source.stem))
    user.return_to_window()
    assert "29 of" in user.page.status.totals.text() and user.key not in keys[:-1]
    user.press("Ctrl+Y", "Ctrl+Z", "Ctrl+Z")
    assert user.key == keys[-2] and user.project.status().seconds > 0

    fill_in(window, ExportDialog, lambda dialog: dialog.location.edit, str(tmp_path / "out.csv"))
    user.press("Ctrl+E")
    rows = {row.get("path", str(n)): row for n, row in enumerate(read_csv(tmp_path / "out.csv"), 1)}
    assert set(rows) == set(user.truth)
    given = {key: row["label"] for key, row in rows.items() if row["label_source"] == "human"}
    assert given == {key: user.truth[key] for key in keys[:-2]}


def test_an_example_opens_at_once_and_keeps_its_answers(user):
    user.click(button(user.window, "Iris flowers"))
    user.return_to_window()
    user.press("1", "Ctrl+W")
    user.click(button(user.window, "Iris flowers"))
    assert list(user.project.labels().values()) == ["setosa"]
    assert user.project.path.parent == projects_folder()


def test_bad_input_is_explained_and_leaves_the_open_project_alone(user, tmp_path, messages):
    page = user.open_table().page
    (tmp_path / "empty").mkdir()
    (tmp_path / "junk.alapp").write_text("not a project")
    for name in ("empty", "junk.alapp", "absent.alapp"):
        user.window.opener.open(tmp_path / name)
        assert name in messages.pop() and user.page is page
    assert not messages


def test_a_project_in_use_is_refused(window, tmp_path, messages):
    blob_table(tmp_path / "t.csv")
    with alapp.Project.create(tmp_path / "p.alapp", tmp_path / "t.csv"):
        window.opener.open(tmp_path / "p.alapp")
    assert window.page is None and "in use" in messages[0]


def test_a_damaged_project_is_offered_its_backup(user, messages):
    user.open_table().answer(4)
    labels, path = user.project.labels(), user.project.path
    user.window.close_project()
    whole = path.read_bytes()
    path.write_bytes(whole[:100] + bytes(len(whole) - 100))
    messages.accept = False
    user.window.opener.open(path)
    assert user.page is None and "damaged" in messages[0]
    messages.accept = True
    user.window.opener.open(path)
    assert user.project.labels() == labels


def test_removing_traces_leaves_only_the_project(user, private_home, messages):
    user.open_pictures().answer(2)
    user.let_it_learn()
    path = user.project.path
    assert user.project.traces.backups()
    user.page.remove_traces()
    assert user.page is None and path.exists() and preferences.recent_projects() == []
    assert not list(private_home.rglob("*.alapp")) and len(messages) == 1
    assert path.stem not in (data_folder() / "window.ini").read_text()


def test_a_closed_project_is_freed(user):
    user.open_pictures().answer(6)
    user.let_it_learn()
    for tab in range(user.page.tabs.count()):
        user.page.tabs.setCurrentIndex(tab)
    log = weakref.ref(user.project.log)
    user.window.close_project()
    user.qtbot.waitUntil(lambda: log() is None, timeout=10_000)


def test_a_recent_project_that_has_gone_can_be_forgotten(window, tmp_path, messages):
    preferences.add_recent(tmp_path / "gone.alapp")
    window.opener.open(tmp_path / "gone.alapp")
    assert "moved or deleted" in messages[0] and preferences.recent_projects() == []


def test_the_person_and_the_layout_are_remembered(user):
    preferences.remember("person", "Mei")
    user.open_table().answer(1)
    assert list(user.project.items.votes(user.project.answers.recent(1)[0].item)) == ["Mei"]
    user.press("Ctrl+Shift+C")
    path = user.project.path
    user.window.resize(780, 640)
    user.window.close()
    again = MainWindow()
    again.opener.open(path)
    assert again.height() == 640 and again.page.label.side.isHidden()
    again.close()


def test_the_welcome_screen_loads_no_heavy_library():
    script = (
        "import sys; from alapp.ui.base import application; from alapp.ui.shell import main_window;"
        "application.start(); main_window.MainWindow().show();"
        "print([name for name in ('numpy', 'pyqtgraph', 'pyarrow', 'PIL') if name in sys.modules])"
    )
    assert (
        subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout.strip() == "[]"
    )


def test_the_self_test_passes_and_can_fail(qtbot, capsys, monkeypatch):
    assert run.run() == 0
    assert "Pictures: passed" in capsys.readouterr().out and preferences.recent_projects() == []
    monkeypatch.setattr(alapp.Project, "labels", lambda _: {})
    assert run.run() == 1
    assert "did not survive" in capsys.readouterr().err


def test_a_reopened_project_asks_with_its_model(user, tmp_path, monkeypatch):
    monkeypatch.setattr("alapp.project.model.ranker._PATIENCE_SECONDS", 60)
    truth = blob_table(tmp_path / "blobs.csv")
    with alapp.Project.create(tmp_path / "p.alapp", tmp_path / "blobs.csv") as project:
        for key in list(truth)[:20]:
            project.label(key, truth[key])
    user.window.opener.open(tmp_path / "p.alapp")
    assert user.window.page.label.current.query.probabilities
