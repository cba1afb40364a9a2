"""One table file's cells, whatever its format."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import batched, zip_longest
from pathlib import Path

import numpy as np
import pyarrow as pa

from alapp.core.arrays import Ints, Mask
from alapp.core.errors import AlappError
from alapp.core.sources import AsideKind, Layout, Problem, Role
from alapp.core.text import tr
from alapp.jobs.progress import Progress
from alapp.pool.limits import check_size
from alapp.pool.values.cells import few_rows, filled

_CELLS_PER_CHUNK = 100_000
_PREVIEW_CELLS = 500_000


class Extent(Enum):
    """How much of a table to read."""

    ALL = auto()
    START = auto()
    ENDED_LINES = auto()
    """Not a last line that is still being written."""


class NoRows(AlappError):
    def __init__(self, path: Path) -> None:
        super().__init__(tr("{file} has no data rows. Choose a table that has some.", file=path.name))


@dataclass(frozen=True)
class Preset:
    """What the file itself says about a column, as in `Column`. The role `ignored` leaves that open."""

    role: Role = "ignored"
    shown: bool = True
    learned: bool = True
    hidden_in_source: bool = False
    number_format: str = ""


@dataclass(frozen=True)
class RawTable:
    """`headers` and `stored_as` may be shorter than `columns`."""

    headers: Sequence[str]
    columns: Sequence[pa.ChunkedArray]
    stored_as: Sequence[str] = ()
    layout: Layout = field(default_factory=Layout)
    notes: tuple[Problem, ...] = ()
    names: Sequence[str] = ()
    """In place of `headers`, where several rows name the columns together."""
    presets: Mapping[int, Preset] = field(default_factory=dict)
    title: Sequence[Sequence[str]] = ()
    """The rows above the header."""
    non_items: Mapping[AsideKind, Ints] = field(default_factory=dict)
    """Rows of `columns`. None is listed twice."""
    used: Mask | None = None
    """The `used_rows`, if the reader has already worked them out."""


class Collector:
    """Gathers a file's rows into columns, keeping to the limits."""

    def __init__(
        self, path: Path, progress: Progress, extent: Extent, known: Sequence[pa.ChunkedArray] = ()
    ) -> None:
        """Cells that equal those of the `known` columns share their memory, so a rescan holds them once."""
        self._known = known
        self.path = path
        self.extent = extent
        self.complete = True
        self.progress = progress
        self.clear()

    def clear(self) -> None:
        self._chunks: list[list[pa.ChunkedArray]] = []
        self._rows = self._size = 0

    def add_chunks(self, chunks: Iterable[Sequence[pa.Array]], expected_rows: int) -> None:
        for chunk in chunks:
            if self.extent is Extent.START and self._rows * len(chunk) > _PREVIEW_CELLS:
                self.complete = False
                return
            self._chunks.append(
                [self._shared(at, pa.chunked_array([cells])) for at, cells in enumerate(chunk)]
            )
            self._rows += len(chunk[0])
            self._size += sum(column.nbytes for column in chunk)
            check_size(self.path, rows=self._rows, columns=len(chunk), size=self._size)
            self.progress.report(
                tr("Reading {file}", file=self.path.name), min(self._rows, expected_rows), expected_rows
            )

    def add_rows(
        self, rows: Iterable[Sequence[str | None]], expected_rows: int, width: int, blank: str | None = ""
    ) -> None:
        """Rows of any length; `blank` fills up the short ones. `width` is about how long they are."""

        def chunks() -> Iterable[list[pa.Array]]:
            for batch in batched(rows, max(1, _CELLS_PER_CHUNK // width), strict=False):
                chunk = [row or [blank] for row in batch]
                check_size(self.path, columns=max(map(len, chunk)))
                yield [pa.array(cells, pa.string()) for cells in zip_longest(*chunk, fillvalue=blank)]

        self.add_chunks(chunks(), expected_rows)

    def columns(self, blank: str | None = "") -> list[pa.ChunkedArray]:
        padding = pa.scalar(blank, pa.string())

        def parts(chunk: list[pa.ChunkedArray], at: int) -> list[pa.Array]:
            return list(chunk[at].chunks) if at < len(chunk) else [pa.repeat(padding, len(chunk[0]))]

        return [
            pa.chunked_array(part for chunk in self._chunks for part in parts(chunk, at))
            for at in range(max(map(len, self._chunks), default=0))
        ]

    def _shared(self, at: int, cells: pa.ChunkedArray) -> pa.ChunkedArray:
        known = self._known[at].slice(self._rows, len(cells)) if at < len(self._known) else None
        return known if known is not None and len(cells) and known.equals(cells) else cells


def used_rows(columns: Sequence[pa.ChunkedArray]) -> Mask:
    """Those that are not empty."""
    used = filled(columns[0])
    empty = np.flatnonzero(~used)
    for cells in columns[1:]:
        if len(empty):
            used[empty] = filled(cells if len(empty) == len(cells) else few_rows(cells, empty))
            empty = empty[~used[empty]]
    return used


def at_line(path: Path, line: int) -> str:
    return tr("{file}, line {line}", file=path.name, line=line)
