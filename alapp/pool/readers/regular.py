"""Separated text whose rows are all alike, which Arrow parses in pieces, in parallel."""

from collections.abc import Iterator
from functools import partial

import pyarrow as pa
from pyarrow import csv

from alapp.jobs.parallel import parallel_map
from alapp.pool.limits import MAX_CELL_BYTES
from alapp.pool.readers.dialect import Dialect
from alapp.pool.tables.decoding import TextFile
from alapp.pool.values.cells import as_one_cell, matches

PIECE_BYTES = 1 << 22


class Irregular(Exception):
    """The text has ragged rows, padding, or a quote that is never closed."""


class RegularRows:
    """Iterates over the columns of some rows at a time, from `offset` on."""

    def __init__(self, text: TextFile, offset: int, dialect: Dialect, width: int) -> None:
        self.cells_span_lines = False
        self._text, self._offset, self._dialect, self._width = text, offset, dialect, width

    def __iter__(self) -> Iterator[list[pa.Array]]:
        if self._dialect.padded:
            raise Irregular
        for table, spans in parallel_map(
            partial(_parse, self._dialect.delimiter, self._width), self._pieces()
        ):
            self.cells_span_lines |= spans
            yield from (batch.columns for batch in table.to_batches() if batch.num_rows)

    def _pieces(self) -> Iterator[bytes]:
        """Each ends with a line, and outside quotes as far as counting them tells. `_parse` makes sure."""
        offset = self._offset
        while piece := self._text.lines(offset, PIECE_BYTES):
            offset += len(piece)
            parts, furthest = [piece], offset + MAX_CELL_BYTES
            quotes = piece.count(b'"') if b'"' in piece else 0
            while quotes % 2 and offset < furthest and (more := self._text.lines(offset, 0)):
                parts.append(more)
                offset, quotes = offset + len(more), quotes + more.count(b'"')
            yield b"".join(parts)
            if not parts[-1].endswith(b"\n"):
                # Whatever is appended from now on would go on with that line, and be no row of its own.
                return


def _parse(delimiter: str, width: int, piece: bytes) -> tuple[pa.Table, bool]:
    """The rows, and whether a quoted cell may hold several lines."""
    # Arrow would let a quote that is never closed swallow the rows after it.
    ends = rf"\x{ord(delimiter):02x}\r\n"
    cell = rf'(?:"(?:[^"]|"")*"|[^"{ends}][^{ends}]*|)'
    quoted = b'"' in piece
    if quoted and not matches(as_one_cell(pa.py_buffer(piece)), rf"\A{cell}(?:[{ends}]{cell})*\z")[0]:
        raise Irregular
    names = [str(number) for number in range(width)]
    try:
        table = csv.read_csv(
            pa.BufferReader(piece),
            csv.ReadOptions(column_names=names, block_size=len(piece) + 1, use_threads=False),
            csv.ParseOptions(delimiter=delimiter, newlines_in_values=True),
            csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string()), check_utf8=False),
        )
    except pa.ArrowInvalid as error:
        raise Irregular from error
    return table, quoted and piece.count(b"\n") > len(table)
