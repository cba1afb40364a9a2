"""An answer that could not name a class says nothing about it, so no certificate may rest on it."""

import pytest

import alapp
from alapp.project.review import Review
from tests.samples import SIDES, sided_table

EARLY, LATE = set(SIDES[1:]), SIDES[0]


@pytest.fixture
def truth(tmp_path):
    return sided_table(tmp_path / "t.csv", rows=300)


@pytest.fixture
def project(truth, tmp_path):
    with alapp.Project.create(tmp_path / "t.alapp", tmp_path / "t.csv", classes=SIDES[1:]) as made:
        yield made


def finish(project, truth):
    project.wait()
    while queries := project.next(20):
        for query in queries:
            project.label(query.key, truth[query.key])
        project.wait()


def wrong_answers(project, truth):
    return [key for key, names in project.labels().items() if names != truth[key]]


@pytest.mark.parametrize("goal", [alapp.ErrorBound(0.2), alapp.MissBound([LATE], 0.3)])
def test_answers_from_before_a_class_are_asked_again(project, truth, goal):
    project.set_multiple(True)
    for key in list(truth)[:100]:
        project.label(key, truth[key] & EARLY)
    project.classes.add(LATE)
    project.set_goal(goal)
    assert "First check 100 answers" in project.goals.outlook().sentence
    finish(project, truth)
    assert project.certificate() and wrong_answers(project, truth) == []


def test_answers_from_before_the_switch_are_asked_again(project, truth):
    project.classes.add(LATE)
    for key in [key for key in truth if truth[key]][:100]:
        project.label(key, min(truth[key]))
    project.set_multiple(True)
    project.close()
    with alapp.Project.open(project.path) as again:
        again.set_goal(alapp.ErrorBound(0.2))
        finish(again, truth)
        assert again.certificate() and wrong_answers(again, truth) == []


def test_a_class_added_during_the_audit_counts_against_the_frozen_labels(project, truth):
    project.set_multiple(True)
    project.set_goal(alapp.ErrorBound(0.2))
    project.wait()
    while not len(project.model.hidden) or len(project.next(2)) > 1:
        [query] = project.next()
        project.label(query.key, truth[query.key] & EARLY)
        project.wait()
    [last] = project.next()
    project.label(last.key, truth[last.key] | {LATE})
    assert project.certificate() is None and project.goals.audits[0].result == "running"
    finish(project, truth)
    assert project.goals.audits[0].result == "failed" and project.certificate()
    project.classes.add("unused")
    assert project.certificate() is None


def test_a_colleague_who_lacked_a_class_is_asked_again(project, truth, tmp_path):
    project.set_multiple(True)
    [share] = project.team.split(["Ann"], tmp_path / "shares", overlap=0)
    project.classes.add(LATE)
    with alapp.Project.open(share) as theirs:
        keys = [query.key for query in theirs.next(5)]
        for key in keys:
            theirs.label(key, truth[key] & EARLY)
    project.merge(share)
    project.set_goal(alapp.ErrorBound(0.2))
    assert Review(project).late_classes() == [LATE]
    assert {query.key for query in project.next(9)} == set(keys)


def test_a_split_asks_only_its_own_items_and_keeps_their_other_classes(project):
    project.set_multiple(True)
    project.label("1", SIDES[1:])
    project.label("2", SIDES[2:])
    project.classes.split(SIDES[1], ["a", "b"])
    assert project.next()[0].key == "1" and Review(project).late_classes() == []
    assert project.items.classes_to_start_from(0) == set(SIDES[2:])
