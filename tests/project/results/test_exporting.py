import pytest

from alapp import AlappError, Progress
from alapp.core.errors import Cancelled
from tests.samples import answer, read_csv


def test_the_log_and_the_report_may_lie_with_the_pictures_as_the_labels_may(image_project, tmp_path):
    project, truth = image_project
    [key] = answer(project, truth, 1)
    folder = tmp_path / "squares"
    project.export(folder / "labels.csv")
    project.exports.log(str(folder / "history.csv"))
    project.exports.report(str(folder / "report.html"))
    assert read_csv(folder / "history.csv")[-1]["key"] == key
    assert not project.rescan().added
    picture = (folder / key).read_bytes()
    with pytest.raises(AlappError, match="no web page"):
        project.exports.report(folder / key)
    assert (folder / key).read_bytes() == picture


def test_the_log_names_the_class_of_an_undone_answer_and_can_be_cancelled(table_project, tmp_path):
    project, stopped = table_project[0], Progress()
    project.label("1", "mistyped")
    project.undo()
    last = read_csv(project.exports.log(tmp_path / "log.csv").path)[-1]
    assert (last["key"], last["label"], last["undone"]) == ("1", "mistyped", "true")
    stopped.cancel()
    with pytest.raises(Cancelled):
        project.exports.log(tmp_path / "other.csv", progress=stopped)


@pytest.mark.parametrize("batch", [1, -1, "points.csv"])
def test_an_unknown_batch_does_not_empty_an_earlier_export(table_project, tmp_path, batch):
    project, truth = table_project
    path = project.export(tmp_path / "labels.csv", batch=0).path
    with pytest.raises(AlappError, match="no batch"):
        project.export(path, batch=batch)
    assert len(read_csv(path)) == len(truth)


def test_predictions_with_no_model_are_explained(table_project, tmp_path):
    project, truth = table_project
    assert "no model yet" in project.export(tmp_path / "o.csv", with_predictions=True).notes[0]
    answer(project, truth, 10)
    assert project.export(tmp_path / "o.csv", with_predictions=True).notes == ()
