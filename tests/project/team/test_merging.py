import gc
import shutil

import numpy as np
import pytest

import alapp
from alapp.project.state.ledger import Ledger, State
from tests.samples import blob_table, read_csv


@pytest.fixture
def copies(tmp_path):
    """Opens plain copies of one project. All have the same file name and the same login name."""
    blob_table(tmp_path / "points.csv", rows=30)
    original = tmp_path / "points.alapp"
    alapp.Project.create(original, tmp_path / "points.csv", classes=list("abc")).close()
    opened = []

    def copy(of=None, person=None):
        folder = tmp_path / f"desk{len(opened)}"
        folder.mkdir()
        opened.append(alapp.Project.open(shutil.copy(of.path if of else original, folder)))
        opened[-1].person = person or "user"
        return opened[-1]

    yield copy
    for project in opened:
        project.close()


def say(project, answers):
    """One letter for each key from 1, or a dot for no answer."""
    for key, name in enumerate(answers, 1):
        if name != ".":
            project.label(str(key), name)


def steps(project):
    return project.log.last_step_id


def test_ten_shared_items_with_two_conflicts(copies, tmp_path):
    ours, theirs = copies(), copies()
    say(ours, "aaaaabbbbb")
    say(theirs, "aaaabbbbbacc")
    result = ours.merge(theirs.path)
    assert (result.answers, result.conflicts) == (12, ("5", "10"))
    [agreement] = result.agreements
    # They agree on 0.8, and chance would give 0.5.
    assert (agreement.overlap, agreement.agreed, agreement.kappa) == (10, 8, pytest.approx(0.6))
    assert ours.items.votes(4) == {"user": "a", "user (points)": "b"}
    assert {query.key for query in ours.next(2)} == {"5", "10"}
    assert set(ours.labels()) == {str(key) for key in range(1, 13)} - {"5", "10"}
    for with_predictions in (False, True):
        out = tmp_path / f"{with_predictions}.csv"
        assert "2 items have conflicting" in ours.export(out, with_predictions=with_predictions).notes[-1]
        rows = read_csv(out)
        assert [(rows[at]["label"], rows[at]["label_source"]) for at in (4, 9)] == [("", "")] * 2


def test_repeating_a_merge_changes_nothing_even_from_a_renamed_file(copies, tmp_path):
    ours, theirs = copies(), copies()
    say(ours, "ab")
    say(theirs, "acc")
    before = theirs.path.read_bytes()
    first = ours.merge(theirs.path)
    merged_at, cost = steps(ours), ours._state.ledger.cost
    again = ours.merge(shutil.copy(theirs.path, tmp_path / "final.alapp"))
    assert (again.answers, again.conflicts, again.agreements) == (0, first.conflicts, first.agreements)
    assert (steps(ours), ours._state.ledger.cost) == (merged_at, cost)
    assert theirs.path.read_bytes() == before
    theirs.label("2", "b")
    assert ours.merge(shutil.copy(theirs.path, tmp_path / "final 2.alapp")).conflicts == ()
    assert len(ours.items.votes(1)) == 2


def test_colleagues_with_the_same_login_and_file_name_each_keep_a_vote(copies):
    ours, second, third = copies(), copies(), copies()
    say(second, "aa")
    say(third, "ab")
    ours.merge(second.path)
    assert ours.merge(third.path).conflicts == ("2",)
    assert sorted(ours.items.votes(1).values()) == ["a", "b"]


def test_a_copy_of_a_colleagues_copy_is_another_person(copies):
    ours, second = copies(), copies()
    say(second, "a")
    third = copies(second)
    say(second, ".a")
    say(third, ".b")
    ours.merge(second.path)
    assert ours.merge(third.path).conflicts == ("2",)


def test_answers_from_before_the_copy_are_no_overlap(copies):
    ours = copies()
    say(ours, "abc")
    theirs = copies(ours)
    assert ours.merge(theirs.path).agreements == ()
    theirs.label("1", "b")
    assert ours.merge(theirs.path).conflicts == ("1",)


def test_a_settlement_travels_back_and_leaves_kappa_alone(copies):
    ours, theirs = copies(person="Ann"), copies(person="Bo")
    say(ours, "aabb")
    say(theirs, "abbb")
    measured = ours.merge(theirs.path).agreements
    ours.label("2", "a")
    assert ours.merge(theirs.path).conflicts == ()
    back = theirs.merge(ours.path)
    assert (back.conflicts, back.agreements, ours.team.agreements()) == ((), measured, measured)
    assert theirs.labels() == ours.labels() == dict(zip("1234", "aabb", strict=True))
    before = steps(ours), steps(theirs)
    ours.merge(theirs.path)
    theirs.merge(ours.path)
    assert (steps(ours), steps(theirs)) == before

    ours.undo()
    assert ours.merge(theirs.path).conflicts == ("2",)
    assert theirs.merge(ours.path).conflicts == ("2",)


def test_two_settlements_that_differ_are_a_conflict(copies):
    ours, theirs = copies(), copies()
    say(ours, "a")
    say(theirs, "b")
    ours.merge(theirs.path)
    theirs.merge(ours.path)
    say(ours, "a")
    say(theirs, "b")
    assert ours.merge(theirs.path).conflicts == ("1",)
    say(ours, "c")
    theirs.merge(ours.path)
    assert theirs.labels() == {"1": "c"}


def test_a_merge_is_one_step_of_undo_and_survives_reopening(copies):
    ours, theirs = copies(), copies()
    say(ours, "a")
    say(theirs, "bcd")
    assert ours.merge(theirs.path).new_classes == ("d",)
    ours.undo()
    assert (ours.labels(), ours.classes.names, ours.team.agreements()) == ({"1": "a"}, tuple("abc"), ())
    assert ours.merge(theirs.path).answers == 3
    reopened = copies(ours)
    assert (reopened.labels(), reopened.items.state(0)) == ({"2": "c", "3": "d"}, State.CONFLICT)


def test_a_colleagues_undo_and_redo_follow(copies):
    ours, theirs = copies(), copies()
    say(theirs, "ab")
    theirs.label("1", "c")
    ours.merge(theirs.path)
    cost = ours._state.ledger.cost
    theirs.undo()
    theirs.undo()
    assert ours.merge(theirs.path).withdrawn == 1
    assert ours.labels() == {"1": "a"}
    theirs.redo()
    theirs.redo()
    ours.merge(theirs.path)
    assert (ours.labels(), ours._state.ledger.cost) == ({"1": "c", "2": "b"}, cost)


def test_an_older_file_does_not_bring_back_a_changed_answer(copies):
    ours, theirs = copies(), copies()
    say(theirs, "a")
    older = copies(theirs)
    say(theirs, "b")
    ours.merge(theirs.path)
    assert (ours.merge(older.path).answers, ours.labels()) == (0, {"1": "b"})


def test_renamed_merged_and_new_classes(copies):
    ours, theirs = copies(), copies()
    ours.classes.rename("a", "apple")
    ours.classes.merge("c", "b")
    theirs.classes.rename("b", "berry")
    for key, name in enumerate(["a", "berry", "c", "date"], 1):
        theirs.label(str(key), name)
    ours.merge(theirs.path)
    assert list(ours.labels().values()) == ["apple", "b", "b", "date"]
    assert len({each.key for each in ours.classes}) == len({each.colour for each in ours.classes}) == 3
    ours.classes.rename("date", "fig")
    theirs.label("5", "date")
    assert (ours.merge(theirs.path).new_classes, ours.labels()["5"]) == ((), "fig")


def test_answers_in_a_deleted_class_are_reported(copies):
    ours, theirs = copies(), copies()
    ours.classes.delete("c")
    say(theirs, "ac")
    result = ours.merge(theirs.path)
    assert (ours.labels(), result.without_class, len(result.notes)) == ({"1": "a"}, 1, 1)


def test_separate_projects_match_rows_by_content_and_classes_by_name(copies, tmp_path):
    ours = copies()
    header, *lines = (tmp_path / "points.csv").read_text().splitlines()
    (tmp_path / "reversed.csv").write_text("\n".join([header, *lines[::-1], "9,9"]))
    with alapp.Project.create(
        tmp_path / "other.alapp", tmp_path / "reversed.csv", classes=list("cba")
    ) as theirs:
        theirs.label("30", "a")
        theirs.label("31", "b")
        assert ours.merge(theirs.path).unmatched == 1
        ours.classes.rename("a", "apple")
        theirs.label("29", "a")
        ours.merge(theirs.path)
    assert ours.labels() == {"1": "apple", "2": "apple"}


def test_labels_that_both_imported_do_not_undo_a_correction(tmp_path):
    (tmp_path / "t.csv").write_text("x,kind\n1,a\n2,b\n3,\n")
    with (
        alapp.Project.create(tmp_path / "1.alapp", tmp_path / "t.csv", label_column="kind") as ours,
        alapp.Project.create(tmp_path / "2.alapp", tmp_path / "t.csv", label_column="kind") as theirs,
    ):
        ours.label("1", "b")
        result = ours.merge(theirs.path)
        assert (result.answers, result.conflicts, ours.labels()) == (0, (), {"1": "b", "2": "b"})


def test_notes_join_and_a_flag_that_was_dealt_with_stays_away(copies):
    ours, theirs = copies(), copies()
    ours.answers.set_note(0, "blurred")
    theirs.answers.set_note(0, "ask the lab")
    theirs.answers.set_flag(1, "odd")
    ours.merge(theirs.path)
    theirs.merge(ours.path)
    assert (ours.items.note(0), ours.items.flag(1)) == ("blurred\nask the lab", "odd")
    ours.answers.set_flag(1, "")
    before = steps(ours)
    ours.merge(theirs.path)
    assert (ours.items.flag(1), steps(ours)) == ("", before)


def test_files_that_cannot_be_merged_change_nothing(copies, tmp_path):
    ours = copies()
    blob_table(tmp_path / "else.csv", rows=30, seed=1)
    with alapp.Project.create(tmp_path / "else.alapp", tmp_path / "else.csv") as other:
        other.label("1", "a")
    for path in (ours.path, tmp_path / "else.alapp", tmp_path / "else.csv", tmp_path / "absent.alapp"):
        with pytest.raises(alapp.AlappError, match=path.name):
            ours.merge(path)
    assert steps(ours) == 1


@pytest.mark.parametrize("seed", range(6))
def test_any_order_of_answers_and_merges_comes_to_rest_with_the_same_labels(copies, seed):
    rng = np.random.default_rng(seed)
    projects = [copies() for _ in range(3)]
    for _ in range(30):
        one, other = (projects[at] for at in rng.permutation(3)[:2])
        key = str(rng.integers(1, 5))
        if rng.random() < 0.35:
            one.merge(other.path)
            before = steps(one)
            one.merge(other.path)
            assert steps(one) == before
        else:
            one.label(key, str(rng.choice(list("abc"))))
    pairs = [(one, other) for one in projects for other in projects if one is not other]
    for one, other in pairs * 2:
        one.merge(other.path)
    before = [steps(project) for project in projects]
    for one, other in pairs:
        one.merge(other.path)
    assert [steps(project) for project in projects] == before
    # Where one has a label, the others have the same or still ask for a settlement.
    for key in "1234":
        assert len({project.labels().get(key) for project in projects} - {None}) <= 1


def test_a_merged_project_is_freed_without_the_garbage_collector(table_project, tmp_path):
    project, _ = table_project
    shutil.copy(project.path, tmp_path / "other.alapp")
    gc.collect()
    gc.disable()
    try:
        before = sum(type(each) is Ledger for each in gc.get_objects())
        project.merge(tmp_path / "other.alapp")
        assert sum(type(each) is Ledger for each in gc.get_objects()) == before
    finally:
        gc.enable()
