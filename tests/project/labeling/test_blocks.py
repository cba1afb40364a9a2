import gc
import weakref

import numpy as np
import pytest

import alapp
from alapp.project.labeling import blocks
from tests.samples import answer, blob_table, read_csv, write_csv

BLOCK_STRATEGIES = ["alec", "cadu", "cats"]


@pytest.fixture
def truth(tmp_path):
    return blob_table(tmp_path / "blobs.csv", rows=300, spread=0.4)


@pytest.fixture
def project(tmp_path, truth):
    with alapp.Project.create(
        tmp_path / "p.alapp", tmp_path / "blobs.csv", classes=["a", "b", "c"]
    ) as project:
        project.set_goal(alapp.LeastCost())
        yield project


def keys(project, count=5):
    project.wait()
    return [query.key for query in project.next(count)]


@pytest.mark.parametrize("strategy", BLOCK_STRATEGIES)
def test_blocks_finish_the_pool_and_label_the_rest(project, truth, tmp_path, strategy):
    project.set_strategy(strategy)
    asked = answer(project, truth, 300)
    assert len(set(asked)) == len(asked) < 100
    assert not any(view.needed for view in project.blocks.views())
    project.export(tmp_path / "out.csv", with_predictions=True)
    rows = read_csv(tmp_path / "out.csv")
    assert [row["label"] for row in rows] == list(truth.values())
    assert {row["label_source"] for row in rows} == {"human", "cluster"}
    assert all(0.5 < float(row["confidence"]) <= 1 for row in rows if row["label_source"] == "cluster")


@pytest.mark.parametrize("strategy", BLOCK_STRATEGIES)
def test_undo_skip_and_resume(project, truth, strategy):
    project.set_strategy(strategy)
    answer(project, truth, 7, batch=1)
    before = keys(project)
    project.label(before[0], "c")
    project.undo()
    assert keys(project) == before
    project.skip(before[0])
    after = keys(project)
    assert after and before[0] not in after
    project.close()
    with alapp.Project.open(project.path) as reopened:
        assert keys(reopened) == after


def test_the_distribution_and_the_costs_set_how_much_is_asked(project, truth):
    counts = []
    for distribution in ("Mincurve", "UNIFORM", "binomial"):
        project.set_strategy("cats", distribution=distribution)
        project.wait()
        while queries := project.next(30):
            project.answers.give({query.item: truth[query.key] for query in queries})
            project.wait()
        counts.append(len(project.labels()))
    assert counts[0] < counts[1] < counts[2] == 300


def test_dearer_mistakes_reopen_the_blocks(project, truth):
    project.set_strategy("cadu")
    answer(project, truth, 300)
    assert keys(project) == []
    project.set_costs(error=40)
    assert keys(project)


def test_bad_options_change_nothing(project):
    project.set_strategy("cats", distribution="general", shape=[5, 1, 5])
    for name, options in (("cats", {"distribution": "bell"}), ("entropy", {"distribution": "v"})):
        with pytest.raises(alapp.AlappError):
            project.set_strategy(name, **options)
    assert project.settings.strategy_options == {"distribution": "general", "shape": [5, 1, 5]}


def test_classes_may_be_named_along_the_way(tmp_path, truth):
    with alapp.Project.create(tmp_path / "bare.alapp", tmp_path / "blobs.csv", strategy="cats") as project:
        project.set_goal(alapp.LeastCost())
        answer(project, truth, 300)
        assert all(found.label == truth[key] for key, found in project.predictions().items())
        assert len(project.predictions()) > 200


def test_copies_are_asked_once_and_added_items_join_the_blocks(project, truth, tmp_path):
    project.set_strategy("cadu")
    answer(project, truth, 300)
    project.add(write_csv(tmp_path / "more.csv", [("x", "y"), *[(9, 9)] * 50]))
    project.wait()
    assert sum(len(view.items) for view in project.blocks.views()) == 301


def test_leaving_the_blocks_returns_to_the_model(project, truth):
    project.set_strategy("alec")
    answer(project, truth, 300)
    project.set_strategy("auto")
    project.set_goal(None)
    assert len(keys(project)) == 5
    assert project.blocks.inference() is None


@pytest.mark.parametrize("strategy", BLOCK_STRATEGIES)
@pytest.mark.parametrize("rows", [[(1, 2)], [(1, 2)] * 9, [(1, 2), (3, 4)], [(row, 0) for row in range(9)]])
def test_tiny_pools_end_once_everything_is_skipped(tmp_path, strategy, rows):
    table = write_csv(tmp_path / "t.csv", [("x", "y"), *rows])
    with alapp.Project.create(tmp_path / "p.alapp", table, strategy=strategy) as project:
        skipped = []
        while asked := keys(project):
            skipped += asked
            project.answers.skip([int(key) - 1 for key in asked])
        assert len(skipped) == len(set(rows))
        assert not project.predictions()


def test_under_least_cost_the_blocks_decide_when_to_stop(project, truth):
    project.set_strategy("cats")
    project.set_goal(alapp.LeastCost())
    assert project.blocks.answers_left()
    assert len(answer(project, truth, 300)) < 100
    assert project.blocks.answers_left() == 0


def test_with_no_goal_the_questions_outlast_the_blocks(project, truth):
    project.set_strategy("cadu")
    asked = answer(project, truth, 300)
    project.set_goal(None)
    assert len(keys(project, 300)) == len(truth) - len(asked)
    project.undo()
    assert len(keys(project, 20)) == 20


@pytest.mark.parametrize("strategy", ["alec", "cats"])
@pytest.mark.parametrize("began_with_blocks", [False, True])
def test_a_rare_class_that_was_sought_out_does_not_take_over_blocks(tmp_path, strategy, began_with_blocks):
    names = np.repeat(["a", "b", "rare"], [294, 294, 12])
    points = np.random.default_rng(0).normal(size=(600, 2)) + np.c_[8 * (names == "b"), 4 * (names == "rare")]
    table = write_csv(tmp_path / "rare.csv", [("x", "y"), *points.round(4).tolist()])
    truth = {str(row): name for row, name in enumerate(names.tolist(), 1)}
    with alapp.Project.create(tmp_path / "p.alapp", table, classes=["a", "b", "rare"]) as project:
        if began_with_blocks:
            project.set_strategy(strategy)
            answer(project, truth, 1)
        project.answers.give(
            {query.item: "rare" for query in project.next(600) if truth[query.key] == "rare"}
        )
        project.set_strategy(strategy)
        for _ in range(4):
            answer(project, truth, 1)
            assert sum(len(view.items) for view in project.blocks.views() if view.label == "rare") < 24


def counted(project):
    project.wait()
    return sum(view.answers for view in project.blocks.views())


@pytest.mark.parametrize("first", ["asked by auto", "picked", "imported", "merged"])
def test_labels_from_elsewhere_count_only_in_turn(project, tmp_path, first):
    with alapp.Project.create(tmp_path / "other.alapp", tmp_path / "blobs.csv", strategy="alec") as other:
        head, second, third = keys(other, 3)
        other.label(second, "a")
    if first == "asked by auto":
        assert second in keys(project, 300)
    if first == "merged":
        project.merge(other.path)
    elif first == "imported":
        project.data.import_labels({int(second) - 1: "a"})
    else:
        project.label(second, "a")
    project.set_strategy("alec")
    assert keys(project, 2) == [head, third]
    project.label(third, "a")
    assert counted(project) == 0
    project.label(head, "a")
    assert counted(project) == 3


def test_a_window_asks_from_the_blocks_in_hand_while_they_are_judged_again(project, truth, monkeypatch):
    project.set_strategy("cats")
    first, second = keys(project, 2)
    monkeypatch.setattr(blocks, "_MOST_JUDGED_AT_ONCE", 0)
    project.go_live(lambda: None)
    project.label(first, truth[first])
    assert project.blocks.questions(1)[0].key == second
    assert project.blocks.is_judging and project.blocks.answers_left()
    assert counted(project) == 1 and not project.blocks.is_judging


def test_leaving_a_block_strategy_lets_go_of_the_features_that_its_tree_had(project, tmp_path):
    project.set_strategy("cats")
    keys(project)
    earlier = weakref.ref(project.analysis.features)
    project.set_strategy("auto")
    blob_table(tmp_path / "more.csv")
    project.add(tmp_path / "more.csv")
    keys(project)
    gc.collect()
    assert earlier() is None


def test_lagging_verdicts_neither_outlast_the_goal_nor_lose_an_undone_item(project, truth, monkeypatch):
    monkeypatch.setattr(blocks, "_MOST_JUDGED_AT_ONCE", 0)
    project.go_live(lambda: None)
    project.set_strategy("cats")
    while (asked := keys(project, 1)) and project.blocks.answers_left():
        project.label(last := asked[0], truth[last])
        after_the_answer = project.blocks.questions(1)
    assert after_the_answer is None
    project.undo()
    assert [query.key for query in project.questions.next(1)] == [last]
