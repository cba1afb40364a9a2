"""The xlsx writer. Text is always written as a string, so no cell can become a formula or a link."""

import io
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import xlsxwriter
from xlsxwriter.exceptions import FileCreateError
from xlsxwriter.utility import xl_rowcol_to_cell

from alapp.core.errors import AlappError, Cancelled
from alapp.core.sources import Column, ExportResult
from alapp.core.text import tr, trn
from alapp.export.rows import ExportRows, as_fractions, is_encoded
from alapp.export.types import typed
from alapp.jobs.progress import Progress
from alapp.pool.values.cells import Cells, as_mask, matches, only

_MAX_ROWS = 1_048_575
_MAX_CHARACTERS = 32_767
_NOT_IN_XML = r"[\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}]"
_DECIMAL = r"^-?(0|[1-9]\d{0,14})(\.\d+)?(e[-+]?\d+)?$"
_CELLS_PER_PART = 20_000
_CELLS_NAMED = 5
_COLUMN_WIDTH = 18
_TITLE_ROWS_FROZEN = 5


def write_workbook(rows: ExportRows, path: Path, exact: bool) -> ExportResult:
    if len(rows) + len(rows.title) > _MAX_ROWS or any(map(_has_overlong_cell, rows.cells)):
        raise AlappError(
            tr(
                "Excel holds {rows:,} rows and {characters:,} characters in a cell at most. "
                "Export as CSV instead.",
                rows=_MAX_ROWS,
                characters=_MAX_CHARACTERS,
            )
        )
    options = {"constant_memory": True, "tmpdir": str(path.parent), "use_zip64": True}
    with _ReportingFile(path, rows.progress) as file:
        book = xlsxwriter.Workbook(file, options)
        writer = _SheetWriter(book)
        try:
            writer.fill(rows, exact)
            # Dropping the error lets the unfinished archive close while its file is still open.
            with suppress(Cancelled):
                book.close()
        except FileCreateError as error:
            raise error.args[0] from None
        finally:
            writer.sheet.row_data_fh.close()
    rows.progress.check()
    note = trn(
        "{count} cell held control characters, which Excel cannot store. They became spaces: {cells}.",
        "{count} cells held control characters, which Excel cannot store. "
        "They became spaces, first in {cells}.",
        writer.cleaned_count,
        cells=", ".join(writer.cleaned_cells[:_CELLS_NAMED]),
    )
    return ExportResult(
        path, len(rows), cleaned=writer.cleaned_count, notes=(note,) if writer.cleaned_count else ()
    )


@dataclass(frozen=True)
class _Formatted:
    number: float
    number_format: str


def _has_overlong_cell(cells: Cells) -> bool:
    """Excel counts UTF-16 units, of which an emoji takes two. XlsxWriter would cut the cell off silently."""
    cells = cells.dictionary if is_encoded(cells) else cells
    long = cells.filter(pc.greater(pc.utf8_length(cells), _MAX_CHARACTERS // 2))
    return any(len(text.encode("utf-16-le")) > 2 * _MAX_CHARACTERS for text in long.to_pylist())


def _values(column: Column, cells: pa.Array, exact: bool) -> list[Any]:
    """Numbers, dates and truth values where nothing is lost by it; text otherwise."""
    if column.stored_as in ("bool", "date32[day]", "date32", "timestamp[us]"):
        # Words, such as those of a row of totals, stay text among the values.
        is_value = matches(
            cells, r"(?i)^(true|false)$" if column.stored_as == "bool" else r"^\d{4}-\d\d-\d\d"
        )
        values = typed(column, only(cells, is_value))
        # Excel counts a leap day in 1900 that did not exist, and has no earlier years.
        if column.stored_as == "bool" or not matches(cells, r"^(0|1[0-8]|1900)").any():
            pairs = zip(values.to_pylist(), cells.to_pylist(), strict=True)
            return [cell if value is None else value for value, cell in pairs]
    was_number = column.stored_as.startswith(("int", "uint", "float", "double"))
    mixed = np.array(cells, object)
    if was_number or (column.role == "number" and column.stored_as != "string" and not exact):
        numbers = only(cells, matches(cells, _DECIMAL)).cast(pa.float64())
        # 1.50 and 0.1234567890123456789 would not come back as they went in.
        same = as_mask(pc.equal(numbers.cast(pa.string()), cells)) & ~matches(cells, r"[1-9](\.?\d){16}|^-0$")
        fits = np.isfinite(np.asarray(numbers)) & (same | was_number)
        mixed[fits] = np.asarray(numbers)[fits]
    if column.number_format:
        fractions = as_fractions(cells)
        for row in np.flatnonzero(as_mask(pc.not_equal(fractions, cells))):
            mixed[row] = _Formatted(float(fractions[row].as_py()), column.number_format)
    return list(mixed)


class _ReportingFile(io.BufferedWriter):
    """XlsxWriter compresses the whole sheet in one call, so only its writes can report and be cancelled."""

    def __init__(self, path: Path, progress: Progress) -> None:
        super().__init__(io.FileIO(path, "w"))
        self._progress = progress
        self._cancelled = False

    def write(self, data: Any, /) -> int:
        if data and not self._cancelled:
            try:
                self._progress.report(tr("Compressing the workbook"))
            except Cancelled:
                self._cancelled = True
                raise
        return super().write(data)


class _SheetWriter:
    def __init__(self, book: xlsxwriter.Workbook) -> None:
        self.sheet = book.add_worksheet()
        self.cleaned_count = 0
        self.cleaned_cells: list[str] = []
        self._row = 0
        self._style = cache(lambda number_format: book.add_format({"num_format": number_format}))

    def fill(self, rows: ExportRows, exact: bool) -> None:
        for at, column in enumerate(rows.columns):
            self.sheet.set_column(
                at, at, _COLUMN_WIDTH, None, {"hidden": column.hidden_in_source and not column.shown}
            )
        self.sheet.freeze_panes(1 + len(rows.title) if len(rows.title) <= _TITLE_ROWS_FROZEN else 0, 0)
        for line in rows.title:
            cells = [pa.array([cell]) for cell in line or [""]]
            self._add([self._cleaned(cell, at).to_pylist() for at, cell in enumerate(cells)])
        headers = [pa.array([column.header]) for column in rows.columns]
        self._add([self._cleaned(header, at).to_pylist() for at, header in enumerate(headers)])
        for row in rows.hidden:
            self.sheet.set_row(self._row + row, None, None, {"hidden": True})
        for part in rows.parts(_CELLS_PER_PART):
            columns = enumerate(zip(rows.columns, part, strict=True))
            self._add([_values(column, self._cleaned(cells, at), exact) for at, (column, cells) in columns])

    def _cleaned(self, cells: pa.Array, column: int) -> pa.Array:
        """`cells` are about to be added, from the next row down."""
        rows = np.flatnonzero(matches(cells, _NOT_IN_XML))
        self.cleaned_count += len(rows)
        self.cleaned_cells += [xl_rowcol_to_cell(self._row + row, column) for row in rows[:_CELLS_NAMED]]
        return pc.replace_substring_regex(cells, _NOT_IN_XML, " ") if len(rows) else cells

    def _add(self, columns: list[list[Any]]) -> None:
        write_number = self.sheet.write_number
        for values in zip(*columns, strict=True):
            for column, value in enumerate(values):
                if isinstance(value, float):
                    write_number(self._row, column, value)
                elif value is not None and value != "":
                    self._write_other(column, value)
            self._row += 1

    def _write_other(self, column: int, value: Any) -> None:
        if isinstance(value, bool):
            self.sheet.write_boolean(self._row, column, value)
        elif isinstance(value, _Formatted):
            self.sheet.write_number(self._row, column, value.number, self._style(value.number_format))
        elif not isinstance(value, str):
            style = self._style("yyyy-mm-dd hh:mm:ss" if isinstance(value, datetime) else "yyyy-mm-dd")
            self.sheet.write_datetime(self._row, column, value, style)
        elif value.startswith("<r>") and value.endswith("</r>"):
            # XlsxWriter would take this for its own rich-text markup, and copy it into the file unescaped.
            self.sheet.write_rich_string(self._row, column, value[0], value[1], value[2:])
        else:
            self.sheet.write_string(self._row, column, value)
