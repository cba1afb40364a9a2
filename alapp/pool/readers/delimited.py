"""CSV and TSV files. Arrow reads regular ones, and Python those with ragged rows or stray quotes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from alapp.core.errors import AlappError
from alapp.core.sources import Layout, Problem, ReadOptions
from alapp.core.text import tr
from alapp.pool.cells import matches
from alapp.pool.decoding import Text, opened_text
from alapp.pool.header import HEAD_ROWS, find_header
from alapp.pool.limits import MAX_CELL_BYTES, check_size
from alapp.pool.readers.dialect import Dialect, Rows, names_separator, sniff
from alapp.pool.readers.regular import Irregular, RegularRows
from alapp.pool.sheet import Collector, Sheet, where

_NOTES_PER_FILE = 100
_HEAD_BYTES = 2 * MAX_CELL_BYTES
_BYTES_COUNTED = 1 << 20
# RE2 limits how often a pattern may repeat.
_WIDEST_SEARCHED = 100


def read_delimited(options: ReadOptions, collector: Collector) -> Sheet:
    with opened_text(collector.path, options.encoding, collector.extent) as text:
        return _read(text, options, collector)


def _read(text: Text, options: ReadOptions, collector: Collector) -> Sheet:
    path, encoding, data = collector.path, text.encoding, text.lines(0, _HEAD_BYTES)
    dialect, fit = _dialect(path, data, options)
    if dialect.padded:
        # Only a quote after the spaces needs the slower reader.
        quote = f'{dialect.separator} "'.encode()
        dialect = replace(dialect, padded=dialect.separator == " " or quote in text.lines())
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
    start = data[offset : offset + _BYTES_COUNTED]
    about = 1 + start.count(b"\n") * (text.size - offset) // max(1, len(start))
    notes = list(header.notes)
    if options.encoding is None and not encoding.startswith(("utf", "ascii")):
        reason = tr(
            "It was read as {encoding}. If letters look wrong, choose another encoding.", encoding=encoding
        )
        notes.append(Problem(path.name, reason))
    try:
        collector.add_chunks(regular := RegularRows(text, offset, dialect, width), about)
        cells_span_lines = regular.cells_span_lines
    except Irregular:
        collector.clear()
        irregular = _irregular_rows(path, text.lines(), dialect, (offset, line), width, notes)
        collector.add_rows(irregular, about, width)
        cells_span_lines = True
    columns = collector.columns()
    if cells_span_lines and 1 < width <= _WIDEST_SEARCHED:
        notes += _swallowed_rows(path, columns, dialect.separator, width)
    layout = Layout(encoding, dialect.separator, header_row=header.row)
    return Sheet(header.cells, columns, layout=layout, notes=tuple(notes))


def _dialect(path: Path, data: bytes, options: ReadOptions) -> tuple[Dialect, float]:
    chosen = options.separator
    if chosen and (len(chosen) > 1 or not chosen.isascii() or chosen in '"\r\n'):
        raise AlappError(
            tr("{file} cannot be split at {text!r}. Choose one character.", file=path.name, text=chosen)
        )
    return sniff(data, chosen, max(0, (options.header_row or 0) - 1))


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
