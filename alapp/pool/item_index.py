"""Which items a pool has, where each came from, and how to find one by its key."""

from bisect import bisect_left
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from alapp.core.arrays import Ints, Mask
from alapp.core.sources import ReadOptions

MISSING = -1


@dataclass(frozen=True)
class Batch:
    """One import: the first source, or one that was added later."""

    source: Path
    options: ReadOptions = field(default_factory=ReadOptions)
    key_prefix: str = ""
    """Set before the paths of an added folder when they would repeat earlier keys."""
    picture_folder: str = ""
    """Where a table's picture paths start, relative to the table's own folder."""
    partial: bool = False
    """Whether the pool is one person's share of the source, so that a rescan adds nothing."""
    folder_columns: tuple[str, ...] = ()
    """Those that hold the folders of a picture's path, where the picture column holds only the rest."""
    lists_pictures: bool = False
    """Whether the rows are the pictures in the source folder, with the columns of its metadata tables."""


@dataclass(frozen=True, eq=False)
class ItemIndex:
    """One entry per item. `positions` counts within the item's batch, and is `MISSING` once it has gone.

    If adding an item was undone, its batch is `MISSING` too, and its key is empty.
    """

    keys: pa.Array
    positions: Ints
    batches: Ints

    @classmethod
    def of(cls, keys: pa.Array) -> ItemIndex:
        return cls(keys, np.arange(len(keys), dtype=np.int32), np.zeros(len(keys), np.int32))

    @cached_property
    def present(self) -> Mask:
        return np.asarray(self.positions != MISSING)

    @cached_property
    def order(self) -> Ints:
        items = np.flatnonzero(self.present)
        return items[np.lexsort((self.positions[items], self.batches[items]))]

    @cached_property
    def missing_count(self) -> int:
        """How many keys no present item has. The old version of a changed item does not count."""
        gone = self.keys.filter(~self.present & (self.batches != MISSING)).unique()
        if not len(gone):
            return 0
        return len(gone) - int(pc.sum(pc.is_in(self.keys.filter(self.present), gone), min_count=0).as_py())

    def key(self, item: int) -> str:
        return str(self.keys[int(item)].as_py())

    def find(self, key: str) -> int | None:
        # Row numbers usually sit at their own position, which spares sorting a million keys.
        item = int(key) - 1 if key.isdecimal() and len(key) < 10 else -1
        if 0 <= item < len(self.keys) and self.present[item] and self.key(item) == key:
            return item
        at = bisect_left(self._by_key, key, key=self.key)
        if key and at < len(self.keys) and self.key(self._by_key[at]) == key:
            return int(self._by_key[at])
        return None

    def find_all(self, keys: pa.Array) -> Ints:
        """As `find`, with -1 for an unknown key."""
        at = np.asarray(pc.index_in(keys, self.keys.take(self._by_key)).fill_null(-1))
        return np.where(at < 0, -1, self._by_key[at])

    @cached_property
    def _by_key(self) -> Ints:
        """Items sorted by key. Among equal keys the present item leads, then the newest."""
        table = pa.table({"key": self.keys, "present": self.present, "item": np.arange(len(self.keys))})
        ranking = [("key", "ascending"), ("present", "descending"), ("item", "descending")]
        return np.asarray(pc.sort_indices(table, ranking)).astype(np.int64)
