import numpy as np
import pytest
import xlsxwriter

from alapp.core.errors import AlappError
from alapp.core.sources import ReadOptions
from alapp.pool.readers.workbooks.appearance import as_shown, changes_reading
from alapp.pool.reading import read_source
from alapp.pool.saving import pack, unpack
from alapp.pool.sync.sharing import subset
from alapp.pool.sync.updating import append, rescan
from tests.pool import staff_books
from tests.pool.as_read import rows, said


def book(path, prepare=lambda sheet: None):
    with xlsxwriter.Workbook(path) as workbook:
        sheet = workbook.add_worksheet()
        sheet.write_row(1, 1, ["hours", "remark", "visits"])
        for number in range(2, 8):
            sheet.write_row(number, 1, [number / 8, f"private {number}", number])
        prepare(sheet)
    return path


@pytest.mark.parametrize("kind", ["xlsx", "xls", "xlsb", "ods"])
def test_a_sheet_is_read_as_it_is_shown(tmp_path, kind):
    path = getattr(staff_books, kind)(tmp_path / f"staff.{kind}")
    pool = read_source(path)
    assert rows(pool) == [
        ["north", "1000", "00501", "10%"],
        ["north", "2000", "00502", "20%"],
        ["south", "4000", "00504", "40%"],
    ]
    salary = pool.column("salary")
    assert (salary.shown, salary.learned, salary.ever_shown) == (False, False, False)
    assert "salary" in said(pool)
    assert "1 hidden or filtered row" in said(pool)
    stored = read_source(path, ReadOptions(stored_values=True, put_back=("hidden",)))
    assert rows(stored)[1:3] == [["", "2000", "502", "0.2"], ["south", "3000", "503", "0.3"]]


@pytest.mark.parametrize(
    "hide",
    [
        lambda sheet: sheet.set_column(2, 2, options={"hidden": True}),
        lambda sheet: sheet.set_column(2, 2, options={"hidden": True, "level": 1, "collapsed": True}),
        lambda sheet: sheet.set_column(2, 2, 0),
        lambda sheet: sheet.set_column_pixels(2, 2, 1),
    ],
)
def test_a_share_holds_nothing_that_the_workbook_hides(tmp_path, hide):
    pool = read_source(book(tmp_path / "a.xlsx", lambda sheet: (hide(sheet), sheet.set_row(3, 0))))
    description, tables = pack(subset(pool, np.arange(len(pool))))
    assert list(tables) == ["items", "cells"]
    assert tables["cells"].column_names == ["hours", "visits"]
    assert tables["cells"]["visits"].to_pylist() == ["2", "4", "5", "6", "7"]
    assert "private" not in str(description)


def test_a_hidden_column_can_be_switched_on(tmp_path):
    pool = read_source(staff_books.xlsx(tmp_path / "a.xlsx"), ReadOptions(shown={"salary": True}))
    assert (pool.column("salary").shown, pool.column("salary").learned) == (True, False)


def test_a_column_that_only_a_later_workbook_hides_is_hidden(tmp_path):
    first = read_source(book(tmp_path / "a.xlsx"))
    later = book(tmp_path / "b.xlsx", lambda sheet: sheet.set_column(2, 2, 0))
    for pool in (append(first, later).pool, read_source(tmp_path)):
        assert [column.shown for column in pool.columns] == [True, False, True]


def test_a_filter_that_is_set_later_takes_no_item_away(tmp_path):
    pool = read_source(book(tmp_path / "a.xlsx", lambda sheet: sheet.set_row(6, 0)))
    book(tmp_path / "a.xlsx", lambda sheet: [sheet.set_row(row, 0) for row in (2, 4, 6)])
    assert rescan(pool).pool is pool
    book(tmp_path / "a.xlsx")
    update = rescan(pool)
    assert (update.changes.added, update.pool.aside) == (("6",), {})


def test_rows_set_aside_are_stored(tmp_path):
    pool = read_source(staff_books.xlsx(tmp_path / "a.xlsx"))
    assert pool.aside[0].cells["salary"].to_pylist() == ["3000"]
    assert unpack(*pack(pool), {}, tmp_path).aside == pool.aside


@pytest.mark.parametrize("kind", ["xlsx", "xlsb", "ods"])
def test_a_far_cell_is_named_before_it_fills_the_memory(tmp_path, kind):
    with pytest.raises(AlappError, match="CB1000000"):
        read_source(getattr(staff_books, kind)(tmp_path / f"far.{kind}", far=True))


def test_a_cell_in_the_last_column_adds_one_column(tmp_path):
    pool = read_source(book(tmp_path / "a.xlsx", lambda sheet: sheet.write(4, 16_383, "x")))
    assert (pool.cells.column_names, len(pool)) == (["hours", "remark", "visits", "column 4"], 6)


@pytest.mark.parametrize(
    ("value", "code", "text"),
    [
        (0.07, "0%", "7%"),
        (1, "0%", "100%"),
        (0.5, "0.0%;[Red]-0.0%", "50.0%"),
        (-0.12345, "0%", "-12.345%"),
        (501, "00000", "00501"),
        (123456, "000", "123456"),
        (5011234, r"00000\-0000", "00501-1234"),
        (7, '"S"000', "S007"),
    ],
)
def test_number_formats(value, code, text):
    assert changes_reading(code)
    assert as_shown(value, code) == text


@pytest.mark.parametrize("code", ["General", "0", "0.00", "#,##0", '0"%"', r"0\%", "yyyy-mm-dd", "0.00E+00"])
def test_other_formats_leave_the_value_alone(code):
    assert not changes_reading(code)
