"""Data that come coded: with a codebook, in several columns, or for several label sets."""

import numpy as np
import pandas as pd
import pytest

import alapp
from alapp.cli.main import run
from alapp.pool.existing import labels_in_column
from tests.samples import write_csv

CODES = ["code1", "code2"]
BOOK = [("Code", "Label", "Definition"), (1, "Price", "Costs"), (2, "Staff", "People")]


@pytest.fixture
def write(tmp_path):
    def write(header, *rows, name="t.csv"):
        numbered = ([f"{name[0]}{n}", n / 7, *row] for n, row in enumerate(rows))
        return write_csv(tmp_path / name, [["id", "x", *header], *numbered])

    return write


@pytest.fixture
def create(tmp_path):
    projects = []

    def create(source, book=None, **options):
        path, book = tmp_path / f"{len(projects)}.alapp", book and write_csv(tmp_path / "book.csv", book)
        projects.append(alapp.Project.create(path, source, id_column="id", codebook=book, **options))
        return projects[-1]

    yield create
    for project in projects:
        project.close()


def reasons(project):
    return " ".join(problem.reason for problem in project.data.pool.problems)


def test_a_further_sets_column_is_followed_and_costs_no_answer(write, create):
    project = create(write(["sent"], ["good"], ["good"]))
    mood = project.add_label_set("mood")
    mood.data.import_labels(labels_in_column(project.data.pool, "sent").names)
    mood.data.set_label_column("sent")
    project.label("t0", "a")
    mood.label("t1", "good")
    project.close()
    write(["sent"], ["bad"], ["bad"], ["fair"])
    with alapp.Project.open(project.path) as again:
        changes, mood = again.rescan(), again.label_sets["mood"]
        assert (changes.changed, changes.relabeled) == ((), ("t0", "t1"))
        again.add(write(["sent"], ["good"], name="w.csv"))
        assert again.labels() == {"t0": "a"} and again.classes.names == ("a",)
        assert mood.labels() == {"t0": "bad", "t1": "good", "t2": "fair", "w0": "good"}
        assert "corrected to bad" in mood.items.flag(1)
        assert not again.data.pool.column("sent").learned


@pytest.mark.parametrize(("shown", "copy_of"), [(True, [0, 1]), (False, [0, 0])])
def test_rows_that_differ_in_a_label_cell_are_copies_unless_it_was_shown(create, tmp_path, shown, copy_of):
    source = write_csv(tmp_path / "t.csv", [("id", "x", "sent"), ("a", 1.5, "good"), ("b", 1.5, "bad")])
    project = create(source, options=alapp.ReadOptions(shown={"id": False, "sent": shown}))
    project.add_label_set("mood").data.set_label_column("sent")
    assert project.data.pool.copy_of.tolist() == copy_of


@pytest.mark.parametrize(
    ("header", "a", "b", "both"),
    [(CODES, ["a", ""], ["b", ""], ["a", "b"]), (["a", "b"], [1, 0], [0, 1], [1, 1])],
)
def test_a_group_of_columns_is_followed(write, create, header, a, b, both):
    project = create(write(header, a, b), label_column=header)
    write(header, both, b, a)
    assert project.rescan().relabeled == ("t0",)
    added = write(header, b, name="w.csv")
    assert project.data.preview_addition(added).labels == 1
    project.add(added)
    assert project.labels() == {"t0": {"a", "b"}, "t1": {"b"}, "t2": {"a"}, "w0": {"b"}}


def test_cells_that_do_not_match_are_reported_at_import_and_at_a_rescan(write, create):
    rows = [[1, 0], [0, 1], [1, 1], [-99, 0], [-99, 1]]
    project = create(write(["a", "b"], *rows), label_column=["a", "b"])
    assert [each.where for each in project.data.pool.problems] == ["t3 and 1 other"]
    write(["a", "b"], *rows, [7, 0])
    assert [each.where for each in project.rescan().problems] == ["t5"]


def test_codes_give_the_codebooks_classes_also_after_a_merge(write, create):
    rows = [[1, "2.0"], ["02", ""]]
    project = create(write(CODES, *rows), BOOK, label_column=CODES)
    assert project.labels() == {"t0": {"Price", "Staff"}, "t1": {"Staff"}}
    project.classes.merge("Staff", "Price")
    write(CODES, *rows, [2, 99])
    assert "no code 99" in project.rescan().problems[0].reason
    assert project.labels()["t2"] == {"Price", "99"}


@pytest.mark.parametrize(
    ("header", "rows", "labels"),
    [
        (CODES, [[1, ""], [1, ""]], [{"Price"}, {"Price"}]),
        (["main", "second"], [[1, 2], [2, 1]], [{"Price", "Staff"}] * 2),
        (["a", "b"], [[1, ""], ["", 1]], [{"a"}, {"b"}]),
        (["Staff", "Price"], [[1, ""], [1, ""]], [{"Staff"}, {"Staff"}]),
        (["Staff", "Price"], [["Staff", ""], ["", "Price"]], [{"Staff"}, {"Price"}]),
    ],
)
def test_a_one_is_a_code_or_a_tick(write, create, header, rows, labels):
    assert list(create(write(header, *rows), BOOK, label_column=header).labels().values()) == labels


def test_a_codebook_can_come_after_the_codes_and_be_saved_with_them(write, create, tmp_path):
    source = write(["c"], [1], [2])
    project = create(source, label_column="c")
    project.classes.load(write_csv(tmp_path / "late.csv", BOOK))
    project.classes.save(tmp_path / "saved.csv")
    other = create(source)
    other.classes.load(tmp_path / "saved.csv")
    other.data.import_labels(labels_in_column(other.data.pool, "c").names)
    assert project.labels() == other.labels() == {"t0": "Price", "t1": "Staff"}


@pytest.mark.parametrize("joined", ["Fees, charges, Staff", "Staff; Fees, charges", "Staff,Fees, charges"])
def test_a_known_name_is_not_split(write, create, joined):
    source = write(["c"], ["Fees, charges"], [joined])
    project = create(source, classes=["Fees, charges", "Staff"], label_column="c", multiple=True)
    assert project.labels() == {"t0": {"Fees, charges"}, "t1": {"Fees, charges", "Staff"}}
    assert not reasons(project)


@pytest.mark.parametrize("header", [["a", "b"], ["Q5_1", "Q5_2"]])
@pytest.mark.parametrize("same", [1, 2])
def test_yes_and_no_as_one_and_two_is_refused(write, create, header, same):
    with pytest.raises(alapp.AlappError, match="either could mean yes"):
        create(write(header, [1, 2], [2, 1], [same, same]), label_column=header)


@pytest.mark.parametrize("nothing", [float("nan"), np.float32("nan"), pd.NA, ["a", float("nan")]])
def test_an_empty_value_is_no_class(write, create, nothing):
    project = create(write([], [], []), multiple=True)
    with pytest.raises(alapp.AlappError, match="needs a name"):
        project.label("t0", nothing)
    assert not project.classes.names


def test_loading_a_codebook_again_follows_renames_and_merges(write, create, tmp_path):
    project = create(write([], [], []), BOOK)
    project.classes.rename("Price", "Cost")
    project.classes.merge("Staff", "Cost")
    project.classes.load(write_csv(tmp_path / "book.csv", [BOOK[0], (1, "Price", "Fees"), BOOK[2]]))
    assert [(each.name, each.description) for each in project.classes] == [("Cost", "Fees\nPeople")]


def test_the_command_hints_at_joined_cells_and_takes_several_columns(write, tmp_path, capsys):
    source = str(write(CODES, ["a|b", "c"], ["a", ""], ["b", ""]))
    assert run(["new", source, str(tmp_path / "1.alapp"), "--label-column", "code1"]) == 0
    assert "--multiple" in capsys.readouterr().err
    flags = ["--label-column", "code1", "--label-column", "code2"]
    assert run(["new", str(write(CODES, ["a", "c"], ["b", ""])), str(tmp_path / "2.alapp"), *flags]) == 0
    with alapp.Project.open(tmp_path / "2.alapp") as project:
        assert project.labels() == {"1": {"a", "c"}, "2": {"b"}}


def test_an_export_whose_0_1_columns_were_edited_says_so(write, create, tmp_path):
    path = tmp_path / "out.csv"
    create(write(CODES, ["a", ""], ["b", ""], ["", ""]), label_column=CODES).export(path)
    assert not reasons(create(path, label_column="label", multiple=True))
    frame = pd.read_csv(path)
    frame.loc[1, "label:a"] = 1
    frame.to_csv(path, index=False)
    assert "data row 2, the 0/1 columns differ" in reasons(create(path, label_column="label", multiple=True))
