import pytest

from alapp.core.sources import ReadOptions
from alapp.pool.reading import read_source
from tests.pool.as_read import rows


@pytest.mark.parametrize(
    ("text", "names", "count"),
    [
        ("1.5,2\n3,4.5\n5,6\n", ["column 1", "column 2"], 3),
        ("ham,see you\nspam,win now\nham,on my way\n", ["column 1", "column 2"], 3),
        (
            "text,spam\nsee you at noon in the usual place,ham\nwin a big prize now,spam\n",
            ["text", "spam"],
            2,
        ),
        ("a,a,,a (2)\n1,2,3,4\n", ["a", "a (3)", "column 3", "a (2)"], 1),
        (",x\n0,1.5\n1,2.5\n", ["column 1", "x"], 2),
        (",x,y\n0,n/a,n/a\n1,2.5,3\n2,1,4\n", ["column 1", "x", "y"], 3),
        ("land,2019,2020\nPeru,5,3\nChad,9,1\n", ["land", "2019", "2020"], 2),
        ("0,1,2\n5.5,3,9\n1,8,2\n", ["0", "1", "2"], 2),
        ("Title\ntext,kind\nsee you,ham\nwin,spam\n", ["text", "kind"], 2),
        ("Made by,Jo\n\nx,y\n1,2\n3,4\n5,7\n", ["x", "y"], 3),
        ("x,y\n1,2\n\nbad,worse\n3,4\n5,7\n8,8\n9,1\n", ["x", "y"], 6),
    ],
)
def test_headers(saved, text, names, count):
    pool = read_source(saved(text))
    assert ([column.name for column in pool.columns], len(pool)) == (names, count)


def test_the_header_row_can_be_set(saved):
    path = saved("a,b\nc,d\ne,f\n")
    assert rows(read_source(path, ReadOptions(header_row=2))) == [["e", "f"]]
    assert len(read_source(path, ReadOptions(header_row=0))) == 3


PARTS = "name,size,kind\n" + "".join(f"part {number},{number / 2},wood\n" for number in range(200))


def test_the_separator_is_judged_from_the_header_row_that_was_set(saved):
    pool = read_source(saved("Remark; a long one\n" * 3000 + PARTS), ReadOptions(header_row=3001))
    assert pool.cells == read_source(saved(PARTS)).cells


@pytest.mark.parametrize("head", ["text,kind\n", "text,\n"])
def test_rows_that_fill_only_their_first_cell_are_no_title(saved, head):
    pool = read_source(saved(head + "see you,\n" * 300 + "win now,spam\n" * 2000))
    assert (pool.cells.column_names[0], len(pool)) == ("text", 2300)


def test_a_single_column_loses_no_rows_to_late_commas(saved):
    pool = read_source(saved("remark\n" + "fine\n" * 300 + "Worn, but still in use\n" * 100))
    assert (pool.cells.column_names, len(pool)) == (["remark"], 400)
