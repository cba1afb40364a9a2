"""Separated text whose rows are all alike, which Arrow parses in pieces, side by side."""

from collections.abc import Iterator
from functools import partial

import pyarrow as pa
from pyarrow import csv

from alapp.core.threads import ahead
from alapp.pool.cells import as_one_cell, matches
from alapp.pool.dialect import Dialect
from alapp.pool.limits import MAX_CELL_BYTES

PIECE_BYTES = 1 << 22


class Irregular(Exception):
    """The text has ragged rows, padding, or a quote that is never closed."""


def regular_chunks(data: bytes, offset: int, dialect: Dialect, width: int) -> Iterator[list[pa.Array]]:
    """The columns of some rows at a time, from `offset` on."""
    if dialect.padded:
        raise Irregular
    for table in ahead(partial(_parse, data, dialect.delimiter, width), _pieces(data, offset)):
        yield from (batch.columns for batch in table.to_batches() if batch.num_rows)


def _pieces(data: bytes, start: int) -> Iterator[tuple[int, int]]:
    """Each ends with a line, and outside quotes as far as counting them tells. `_parse` makes sure."""
    line_end = b"\n" if b"\n" in data else b"\r"

    def after(place: int) -> int:
        return data.find(line_end, place) + 1 or len(data)

    while start < len(data):
        end = after(start + PIECE_BYTES)
        quotes = data.count(b'"', start, end) if data.find(b'"', start, end) >= 0 else 0
        furthest = end + MAX_CELL_BYTES
        while quotes % 2 and (closing := data.find(b'"', end, furthest)) >= 0:
            end = after(closing)
            quotes += data.count(b'"', closing, end)
        yield start, end
        start = end


def _parse(data: bytes, delimiter: str, width: int, piece: tuple[int, int]) -> pa.Table:
    start, end = piece
    text = pa.py_buffer(data)[start:end]
    # Arrow would let a quote that is never closed swallow the rows after it.
    ends = rf"\x{ord(delimiter):02x}\r\n"
    cell = rf'(?:"(?:[^"]|"")*"|[^"{ends}][^{ends}]*|)'
    whole_cells = rf"\A{cell}(?:[{ends}]{cell})*\z"
    if data.find(b'"', start, end) >= 0 and not matches(as_one_cell(text), whole_cells)[0]:
        raise Irregular
    names = [str(number) for number in range(width)]
    try:
        return csv.read_csv(
            pa.BufferReader(text),
            csv.ReadOptions(column_names=names, block_size=text.size + 1, use_threads=False),
            csv.ParseOptions(delimiter=delimiter, newlines_in_values=True),
            csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string()), check_utf8=False),
        )
    except pa.ArrowInvalid as error:
        raise Irregular from error
