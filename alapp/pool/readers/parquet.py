"""Parquet files, read in pieces so that one that is too large is refused before it fills the memory."""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import BinaryIO

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from alapp.core.arrays import Ints
from alapp.core.errors import AlappError
from alapp.core.sources import ReadOptions
from alapp.core.text import tr
from alapp.pool.limits import check_size
from alapp.pool.tables.raw_table import Collector, RawTable
from alapp.pool.values.cells import LEAST_CELL_BYTES, shorten
from alapp.pool.values.typed_cells import as_text, stored_type

_FIRST_ROWS = 16
_MOST_ROWS = 65_536
_BATCH_BYTES = 32_000_000
_MEASURED_PAST = 300_000_000
_CELLS_SAMPLED = 8
_TEXT_TYPES = (pa.string(), pa.large_string())


def read_parquet(options: ReadOptions, collector: Collector) -> RawTable:
    path = collector.path
    try:
        with path.open("rb") as handle, _opened(handle) as file:
            names = file.schema_arrow.names
            collector.add_chunks(_text_batches(path, file), file.metadata.num_rows)
            stored_as = [stored_type(cells) for cells in _first_cells(file)]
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


def _text_batches(path: Path, file: pq.ParquetFile) -> Iterator[list[pa.Array]]:
    """`file` is the open `path`, and gives its metadata."""
    rows, columns = file.metadata.num_rows, len(file.schema_arrow)
    groups = [file.metadata.row_group(number) for number in range(file.metadata.num_row_groups)]
    # Unpacked, but with a repeated value still counted once.
    stored = sum(group.total_byte_size for group in groups)
    check_size(path, rows=rows, columns=columns, size=max(stored, rows * columns * LEAST_CELL_BYTES))
    repeating = [
        at
        for at, column in enumerate(file.schema)
        if column.logical_type.type == "STRING"
        and column.path == column.name
        and all(_is_few_texts(group.column(at)) for group in groups)
    ]
    size = done = 0
    is_measured = False
    for batch in _batches(path, file.metadata, repeating):
        for part in _in_parts(batch):
            texts = [as_text(cells) for cells in part.columns]
            size, done = size + sum(text.nbytes for text in texts), done + len(part)
            if not is_measured and size * rows > _MEASURED_PAST * done:
                is_measured = True
                _measure(path, _batches(path, file.metadata, repeating))
            yield texts


def _first_cells(file: pq.ParquetFile) -> list[pa.Array]:
    """For their types, and the levels of those that have them."""
    with_levels = any(pa.types.is_dictionary(field.type) for field in file.schema_arrow)
    batch = next(file.iter_batches(1, use_threads=False), None) if with_levels else None
    return list(batch.columns) if batch else [pa.nulls(0, field.type) for field in file.schema_arrow]


def _opened(handle: BinaryIO, **options: object) -> pq.ParquetFile:
    # Otherwise a whole row group is read at once, however large.
    return pq.ParquetFile(handle, pre_buffer=False, buffer_size=1 << 16, **options)


def _is_few_texts(chunk: pq.ColumnChunkMetaData) -> bool:
    """Such a column may be any size once decoded, so it is read as its texts and their positions."""
    is_plain = not any(encoding.startswith("DELTA") for encoding in chunk.encodings)
    return bool(chunk.has_dictionary_page and is_plain and chunk.total_uncompressed_size < _BATCH_BYTES)


def _batches(path: Path, metadata: pq.FileMetaData, repeating: list[int]) -> Iterator[pa.RecordBatch]:
    """The file does not say how long its cells are, so each batch sets the length of the next."""
    with path.open("rb") as handle, _opened(handle, metadata=metadata, read_dictionary=repeating) as file:
        for batch in file.iter_batches(_FIRST_ROWS, use_threads=False):
            size = sum(getattr(cells, "indices", cells).nbytes for cells in batch.columns)
            file.reader.set_batch_size(min(1 + len(batch) * _BATCH_BYTES // max(1, size), _MOST_ROWS))
            yield batch


def _decoded_lengths(cells: pa.Array) -> Ints | None:
    if pa.types.is_dictionary(cells.type) and cells.type.value_type in _TEXT_TYPES:
        return np.asarray(pc.binary_length(cells.dictionary).take(cells.indices).fill_null(0), np.int64)
    return None


def _in_parts(batch: pa.RecordBatch) -> Iterator[pa.RecordBatch]:
    """Each stays small when its repeated texts are decoded."""
    lengths = (each for each in map(_decoded_lengths, batch.columns) if each is not None)
    part_numbers = np.cumsum(sum(lengths, np.zeros(len(batch), np.int64))) // _BATCH_BYTES
    starts = np.flatnonzero(np.diff(part_numbers, prepend=-1)).tolist()
    return (batch[start:end] for start, end in pairwise([*starts, len(batch)]))


def _measure(path: Path, batches: Iterator[pa.RecordBatch]) -> None:
    """A pass that keeps nothing. Text is counted, and other types are judged from a sample as text."""
    size, random = 0.0, np.random.default_rng(0)
    for batch in batches:
        sample = random.integers(len(batch), size=_CELLS_SAMPLED).tolist()
        for cells in batch.columns:
            lengths = _decoded_lengths(cells)
            if cells.type in _TEXT_TYPES:
                lengths = np.asarray(pc.binary_length(cells).fill_null(0), np.int64)
            if lengths is None:
                # Arrow's `take` does not know every type.
                some = pa.concat_arrays([cells[at : at + 1] for at in sample])
                size += as_text(some).nbytes * len(cells) / len(some)
            else:
                size += lengths.sum() + LEAST_CELL_BYTES * len(cells)
                check_size(path, cell=int(lengths.max()))
        check_size(path, size=int(size))
