"""alapp gives no advice, and starts no audit, before it has the evidence."""

import numpy as np
import pytest

import alapp
from alapp import ErrorBound, LeastCost, MissBound
from alapp.assess.audit import RowCounts
from alapp.assess.planning import answers_worth_searching
from alapp.core.goals.definitions import Phase
from tests.samples import answer, blob_table, write_csv


@pytest.fixture
def scattered(start, tmp_path):
    """40 of 800 rows are rare. They lie in four clumps, so the first find says nothing of the rest."""
    rng = np.random.default_rng(0)
    points = rng.normal(size=(800, 4))
    points[:40] = 0.3 * points[:40] + 2.5 * np.eye(4)[np.arange(40) % 4]
    source = write_csv(tmp_path / "rows.csv", [list("wxyz"), *points.round(3).tolist()])
    truth = {str(n + 1): "rare" if n < 40 else "usual" for n in range(800)}
    return lambda goal=None: start(goal, source=source, truth=truth, classes=["usual", "rare"])


@pytest.mark.parametrize("usual", [30, 200])
def test_one_example_of_a_class_is_too_few_to_say_that_labels_do_not_help(scattered, usual):
    project = scattered().project
    project.answers.give({0: "rare"} | dict.fromkeys(range(100, 100 + usual), "usual"))
    project.wait()
    assert project.goals.outlook().phase == Phase.OPEN


def test_one_find_sets_off_no_audit_of_nearly_everything(scattered):
    work = scattered(MissBound(["rare"], 0.2))
    work.project.answers.give({0: "rare"} | dict.fromkeys(range(100, 119), "usual"))
    work.reach_audit()
    assert list(work.project.labels().values()).count("rare") >= 30
    assert work.finish() < 0.75 * 800


def test_a_search_goes_on_while_finds_shrink_the_audit_by_more_than_they_cost():
    def worth(found, finds, answers):
        return answers_worth_searching(RowCounts(200, 2_000, found), 0.2, 0.025, finds, answers)

    assert worth(1, 0, 30) > 100 and worth(40, 10, 50) > 0
    assert worth(80, 0, 100) == worth(1, 0, 1_000) == 0


@pytest.mark.parametrize("goal", [None, LeastCost(), ErrorBound(0.1)])
def test_nothing_is_concluded_before_the_last_feature_pass(start, goal):
    work = start()
    work.until(lambda: work.phase == Phase.NOT_HELPING)
    project = work.project
    project.analysis.finished = False
    project.set_goal(goal)
    project._state.changed()
    assert project.next() and work.phase in (Phase.OPEN, Phase.LEARNING)
    project.wait()
    project.next()
    assert work.phase in (Phase.NOT_HELPING, Phase.DONE, Phase.AUDIT)


def test_a_window_shows_the_audits_size_before_it_begins(start):
    work = start(ErrorBound(0.05))
    work.project.go_live(lambda: None)
    work.until(lambda: work.phase == Phase.AUDIT_READY)
    announced = work.project.goals.outlook()
    assert not work.project.goals.audits and f"audit of {announced.audit_size} random" in announced.sentence
    work.project.goals.start_audit()
    assert work.project.goals.outlook().audit_size == len(work.project.next(1_000)) == announced.audit_size


def test_cancelling_an_audit_keeps_the_goal_and_learns_more_first(start):
    work = start(ErrorBound(0.05))
    work.reach_audit()
    work.project.goals.put_off_audit()
    project, before = work.reopen(), len(work.project.labels())
    assert project.goals.goal == ErrorBound(0.05)
    work.reach_audit()
    assert len(project.labels()) >= before + 20
    assert [audit.result for audit in project.goals.audits] == ["cancelled", "running"]


def test_a_reopened_project_asks_what_was_next_before_it_has_a_model(table_project):
    project, truth = table_project
    answer(project, truth, 20)
    waiting = [query.key for query in project.next(5)]
    project.close()
    with alapp.Project.open(project.path, read_only=True) as again:
        assert [query.key for query in again.next(5)] == waiting


@pytest.mark.parametrize("strategy", ["alec", "cadu", "cats"])
def test_trying_blocks_does_not_spoil_a_good_models_labels(start, strategy):
    work = start(rows=600, spread=0.9)
    work.until(lambda: len(work.project.labels()) >= 60)

    def wrong():
        return sum(each.label != work.truth[key] for key, each in work.project.predictions().items())

    before = wrong()
    work.project.set_strategy(strategy)
    for count in (1, 5, 30):
        answer(work.project, work.truth, count)
        assert wrong() <= before + 6


def test_finished_blocks_do_not_end_the_work_while_answers_still_pay(start):
    work = start(LeastCost(), rows=300, spread=2.5, strategy="alec")
    work.project.set_costs(1, 20)
    answers = work.finish()
    wrong = sum(each.label != work.truth[key] for key, each in work.project.predictions().items())
    assert work.phase == Phase.DONE and answers + 20 * wrong <= 1.1 * 300


def test_right_imported_labels_get_a_small_audit_even_where_the_model_is_unsure(start, tmp_path):
    truth = blob_table(tmp_path / "rows.csv", 1_000, spread=2.2)
    names = {int(key) - 1: name for key, name in truth.items()}
    work = start(ErrorBound(0.05), source=tmp_path / "rows.csv", truth=truth, labels=names)
    assert work.phase != Phase.MOSTLY_MANUAL
    work.finish()
    assert work.project.answers.count < 200
