"""What becomes of a certificate as the project goes on changing."""

import numpy as np
import pytest

from alapp import ErrorBound, MissBound
from alapp.core.goals.definitions import Phase
from alapp.core.values import LabelSource
from tests.samples import blob_table, read_csv, write_csv

GOAL = ErrorBound(0.05)


@pytest.fixture
def work(start):
    certified = start(GOAL)
    certified.sample = certified.certify()
    return certified


def machine_keys(work):
    return [key for key, row in work.exported().items() if row["label_source"] == "model"]


def test_later_training_does_not_replace_frozen_labels_but_a_person_does(work):
    project, before = work.project, work.exported()
    taught = [key for key in project.labels() if key not in {query.key for query in work.sample}]
    overruled = machine_keys(work)[0]
    project.set_goal(None)
    for key in [*taught, overruled]:
        project.label(key, work.wrong(key))
    after = work.exported(with_predictions=True)
    assert project.next()
    assert all(after[key] == before[key] for key in machine_keys(work))
    assert (after[overruled]["label"], after[overruled]["label_source"]) == (work.wrong(overruled), "human")


def test_editing_an_audit_answer_only_adds_errors_unless_it_is_undone(work):
    project, edited, before = work.project, work.sample[:10], work.project.certificate()
    work.answer(edited, wrongly=10)
    assert project.certificate() is None
    assert not machine_keys(work)
    work.answer(edited)
    assert project.certificate() is None
    project.undo()
    project.undo()
    assert project.certificate() == before


def test_undoing_an_audit_answer_asks_it_again_blind(work):
    project, before = work.project, work.project.certificate()
    project.undo()
    [query] = project.next(10)
    assert project.certificate() is None
    assert (query.key, query.probabilities) == (work.sample[-1].key, {})
    work.answer([query])
    assert project.certificate() == before


def test_a_cleared_earlier_answer_is_outside_until_it_is_given_again(work):
    project = work.project
    item = next(event.item for _, event in project._state.ledger.answers())
    project.answers.clear([item])
    assert project.certificate().outside_rows == 1
    assert [query.item for query in project.next(10)] == [item]


def test_a_skipped_row_is_counted_apart(work):
    key = machine_keys(work)[0]
    work.project.skip(key)
    certificate = work.project.certificate()
    assert (certificate.unlabeled_rows, certificate.labeled_rows) == (1, 399)
    assert work.exported()[key]["label"] == ""


def test_more_corrections_than_the_bound_allows_withdraw_it(work):
    project, room = work.project, work.project.certificate().wrong_rows
    *within, one_more = machine_keys(work)[: room + 1]
    project.answers.give({int(key) - 1: work.wrong(key) for key in within})
    assert project.certificate() is not None
    project.label(one_more, work.wrong(one_more))
    assert project.certificate() is None


def test_a_looser_goal_is_met_and_a_stricter_one_is_not(work):
    project = work.project
    project.set_goal(ErrorBound(0.1, 0.9))
    assert project.next() == []
    for stricter in (ErrorBound(0.01), ErrorBound(0.05, 0.99), MissBound(["a"], 0.5)):
        project.set_goal(stricter)
        assert project.next()
        project.set_goal(None)
        assert project.certificate().goal == GOAL


def test_it_follows_a_rename_and_a_merge(work):
    project, bound = work.project, work.project.certificate().bound
    project.classes.rename("a", "first")
    project.classes.merge("b", "c")
    assert project.certificate().bound == bound
    renamed = {"a": "first", "b": "c", "c": "c"}
    assert all(row["label"] == renamed[work.truth[key]] for key, row in work.exported().items())


def test_a_deleted_split_or_newly_used_class_withdraws_it_until_undone(work):
    project, key = work.project, machine_keys(work)[0]
    for change in (
        lambda: project.classes.delete("a"),
        lambda: project.classes.split("a", ["x", "y"]),
        lambda: project.label(key, "new"),
    ):
        change()
        assert project.certificate() is None
        project.undo()
        assert project.certificate() is not None


def test_deleting_a_class_cancels_a_running_audit(start):
    work = start(GOAL)
    work.reach_audit()
    work.project.classes.delete("a")
    assert work.project.goals.audits[-1].result == "cancelled"


def test_removing_rows_withdraws_it_when_the_share_grows_too_large(work):
    gone = set(machine_keys(work)[:150])
    rows = [tuple(row.values()) for n, row in enumerate(read_csv(work.source), 1) if str(n) not in gone]
    write_csv(work.source, [("x", "y"), *rows])
    assert len(work.project.rescan().missing) == 150
    assert work.project.certificate() is None
    assert work.project.next()


@pytest.mark.parametrize(("added", "attempt"), [(6, 1), (600, 2)])
def test_added_rows_are_outside_until_answered_or_audited(work, tmp_path, added, attempt):
    project = work.project
    more = blob_table(tmp_path / "more.csv", added, seed=1)
    work.truth |= {str(400 + int(key)): name for key, name in more.items()}
    project.add(tmp_path / "more.csv")
    assert project.certificate().outside_rows == added
    assert work.exported()["401"]["label"] == ""
    assert work.phase != Phase.DONE
    work.finish()
    assert (project.certificate().outside_rows, project.certificate().attempt) == (0, attempt)
    assert project.export(tmp_path / "all.csv").notes == ()
    assert "may not hold for this part" in project.export(tmp_path / "part.csv", batch=1).notes[0]


@pytest.mark.parametrize("seed", range(4))
def test_whatever_happens_a_certificate_describes_the_export(start, seed):
    rng, goals = np.random.default_rng(seed), [ErrorBound(0.2), MissBound(["a"], 0.4), ErrorBound(0.3), None]
    work = start(goals[seed % 2], rows=150, spread=1.2)
    project, certified = work.project, 0

    def any_item():
        return int(rng.integers(150))

    actions = [
        *[lambda: work.answer(project.next(15))] * 6,
        lambda: project.answers.skip([any_item()]),
        lambda: project.answers.clear([any_item()]),
        lambda: project.answers.give({any_item(): str(rng.choice(["a", "b", "c"]))}),
        lambda: project.set_goal(goals[rng.integers(4)] if rng.random() < 0.3 else goals[seed % 2]),
        project.undo,
        project.redo,
    ]
    for _ in range(70):
        actions[rng.integers(len(actions))]()
        if len(project.labels()) < 45:
            project.wait()
        outcomes = project.resolver.outcomes(with_predictions=False)
        by_machine = outcomes.sources == LabelSource.MODEL
        assert not by_machine[project.model.hidden].any()
        if (certificate := project.certificate()) is None:
            assert not by_machine.any()
        else:
            certified += 1
            assert certificate.bound <= certificate.goal.limit
            assert certificate.machine_rows == by_machine.sum()
            assert certificate.labeled_rows == outcomes.labels.known.sum()
            assert certificate.labeled_rows + certificate.unlabeled_rows + certificate.outside_rows == 150
    assert certified
