"""Several questions about one pool, and the codebook."""

from dataclasses import replace

import pandas as pd
import pytest

import alapp
from alapp.project.explore.column_values import open_columns
from tests.samples import SIDES, answer, read_csv, sided_table, write_csv


@pytest.fixture
def two_sets(tmp_path):
    """A project whose first set takes several classes, its second set, and the truth of each."""
    truth = sided_table(tmp_path / "t.csv", rows=500)
    sides = {key: "east" if "right" in names else "west" for key, names in truth.items()}
    with alapp.Project.create(
        tmp_path / "t.alapp", tmp_path / "t.csv", classes=SIDES, multiple=True
    ) as project:
        yield project, project.add_label_set("side", classes=["east", "west"]), truth, sides


def test_each_set_keeps_its_own_classes_answers_and_settings(two_sets):
    project, side, *_ = two_sets
    project.label("1", ["top"])
    side.label("2", "west")
    side.skip("1")
    side.set_strategy("entropy")
    side.set_goal(alapp.ErrorBound(0.1))
    project.close()
    with alapp.Project.open(project.path) as again:
        side = again.label_sets["side"]
        assert list(again.label_sets) == ["label", "side"] and again.label_sets["label"] is again
        assert (again.labels(), side.labels()) == ({"1": {"top"}}, {"2": "west"})
        assert (again.status().strategy, again.goals.goal, again.status().skipped) == ("auto", None, 0)
        assert (side.status().strategy, side.goals.goal) == ("entropy", alapp.ErrorBound(0.1))
        assert again.undo() and again.undo() and (side.labels(), len(again.labels())) == ({}, 1)
        assert again.undo() and not again.undo() and side.classes.names == ("east", "west")


def test_features_are_computed_once_and_an_answer_retrains_only_its_set(two_sets):
    project, side, _, sides = two_sets
    project.wait()
    features, rankings = project.analysis.features, project.model.revision
    answer(side, sides, 20)
    assert side.model.features is features and project.model.revision == rankings


def test_each_set_has_its_own_certificate_and_one_export_holds_both(two_sets, tmp_path):
    project, side, truth, sides = two_sets
    side.set_goal(alapp.ErrorBound(0.05))
    answer(side, sides, 500)
    assert project.certificate() is None and not len(project.model.hidden)
    project.set_goal(alapp.ErrorBound(0.15))
    answer(project, truth, 500)
    certificates = project.certificate(), side.certificate()
    project.close()
    with alapp.Project.open(project.path) as again:
        assert None not in certificates
        assert (again.certificate(), again.label_sets["side"].certificate()) == certificates
        again.export(tmp_path / "out.csv", with_predictions=True)
        again.exports.report(tmp_path / "report.html")
    table = pd.read_csv(tmp_path / "out.csv")
    assert (table["side"] == list(sides.values())).mean() >= 0.95
    assert (table["label:right"] == (table["side"] == "east")).mean() > 0.85
    assert set(table["side_certified"]) == set(table["label_certified"]) == {"yes"}
    assert "side: Audit" in (tmp_path / "report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["", "label", "Side", "side_source", "confidence", "a:b", None])
def test_a_name_that_would_clash_in_an_export_is_refused(two_sets, name):
    with pytest.raises(alapp.AlappError):
        two_sets[0].add_label_set(name)
    assert list(two_sets[0].label_sets) == ["label", "side"]


def test_a_removed_set_leaves_the_export_and_can_come_back(two_sets, tmp_path):
    project, side, *_ = two_sets
    side.label("1", "east")
    project.remove_label_set("side")
    project.export(tmp_path / "out.csv")
    assert "side" not in read_csv(tmp_path / "out.csv")[0]
    project.close()
    with alapp.Project.open(project.path) as again:
        assert list(again.label_sets) == ["label"]
        assert again.add_label_set("side").labels() == {"1": "east"}


def test_a_colleague_gets_every_set_and_may_bring_a_new_one(two_sets, tmp_path):
    project, side, *_ = two_sets
    [path] = project.team.split(["Ann"], tmp_path / "out", overlap=0, most_each=5)
    with alapp.Project.open(path) as theirs:
        key = theirs.next()[0].key
        theirs.label(key, ["top", "far"])
        theirs.label_sets["side"].label(key, "east")
        theirs.add_label_set("tags", multiple=True).label(key, ["odd", "old"])
    assert project.merge(path).answers == 3 and project.merge(path).answers == 0
    assert [each.labels()[key] for each in project.label_sets.values()] == [
        {"top", "far"},
        "east",
        {"odd", "old"},
    ]
    assert project.undo() and project.labels() == side.labels() == {}


def test_a_changed_row_is_asked_again_in_the_set_that_answered_it(tmp_path):
    rows = [["id", "x"], ["a", 1.5], ["b", 2.5], ["c", 3.5]]
    source = write_csv(tmp_path / "t.csv", rows)
    with alapp.Project.create(tmp_path / "t.alapp", source, id_column="id") as project:
        mood = project.add_label_set("mood")
        mood.label("b", "good")
        write_csv(source, [*rows[:2], ["b", 9.5], rows[3]])
        project.rescan()
        assert mood.next()[0].key == "b" and list(mood.data.earlier_answers().values()) == ["good"]
        assert project.data.earlier_answers() == {}


def test_a_replaced_file_is_written_again_with_every_set(two_sets):
    project, side, *_ = two_sets
    earlier = project.path.read_bytes()
    side.label("1", "east")
    project.path.with_name("incoming").write_bytes(earlier)
    project.path.with_name("incoming").replace(project.path)
    side.label("2", "west")
    with pytest.warns(UserWarning, match="replaced"):
        project.close()
    with alapp.Project.open(project.path) as again:
        assert again.label_sets["side"].labels() == {"1": "east", "2": "west"}


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_a_codebook_goes_in_and_out_and_is_one_step(table_project, tmp_path, suffix):
    project, _ = table_project
    rows = [
        ["name", "description", "keywords", "examples"],
        ["a", "The first", "one, uno", "It is first.\nAgain, first."],
        ["=price", "What it costs", "", ""],
    ]
    assert project.classes.load(write_csv(tmp_path / "book.csv", rows)) == 2
    loaded = [(each.name, each.texts) for each in project.classes]
    assert loaded[0] == ("a", ("a", "The first", "one, uno", "It is first.", "Again, first."))
    assert project.classes.names == ("a", "b", "c", "=price") and project.labels() == {}
    project.classes.save(tmp_path / f"out{suffix}")
    again = project.add_label_set("again")
    again.classes.load(tmp_path / f"out{suffix}")
    assert [(each.name, each.texts) for each in again.classes] == loaded
    assert (
        project.undo()
        and project.undo()
        and [each.texts for each in project.classes] == [("a",), ("b",), ("c",)]
    )


def test_a_further_set_s_label_column_cannot_be_sorted_by_even_when_shown(tmp_path):
    write_csv(tmp_path / "t.csv", [["text", "sent"], ["a fine day", "good"], ["a poor day", "bad"]])
    with alapp.Project.create(tmp_path / "t.alapp", tmp_path / "t.csv") as project:
        project.add_label_set("mood").data.set_label_column("sent")
        project.data.set_columns([replace(each, shown=True) for each in project.data.pool.columns])
        assert open_columns(project.data.pool) == ["text"]
