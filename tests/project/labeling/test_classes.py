from dataclasses import replace

import pytest

import alapp
from alapp.project.state.ledger import State
from tests.samples import read_csv


@pytest.fixture
def project(table_project):
    project, _ = table_project
    project.answers.give(dict(enumerate("aabbc")))
    return project


def test_rename_then_merge_reaches_the_export_and_both_can_be_undone(project, tmp_path):
    before = project.labels(), list(project.classes)
    project.classes.edit(replace(project.classes[0], name="apple", description="round", examples=(0,)))
    project.classes.merge("apple", "b")
    assert [row["label"] for row in read_csv(project.export(tmp_path / "out.csv").path)[:5]] == list("bbbbc")
    assert (project.classes.counts(), project.classes[0].description, project.classes[0].examples) == (
        [4, 1],
        "round",
        (0,),
    )
    project.wait()
    assert set(project.next()[0].probabilities) == {"b", "c"}
    project.undo()
    assert project.labels()["1"] == "apple"
    project.undo()
    assert (project.labels(), list(project.classes)) == before


@pytest.mark.parametrize("parts", [["a1", "a2"], ["a2", "a"], ["b", "c"]])
def test_a_split_asks_its_answers_again(project, parts):
    before, old = project.labels(), project.classes[0]
    project.classes.split("a", parts)
    assert set(project.classes.names) == {"b", "c", *parts}
    assert len({each.key for each in project.classes}) == len(project.classes)
    assert [query.key for query in project.next(2)] == ["1", "2"]
    assert "1" not in project.labels()
    if kept := project.classes.named("a"):
        assert (kept.key, kept.colour) == (old.key, old.colour)
    project.label("1", parts[1])
    assert project.labels()["1"] == parts[1]
    project.undo()
    project.undo()
    assert project.labels() == before


def test_deleting_frees_its_items_and_a_namesake_does_not_inherit_them(project):
    project.classes.delete("a")
    project.classes.add("a")
    assert (project.items.state(0), project.items.is_askable(0)) == (State.OPEN, True)
    project.close()
    with alapp.Project.open(project.path) as reopened:
        reopened.undo()
        reopened.undo()
        assert (reopened.classes.names, reopened.labels()["1"]) == (tuple("abc"), "a")


def test_a_key_moves_from_its_old_class_in_the_same_step(project):
    project.classes.edit(replace(project.classes[2], key="1"))
    assert [each.key for each in project.classes] == ["", "2", "1"]
    project.undo()
    assert [each.key for each in project.classes] == ["1", "2", "3"]


@pytest.mark.parametrize(
    "change",
    [{"name": " "}, {"name": "b "}, {"colour": "red"}, {"key": "ab"}, {"examples": (999,)}, {"id": 0}],
)
def test_a_bad_edit_changes_nothing(project, change):
    before = list(project.classes)
    with pytest.raises(alapp.AlappError):
        project.classes.edit(replace(before[0], **change))
    assert list(project.classes) == before


def test_one_name_is_not_split_into_its_letters(table_project):
    with pytest.raises(alapp.AlappError, match="at least two"):
        table_project[0].classes.split("a", "big, small")
