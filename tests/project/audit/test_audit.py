import numpy as np
import pytest
from scipy.stats import hypergeom

from alapp import AlappError, ErrorBound, LeastCost, MissBound
from alapp.core.errors import NotSaved
from alapp.core.goals.costs import Budget
from alapp.core.goals.definitions import Phase
from alapp.project.goals import forecaster
from alapp.store.audits import AuditTable
from tests.samples import blob_table, read_csv, write_csv

GOAL = ErrorBound(0.05)


def keys(queries):
    return [query.key for query in queries]


def test_an_easy_pool_is_certified_with_the_exact_bound_and_exported_whole(start):
    work = start(GOAL)
    assert work.finish() < 150
    certificate, [audit] = work.project.certificate(), work.project.goals.audits
    chance = hypergeom(audit.frozen_rows, certificate.wrong_rows + np.arange(2), certificate.sample_size).cdf(
        0
    )
    assert chance[0] > 0.025 >= chance[1]
    assert certificate.bound == certificate.wrong_rows / 400 <= 0.05
    assert certificate.machine_bound > certificate.bound
    assert work.project.goals.outlook().sentence.startswith("Target reached")
    assert {key: row["label"] for key, row in work.exported().items()} == work.truth


def test_the_audit_is_blind_until_its_last_answer(start):
    work = start(GOAL)
    project, sample = work.project, work.reach_audit()
    assert all(not query.probabilities and not query.score for query in sample)
    assert not set(keys(sample)) & set(project.predictions())
    assert not any(work.exported(with_predictions=True)[key]["label"] for key in keys(sample[:2]))
    work.answer(sample[:-1], wrongly=20)
    assert np.isnan(project.items.probabilities(np.array([query.item for query in sample]))).all()
    assert project.goals.audits[-1].errors == ()
    assert keys(project.next(5)) == keys(sample[-1:])
    work.answer(sample[-1:])
    assert len(project.goals.audits[-1].errors) == 20
    assert project.certificate() is None
    project.wait()
    assert "could only prove" in project.goals.outlook().sentence


def test_the_draw_and_the_certificate_survive_a_restart(start):
    work = start(GOAL)
    sample = work.reach_audit()
    work.answer(sample[:7])
    assert keys(work.reopen().next(1_000)) == keys(sample[7:])
    assert work.project.goals.goal == GOAL
    work.answer(sample[7:])
    certificate = work.project.certificate()
    assert work.reopen().certificate() == certificate is not None
    assert work.project.next() == []


def test_the_same_seed_gives_the_same_audit(start):
    first, again, other = (keys(start(GOAL, seed=seed).reach_audit()) for seed in (3, 3, 4))
    assert first == again != other


def test_neither_cancelling_nor_undo_nor_a_new_goal_refunds_risk(start):
    work = start(GOAL)
    project, first = work.project, work.reach_audit()
    project.set_goal(GOAL)
    assert keys(project.next(1_000)) == keys(first)
    project.set_goal(None)
    assert project.next()[0].probabilities
    project.undo()
    project.set_goal(LeastCost())
    work.reopen().set_goal(GOAL)
    assert keys(work.reach_audit()) != keys(first)
    assert [audit.risk for audit in work.project.goals.audits] == pytest.approx([0.025, 0.0125])


def test_a_failed_audit_cannot_be_mended_afterwards(start):
    work = start(GOAL)
    sample = work.reach_audit()
    work.answer(sample, wrongly=10)
    work.project.undo()
    work.answer(sample)
    assert work.project.certificate() is None
    work.finish()
    assert work.project.certificate().attempt != 1


def test_a_skip_can_be_revisited_until_the_last_answer_and_is_then_an_error(start):
    work = start(GOAL)
    project, sample = work.project, work.reach_audit()
    project.skip(sample[0].key)
    project.skip(sample[1].key)
    assert set(project.goals.outlook().audit_skipped) == {sample[0].item, sample[1].item}
    work.answer(sample[:1])
    work.answer(sample[2:])
    assert project.goals.audits[-1].errors == (sample[1].item,)


def test_a_slip_that_is_mended_before_the_last_answer_does_not_count(start):
    work = start(GOAL)
    sample = work.reach_audit()
    work.answer(sample[:3], wrongly=3)
    work.answer(sample)
    assert work.project.certificate().errors_found == 0


def test_copies_are_asked_once_and_every_drawn_row_counts(start, tmp_path):
    truth = blob_table(tmp_path / "once.csv", 300)
    rows = [tuple(row.values()) for row in read_csv(tmp_path / "once.csv")]
    source = write_csv(tmp_path / "copies.csv", [("x", "y"), *rows * 4])
    work = start(GOAL, source=source, truth={str(n + 1): truth[str(n % 300 + 1)] for n in range(1_200)})
    sample = work.reach_audit()
    drawn = work.project.goals.audits[-1].sample
    assert sorted(query.item for query in sample) == sorted(set(drawn % 300))
    assert len(sample) < len(drawn)
    assert len(work.project.model.hidden) == 4 * len(sample)
    work.answer(sample, wrongly=len(sample))
    assert len(work.project.goals.audits[-1].errors) == len(drawn)


def test_random_labels_are_said_to_need_people_and_certified_only_near_the_end(start):
    work = start(GOAL, rows=400, spread=1_000)
    assert work.until(lambda: work.phase == Phase.MOSTLY_MANUAL) <= 100
    assert "most items will need a person" in work.project.goals.outlook().sentence
    assert work.finish(batch=40) >= 340
    assert work.project.certificate().bound <= 0.05


def test_a_pool_that_people_answered_whole_needs_no_sample(start):
    work = start(ErrorBound(0.001), rows=12)
    assert work.finish() == 12
    certificate = work.project.certificate()
    assert (certificate.bound, certificate.sample_size, certificate.risk) == (0, 0, 0)


def test_nothing_but_skips_certifies_nothing(start):
    project = start(GOAL, rows=6).project
    project.answers.skip(range(6))
    assert project.next() == []
    assert project.certificate() is None


@pytest.mark.parametrize("strategy", ["random", "bald", "cadu"])
def test_every_strategy_reaches_the_goal(start, strategy):
    work = start(GOAL, spread=1.1, strategy=strategy)
    assert work.finish() < 280
    assert work.project.certificate() is not None


def test_no_audit_starts_that_the_budget_cannot_finish(start):
    work = start(GOAL)
    work.project.set_costs(budget=Budget(50, "labels"))
    assert work.finish() == 50
    assert (work.project.goals.audits, work.phase) == ([], Phase.BUDGET_SPENT)


def test_a_large_pool_is_frozen_in_the_background(start, monkeypatch):
    monkeypatch.setattr(forecaster, "LARGEST_SAMPLE", 10)
    first, again = start(GOAL), start(GOAL)
    assert keys(first.reach_audit()) == keys(again.certify())
    assert all(row["label"] for row in again.exported().values())


def test_a_result_that_cannot_be_saved_is_not_shown_and_loses_no_answer(start, monkeypatch):
    work = start(GOAL)
    sample = work.reach_audit()

    def refuse(*_):
        raise NotSaved("The disk is full.")

    with monkeypatch.context() as patched:
        patched.setattr(AuditTable, "close", refuse)
        work.answer(sample)
        assert work.project.certificate() is None
        assert "disk is full" in str(work.project.take_failure())
    assert work.project.next() == []
    assert work.project.certificate() is not None


@pytest.mark.parametrize("goal", [0.02, "least cost", LeastCost, MissBound(["no such class"], 0.1)])
def test_a_bad_goal_changes_nothing(start, goal):
    project = start(GOAL, rows=12).project
    with pytest.raises(AlappError):
        project.set_goal(goal)
    assert project.goals.goal == GOAL
