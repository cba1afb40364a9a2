"""Windows lets nothing move a picture that is being read, so tests wait for the analysis first."""

import shutil
from dataclasses import replace

import pytest
from PIL import Image

import alapp
from alapp.core.errors import NotSaved, SourceUnavailable
from alapp.store import pool_copy
from tests.samples import answer, colour_images, read_csv, write_csv


def exported_labels(project, path, column="path"):
    project.export(path)
    return {row[column]: row["label"] for row in read_csv(path) if row["label"]}


def test_labels_follow_a_moved_folder_and_a_renamed_file(image_project, tmp_path):
    project, truth = image_project
    first, second, third = list(truth)[:3]
    for key in (first, second, third):
        project.label(key, truth[key])
    project.wait()
    project.close()
    moved = (tmp_path / "squares").rename(tmp_path / "细胞 é")
    (moved / first).rename(moved / "renamed.png")
    Image.new("RGB", (9, 9)).save(moved / "day0" / "!first.png")
    with alapp.Project.open(project.path) as reopened:
        with pytest.raises(SourceUnavailable):
            reopened.wait()
        changes = reopened.rescan(moved)
        reopened.wait()
        assert (changes.moved, changes.added, changes.missing) == (("renamed.png",), ("day0/!first.png",), ())
        expected = {"renamed.png": truth[first], second: truth[second], third: truth[third]}
        assert reopened.labels() == exported_labels(reopened, tmp_path / "out.csv") == expected


def test_relinking_to_the_wrong_folder_changes_nothing(image_project, tmp_path):
    project, truth = image_project
    answer(project, truth, 5)
    colour_images(tmp_path / "other", seed=1)
    before = project.path.read_bytes()
    with pytest.raises(alapp.AlappError, match="other"):
        project.rescan(tmp_path / "other")
    assert project.path.read_bytes() == before


def test_a_disconnected_share_marks_nothing_missing(image_project, tmp_path):
    project, truth = image_project
    asked = answer(project, truth, 5)
    away = (tmp_path / "squares").rename(tmp_path / "away")
    with pytest.raises(SourceUnavailable):
        project.rescan()
    assert (project.status().missing, len(project.labels())) == (0, 5)
    away.rename(tmp_path / "squares")
    assert not project.rescan().missing
    assert set(project.labels()) == set(asked)


def test_a_removed_picture_gets_its_label_back_when_it_returns(image_project, tmp_path):
    project, truth = image_project
    [key] = answer(project, truth, 1)
    shutil.move(tmp_path / "squares" / key, tmp_path / "aside.png")
    assert project.rescan().missing == (key,)
    assert "missing" in project.export(tmp_path / "out.csv").notes[-1]
    shutil.move(tmp_path / "aside.png", tmp_path / "squares" / key)
    project.rescan()
    assert exported_labels(project, tmp_path / "out.csv") == {key: truth[key]}


@pytest.mark.parametrize("noticed_by", ["rescan", "export", "reopening"])
def test_a_replaced_picture_is_flagged_and_asked_again(image_project, tmp_path, noticed_by):
    project, truth = image_project
    [key] = answer(project, truth, 1)
    Image.new("RGB", (30, 30), "white").save(tmp_path / "squares" / key)
    if noticed_by == "rescan":
        assert project.rescan().changed == (key,)
    elif noticed_by == "export":
        assert exported_labels(project, tmp_path / "out.csv") == {}
    else:
        project.close()
        project = alapp.Project.open(project.path)
    with project:
        project.wait()
        assert project.labels() == {}
        assert truth[key] in project.items.flag(project.data.item_of(key))
        assert key in {query.key for query in project.next(100)}


def test_labels_stay_with_their_rows_when_the_sheet_is_sorted_and_extended(tmp_path):
    rows = [(f"part {number}", number % 7) for number in range(20)]
    source = write_csv(tmp_path / "t.csv", [("name", "size"), *rows])
    with alapp.Project.create(tmp_path / "p.alapp", source) as project:
        for number in range(10):
            project.label(str(number + 1), f"class {number % 2}")
        write_csv(source, [("name", "size"), *rows[::-1], *((f"new {number}", 1) for number in range(5))])
        assert project.rescan().added == ("21", "22", "23", "24", "25")
    with alapp.Project.open(tmp_path / "p.alapp") as project:
        assert len(project.predictions()) == 15
        assert exported_labels(project, tmp_path / "out.csv", "name") == {
            f"part {number}": f"class {number % 2}" for number in range(10)
        }
    assert read_csv(tmp_path / "out.csv")[0]["name"] == "part 19"


def test_added_data_is_learned_from_and_exports_on_its_own(table_project, tmp_path):
    project, truth = table_project
    answer(project, truth, 20)
    project.add(write_csv(tmp_path / "week2.csv", [("y", "x"), (0, 3), (2.6, -1.5)]))
    project.export(tmp_path / "out.csv", with_predictions=True, batch=1)
    assert [(row["x"], row["label"]) for row in read_csv(tmp_path / "out.csv")] == [("3", "a"), ("-1.5", "b")]
    assert project.predictions()["121"].label == "a"


def test_labels_imported_later_leave_answers_alone(table_project):
    project, _ = table_project
    project.label("1", "a")
    assert project.data.import_labels({0: "b", 1: "b"}) == 1
    assert (project.labels(), project.status().imported) == ({"1": "a", "2": "b"}, 1)
    project.undo()
    assert project.labels() == {"1": "a"}


def test_a_changed_row_is_not_counted_as_missing(tmp_path):
    source = write_csv(tmp_path / "t.csv", [("id", "x"), ("a", 1), ("b", 2), ("c", 3)])
    with alapp.Project.create(tmp_path / "t.alapp", source, id_column="id") as project:
        write_csv(source, [("id", "x"), ("a", 1), ("b", 20)])
        changes = project.rescan()
        assert (changes.changed, changes.missing, project.status().missing) == (("b",), ("c",), 1)


def test_a_label_column_chosen_later_labels_the_rows_added_after_it(tmp_path):
    rows = [("x", "verdict"), (1.5, "ok"), (2.5, "bad")]
    source = write_csv(tmp_path / "t.csv", rows)
    with alapp.Project.create(tmp_path / "t.alapp", source) as project:
        project.data.set_label_column("verdict")
    with alapp.Project.open(tmp_path / "t.alapp") as project:
        assert [column.name for column, _ in project.items.row(0)] == ["x"]
        write_csv(source, [*rows, (3.5, "bad")])
        project.rescan()
        assert project.labels() == {"3": "bad"}


def test_undo_leaves_the_labels_that_a_rescan_brought(tmp_path):
    source = write_csv(tmp_path / "t.csv", [("x", "kind"), (1, "old"), (2, "")])
    with alapp.Project.create(tmp_path / "p.alapp", source, label_column="kind") as project:
        project.label("2", "new")
        write_csv(source, [("x", "kind"), (1, "old"), (2, ""), (3, "new"), (4, "old")])
        project.rescan()
        project.undo()
        assert project.labels() == {"1": "old", "3": "new", "4": "old"}


def test_added_rows_are_not_saved_without_the_labels_that_they_bring(tmp_path):
    rows = [("x", "kind"), (1, "old"), (2, "")]
    source = write_csv(tmp_path / "t.csv", rows)
    with alapp.Project.create(tmp_path / "p.alapp", source, label_column="kind") as project:
        write_csv(source, [*rows, (3, "new")])
        project._shared.store.db.execute(
            "CREATE TEMP TRIGGER full BEFORE INSERT ON events BEGIN SELECT RAISE(FAIL, 'disk full'); END"
        )
        with pytest.raises(NotSaved):
            project.rescan()
    with alapp.Project.open(tmp_path / "p.alapp") as project:
        assert project.rescan().added == ("3",)
        assert project.labels() == {"1": "old", "3": "new"}


def test_the_notes_on_odd_cells_follow_the_rows_and_the_roles(tmp_path):
    rows = [("x", "y"), *((number + 0.5, number % 7) for number in range(40))]
    source = write_csv(tmp_path / "t.csv", [*rows, ("twelve", 1)])
    with alapp.Project.create(tmp_path / "p.alapp", source) as project:
        [note] = project.data.pool.problems
        assert "“twelve” in data row 41" in note.reason
        write_csv(source, [*rows, (12, 1), (13, "many")])
        [news] = project.rescan().problems
        assert project.data.pool.problems == (news,) and "“many” in data row 42" in news.reason
        x, y = project.data.pool.columns
        project.data.set_columns([x, replace(y, role="category")])
        assert project.data.pool.problems == ()


def test_a_growing_table_is_stored_whole_without_rewriting_its_full_blocks(tmp_path, monkeypatch):
    monkeypatch.setattr(pool_copy, "_FEWEST_ROWS", 5)
    rows, path = [("id", "x"), *((f"r{row}", row) for row in range(20))], tmp_path / "t.alapp"
    source = write_csv(tmp_path / "t.csv", rows[:9])
    with alapp.Project.create(path, source, id_column="id") as project:
        for count in (11, 15, 21):
            write_csv(source, rows[:count])
            project.rescan()
        starts = project._shared.store.rows("SELECT position FROM pool_blocks WHERE part = 'cells'")
        assert sorted(starts) == [(0,), (8,), (14,)]
        rows[-1] = ("r19", "19.0")
        write_csv(source, rows)
        project.rescan()
    with alapp.Project.open(path) as project:
        assert project.data.pool.cells["x"].to_pylist() == [str(x) for _, x in rows[1:]]


def test_a_folder_with_a_metadata_table_works_like_any_picture_folder(tmp_path):
    first, second, third = colour_images(folder := tmp_path / "squares", 3)

    def describe(*names):
        write_csv(folder / "metadata.csv", [("file_name", "line"), *((name, "north") for name in names)])

    describe(first, second, third)
    with alapp.Project.create(tmp_path / "p.alapp", folder) as project:
        project.label(first, "ok")
        project.label(second, "ok")
        project.wait()
        (folder / first).rename(folder / "listed.png")
        (folder / second).rename(folder / "unlisted.png")
        describe("listed.png", third)
        changes = project.rescan()
        assert (changes.moved, changes.changed, changes.added) == (("listed.png",), ("unlisted.png",), ())
        assert project.labels()["listed.png"] == "ok" and "unlisted.png" not in project.labels()
        assert project.export(folder / "labels.csv").rows == 3
        with pytest.raises(alapp.AlappError, match="which the project needs"):
            project.export(folder / "metadata.csv")
        [share] = project.team.split(["Ann"], tmp_path / "out", overlap=3, copy_pictures=True)
        project.wait()
    shutil.rmtree(folder)
    with alapp.Project.open(share) as theirs:
        assert theirs.items.picture(0, 8).size == (8, 8)
