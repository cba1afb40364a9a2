"""The appearance of a sheet in an xls file."""

import io
from pathlib import Path

import xlrd

from alapp.jobs.progress import Progress
from alapp.pool.readers.workbooks.appearance import LOWEST_ROW, NARROWEST_COLUMN, Appearance, changes_reading


def xls_appearance(path: Path, name: str, progress: Progress) -> Appearance:
    appearance = Appearance()
    try:
        # Its warnings would otherwise be printed.
        with xlrd.open_workbook(
            file_contents=path.read_bytes(),
            logfile=io.StringIO(),
            formatting_info=True,
            on_demand=True,
            ragged_rows=True,
            ignore_workbook_corruption=True,
        ) as book:
            sheet = book.sheet_by_name(name)
    except (xlrd.XLRDError, xlrd.compdoc.CompDocError, AssertionError, OverflowError) as error:
        raise ValueError(error) from error
    codes = (book.format_map[style.format_key].format_str or "" for style in book.xf_list)
    formats = {style: code for style, code in enumerate(codes) if changes_reading(code)}
    for at, row in sheet.rowinfo_map.items():
        if row.hidden or (row.height_mismatch and row.height / 20 < LOWEST_ROW):
            appearance.hidden_rows.append(range(at, at + 1))
    for at, column in sheet.colinfo_map.items():
        if column.hidden or column.width / 256 < NARROWEST_COLUMN:
            appearance.hidden_columns.append(range(at, at + 1))
    for row in range(sheet.nrows):
        progress.check()
        for column, kind in enumerate(sheet.row_types(row)):
            if kind not in (xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK):
                appearance.add_filled(row, column, formats.get(sheet.cell_xf_index(row, column), ""))
    return appearance
