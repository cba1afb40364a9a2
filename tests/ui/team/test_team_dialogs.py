import shutil

import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QDialog, QFileDialog

import alapp
from alapp.ui.review.view import ReviewView
from alapp.ui.shell.main_window import MainWindow
from alapp.ui.team.merge import MergeDialog
from alapp.ui.team.split import SplitDialog
from tests.ui.on_screen import shown


@pytest.mark.parametrize("fixture", ["table_live", "image_live"])
def test_splitting_the_work_and_merging_it_back(qtbot, request, fixture, tmp_path, messages, monkeypatch):
    live, truth = request.getfixturevalue(fixture)
    split = shown(qtbot, SplitDialog(live))
    assert not split.go_ahead.isEnabled()
    split.people.setPlainText("Ann\n\n李雷\n")
    split.overlap.setValue(10)
    assert split.each.value() == (len(truth) - 10) // 2
    split.each.setValue(4)
    split.go_ahead.click()
    paths = sorted(tmp_path.glob("* - *.alapp"))
    assert len(paths) == 2 and all(path.name in messages[0] for path in paths)
    for path, slips in zip(paths, (0, 2), strict=True):
        with alapp.Project.open(path) as share:
            for at, query in enumerate(share.next(99)):
                wrong = next(name for name in share.classes.names if name != truth[query.key])
                share.label(query.key, wrong if at < slips else truth[query.key])

    merge = shown(qtbot, MergeDialog(live))
    assert merge.empty.isVisible() and not merge.settle_button.isVisible()
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([str(path) for path in paths], ""))
    merge.choose_button.click()
    assert merge.news.toPlainText().count("14 new answers") == 2
    row = merge.table.topLevelItem(0)
    assert [row.text(column) for column in range(3)] == ["Ann and 李雷", "10", "8 (80%)"]
    assert row.text(3).startswith(f"{live.project.team.agreements()[0].kappa:.2f}")
    assert ("2 items" in merge.conflicts.text(), len(live.project.labels())) == (True, 16)
    merge.steps.undo.click()
    assert (len(live.project.labels()), merge.empty.isVisible()) == (14, True)
    merge.steps.redo.click()
    merge.settle_button.click()
    assert merge.result() == QDialog.DialogCode.Accepted


def test_a_refused_split_or_merge_says_why_and_stays_open(qtbot, table_live, tmp_path, messages):
    live, _ = table_live
    split = shown(qtbot, SplitDialog(live))
    split.people.setPlainText("Ann\nann")
    split.go_ahead.click()
    merge = shown(qtbot, MergeDialog(live))
    assert not merge.merge(tmp_path / "blobs.csv")
    assert (len(messages), split.isVisible(), merge.isVisible()) == (2, True, True)


def test_from_the_menu_a_merge_leads_on_to_its_conflicts(qtbot, table_project, tmp_path, monkeypatch):
    project, _ = table_project
    with alapp.Project.open(shutil.copy(project.path, tmp_path / "copy.alapp")) as other:
        other.label("3", "b")
    project.label("3", "a")
    window = shown(qtbot, MainWindow())
    window.show_project(project)
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([str(tmp_path / "copy.alapp")], ""))

    def merge_and_settle(dialog):
        dialog.choose_button.click()
        dialog.settle_button.click()
        return dialog.result()

    monkeypatch.setattr(MergeDialog, "exec", merge_and_settle)
    next(action for action in window.findChildren(QAction) if action.text().startswith("Merge")).trigger()
    view = window.findChild(ReviewView)
    assert (view.isVisible(), view.queue.items) == (True, [2])
