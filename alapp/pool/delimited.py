"""CSV and TSV files. Arrow reads regular ones, and Python those with ragged rows or stray quotes."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv

from alapp.core.errors import AlappError
from alapp.core.sources import Layout, Problem, ReadOptions
from alapp.core.text import tr
from alapp.pool.cells import as_one_cell, matches
from alapp.pool.decoding import read_as_utf8
from alapp.pool.dialect import Dialect, Rows, names_separator, sniff
from alapp.pool.header import HEAD_ROWS, find_header
from alapp.pool.limits import MAX_CELL_BYTES, check_size
from alapp.pool.sheet import Collector, Sheet, where

_NOTES_PER_FILE = 100
# Other threads wait while Python searches bytes.
_BYTES_AT_ONCE = 1 << 22
# RE2 limits how often a pattern may repeat.
_WIDEST_SEARCHED = 100


def read_delimited(options: ReadOptions, collector: Collector) -> Sheet:
    path = collector.path
    data, encoding = read_as_utf8(path, options.encoding, collector.extent)
    dialect, fit = _dialect(path, data, options.separator)
    rows, ends = Rows(data, dialect), [(0, 0)]
    head: list[list[str]] = []
    for row in islice(rows, HEAD_ROWS + (options.header_row or 0)):
        check_size(path, columns=len(row))
        head.append([] if not head and names_separator(data) else row)
        ends.append((rows.offset, rows.line))
    header = find_header(path, head, options.header_row)
    names = "".join(header.cells)
    if (
        "\0" in names
        or names.startswith(("<!", "<?", "<html", "%PDF"))
        or (path.suffix.lower() == ".txt" and fit < 0.9)
    ):
        raise AlappError(
            tr("{file} is not a table. Save it from a spreadsheet as CSV or xlsx.", file=path.name)
        )
    width = len(header.cells) or next(len(row) for row in head[header.skipped :] if row)
    offset, line = ends[header.skipped]
    lines = 1 + sum(
        data.count(b"\n", at, at + _BYTES_AT_ONCE) for at in range(offset, len(data), _BYTES_AT_ONCE)
    )
    notes = list(header.notes)
    if options.encoding is None and not encoding.startswith(("utf", "ascii")):
        reason = tr(
            "It was read as {encoding}. If letters look wrong, choose another encoding.", encoding=encoding
        )
        notes.append(Problem(path.name, reason))
    if not _read_regular(pa.py_buffer(data)[offset:], dialect, width, lines, collector):
        collector.clear()
        collector.add_rows(_irregular_rows(path, data, dialect, (offset, line), width, notes), lines, width)
    columns = collector.columns()
    if columns and lines > len(columns[0]) + 1 and 1 < width <= _WIDEST_SEARCHED:
        notes += _swallowed_rows(path, columns, dialect.separator, width)
    layout = Layout(encoding, dialect.separator, header_row=header.row)
    return Sheet(header.cells, columns, layout=layout, notes=tuple(notes))


def _dialect(path: Path, data: bytes, chosen: str | None) -> tuple[Dialect, float]:
    if chosen and (len(chosen) > 1 or not chosen.isascii() or chosen in '"\r\n'):
        raise AlappError(
            tr("{file} cannot be split at {text!r}. Choose one character.", file=path.name, text=chosen)
        )
    return sniff(data, chosen)


def _read_regular(body: pa.Buffer, dialect: Dialect, width: int, lines: int, collector: Collector) -> bool:
    """Read a table whose rows all have `width` cells. False if this is not one."""
    if dialect.padded:
        return False
    names = [str(number) for number in range(width)]
    with ThreadPoolExecutor(1) as meanwhile:
        paired = meanwhile.submit(_quotes_are_paired, body, dialect.delimiter)
        try:
            reader = csv.open_csv(
                pa.BufferReader(body),
                csv.ReadOptions(column_names=names, block_size=2 * MAX_CELL_BYTES, use_threads=False),
                csv.ParseOptions(delimiter=dialect.delimiter, newlines_in_values=True),
                csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string()), check_utf8=False),
            )
            collector.add_chunks((batch.columns for batch in reader), lines)
        except pa.ArrowInvalid:
            return False
        return paired.result()


def _quotes_are_paired(body: pa.Buffer, delimiter: str) -> bool:
    """Arrow would let a quote that is never closed swallow the rows after it."""
    ends = rf"\x{ord(delimiter):02x}\r\n"
    cell = rf'(?:"(?:[^"]|"")*"|[^"{ends}][^{ends}]*|)'
    text = as_one_cell(body)
    return not matches(text, '"')[0] or bool(matches(text, rf"\A{cell}(?:[{ends}]{cell})*\z")[0])


def _irregular_rows(
    path: Path, data: bytes, dialect: Dialect, start: tuple[int, int], width: int, notes: list[Problem]
) -> Iterator[list[str]]:
    """Every row, with a note for each that is not as it should be."""

    def note(line: int, reason: str) -> None:
        if len(notes) < _NOTES_PER_FILE:
            notes.append(Problem(where(path, line), reason))
        elif len(notes) == _NOTES_PER_FILE:
            notes.append(Problem(where(path, line), tr("More irregular rows follow. All were kept.")))

    def stray_quote(line: int) -> None:
        note(line, tr("A quote in this row is not closed properly, so it was read as text."))

    rows = Rows(data, dialect, *start, on_stray_quote=stray_quote)
    line = rows.line
    for row in rows:
        if len(row) == width:
            yield row
        elif any(cell.strip() for cell in row):
            if len(row) < width or any(row[width:]):
                reason = tr(
                    "The number of cells is {found}, not {expected}. "
                    "The row was kept; check its separators and quotes.",
                    found=len(row),
                    expected=width,
                )
                note(line + 1, reason)
            yield row
        line = rows.line


def _swallowed_rows(
    path: Path, columns: Sequence[pa.ChunkedArray], separator: str, width: int
) -> list[Problem]:
    """Two stray quotes make valid CSV, with all the rows between them in one cell."""
    mark = rf"\x{ord(separator):02x}"
    notes = []
    for at, column in enumerate(columns[:width]):
        rest, full, lead = (
            rf"[^{mark}\n]*(?:{mark}[^{mark}\n]*){{{n}}}" for n in (width - 1 - at, width - 1, at)
        )
        if not pc.any(pc.match_substring(column, "\n")).as_py():
            continue
        for row in np.flatnonzero(matches(column, rf"\A{rest}\n(?:{full}\n)*{lead}\z"))[:3]:
            reason = tr(
                "A quoted cell in data row {row} has lines that look like rows. "
                "If they are, remove the stray quotes.",
                row=row + 1,
            )
            notes.append(Problem(path.name, reason))
    return notes
