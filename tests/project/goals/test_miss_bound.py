import pytest

from alapp import ErrorBound, MissBound
from alapp.core.goals.definitions import Phase
from alapp.project.goals import forecaster

GOAL = MissBound(["crack"], 0.2)


@pytest.mark.parametrize("large", [False, True])
def test_people_confirm_every_find_and_the_audit_bounds_the_rest(parts, monkeypatch, large):
    if large:
        monkeypatch.setattr(forecaster, "LARGEST_SAMPLE", 10)
    work = parts(GOAL)
    assert work.finish() < 400
    certificate = work.project.certificate()
    assert certificate.found_rows == 30
    assert certificate.bound == certificate.wrong_rows / (30 + certificate.wrong_rows) <= 0.2
    assert {row["label_source"] for row in work.exported().values() if row["label"] == "crack"} == {"human"}


def test_the_bound_holds_with_cracks_that_the_model_cannot_see(parts):
    work = parts(GOAL, invisible=15)
    work.finish(batch=50)
    missed = sum(row["label"] == "ok" and work.truth[key] == "crack" for key, row in work.exported().items())
    assert missed / 30 <= work.project.certificate().bound
    assert work.project.certificate().found_rows >= 24


def test_with_no_find_there_is_too_little_evidence(start):
    work = start(MissBound(["absent"], 0.2), rows=120, classes=["a", "b", "c", "absent"])
    work.until(lambda: len(work.project.labels()) >= 100)
    assert "too little evidence" in work.project.goals.outlook().sentence
    assert work.finish() == 120
    assert (work.project.goals.audits, work.project.certificate()) == ([], None)


def test_a_rare_class_is_named_before_and_after_an_error_bound(parts):
    work = parts(ErrorBound(0.08))
    work.finish()
    assert work.project.goals.rare_classes(0.08) == ["crack"]
    assert work.project.goals.rare_classes(0.01) == []
    assert work.project.goals.rare_classes(0.6) == ["crack"]
    assert work.project.certificate().small_classes == ("crack",)


def test_the_effort_is_known_before_the_goal_is_set(parts):
    work = parts(None)
    work.until(lambda: len(work.project.labels()) >= 60)
    loose, strict = (work.project.goals.outlook_for(MissBound(["crack"], limit)) for limit in (0.3, 0.02))
    assert loose.remaining < strict.remaining
    assert strict.phase == Phase.MOSTLY_MANUAL
    assert (work.project.goals.goal, work.project.goals.audits) == (None, [])


def test_the_goal_follows_a_rename_and_a_merge_withdraws_its_certificate(parts):
    work = parts(GOAL)
    project = work.project
    work.finish()
    project.classes.rename("crack", "defect")
    assert project.goals.goal == project.certificate().goal == MissBound(["defect"], 0.2)
    project.classes.merge("ok", "defect")
    assert project.certificate() is None
    project.undo()
    project.classes.delete("defect")
    assert project.goals.goal is None
