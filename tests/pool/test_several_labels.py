import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from alapp.core.errors import AlappError
from alapp.pool.existing import (
    holds_several,
    label_column_groups,
    labels_in_column,
    labels_in_columns,
    labels_in_file,
    labels_in_folders,
)
from alapp.pool.reading import read_source
from tests.samples import write_csv


def joined(table, *cells):
    return labels_in_column(table(n=range(len(cells)), tags=cells), "tags", multiple=True)


@pytest.mark.parametrize("cell", ["a|b", "a; b", "a, b", "a,b,", "a\r\nb", "a、b", "['a', 'b']", "{a,b}"])
def test_joined_cells(table, cell):
    found = joined(table, cell, "a", "", "[]", "b")
    assert (found.names, found.unmatched) == ({0: {"a", "b"}, 1: {"a"}, 3: set(), 4: {"b"}}, ())


def test_numbers_joined_by_commas(table):
    assert joined(table, "1,2", "3.0", "").names == {0: {"1", "2"}, 1: {"3"}}


@pytest.mark.parametrize("mark", ["|", "; ", "\n"])
def test_a_comma_stays_in_a_name_beside_another_separator(table, mark):
    found = joined(table, f"Price, fees{mark}Staff", "Price, fees", "Price, tax")
    assert found.names == {0: {"Price, fees", "Staff"}, 1: {"Price, fees"}, 2: {"Price, tax"}}
    assert not found.unmatched


def test_brackets_and_quotes_hold_a_name_together(table):
    found = joined(table, 'Pets (cats, dogs), "Price, fees"', "Pets (cats, dogs)")
    assert found.names[0] == {"Pets (cats, dogs)", "Price, fees"}


@pytest.mark.parametrize(
    ("cells", "first", "words"),
    [
        (["Price, fees", "Price, fees, Staff", "Staff"], {"Price", "fees"}, "several classes"),
        (["a, b", "a|b"], {"a, b"}, "one class"),
        (["a, b", "b, c", "a; c"], {"a", "b"}, "several classes"),
    ],
)
def test_a_doubtful_comma_is_reported(table, cells, first, words):
    found = joined(table, *cells)
    (note,) = found.unmatched
    assert found.names[0] == first and f"“{cells[0]}” was taken as {words}" in note.reason


def test_parquet_lists(tmp_path):
    tags = [["a, b", "c|d"], [], None]
    pq.write_table(pa.table({"x": [1, 2, 3], "tags": tags}), tmp_path / "t.parquet")
    found = labels_in_column(read_source(tmp_path / "t.parquet"), "tags", multiple=True)
    assert found.names == {0: {"a, b", "c|d"}, 1: set()}


def test_spellings_are_compared_within_sets(table):
    assert joined(table, "a|b", "a", "A|c").similar_spellings == (("a", "A"),)


@pytest.mark.parametrize(("yes", "no"), [("1", "0"), ("TRUE", "FALSE"), ("yes", "No"), ("1.0", "0.0")])
def test_indicator_columns(table, yes, no):
    pool = table(n=range(5), **{"t:a": [yes, no, "", yes, yes], "t:b": [yes, no, "", "", "maybe"]})
    found = labels_in_columns(pool, ["t:a", "t:b"])
    assert found.names == {0: {"a", "b"}, 1: set(), 3: {"a"}}
    assert [(each.where, "“maybe” in the column “t:b”" in each.reason) for each in found.unmatched] == [
        ("5", True)
    ]


def test_crosses(table):
    pool = table(n=range(4), a=["x", "", "", "x"], b=["X", "x", "", ""])
    assert labels_in_columns(pool, ["a", "b"]).names == {0: {"a", "b"}, 1: {"b"}, 3: {"a"}}


@pytest.mark.parametrize(
    ("first", "second", "names"),
    [
        (["Price, fees", "", "", "b"], ["b", "c", "", "NA"], {0: {"Price, fees", "b"}, 1: {"c"}, 3: {"b"}}),
        ([1, 1, "", 1], ["2.0", "", "", ""], {0: {"1", "2"}, 1: {"1"}, 3: {"1"}}),
    ],
)
def test_code_columns(table, first, second, names):
    assert labels_in_columns(table(n=range(4), code1=first, code2=second), ["code1", "code2"]).names == names


def test_groups_that_are_offered(table):
    columns = {
        "x1": [1.5, 2, 3, 4],
        "x2": [2, 3.5, 1, 4],
        "Code 1": "abca",
        "Code 2": ["b", "", "", ""],
        "price": "1001",
        "staff": "0000",
        "notes": [""] * 4,
        "q7_1": "0101",
        "q7_2": "1101",
        "why1": "abab",
        "why2": ["b", "a", "", ""],
        "member": "1010",
    }
    assert label_column_groups(table(**columns)) == [
        ("Code 1", "Code 2"),
        ("price", "staff"),
        ("q7_1", "q7_2"),
        ("why1", "why2"),
    ]


@pytest.mark.parametrize(
    ("cells", "several"),
    [
        (["a|b", "c"], True),
        (["a, b", "b", "c"], True),
        (["['a', 'b']", "[]"], True),
        (["['a']", "['b']"], False),
        (["Price, fees", "Staff"], False),
        (["Lyon, France", "Nice, France"], False),
        (["It came late; nobody told me why it did", "All was well with my order"], False),
        (["", ""], False),
    ],
)
def test_whether_cells_look_joined(table, cells, several):
    assert holds_several(table(n=range(len(cells)), tags=cells), "tags") is several


@pytest.mark.parametrize(
    "rows",
    [
        [("key", "label"), (1, "a"), (2, "class"), (1, "class")],
        [("key", "tags"), (1, "a; class"), (2, "class")],
        [("key", "text", "a", "class"), (1, "hello", 1, 1), (2, "bye", 0, 1)],
        [("key", "code1", "code2"), (1, "a", "class"), (2, "class", "")],
    ],
)
def test_files_of_several_labels(table, tmp_path, rows):
    pool, path = table(x=[5, 6, 7]), write_csv(tmp_path / "labels.csv", rows)
    assert labels_in_file(pool, path, multiple=True).names == {0: {"a", "class"}, 1: {"class"}}


def test_one_hot_columns_give_one_class(table, tmp_path):
    path = write_csv(tmp_path / "labels.csv", [("key", "a", "b"), (1, 0, 1), (2, 1, 1), (3, 0, 0)])
    found = labels_in_file(table(x=[5, 6, 7]), path)
    assert (found.names, [each.where for each in found.unmatched]) == ({0: "b"}, ["2"])


def test_a_picture_in_several_folders_has_each_class(tmp_path):
    for key, content in {"cat/1.png": "p", "cat/2.png": "q", "dog/1.png": "p", "dog/2.png": "r"}.items():
        (tmp_path / key).parent.mkdir(exist_ok=True)
        (tmp_path / key).write_text(content)
    found = labels_in_folders(read_source(tmp_path), multiple=True)
    assert found.names == {0: {"cat", "dog"}, 1: {"cat"}, 2: {"cat", "dog"}, 3: {"dog"}}


def test_no_columns_is_refused(table):
    with pytest.raises(AlappError, match="Choose the columns"):
        labels_in_columns(table(x=[1, 2]), [])


def test_a_source_column_of_the_users_own_stays_on(table):
    pool = table(pay=[1.5, 2], pay_source=["job", "rent"], pay_confidence=[0.5, 0.7])
    assert all(column.shown for column in pool.columns)
