"""The rows of a source that are not items. They are kept for exports."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
import pyarrow as pa

from alapp.core.arrays import Ints, Mask
from alapp.core.sources import AsideKind


def places(before: Ints, kinds: Sequence[str]) -> pa.Table:
    return pa.table({"before": pa.array(before, pa.int64()), "kind": pa.array(kinds, pa.string())})


@dataclass(frozen=True)
class Aside:
    """What one import has set aside, in the order of its source."""

    title: tuple[tuple[str, ...], ...] = ()
    """The rows above the header. They need not keep to the table's columns."""
    cells: pa.Table = field(default_factory=lambda: pa.table({}))
    places: pa.Table = field(default_factory=lambda: places(np.zeros(0, np.int64), []))
    """For each row of `cells`, its `kind`, and the position of the item that it comes `before`."""

    def __bool__(self) -> bool:
        return bool(self.title or self.places.num_rows)

    @property
    def before(self) -> Ints:
        return np.asarray(self.places["before"])

    def is_of(self, *kinds: AsideKind) -> Mask:
        return np.isin(np.array(self.places["kind"], object), kinds)

    def column(self, name: str) -> pa.ChunkedArray:
        """Null where these rows came without that column."""
        if name in self.cells.column_names:
            return self.cells[name]
        return pa.chunked_array([pa.nulls(self.places.num_rows, pa.string())])

    def renamed(self, names: Mapping[str, str]) -> Aside:
        cells = self.cells.rename_columns([names.get(name, name) for name in self.cells.column_names])
        return replace(self, cells=cells) if self.places.num_rows else self

    def followed_by(self, later: Aside, items_between: int) -> Aside:
        """For tables that are read as one. It has only the first one's title."""
        if not later.places.num_rows:
            return self
        moved = places(later.before + items_between, later.places["kind"].to_pylist())
        cells = pa.concat_tables([self.cells, later.cells], promote_options="default")
        return replace(self, cells=cells, places=pa.concat_tables([self.places, moved]))
