"""CSV and TSV files. Arrow reads regular ones, and Python those with ragged rows or stray quotes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from alapp.core.errors import AlappError
from alapp.core.sources import Layout, Problem, ReadOptions, TextFiles
from alapp.core.text import tr
from alapp.pool.limits import MAX_CELL_BYTES, check_size
from alapp.pool.readers.dialect import Dialect, RowReader, names_separator, sniff
from alapp.pool.readers.references.web_of_science import presets_for_tags
from alapp.pool.readers.regular import Irregular, RegularRows
from alapp.pool.tables.decoding import FileStart, TextFile, encoding_notes, opened_text
from alapp.pool.tables.header import HEAD_ROWS, find_header
from alapp.pool.tables.non_items import marked_table
from alapp.pool.tables.raw_table import Collector, RawTable, at_line
from alapp.pool.tables.row_sample import RowSample
from alapp.pool.values.cells import matches

_NUMBER = re.compile(r"\s*[-+]?[\d.,]+\s*")
_NOTES_PER_FILE = 100
_HEAD_BYTES = 2 * MAX_CELL_BYTES
_BYTES_COUNTED = 1 << 20
# RE2 limits how often a pattern may repeat.
_WIDEST_SEARCHED = 100


def is_delimited(start: FileStart) -> bool:
    """Whether a .txt file holds a table, rather than sentences that have commas in them."""
    options = start.options
    if options.text_files in ("tables", "lines") or options.separator is not None:
        return options.text_files != "lines"
    dialect, fit = _dialect(start.path, start.text, options)
    unpadded = RowReader(start.text, replace(dialect, padded=False))
    rows = [row for row in islice(unpadded, HEAD_ROWS) if sum(map(bool, row)) > 1]
    if len(rows) < 2:
        return False
    if dialect.separator in "\t| ":
        return fit >= 0.5
    cells = [cell for row in rows for cell in row[1:] if cell]
    is_spaced = sum(cell.startswith(" ") for cell in cells) > 0.7 * len(cells)
    # Tables with a space after each comma are typed by hand, and as a rule have a column of numbers.
    under_header = zip(*rows[len(rows) // 2 :], strict=False)
    is_prose = is_spaced and not any(all(map(_NUMBER.fullmatch, column)) for column in under_header)
    return fit >= (0.9 if len(rows[-1]) == 2 else 0.6) and not is_prose


def read_delimited(options: ReadOptions, collector: Collector) -> RawTable:
    with opened_text(collector.path, options.encoding, collector.extent) as text:
        return _read(text, options, collector)


def _read(text: TextFile, options: ReadOptions, collector: Collector) -> RawTable:
    path, encoding, data = collector.path, text.encoding, text.lines(0, _HEAD_BYTES)
    dialect, _ = _dialect(path, data, options)
    if dialect.padded:
        # Only a quote after the spaces needs the slower reader.
        quote = f'{dialect.separator} "'.encode()
        dialect = replace(dialect, padded=dialect.separator == " " or quote in text.lines())
    rows, ends = RowReader(data, dialect), [(0, 0)]
    head: list[list[str]] = []
    for row in islice(rows, HEAD_ROWS + (options.header_row or 0)):
        check_size(path, columns=len(row))
        head.append([] if not head and names_separator(data) else row)
        ends.append((rows.offset, rows.line))
    notes = list(encoding_notes(path, text, options))
    if (short := _short_header(head, dialect, data, options.header_row)) is not None:
        head[short] = ["", *head[short]]
        reason = tr("The header is one name short, so the first column was taken for the names of the rows.")
        notes.append(Problem(path.name, reason))
    header = find_header(path, head, options.header_row)
    names = "".join(header.cells).lstrip().lower()
    if "\0" in names or names.startswith(("<!", "<?", "<html", "<table", "<meta", "%pdf")):
        raise AlappError(
            tr("{file} is not a table. Save it from a spreadsheet as CSV or xlsx.", file=path.name)
        )
    width = len(header.cells) or next(len(row) for row in head[header.skipped :] if row)
    offset, line = ends[header.skipped]
    start = data[offset : offset + _BYTES_COUNTED]
    about = 1 + start.count(b"\n") * (text.size - offset) // max(1, len(start))
    notes += header.notes
    try:
        collector.add_chunks(regular := RegularRows(text, offset, dialect, width), about)
        cells_span_lines = regular.cells_span_lines
        if cells_span_lines and dialect.tabs_per_row and _holds_lines_with_tabs(collector.columns()):
            raise Irregular
    except Irregular:
        collector.clear()
        irregular = _irregular_rows(path, text.lines(), dialect, (offset, line), width, notes)
        collector.add_rows(irregular, about, width)
        cells_span_lines = True
    columns = collector.columns()
    if cells_span_lines and 1 < width <= _WIDEST_SEARCHED:
        notes += _swallowed_rows(path, columns, dialect.separator, width)
    text_files: TextFiles | None = "tables" if path.suffix.lower() == ".txt" else None
    layout = Layout(encoding, dialect.separator, header_row=header.row, text_files=text_files)
    raw = marked_table(header, columns, options, layout, notes, complete=collector.complete)
    return replace(raw, presets=presets_for_tags(header.cells))


def _short_header(head: list[list[str]], dialect: Dialect, data: bytes, chosen: int | None) -> int | None:
    """The row that names all columns but the first, as R writes it. The first holds each row's own name."""
    used = [at for at, row in enumerate(head) if row and not row[0].startswith("#")]
    used = [at for at in used if at + 1 >= (chosen or 0)]
    if chosen == 0 or len(used) < 3:
        return None
    names, rows = head[used[0]], [head[at] for at in used[1:]]
    firsts = [row[0] for row in rows]
    if (
        any(len(row) != len(names) + 1 for row in rows)
        or not any(row[-1].strip() for row in rows)
        or not all(names)
        or len(set(firsts)) < len(firsts)
    ):
        return None
    # A comma too many in every row is more often a decimal comma.
    is_counted = firsts == [str(number) for number in range(1, len(rows) + 1)]
    if dialect.separator == "," and not (data.startswith(b'"') or is_counted):
        return None
    sample = RowSample([["", *names], *rows])
    top, next_row = (sample.compare(row, sample.data_under(1)) for row in (0, 1))
    # Otherwise it is a title, and the next row is the header.
    is_header = chosen or next_row.like_data.any() or (len(names) > 1 and not next_row.unusual.any())
    return used[0] if is_header and not next_row.over_values.any() and not top.like_data.any() else None


def _holds_lines_with_tabs(columns: Sequence[pa.ChunkedArray]) -> bool:
    return any(matches(cells, r"(?s)\t.*[\r\n]|[\r\n].*\t").any() for cells in columns)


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
            notes.append(Problem(at_line(path, line), reason))
        elif len(notes) == _NOTES_PER_FILE:
            notes.append(Problem(at_line(path, line), tr("More irregular rows follow. All were kept.")))

    def stray_quote(line: int) -> None:
        note(line, tr("A quote in this row is not closed properly, so it was read as text."))

    rows = RowReader(data, dialect, *start, on_stray_quote=stray_quote)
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
