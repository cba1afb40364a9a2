"""Parquet and JSON Lines: formats that name their columns and know their cells' types."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from alapp.core.errors import AlappError
from alapp.core.sources import Layout, ReadOptions
from alapp.core.text import tr
from alapp.pool.cells import Cells
from alapp.pool.decoding import opened_text
from alapp.pool.limits import check_size
from alapp.pool.sheet import Collector, Sheet, where

JSON = "json"
_CELLS_PER_BATCH = 1_000_000


class _Number(str):
    """A JSON number as it was spelled."""


_DECODER = json.JSONDecoder(parse_float=_Number, parse_int=_Number, parse_constant=_Number, strict=False)


def read_parquet(options: ReadOptions, collector: Collector) -> Sheet:
    path = collector.path
    try:
        with path.open("rb") as handle, pq.ParquetFile(handle) as file:
            schema, rows = file.schema_arrow, file.metadata.num_rows
            check_size(path, rows=rows, columns=len(schema))
            batches = file.iter_batches(min(65_536, _CELLS_PER_BATCH // max(1, len(schema))))
            collector.add_chunks(([as_text(cells) for cells in batch.columns] for batch in batches), rows)
    except (pa.ArrowException, OSError) as error:
        if getattr(error, "errno", None):
            raise
        raise AlappError(
            tr("{file} is damaged, or is not Parquet. Export it again.", file=path.name)
        ) from error
    return Sheet(schema.names, collector.columns(None), [type_name(field.type) for field in schema])


def as_text(cells: Cells) -> Cells:
    try:
        return cells.cast(pa.string())
    except pa.ArrowNotImplementedError, pa.ArrowInvalid:
        texts = [None if value is None else _dump(value) for value in cells.to_pylist()]
        return pa.array(texts, pa.string())


def type_name(kind: pa.DataType) -> str:
    if pa.types.is_nested(kind):
        return JSON
    return type_name(kind.value_type) if pa.types.is_dictionary(kind) else str(kind)


def _dump(value: object) -> str:
    if isinstance(value, _Number):
        return str(value)
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_dump(str(key))}: {_dump(part)}" for key, part in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_dump, value)) + "]"
    return json.dumps(
        value, ensure_ascii=False, default=lambda v: v.hex() if isinstance(v, bytes) else str(v)
    )


def is_json_value(text: str) -> bool:
    """Whether a cell of a `JSON` column stands for a number, a truth value, a list or an object."""
    try:
        value = _DECODER.decode(text)
    except ValueError, RecursionError:
        return False
    return value is not None and type(value) is not str


def read_json_lines(options: ReadOptions, collector: Collector) -> Sheet:
    with opened_text(collector.path, options.encoding, collector.extent) as text:
        data, encoding = text.lines(), text.encoding
    positions: dict[str, int] = defaultdict(lambda: len(positions))
    with_values: set[str] = set()
    with_lookalikes: set[str] = set()

    def rows() -> Iterator[list[str | None]]:
        for record in _records(collector.path, data):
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
                    value = _dump(value)
                cells[positions[name]] = value
            yield [cells.get(at) for at in range(len(positions))]

    try:
        collector.add_rows(rows(), data.count(b"\n") + 1, 20, None)
    except (UnicodeError, RecursionError) as error:
        raise _not_json(collector.path.name) from error
    # Where 7 and "7" share a column, the text of a cell cannot say which it was.
    stored_as = [JSON if name in with_values - with_lookalikes else "string" for name in positions]
    return Sheet(list(positions), collector.columns(None), stored_as, Layout(encoding))


def _records(path: Path, data: bytes) -> Iterator[dict[str, object]]:
    """One object on each line, or one list of objects in the whole file."""
    is_list = re.match(rb"\s*\[\s*\{", data) is not None
    for number, line in enumerate([data] if is_list else BytesIO(data.replace(b"}\r{", b"}\n{")), 1):
        if not line.strip():
            continue
        try:
            value = _DECODER.decode(line.decode())
        except json.JSONDecodeError as error:
            raise _not_json(where(path, error.lineno if is_list else number)) from error
        for record in value if is_list else [value]:
            if not isinstance(record, dict):
                raise _not_json(where(path, number))
            yield record


def _not_json(place: str) -> AlappError:
    return AlappError(tr("{place} is not a JSON object. Each line must hold one whole object.", place=place))
