import math

import pytest

import alapp
from alapp.core.goals.definitions import Phase
from tests.samples import answer, write_csv


def test_each_answer_keeps_the_cost_it_had(table_project):
    project, _ = table_project
    project.set_costs(label=0.5)
    project.label("1", "a")
    project.set_costs(label=alapp.PerHour(36))
    project.label("2", "a", seconds=10)
    project.skip("3", seconds=100)
    project.close()
    with alapp.Project.open(project.path) as reopened:
        assert reopened.status().cost == pytest.approx(0.5 + 0.1 + 1)
        assert reopened.costs.costs.label == alapp.PerHour(36)


def test_a_column_gives_each_row_its_price(tmp_path):
    rows = [("x", "fee", "gaps"), (1, "2.5", "1"), (2, "10", ""), (3, "4", "1")]
    with alapp.Project.create(tmp_path / "p.alapp", write_csv(tmp_path / "t.csv", rows)) as project:
        with pytest.raises(alapp.AlappError, match="Row 2 has no price"):
            project.set_costs(label=alapp.PriceColumn("gaps"))
        project.set_costs(label=alapp.PriceColumn("fee"))
        project.label("1", "a")
        project.label("3", "b")
        assert project.status().cost == 6.5


def test_a_page_of_answers_shares_its_time(table_project):
    project, _ = table_project
    project.answers.give({0: "a", 1: "b", 2: "a", 3: "c"}, method="grid", seconds=6)
    assert [event.seconds for _, event in project._state.ledger.answers()] == [1.5] * 4
    project.undo()
    assert (project.labels(), project.status().seconds) == ({}, 0)


@pytest.mark.parametrize(
    ("price", "budget", "expected"), [(1, 13, 13), (0.3, 3, 10), (5, alapp.Budget(7, "labels"), 7)]
)
def test_questions_end_with_the_budget(table_project, price, budget, expected):
    project, truth = table_project
    project.set_costs(label=price, budget=budget)
    assert len(answer(project, truth, 100)) == expected
    project.undo()
    assert len(project.next(5)) == 1
    assert project.goals.outlook().phase != Phase.BUDGET_SPENT


def test_a_budget_in_minutes(table_project):
    project, _ = table_project
    project.set_costs(budget=alapp.Budget(1, "minutes"))
    project.label("1", "a", seconds=59)
    assert project.next()
    assert project.goals.outlook().phase != Phase.BUDGET_SPENT
    project.label("2", "a", seconds=1)
    assert not project.next()
    assert project.goals.outlook().phase == Phase.BUDGET_SPENT


def test_mistake_costs_follow_renamed_and_merged_classes(table_project):
    project, _ = table_project
    project.set_costs(error={("a", "b"): 50, ("c", "a"): 9})
    project.classes.rename("a", "crack")
    assert project.costs.mistake_costs().tolist() == [[0, 50, 4], [4, 0, 4], [9, 4, 0]]
    project.classes.merge("c", "b")
    assert project.costs.mistake_costs().tolist() == [[0, 50], [4, 0]]


@pytest.mark.parametrize(
    "costs",
    [
        {"label": -1},
        {"label": "1"},
        {"label": None},
        {"error": math.nan},
        {"error": {("a", "z"): 1}},
        {"error": {("a", "a"): 1}},
        {"error": {"a": 1}},
        {"label": 2, "budget": -5},
        {"label": alapp.PriceColumn("fee")},
    ],
)
def test_a_bad_cost_changes_nothing(table_project, costs):
    project, _ = table_project
    with pytest.raises(alapp.AlappError):
        project.set_costs(**costs)
    assert not project.status().costs_are_set
