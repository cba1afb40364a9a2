"""Excel and OpenDocument workbooks."""

import zipfile
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime, timedelta
from functools import partial
from pathlib import Path

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from alapp.core.errors import AlappError
from alapp.core.sources import Layout, Problem, ReadOptions
from alapp.core.text import tr
from alapp.pool.header import HEAD_ROWS, find_header
from alapp.pool.limits import check_size
from alapp.pool.sheet import Collector, NoRows, Sheet

# A few lines in one column are a cover sheet.
_LONGEST_REMARK = 15
_STORED_AS: dict[frozenset[type], str] = {
    frozenset({str}): "string",
    frozenset({bool}): "bool",
    frozenset({int}): "int64",
    frozenset({float}): "double",
    frozenset({int, float}): "double",
    frozenset({date}): "date32",
    frozenset({datetime}): "timestamp[us]",
    frozenset({date, datetime}): "timestamp[us]",
}


class NoSuchSheet(AlappError):
    pass


def read_workbook(options: ReadOptions, collector: Collector) -> Sheet:
    path = collector.path
    _check_unpacked_size(path)
    try:
        # From a file object the format is told by content, so a wrong suffix does no harm.
        with (
            path.open("rb") as file,
            CalamineWorkbook.from_filelike(file) as workbook,
        ):
            return _read_sheet(workbook, options, collector)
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
        raise AlappError(
            tr(
                "{file} is damaged, or is not a workbook. Open it in a spreadsheet and save it again.",
                file=path.name,
            )
        ) from error


def _check_unpacked_size(path: Path) -> None:
    try:
        with zipfile.ZipFile(path) as archive:
            check_size(path, size=sum(member.file_size for member in archive.infolist()))
    except zipfile.BadZipFile:
        check_size(path, size=path.stat().st_size)


def _read_sheet(workbook: CalamineWorkbook, options: ReadOptions, collector: Collector) -> Sheet:
    path = collector.path
    sheets = [sheet for sheet in workbook.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    names = [sheet.name for sheet in sorted(sheets, key=lambda s: s.visible != SheetVisibleEnum.Visible)]
    sheet = _choose(path, workbook, names, options.sheet)
    check_size(path, rows=sheet.height - 1, columns=sheet.width)
    # Rows count from the top of the sheet, as the user sees them; columns start at the first that is used.
    rows = sheet.iter_rows(preserve_errors=True, empty_as_none=True)
    top = (sheet.start or (0, 0))[0] + HEAD_ROWS + (options.header_row or 0)
    head = [row for _, row in zip(range(top if sheet.height else 0), rows, strict=False)]
    header = find_header(
        path, [[_text(_plain(cell)) or "" for cell in row] for row in head], options.header_row
    )
    types: dict[int, set[type]] = defaultdict(set)
    collector.add_rows(_texts((head[header.skipped :], rows), types), sheet.height, sheet.width, None)
    notes = header.notes
    if options.sheet is None and len(names) > 1:
        reason = tr("The sheet “{sheet}” was read. The workbook has others to choose from.", sheet=sheet.name)
        notes += (Problem(path.name, reason),)
    stored_as = [_STORED_AS.get(frozenset(types[at] - {type(None)}), "") for at in range(sheet.width)]
    layout = Layout(sheet=sheet.name, sheets=tuple(names), header_row=header.row)
    return Sheet(header.cells, collector.columns(None), stored_as, layout, notes)


def _choose(path: Path, workbook: CalamineWorkbook, names: list[str], chosen: str | None) -> CalamineSheet:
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
    load = partial(workbook.get_sheet_by_name, load_merged_cells=False)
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


def _texts(
    parts: Iterable[Iterable[Sequence[object]]], types: dict[int, set[type]]
) -> Iterator[list[str | None]]:
    """The rows as text. `types` gathers what each column held."""
    seen = set()
    for rows in parts:
        for row in rows:
            values = [_plain(cell) for cell in row] if row.count(None) < len(row) else []
            if (signature := tuple(map(type, values))) not in seen:
                seen.add(signature)
                for at, kind in enumerate(signature):
                    types[at].add(kind)
            yield [_text(value) for value in values]


def _plain(cell: object) -> object:
    # A workbook stores 12 as 12.0, and shows it as 12.
    if isinstance(cell, float) and cell.is_integer() and abs(cell) < 1e16:
        return int(cell)
    return cell


def _text(value: object) -> str | None:
    if value is None or isinstance(value, str):
        return value
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, CellError):
        return value.value
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(abs(value.total_seconds())), 60)
        return f"{'-' if value < timedelta() else ''}{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return str(value)
