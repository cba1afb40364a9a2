"""Writers for CSV, TSV, JSON Lines and Parquet."""

import codecs
import json
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import BinaryIO

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from alapp.core.sources import Column, ExportResult
from alapp.core.text import tr, trn
from alapp.export.rows import ExportRows, decoded, is_encoded, with_levels
from alapp.export.types import typed
from alapp.pool.readers.json_values import is_json_value
from alapp.pool.values.cells import as_mask, joined, matches
from alapp.pool.values.numbers import respell_numbers
from alapp.pool.values.typed_cells import JSON

_JSON_SCALAR = r"^(-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?|true|false)$"
_NUMBERS_ONLY = r"^(?:-?\d+(?:\.\d+)?(?:\x00+|$)|\x00)*$"
_SCALAR_TYPES = ("int", "uint", "float", "double", "decimal", "bool")
_to_json = json.JSONEncoder(ensure_ascii=False).encode


def write_separated(rows: ExportRows, path: Path, exact: bool, separator: str = ",") -> ExportResult:
    guarded = 0

    def written(cells: pa.Array) -> pa.Array:
        nonlocal guarded
        cells = cells.fill_null("")
        # One look at all the bytes of a column of numbers spares a look at each cell.
        if matches(joined(cells, "\0"), _NUMBERS_ONLY)[0]:
            return cells
        if not exact:
            cells, count = _guard(cells)
            guarded += count
        return _quote(cells, separator)

    with path.open("wb") as file:
        file.write(b"" if exact else codecs.BOM_UTF8)
        for line in (*rows.title, [column.header for column in rows.columns]):
            cells = pa.array([*line, *[""] * (len(rows.columns) - len(line))], pa.string())
            file.write(separator.join(written(cells).to_pylist()).encode() + b"\r\n")
        for part in rows.parts():
            _write_lines(file, pc.binary_join_element_wise(*map(written, part), separator), "\r\n")
    note = trn(
        "{count} cell got a leading apostrophe, so that a spreadsheet does not run it as a formula.",
        "{count} cells got a leading apostrophe, so that a spreadsheet does not run them as formulas.",
        guarded,
    )
    return ExportResult(path, len(rows), guarded=guarded, notes=(note,) if guarded else ())


def _guard(cells: pa.Array) -> tuple[pa.Array, int]:
    risky = matches(cells, r"(?s)^[-+=@].")
    if not risky.any():
        return cells, 0
    risky[risky] = as_mask(respell_numbers(cells.filter(risky), decimal_comma=False).is_null())
    return pc.if_else(risky, pc.binary_join_element_wise("'", cells, ""), cells), int(risky.sum())


def _quote(cells: pa.Array, separator: str) -> pa.Array:
    """Only where needed; Arrow's own writer would quote every number."""
    # Spreadsheets in much of Europe split at semicolons, and would run what follows one.
    needed = matches(cells, rf'["{separator};\t\r\n]')
    if not needed.any():
        return cells
    return pc.if_else(needed, _in_quotes(pc.replace_substring(cells, '"', '""')), cells)


def _in_quotes(cells: pa.Array) -> pa.Array:
    return pc.binary_join_element_wise('"', cells, '"', "")


def _write_lines(file: BinaryIO, lines: pa.Array, end: str) -> None:
    file.write(joined(lines, end)[0].as_buffer())
    file.write(end.encode())


def write_json_lines(rows: ExportRows, path: Path, exact: bool) -> ExportResult:
    starts = [("," if at else "{") + _to_json(column.name) + ":" for at, column in enumerate(rows.columns)]
    ready = [
        with_levels(cells, partial(_json_values, column)) if is_encoded(cells) else cells
        for column, cells in zip(rows.columns, rows.cells, strict=True)
    ]
    with path.open("wb") as file:
        for part in replace(rows, cells=ready).parts():
            pieces: list[str | pa.Array] = []
            for start, column, stored, cells in zip(starts, rows.columns, ready, part, strict=True):
                pieces += [
                    start,
                    cells.fill_null("null") if is_encoded(stored) else _json_values(column, cells),
                ]
            _write_lines(file, pc.binary_join_element_wise(*pieces, "}", ""), "\n")
    return ExportResult(path, len(rows))


def _json_values(column: Column, cells: pa.Array) -> pa.Array:
    values = _in_quotes(cells)
    if (special := matches(cells, r'["\\\x00-\x1f\x{85}\x{2028}\x{2029}]')).any():
        escaped = pa.array([_one_line(_to_json(text)) for text in cells.filter(special).to_pylist()])
        values = pc.replace_with_mask(values, pa.array(special), escaped)
    if column.stored_as == "bool":
        cells = pc.ascii_lower(cells)
    if column.stored_as.startswith((*_SCALAR_TYPES, JSON)):
        bare = matches(cells, _JSON_SCALAR)
        nested = np.flatnonzero(matches(cells, r"^[\[{][^\r\n]*$"))
        bare[nested] = [is_json_value(text) for text in cells.take(nested).to_pylist()]
        values = pc.if_else(bare, cells, values)
    return values.fill_null("null")


def _one_line(text: str) -> str:
    """JSON allows these inside a string, but many readers end a line at them."""
    for character in "\x85\u2028\u2029":
        text = text.replace(character, f"\\u{ord(character):04x}")
    return text


def write_parquet(rows: ExportRows, path: Path, exact: bool) -> ExportResult:
    # A column's type depends on all of its cells, so it cannot be settled a part at a time.
    converted = {}
    for done, (column, cells) in enumerate(zip(rows.columns, rows.cells, strict=True)):
        rows.progress.report(tr("Converting columns"), done, len(rows.columns))
        convert = partial(typed, column)
        converted[column.name] = decoded(with_levels(cells, convert)) if is_encoded(cells) else convert(cells)
    table = pa.table(converted)
    with path.open("wb") as file, pq.ParquetWriter(file, table.schema) as writer:
        for span in rows.spans(most_cells=2_000_000):
            writer.write_table(table.slice(*span))
    return ExportResult(path, len(rows))
