"""People go on working in the source, and in their exports."""

import pytest
import xlsxwriter

import alapp
from tests.samples import colour_images, read_csv, write_csv

ROWS = [[f"{n * 37 % 101}.5", f"site {n % 7}", f"sample number {n * 7919}", ""] for n in range(30)]


@pytest.fixture
def sheet(tmp_path):
    rows = [list(row) for row in ROWS]
    for row in rows[:6]:
        row[3] = "cat"

    def save(rows):
        return write_csv(tmp_path / "rows.csv", [("mass", "site", "remark", "kind"), *rows])

    with alapp.Project.create(tmp_path / "p.alapp", save(rows), label_column="kind") as project:
        yield project, rows, save


def test_corrections_to_the_label_column_replace_imported_labels_and_flag_answers(sheet):
    project, rows, save = sheet
    project.classes.rename("cat", "Felis")
    project.label("3", "fox")
    rows[0][3], rows[1][3], rows[2][3], rows[9][3] = "dog", "", "dog", "cat"
    save(rows)
    assert project.rescan().relabeled == ("1", "2", "3", "10")
    assert [project.labels().get(key) for key in ("1", "2", "3", "10")] == ["dog", None, "fox", "Felis"]
    assert project.items.flagged() == [2] and "corrected to dog" in project.items.flag(2)
    assert project.rescan().relabeled == ()


@pytest.mark.parametrize("also_sorted", [False, True])
def test_an_edited_row_keeps_its_key_and_is_asked_first(sheet, also_sorted):
    project, rows, save = sheet
    project.label("12", "dog")
    rows[11][0] = "7.25"
    save(sorted(rows) if also_sorted else rows)
    changes, [query] = project.rescan(), project.next()
    assert (changes.changed, changes.added, changes.missing) == (("12",), (), ())
    assert query.key == "12" and project.items.flag(query.item) == "Changed since it was labeled dog"
    rows[11][0] = ROWS[11][0]
    save(rows)
    project.rescan()
    assert project.labels()["12"] == "dog"


def test_a_mended_typo_is_an_edit_but_another_text_in_its_place_is_not(tmp_path):
    texts = [
        "the pump is far too loud",
        "delivery took three weeks",
        "lovely colour and fit",
        "wrong size again",
    ]
    source = write_csv(tmp_path / "texts.csv", [["text"], *([text] for text in texts)])
    with alapp.Project.create(tmp_path / "p.alapp", source) as project:
        texts[0], texts[2] = "the pump is far to loud", "nobody picks up the phone"
        write_csv(source, [["text"], *([text] for text in texts)])
        changes = project.rescan()
    assert (changes.changed, changes.added, changes.missing) == (("1",), ("5",), ("3",))


def test_an_edit_in_a_column_that_nobody_sees_is_none(tmp_path):
    source = write_csv(tmp_path / "rows.csv", [("mass", "saved"), ("1.5", "monday"), ("2.5", "monday")])
    with alapp.Project.create(tmp_path / "p.alapp", source, ignore=["saved"]) as project:
        project.label("1", "light")
        write_csv(source, [("mass", "saved"), ("1.5", "friday"), ("2.5", "monday")])
        assert (project.rescan().changed, project.labels()) == ((), {"1": "light"})


@pytest.mark.parametrize("name", ["out.csv", "out.xlsx", "history.csv", "report.html"])
def test_an_export_replaces_only_what_is_still_as_it_was_written(sheet, tmp_path, name):
    project, path = sheet[0], tmp_path / name
    export = {"history.csv": project.exports.log, "report.html": project.exports.report}.get(
        name, project.export
    )
    export(path)
    assert export(path).notes == () and not list(tmp_path.glob("*(before *"))
    edited = path.read_bytes() + b"typed by hand"
    for count in (1, 2):
        path.write_bytes(edited)
        assert "is kept as" in export(path).notes[0]
        assert [kept.read_bytes() for kept in tmp_path.glob("*(before *")] == [edited] * count


def test_so_does_an_export_of_class_folders(sheet, tmp_path):
    project = sheet[0]
    project.export(tmp_path / "sorted")
    project.export(tmp_path / "sorted")
    (tmp_path / "sorted" / "cat" / "1.txt").write_text("typed by hand")
    project.export(tmp_path / "sorted")
    [kept] = tmp_path.glob("sorted (before *")
    assert (kept / "cat" / "1.txt").read_text() == "typed by hand"
    assert len(read_csv(tmp_path / "sorted" / "manifest.csv")) == 30


def test_a_mended_text_is_recognised_after_sorting_and_can_keep_its_answer(tmp_path):
    texts = ["the pump is far too loud", "delivery took three weeks", "lovely colour and fit"]
    source = write_csv(tmp_path / "texts.csv", [["text"], *([text] for text in texts)])
    with alapp.Project.create(tmp_path / "p.alapp", source) as project:
        project.label("1", "noise")
        write_csv(source, [["text"], *sorted([text] for text in (texts[0] + "!", *texts[1:]))])
        assert (project.rescan().changed, project.labels()) == (("1",), {})
        project.data.import_labels(project.data.earlier_answers())
        assert (project.labels(), project.status().imported) == ({"1": "noise"}, 1)


def test_moving_a_picture_to_another_class_folder_corrects_its_label(tmp_path):
    colour_images(tmp_path / "days", 6)
    with alapp.Project.create(tmp_path / "p.alapp", tmp_path / "days", labels_from_folders=True) as project:
        project.wait()
        (tmp_path / "days/day0/000.png").move_into(tmp_path / "days/day1")
        colour_images(tmp_path / "days/day0", 1, seed=5)
        assert project.rescan().relabeled == ("day1/000.png",)
        assert (project.labels()["day1/000.png"], project.labels()["day0/day0/000.png"]) == ("day1", "day0")


@pytest.mark.parametrize("id_column", [None, "zip"])
def test_another_number_format_is_no_edit(tmp_path, id_column):
    def save(*formats):
        with xlsxwriter.Workbook(tmp_path / "areas.xlsx") as book:
            sheet, styles = book.add_worksheet(), [book.add_format({"num_format": each}) for each in formats]
            sheet.write_row(0, 0, ["zip", "share"])
            for row in range(1, 13):
                sheet.write(row, 0, 500 + 3 * row, styles[0])
                sheet.write(row, 1, row * 7 / 100, styles[1])
        return tmp_path / "areas.xlsx"

    with alapp.Project.create(
        tmp_path / "p.alapp", save("General", "General"), id_column=id_column
    ) as project:
        project.label(key := project.items.key(2), "rural")
        for formats in (("00000", "0%"), ("General", "General")):
            save(*formats)
            changes = project.rescan()
            assert (changes.changed, changes.added, project.labels()) == ((), (), {key: "rural"})
