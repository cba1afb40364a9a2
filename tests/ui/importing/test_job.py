"""A new project's job sets its classes, strategy, goal and charts."""

from PySide6.QtWidgets import QApplication

import alapp
from alapp.ui.goals.goal_dialog import GoalDialog
from alapp.ui.widgets.dialogs import Dialog
from alapp.ui.widgets.fields import Choice
from tests.project.screening.records import review_records, write_ris
from tests.samples import blob_table, write_csv


def start_finding(user, monkeypatch, source, prepare):
    def fill(dialog):
        dialog.show()
        if hasattr(dialog, "job"):
            dialog.job.find_all.click()
            assert dialog.job.name.isVisible() and not dialog.classes.isVisible()
        prepare(dialog)
        dialog.go_ahead.click()
        return dialog.result()

    monkeypatch.setattr(Dialog, "exec", fill)
    user.window.opener.open(source)
    QApplication.processEvents()
    user.return_to_window()


def test_finding_needs_no_strategy_name(user, monkeypatch, show):
    truth = blob_table(user.folder / "t.csv", rows=300)
    user.truth = {key: "a" if name == "a" else "not a" for key, name in truth.items()}
    start_finding(user, monkeypatch, user.folder / "t.csv", lambda dialog: dialog.job.name.setText("a"))
    project, side = user.project, user.view.side
    assert project.classes.names == ("a", "not a") and project.goals.goal == alapp.FindAll(["a"])
    user.answer(10)
    user.let_it_learn()
    assert [user.truth[key] for key in user.answer(6)].count("a") >= 5
    found = list(project.labels().values()).count("a")
    user.until(lambda: side.finds.isVisible() and not side.finds.empty_sentence)
    user.until(lambda: side.finds.note.toPlainText().startswith(f"{found} found"))
    assert not side.history.isVisible()

    dialog = show(GoalDialog(user.page.live))
    assert dialog.find_all.isChecked() and dialog.classes.ticked == ["a"]
    assert "Without a certificate" in dialog.effort.text() and "With a certificate" in dialog.effort.text()
    dialog.classes.tick_only(project.classes.names)
    assert dialog.pooled.isVisible()
    dialog.classes.tick_only(["a"])
    dialog.miss_bound.click()
    dialog.accept()
    assert project.goals.goal == alapp.MissBound(["a"], 0.1)


def test_it_asks_which_of_the_existing_classes_to_find(user, monkeypatch):
    rows = [[f"paper on topic {row}", ["excluded", "included", ""][min(row, 2)]] for row in range(9)]
    write_csv(user.folder / "t.csv", [["title", "decision"], *rows])

    def prepare(dialog):
        if hasattr(dialog, "job"):
            dialog.job.description.setText("Trials of a drug")
            dialog.origin.setCurrentIndex(index := dialog.origin.findText("The column “decision”"))
            dialog.origin.activated.emit(index)
        else:
            dialog.findChild(Choice).choose("included")

    start_finding(user, monkeypatch, user.folder / "t.csv", prepare)
    assert user.project.classes.names == ("included", "excluded") and user.project.sought == ("included",)
    assert user.project.classes[0].description == "Trials of a drug"


def test_references_are_screened_unless_another_job_is_chosen(user, monkeypatch):
    def accept(dialog):
        dialog.show()
        dialog.go_ahead.click()
        return dialog.result()

    monkeypatch.setattr(Dialog, "exec", accept)
    user.window.opener.open(write_ris(user.folder / "pubmed.ris", *review_records(20)[0]))
    assert user.project.goals.goal == alapp.FindAll(["relevant"])
