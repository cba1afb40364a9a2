import pytest

from alapp.core.errors import AlappError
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
    found = in_column(tmp_path, "Aa", "AA", "AA", "NA")
    assert (list(found.names.values()), found.similar_spellings) == (
        ["Aa", "AA", "AA", "NA"],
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
