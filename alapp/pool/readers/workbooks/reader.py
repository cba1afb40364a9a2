"""Excel and OpenDocument workbooks."""

import struct
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from xml.etree.ElementTree import ParseError
from xml.parsers.expat import ExpatError

import numpy as np
from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    MergedCellsNotSupported,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from alapp.core.arrays import Ints, Mask
from alapp.core.errors import AlappError
from alapp.core.sources import Layout, Problem, ReadOptions
from alapp.core.text import tr
from alapp.pool.limits import check_size
from alapp.pool.readers.workbooks.appearance import Appearance, Cell
from alapp.pool.readers.workbooks.cells import SheetRows
from alapp.pool.readers.workbooks.ods import CONTENT, ods_appearances
from alapp.pool.readers.workbooks.xlsb import BOOK, xlsb_appearance
from alapp.pool.readers.workbooks.xlsx import xlsx_appearance
from alapp.pool.tables.decoding import FileStart
from alapp.pool.tables.header import HEAD_ROWS, find_header
from alapp.pool.tables.non_items import marked_table
from alapp.pool.tables.raw_table import Collector, NoRows, Preset, RawTable

# A few lines in one column are a cover sheet.
_LONGEST_REMARK = 15
_DAMAGE = (ExpatError, ParseError, LookupError, ValueError, struct.error, zipfile.BadZipFile, zlib.error)


class NoSuchSheet(AlappError):
    pass


def is_workbook(start: FileStart) -> bool:
    """Many instruments and web sites save separated text as .xls."""
    return start.signature.startswith((b"PK\x03", b"\xd0\xcf\x11\xe0"))


def read_workbook(options: ReadOptions, collector: Collector) -> RawTable:
    path = collector.path
    if not path.stat().st_size:
        raise NoRows(path)
    try:
        # From a file object the format is told by content, so a wrong suffix does no harm.
        with (
            _appearances(collector) as appearance_of,
            path.open("rb") as file,
            CalamineWorkbook.from_filelike(file) as workbook,
        ):
            return _read_sheet(workbook, appearance_of, options, collector)
    except PasswordError as error:
        raise AlappError(
            tr("{file} is locked with a password. Save a copy without one.", file=path.name)
        ) from error
    except CalamineError as error:
        if "limit exceeded" in str(error):
            raise AlappError(
                tr(
                    "{file} has a sheet that spans too many cells. "
                    "Delete stray cells far from the table, or save it as CSV.",
                    file=path.name,
                )
            ) from error
        raise _damaged(path) from error


@contextmanager
def _appearances(collector: Collector) -> Iterator[Callable[[str], Appearance]]:
    """Gives a sheet's appearance by its name, and refuses one that calamine would fill the memory with."""
    path, progress = collector.path, collector.progress

    def guarded[T](read: Callable[[], T]) -> T:
        try:
            return read()
        except _DAMAGE as error:
            raise _damaged(path) from error

    def checked(read: Callable[[str], Appearance], sheet: str) -> Appearance:
        if far := (appearance := guarded(partial(read, sheet))).far_cells:
            raise _too_far(path, sheet, far)
        return appearance

    with path.open("rb") as file:
        is_archive = file.read(2) == b"PK"
    if not is_archive:
        # Few workbooks are this old, so most imports need not load its library.
        from alapp.pool.readers.workbooks.xls import xls_appearance

        check_size(path, size=path.stat().st_size)
        yield cache(partial(checked, partial(xls_appearance, path, progress=progress)))
        return
    with guarded(partial(zipfile.ZipFile, path)) as archive:
        check_size(path, size=sum(member.file_size for member in archive.infolist()))
        if CONTENT in archive.namelist():
            # Calamine loads every sheet of this format at once.
            sheets = guarded(partial(ods_appearances, archive, progress))
            for name in sheets:
                checked(sheets.__getitem__, name)
            yield partial(checked, sheets.__getitem__)
        else:
            read = xlsb_appearance if BOOK in archive.namelist() else xlsx_appearance
            yield cache(partial(checked, partial(read, archive, progress=progress)))


def _damaged(path: Path) -> AlappError:
    return AlappError(
        tr(
            "{file} is damaged, or is not a workbook. Open it in a spreadsheet and save it again.",
            file=path.name,
        )
    )


def _too_far(path: Path, sheet: str, cells: Sequence[Cell]) -> AlappError:
    from xlsxwriter.utility import xl_rowcol_to_cell

    return AlappError(
        tr(
            "The sheet “{sheet}” of {file} spans too many cells, since it reaches to {cells}. "
            "Delete stray cells far from the table.",
            sheet=sheet,
            file=path.name,
            cells=", ".join(xl_rowcol_to_cell(*cell) for cell in cells),
        )
    )


def _read_sheet(
    workbook: CalamineWorkbook,
    appearance_of: Callable[[str], Appearance],
    options: ReadOptions,
    collector: Collector,
) -> RawTable:
    path = collector.path
    sheets = [sheet for sheet in workbook.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    names = [sheet.name for sheet in sorted(sheets, key=lambda s: s.visible != SheetVisibleEnum.Visible)]

    def load(name: str) -> CalamineSheet:
        appearance = appearance_of(name)
        try:
            sheet = workbook.get_sheet_by_name(name, load_merged_cells=True)
        except MergedCellsNotSupported:
            return workbook.get_sheet_by_name(name, load_merged_cells=False)
        appearance.merged = sheet.merged_cell_ranges
        return sheet

    sheet = _choose(path, load, names, options.sheet)
    appearance = appearance_of(sheet.name)
    rows = SheetRows(sheet, appearance, as_shown=not options.stored_values)
    check_size(path, rows=sheet.height - 1, columns=len(rows.columns))
    header = find_header(path, rows.head(HEAD_ROWS + (options.header_row or 0)), options.header_row)
    collector.add_rows(rows.under(header.skipped), sheet.height, len(rows.columns), None)
    notes = header.notes
    if options.sheet is None and len(names) > 1:
        reason = tr("The sheet “{sheet}” was read. The workbook has others to choose from.", sheet=sheet.name)
        notes += (Problem(path.name, reason),)
    layout = Layout(sheet=sheet.name, sheets=tuple(names), header_row=header.row)
    columns = collector.columns(None)
    count = len(columns[0]) if columns else 0
    hidden = np.flatnonzero(_within(appearance.hidden_rows, np.array(rows.numbers[:count], int)))
    table = marked_table(header, columns, options, layout, notes, complete=collector.complete, hidden=hidden)
    records = np.ones(count, bool)
    for kind, found in table.non_items.items():
        records[found] = kind == "hidden"
    presets = {
        at: Preset("ignored", not hide, not hide, hide, rows.percent_format(at))
        for at, hide in enumerate(_within(appearance.hidden_columns, np.array(rows.columns, int)).tolist())
    }
    return replace(table, stored_as=rows.stored_as(records), presets=presets)


def _within(spans: Sequence[range], numbers: Ints) -> Mask:
    """`numbers` ascend."""
    inside = np.zeros(len(numbers), bool)
    for start, stop in np.searchsorted(numbers, [(span.start, span.stop) for span in spans]):
        inside[start:stop] = True
    return inside


def _choose(
    path: Path, load: Callable[[str], CalamineSheet], names: list[str], chosen: str | None
) -> CalamineSheet:
    """The sheet that the user chose, or else the first that holds a table."""
    if chosen is not None and chosen not in names:
        raise NoSuchSheet(
            tr(
                "{file} has no sheet “{sheet}”. Choose one of: {sheets}.",
                file=path.name,
                sheet=chosen,
                sheets=", ".join(names),
            )
        )
    if chosen is not None:
        return load(chosen)
    remarks = []
    for sheet in map(load, names):
        if sheet.height > (1 if sheet.width > 1 else _LONGEST_REMARK):
            return sheet
        remarks.append(sheet)
    if not remarks:
        raise NoRows(path)
    return max(remarks, key=lambda sheet: sheet.height)
