"""Parquet and JSON Lines: formats that name their columns and know their cells' types."""

from collections import defaultdict
from collections.abc import Iterator

import pyarrow as pa

from alapp.core.errors import AlappError
from alapp.core.sources import Layout, ReadOptions
from alapp.core.text import tr
from alapp.pool.limits import check_size
from alapp.pool.readers.json_records import count_records, not_json, records
from alapp.pool.readers.json_values import dump, is_json_value
from alapp.pool.readers.parquet_batches import first_cells, opened, text_batches
from alapp.pool.tables.decoding import opened_text
from alapp.pool.tables.raw_table import Collector, RawTable
from alapp.pool.values.cells import LEAST_CELL_BYTES, shorten
from alapp.pool.values.typed_cells import JSON, as_text, stored_type, type_name

__all__ = ["as_text", "read_json_lines", "read_parquet", "type_name"]


def read_parquet(options: ReadOptions, collector: Collector) -> RawTable:
    path = collector.path
    try:
        with path.open("rb") as handle, opened(handle) as file:
            names = file.schema_arrow.names
            collector.add_chunks(text_batches(path, file), file.metadata.num_rows)
            stored_as = [stored_type(cells) for cells in first_cells(file)]
    except (MemoryError, pa.ArrowCapacityError) as error:
        raise AlappError(
            tr("There is not enough memory to read {file}. Split it up.", file=path.name)
        ) from error
    except (pa.ArrowException, OSError) as error:
        if getattr(error, "errno", None):
            raise
        if isinstance(error, NotImplementedError) or "encrypted" in str(error).partition("Either")[0]:
            message = tr(
                "{file} uses a feature of Parquet that alapp cannot read ({feature}). Export it without.",
                file=path.name,
                feature=shorten(str(error), 120),
            )
        else:
            message = tr("{file} is damaged, or is not Parquet. Export it again.", file=path.name)
        raise AlappError(message) from error
    return RawTable(names, collector.columns(None), stored_as)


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
        count = count_records(path, text)
        try:
            collector.add_rows(rows(records(path, text), count), count, 20, None)
        except (UnicodeError, RecursionError) as error:
            raise not_json(path.name) from error
    # Where 7 and "7" share a column, the text of a cell cannot say which it was.
    stored_as = [JSON if name in with_values - with_lookalikes else "string" for name in positions]
    return RawTable(list(positions), collector.columns(None), stored_as, Layout(text.encoding))
