"""JSON Lines files, and files with one JSON list of objects."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

import numpy as np

from alapp.core.errors import AlappError
from alapp.core.sources import Layout, ReadOptions
from alapp.core.text import tr
from alapp.pool.limits import MAX_CELL_BYTES, check_size
from alapp.pool.readers.json_values import DECODER, dump, is_json_value
from alapp.pool.tables.decoding import TextFile, opened_text
from alapp.pool.tables.raw_table import Collector, RawTable, at_line
from alapp.pool.values.cells import LEAST_CELL_BYTES
from alapp.pool.values.typed_cells import JSON

_BLOCK_BYTES = 1 << 22
_NO_STRUCTURE = bytes(set(range(256)) - set(b'"{}'))
_AFTER_MEMBER = re.compile(r"\s*(,\s*|\]\s*\Z)")


def read_json_lines(options: ReadOptions, collector: Collector) -> RawTable:
    path = collector.path
    positions: dict[str, int] = defaultdict(lambda: len(positions))
    with_values: set[str] = set()
    with_lookalikes: set[str] = set()

    def rows(found: Iterator[dict[str, object]], count: int) -> Iterator[list[str | None]]:
        width = 0
        for record in found:
            cells: dict[int, str | None] = {}
            for name, value in record.items():
                if type(value) is str:
                    if (
                        value[:1] in "-0123456789[{tf"
                        and name not in with_lookalikes
                        and is_json_value(value)
                    ):
                        with_lookalikes.add(name)
                elif value is not None:
                    with_values.add(name)
                    value = dump(value)
                cells[positions[name]] = value
            if len(positions) > width:
                width = len(positions)
                check_size(path, columns=width, size=count * width * LEAST_CELL_BYTES)
            yield [cells.get(at) for at in range(width)]

    with opened_text(path, options.encoding, collector.extent) as text:
        count = _count_records(path, text)
        try:
            collector.add_rows(rows(_records(path, text), count), count, 20, None)
        except (UnicodeError, RecursionError) as error:
            raise _not_json(path.name) from error
    # Where 7 and "7" share a column, the text of a cell cannot say which it was.
    stored_as = [JSON if name in with_values - with_lookalikes else "string" for name in positions]
    return RawTable(list(positions), collector.columns(None), stored_as, Layout(text.encoding))


def _count_records(path: Path, text: TextFile) -> int:
    """Counts the outermost objects, far faster than they can be parsed. Refuses too many."""
    count = depth = quotes = 0
    for block in text.blocks(_BLOCK_BYTES):
        if b"\\" in block:
            block = block.replace(b"\\\\", b"").replace(b'\\"', b"")
        for start in range(0, len(block), _BLOCK_BYTES):
            # An empty string, or the gap between two strings, changes nothing.
            part = block[start : start + _BLOCK_BYTES].translate(None, _NO_STRUCTURE).replace(b'""', b"")
            marks = np.frombuffer(part, np.uint8)
            is_quote = marks == ord('"')
            opens = marks[~is_quote & ((quotes + np.cumsum(is_quote)) % 2 == 0)] == ord("{")
            depths = depth + np.cumsum(np.where(opens, 1, -1))
            count += int(np.count_nonzero(opens & (depths == 1)))
            depth, quotes = int(depths[-1]) if len(depths) else depth, quotes + int(is_quote.sum())
            check_size(path, rows=count)
    return count


def _records(path: Path, text: TextFile) -> Iterator[dict[str, object]]:
    is_list = re.match(rb"\s*\[\s*\{", next(text.blocks(_BLOCK_BYTES), b"")) is not None
    return _listed(path, text.lines().decode()) if is_list else _by_line(path, text)


def _by_line(path: Path, text: TextFile) -> Iterator[dict[str, object]]:
    lines = (line for block in text.blocks(_BLOCK_BYTES) for line in BytesIO(block.replace(b"}\r{", b"}\n{")))
    for number, line in enumerate(lines, 1):
        if line.strip():
            try:
                record = DECODER.decode(line.decode())
            except json.JSONDecodeError as error:
                raise _not_json(at_line(path, number)) from error
            if not isinstance(record, dict):
                raise _not_json(at_line(path, number))
            if len(line) > MAX_CELL_BYTES:
                _check_cells(path, record)
            yield record


def _listed(path: Path, text: str) -> Iterator[dict[str, object]]:
    at = text.index("{")
    while True:
        try:
            record, end = DECODER.raw_decode(text, at)
        except json.JSONDecodeError as error:
            raise _not_json(at_line(path, error.lineno)) from error
        if not isinstance(record, dict) or not (after := _AFTER_MEMBER.match(text, end)):
            raise _not_json(at_line(path, text.count("\n", 0, end) + 1))
        if end - at > MAX_CELL_BYTES:
            _check_cells(path, record)
        yield record
        if after[1].startswith("]"):
            return
        at = after.end()


def _check_cells(path: Path, record: dict[str, object]) -> None:
    check_size(path, cell=max((len(value) for value in record.values() if isinstance(value, str)), default=0))


def _not_json(place: str) -> AlappError:
    return AlappError(tr("{place} is not a JSON object. Each line must hold one whole object.", place=place))
