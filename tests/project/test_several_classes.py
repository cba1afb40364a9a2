"""Items with any number of classes, through the public API."""

import sqlite3
from contextlib import closing

import pandas as pd
import pytest

import alapp
from alapp.project import reuse
from alapp.project.review import Review
from tests.samples import SIDES, answer, sided_table, write_csv


@pytest.fixture
def sided(tmp_path):
    truth = sided_table(tmp_path / "t.csv", rows=600)
    with alapp.Project.create(
        tmp_path / "t.alapp", tmp_path / "t.csv", classes=SIDES, multiple=True
    ) as project:
        yield project, truth


def test_sets_are_kept_and_none_is_not_a_skip(sided):
    project, _ = sided
    project.label("1", ["right", "top"])
    project.label("2", [])
    project.label("3", "far")
    project.skip("4")
    project.close()
    with alapp.Project.open(project.path) as again:
        assert again.labels() == {"1": {"right", "top"}, "2": frozenset(), "3": {"far"}}
        assert (again.status().labeled, again.status().skipped) == (3, 1)
        assert again.undo() and again.undo() and again.undo() and list(again.labels()) == ["1"]
    with closing(sqlite3.connect(project.path)) as connection:
        assert set(connection.execute("SELECT key, class FROM answers")) == {("1", "right"), ("1", "top")}


@pytest.mark.parametrize("strategy", ["auto", "entropy", "qbc-votes", "bald", "expected-cost"])
def test_it_learns_whole_sets(sided, strategy):
    project, truth = sided
    project.set_strategy(strategy)
    answer(project, truth, 70)
    predictions = project.predictions()
    right = [each.label == truth[key] for key, each in predictions.items()]
    assert len(right) == 530 and sum(right) > 0.8 * len(right)
    assert all(
        isinstance(each.label, frozenset) and 0 <= each.confidence <= 1 for each in predictions.values()
    )


def test_what_does_not_apply_to_sets_is_refused(sided, table_project):
    project, _ = sided
    for refused in (
        lambda: project.set_strategy("cats"),
        lambda: project.set_costs(error={("right", "top"): 9}),
        lambda: project.label("1", ["a|b"]),
        lambda: table_project[0].label("1", ["a", "b"]),
        lambda: table_project[0].label("1", []),
    ):
        with pytest.raises(alapp.AlappError):
            refused()
    assert project.labels() == table_project[0].labels() == {}


def test_merging_splitting_and_deleting_a_class(sided):
    project, _ = sided
    given = {"1": {"right", "top"}, "2": {"top", "far"}, "3": {"far"}}
    for key, names in given.items():
        project.label(key, names)
    project.classes.merge("top", "right")
    assert project.labels() == {"1": {"right"}, "2": {"right", "far"}, "3": {"far"}}
    project.classes.delete("far")
    assert project.labels() == {"1": {"right"}, "2": {"right"}, "3": frozenset()}
    project.classes.split("right", ["a", "b"])
    assert list(project.labels()) == ["3"] and {query.key for query in project.next(2)} == {"1", "2"}
    assert project.undo() and project.undo() and project.undo() and project.labels() == given


def test_switching_keeps_the_answers_and_withdraws_the_certificate(under_audit):
    project, truth = under_audit
    answer(project, truth, 900)
    before = project.labels()
    assert project.certificate() is not None
    project.set_multiple(True)
    assert project.labels() == {key: {name} for key, name in before.items()}
    assert project.certificate() is None and "only one class" in project.goals.withdrawn
    project.label("1", ["a", "b"])
    with pytest.raises(alapp.AlappError, match="cannot be switched off"):
        project.set_multiple(False)


def test_a_class_deleted_before_the_switch_leaves_its_items_open(table_project):
    project, _ = table_project
    project.label("1", "a")
    project.classes.delete("a")
    project.set_multiple(True)
    assert project.labels() == {}


def test_an_error_bound_counts_a_differing_set_and_outlasts_a_restart(sided, tmp_path):
    project, truth = sided
    project.set_goal(alapp.ErrorBound(0.1))
    asked = answer(project, truth, 600)
    certificate = project.certificate()
    assert certificate.sample_size and len(asked) < 400
    frozen = {key: each.label for key, each in project.predictions().items()}
    assert sum(label != truth[key] for key, label in frozen.items()) <= certificate.wrong_rows
    project.close()
    with alapp.Project.open(project.path) as again:
        assert again.certificate() == certificate
        assert {key: each.label for key, each in again.predictions().items()} == frozen
        drawn = again.items.key(int(again.goals.audits[-1].sample[0]))
        again.label(drawn, truth[drawn] ^ {"far"})
        assert (now := again.certificate()) is None or now.errors_found == certificate.errors_found + 1


def test_a_miss_bound_is_about_one_class_of_the_set(sided):
    project, truth = sided
    project.set_goal(alapp.MissBound(["far"], 0.2))
    answer(project, truth, 600)
    found = sum("far" in names for names in project.labels().values())
    assert project.certificate().found_rows == found >= 0.8 * sum("far" in names for names in truth.values())
    assert not any("far" in each.label for each in project.predictions().values())


def test_least_cost_stops(sided):
    project, truth = sided
    project.set_goal(alapp.LeastCost())
    assert 20 <= len(answer(project, truth, 600)) < 300


def test_a_late_class_offers_the_answers_that_may_have_it(tmp_path):
    truth = sided_table(tmp_path / "t.csv", rows=300)
    with alapp.Project.create(
        tmp_path / "t.alapp", tmp_path / "t.csv", classes=["top"], multiple=True
    ) as project:
        keys = list(truth)
        for key in keys[:100]:
            project.label(key, truth[key] & {"top"})
        project.classes.add("right")
        for key in keys[100:120]:
            project.label(key, truth[key] - {"far"})
        project.wait()
        review = Review(project)
        offered = [project.items.key(item) for item in review.may_have("right")]
        assert review.late_classes() == ["right"] and set(offered) == set(keys[:100])
        assert sum("right" in truth[key] for key in offered[:20]) >= 18
        review.decide(project.data.item_of(offered[0]), ["right"])
        assert len(review.may_have()) == 99


def test_review_finds_a_missing_class(sided):
    project, truth = sided
    keys = list(truth)[:150]
    slip = max(
        (key for key in keys if "right" in truth[key]),
        key=lambda key: float(project.items.cell(int(key) - 1, "x")),
    )
    for key in keys:
        project.label(key, truth[key] - {"right"} if key == slip else truth[key])
    project.wait()
    doubts = {project.items.key(doubt.item): doubt.rival for doubt in Review(project).doubted()[:5]}
    assert doubts[slip] == "right"


def test_colleagues_agree_class_by_class(sided, tmp_path):
    project, truth = sided
    [path] = project.team.split(["Ann"], tmp_path / "out", overlap=30, most_each=0)
    with alapp.Project.open(path) as theirs:
        assert theirs.multiple
        for query in theirs.next(30):
            theirs.label(query.key, truth[query.key] - {"top"})
            project.label(query.key, truth[query.key])
        differing = {key for key in theirs.labels() if "top" in truth[key]}
    result = project.merge(path)
    [agreement] = result.agreements
    assert set(result.conflicts) == differing and agreement.agreed == 30 - len(differing)
    assert (agreement.by_class["right"], agreement.by_class["top"]) == (1, 0)
    assert project.merge(path).answers == 0


def test_a_stream_asks_its_share(sided):
    project, truth = sided
    project.set_stream(0.2)
    assert 80 <= len(answer(project, truth, 600)) <= 160


@pytest.mark.parametrize(
    ("header", "cells", "columns"),
    [
        (["codes"], [["a|b"], ["b"], [""]], "codes"),
        (["a", "b"], [[1, 1], [0, 1], ["", ""]], ["a", "b"]),
        (["code1", "code2"], [["a", "b"], ["b", ""], ["", ""]], ["code1", "code2"]),
    ],
)
def test_labels_come_in_and_stay_out_of_sight(tmp_path, header, cells, columns):
    source = write_csv(
        tmp_path / "t.csv", [["x", *header], *([n + 0.5, *row] for n, row in enumerate(cells))]
    )
    with alapp.Project.create(tmp_path / "t.alapp", source, label_column=columns, multiple=True) as project:
        assert project.labels() == {"1": {"a", "b"}, "2": {"b"}}
        assert [each.name for each in project.data.pool.columns if each.shown or each.learned] == ["x"]


def test_added_rows_bring_their_sets(tmp_path):
    source = write_csv(tmp_path / "t.csv", [["x", "codes"], [1.5, "a|b"], [2.5, "b"]])
    with alapp.Project.create(tmp_path / "t.alapp", source, label_column="codes", multiple=True) as project:
        project.classes.rename("a", "c")
        write_csv(source, [["x", "codes"], [1.5, "a|b"], [2.5, "b"], [3.5, "a|d"]])
        project.rescan()
        assert project.labels()["3"] == {"c", "d"}


def test_the_model_labels_new_data_with_sets(sided, tmp_path):
    project, truth = sided
    answer(project, truth, 60)
    fresh = sided_table(tmp_path / "new.csv", rows=100, seed=1)
    reuse.predict(project, tmp_path / "new.csv", tmp_path / "out.csv")
    found = pd.read_csv(tmp_path / "out.csv")["label:right"].tolist()
    assert sum(bool(has) == ("right" in names) for has, names in zip(found, fresh.values(), strict=True)) > 90
