import pytest

from alapp import AlappError, FindAll, MissBound
from alapp.core.goals.definitions import Phase
from alapp.core.goals.wording import certificate_caveats, certified, goal_title
from alapp.project.model import ranking

GOAL = FindAll(["crack"])


def found(work):
    return sum(label == "crack" for label in work.project.labels().values())


@pytest.mark.parametrize("large", [False, True])
def test_it_stops_early_on_an_estimate_and_says_so(parts, monkeypatch, large):
    if large:
        monkeypatch.setattr(ranking, "_FRESH", 200)
        monkeypatch.setattr(ranking, "_CARRIED", 60)
    work = parts(GOAL)
    assert work.project.goals.still_to_find() is None
    assert work.finish() < 250
    outlook = work.project.goals.outlook()
    assert (found(work), outlook.phase, work.project.certificate()) == (30, Phase.DONE, None)
    assert "an estimate" in outlook.sentence
    assert work.project.goals.still_to_find() < 1.5


def test_it_reads_on_while_finds_turn_up_that_the_model_cannot_see(parts):
    work = parts(GOAL, invisible=30)
    work.finish(batch=50)
    assert found(work) >= 26


def test_the_stop_outlasts_reopening_and_lapses_with_an_undo_or_a_higher_recall(parts):
    work = parts(GOAL)
    work.finish()
    project = work.reopen()
    assert (project.next(5), work.phase) == ([], Phase.DONE)
    project.undo()
    project.wait()
    assert project.next(5)
    work.finish()
    project.set_goal(FindAll(["crack"], 0.99))
    project.wait()
    assert project.next(5)


def test_a_skipped_item_is_asked_once_more_before_the_end(parts):
    work = parts(GOAL)
    work.project.skip("1")
    work.until(lambda: work.project.next(1)[0].key == "1")
    assert [query.key for query in work.project.next(5)] == ["1"]
    assert work.phase == Phase.LEARNING
    work.project.skip("1")
    assert work.project.next(5) == []
    assert "1 skipped item" in work.project.goals.outlook().sentence


def test_both_costs_are_known_before_either_goal_is_set(parts):
    work = parts(None)
    work.until(lambda: len(work.project.labels()) >= 60)
    goals = work.project.goals
    assert 0 < goals.outlook_for(GOAL).remaining < goals.outlook_for(MissBound(["crack"], 0.05)).remaining
    assert (goals.goal, goals.still_to_find()) == (None, None)


def test_no_estimate_shows_during_an_audit(parts):
    work = parts(MissBound(["crack"], 0.2))
    work.reach_audit()
    assert work.project.goals.still_to_find() is None
    work.finish()
    assert work.project.goals.still_to_find() < 1


def test_an_unknown_class_is_refused_before_an_audit_is_cancelled(under_audit):
    project, _ = under_audit
    with pytest.raises(AlappError, match="no class named"):
        project.set_goal(FindAll(["absent"]))
    assert project.goals.outlook().phase == Phase.AUDIT


def test_a_bound_over_several_classes_says_that_it_is_pooled(start):
    work = start(goal := MissBound(["a", "b"], 0.2), rows=120)
    work.finish()
    certificate = work.project.certificate()
    assert "pooled" in goal_title(goal) and "pooled, not per class" in certified(certificate)
    assert any("pools its classes" in caveat for caveat in certificate_caveats(certificate))
