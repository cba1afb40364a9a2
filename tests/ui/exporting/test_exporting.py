from pathlib import Path

import pandas as pd
import pytest
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QMessageBox

from alapp.ui.exporting.dialog import ExportDialog
from tests.samples import answer, blob_table, read_csv


@pytest.fixture
def opened(show):
    def open_with(live, path):
        dialog = show(ExportDialog(live, None))
        dialog.location.edit.setText(str(path))
        return dialog

    return open_with


def test_predictions_history_and_report(opened, table_live, tmp_path):
    live, truth = table_live
    assert not opened(live, tmp_path / "o.csv").predictions.isEnabled()
    asked = answer(live.project, truth, 10)
    dialog = opened(live, tmp_path / "o.parquet")
    for switch in (dialog.predictions, dialog.log, dialog.report):
        switch.click()
    dialog.go_ahead.click()
    assert pd.read_parquet(tmp_path / "o.parquet").label_source.value_counts().to_dict() == {
        "model": 110,
        "human": 10,
    }
    assert pd.read_parquet(tmp_path / "o history.parquet").query("event == 'answer'").key.tolist() == asked
    assert "<html" in (tmp_path / "o report.html").read_text(encoding="utf-8")


def test_guarded_cells_are_reported_and_replacing_is_asked(opened, table_live, tmp_path, messages):
    live, path = table_live[0], tmp_path / "o.csv"
    live.project.label("1", "=a")
    opened(live, path).go_ahead.click()
    assert "1 cell got a leading apostrophe" in messages[-1]
    dialog = opened(live, path)
    dialog.exact.click()
    for messages.accept, label in ((False, "'=a"), (True, "=a")):
        messages.clear()
        dialog.go_ahead.click()
        assert (messages[0], read_csv(path)[0]["label"]) == ("Replace o.csv?", label)


def test_once_the_questions_stop_the_rest_is_filled_in_and_the_folder_offered(
    opened, table_live, tmp_path, monkeypatch
):
    (live, truth), folders = table_live, []
    answer(live.project, truth, 10)
    assert not opened(live, tmp_path / "o.csv").predictions.isChecked()
    live.project.set_costs(budget=10)
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: folders.append(Path(url.toLocalFile())))
    monkeypatch.setattr(
        QMessageBox, "exec", lambda box: next(b for b in box.buttons() if "folder" in b.text()).click()
    )
    opened(live, tmp_path / "o.csv").go_ahead.click()
    assert all(row["label"] for row in read_csv(tmp_path / "o.csv")) and folders == [tmp_path]


def test_one_import_on_its_own(opened, table_live, tmp_path):
    blob_table(tmp_path / "next.csv", rows=3, seed=1)
    table_live[0].project.add(tmp_path / "next.csv")
    dialog = opened(table_live[0], tmp_path / "o.csv")
    dialog.batch.choose(1)
    dialog.go_ahead.click()
    assert [row["x"] for row in read_csv(tmp_path / "o.csv")] == [
        row["x"] for row in read_csv(tmp_path / "next.csv")
    ]


def test_class_folders(opened, image_live, tmp_path):
    image_live[0].project.label("day0/000.png", "red")
    dialog = opened(image_live[0], tmp_path / "sorted.csv")
    dialog.format.choose("")
    dialog.go_ahead.click()
    assert (tmp_path / "sorted" / "red" / "000.png").exists()


def test_a_refusal_keeps_the_dialog_open(opened, table_live, tmp_path, messages):
    before = (tmp_path / "blobs.csv").read_bytes()
    dialog = opened(table_live[0], tmp_path / "blobs.csv")
    dialog.go_ahead.click()
    assert "which the project needs" in messages[-1]
    assert (dialog.isVisible(), (tmp_path / "blobs.csv").read_bytes()) == (True, before)


def test_a_name_may_start_with_a_tilde(opened, table_live, tmp_path):
    opened(table_live[0], "~draft.csv").go_ahead.click()
    assert len(read_csv(tmp_path / "~draft.csv")) == 120


def test_a_name_that_the_disk_refuses_gets_a_message(opened, table_live, messages):
    opened(table_live[0], "长" * 300).go_ahead.click()
    assert "cannot be created" in messages[0]


def test_an_earlier_report_is_replaced_along_with_its_export(opened, table_live, tmp_path):
    dialog = opened(table_live[0], "parts")
    assert dialog.report.isEnabled() and not dialog.report.isChecked()
    (tmp_path / "parts report.html").write_text("At most 2% wrong")
    dialog = opened(table_live[0], "parts")
    assert dialog.report.isChecked() and not dialog.report.isEnabled()
