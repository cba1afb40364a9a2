import pytest

from alapp.core.errors import AlappError
from alapp.core.sources import ReadOptions
from alapp.pool.existing import labels_in_column, labels_in_file, labels_in_folders
from alapp.pool.reading import read_source
from tests.samples import write_csv


@pytest.fixture
def folder(tmp_path):
    def make(*keys):
        for key in keys:
            (tmp_path / "photos" / key).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "photos" / key).touch()
        return read_source(tmp_path / "photos")

    return make


def in_column(tmp_path, *cells):
    return labels_in_column(
        read_source(write_csv(tmp_path / "t.csv", [("x", "Label"), *enumerate(cells)])), "label"
    )


@pytest.mark.parametrize("cells", [("1", "", " 2"), ("1.0", " ", "2.0")])
def test_numeric_classes_are_whole_and_blank_is_unlabeled(tmp_path, cells):
    found = in_column(tmp_path, *cells)
    assert (found.names, found.blank) == ({0: "1", 2: "2"}, ())


def test_spellings_that_differ_in_case_are_offered_not_merged(tmp_path):
    found = in_column(tmp_path, "Aa", "AA", "AA", "AB")
    assert (list(found.names.values()), found.similar_spellings) == (
        ["Aa", "AA", "AA", "AB"],
        (("AA", "Aa"),),
    )


def test_a_single_class_raises_the_question_of_the_blanks(tmp_path):
    assert in_column(tmp_path, "crack", "", "crack", "").blank == (1, 3)


def test_subfolders(folder):
    found = labels_in_folders(folder("cat/day1/a.png", "dog/b.png", "loose.png"))
    assert (found.names, [problem.where for problem in found.unmatched]) == (
        {0: "cat", 1: "dog"},
        ["loose.png"],
    )


def test_train_and_test_folders_are_no_classes(folder):
    assert labels_in_folders(folder("all/test/cat/a.png", "all/train/dog/b.png")).names == {
        0: "cat",
        1: "dog",
    }


def test_a_table_of_keys_and_labels_reports_what_did_not_match(folder, tmp_path):
    pool = folder("a/1.png", "a/2.png", "a/3.png", "a/4.png", "b/1.png")
    rows = [
        ("a\\1.png", "ok"),
        ("C:/old/a/2.png", "bad "),
        ("3", "ok"),
        ("1.png", "ok"),
        ("4.png", "x"),
        ("a/4.png", "y"),
    ]
    for header in ([("picture", "verdict")], []):
        found = labels_in_file(pool, write_csv(tmp_path / "labels.csv", header + rows))
        assert found.names == {0: "ok", 1: "bad", 2: "ok"}
        assert [problem.where for problem in found.unmatched] == ["1.png", "a/4.png"]


def test_an_earlier_export_gives_only_its_answers(folder, tmp_path):
    rows = [("path", "label", "label_source"), ("a.png", "'+ve", "human"), ("b.png", "ok", "model")]
    found = labels_in_file(folder("a.png", "b.png"), write_csv(tmp_path / "labels.csv", rows))
    assert (found.names, len(found.unmatched)) == ({0: "+ve"}, 1)


def test_measurements_are_not_taken_for_row_numbers(tmp_path):
    pool = read_source(write_csv(tmp_path / "t.csv", [("x", "y"), (2, 5), (1, 6)]))
    with pytest.raises(AlappError, match="Add a column “key”"):
        labels_in_file(pool, write_csv(tmp_path / "l.csv", [("x", "z", "label"), (2, 5, "a"), (1, 6, "b")]))
    assert labels_in_file(pool, write_csv(tmp_path / "l.csv", [("key", "label"), (2, "a")])).names == {1: "a"}


@pytest.mark.parametrize("mark", ["NA", "N/A", "nan", "NULL", "<NA>", "#N/A", "\\N", "-", "?", "None"])
def test_a_mark_for_no_label_is_no_class_and_is_named(tmp_path, mark):
    found = in_column(tmp_path, "1.0", mark, "2.0", mark)
    assert found.names == {0: "1", 2: "2"}
    (entry,) = found.unmatched
    (note,) = read_source(tmp_path / "t.csv", ReadOptions(label_column="label")).problems
    assert f"“{mark}” was taken as no label in 2 rows" in entry.reason == note.reason


@pytest.mark.parametrize(
    "cells",
    [
        ("None", "Mild", "Severe"),
        ("none", "unknown", "missing"),
        ("NA", "EU", "APAC"),
        ("NA", "ZA", "BW", "ZM"),
        ("+", "-"),
        ("[0,5]", "(5,10]"),
        ("(other)", "[a] or [b]"),
    ],
)
def test_classes_that_resemble_marks_or_lists_are_kept(tmp_path, cells):
    assert tuple(in_column(tmp_path, *cells).names.values()) == cells


def test_keeping_such_a_class_is_noted(tmp_path):
    in_column(tmp_path, "None", "Mild")
    (note,) = read_source(tmp_path / "t.csv", ReadOptions(label_column="label")).problems
    assert "“None” was taken as a class" in note.reason


@pytest.mark.parametrize(
    ("cell", "name"),
    [
        ("['owl']", "owl"),
        ('[ "owl, barn" ]', "owl, barn"),
        ('["caf\\u00e9"]', "café"),
        ("['it\\'s']", "it's"),
        ("[barn owl]", "barn owl"),
        ("[7]", "7"),
        ("('owl',)", "owl"),
        ("{owl}", "owl"),
        ('c("owl")', "owl"),
        ("['owl', 'owl']", "owl"),
        ("['NA']", "NA"),
        *((empty, None) for empty in ("[]", "[ ]", "{}", "()", "['']", "[None]")),
    ],
)
def test_a_list_of_one_is_its_class_and_an_empty_one_is_none(tmp_path, cell, name):
    found = in_column(tmp_path, cell, "hare")
    assert (found.names.get(0), found.unmatched) == (name, ())


@pytest.mark.parametrize("cell", ["['owl', 'hare']", "['owl' 'hare']", '["owl","hare"]', "[owl, hare]"])
def test_a_list_of_several_is_among_what_did_not_match(tmp_path, cell):
    in_cells = in_column(tmp_path, "['owl']", cell, "[]")
    pool = read_source(tmp_path / "t.csv", ReadOptions(label_column="label"))
    rows = [("key", "label"), (1, "['owl']"), (2, cell), (3, "[]")]
    for found in (in_cells, labels_in_file(pool, write_csv(tmp_path / "labels.csv", rows))):
        assert (found.names, found.blank) == ({0: "owl"}, (2,))
        assert [(each.where, "(owl, hare)" in each.reason) for each in found.unmatched] == [("2", True)]
    assert "lists several labels" in pool.problems[0].reason


def test_an_exported_answer_is_a_class_whatever_its_name(tmp_path):
    rows = [("x", "label", "label_source"), (5, "N/A", "human"), (6, "[a, b]", "human"), (7, "N/A", "")]
    found = labels_in_column(read_source(write_csv(tmp_path / "t.csv", rows)), "label")
    assert found.names == {0: "N/A", 1: "[a, b]"}
