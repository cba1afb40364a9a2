"""Each row's free text as one document."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from alapp.core.arrays import Ints
from alapp.features.cache.vectors import Keys, content_keys
from alapp.jobs.progress import Progress
from alapp.pool.pool import Pool

_LONGEST = 20_000
_ALLOWANCE = 20
_FIT_SIZE = 1_500_000
_FEWEST_TO_FIT = 300
_ROWS_AT_ONCE = 2_000


@dataclass(frozen=True, eq=False)
class Documents:
    """The distinct documents are in the order of their hashes, so any prefix is a fair sample."""

    columns: tuple[str, ...]
    distinct: list[str]
    keys: Keys
    of_item: Ints
    """Each item's position in `distinct`."""
    ends: Ints
    """The running total of their sizes, in characters and a fixed allowance for each."""

    def count_within(self, size: int) -> int:
        return int(np.searchsorted(self.ends, size)) + 1

    @property
    def sample(self) -> list[str]:
        """The documents that the character model is fitted to."""
        return self.distinct[: max(self.count_within(_FIT_SIZE), _FEWEST_TO_FIT)]


def documents(pool: Pool, progress: Progress, names: Sequence[str] = ()) -> Documents | None:
    """Joins the named columns in their order, or else the learned text columns. `None` if there are none."""
    learned = [column.name for column in pool.columns if column.role == "text" and column.learned]
    columns = {
        name: pool.texts(name).fill_null("").cast(pa.large_string())
        for name in names or learned
        if name != pool.image_column
    }
    if not columns:
        return None
    # A title goes ahead of its body, where cutting a long document cannot lose it.
    names = names or sorted(columns, key=lambda name: pc.sum(pc.binary_length(columns[name])).as_py())
    joined = pc.binary_join_element_wise(*map(columns.get, names), pa.scalar("\n", pa.large_string()))
    encoded = pc.utf8_slice_codeunits(joined, 0, _LONGEST).dictionary_encode()
    texts: list[str] = []
    keys = np.zeros(len(encoded.dictionary), np.uint64)
    for start in range(0, len(keys), _ROWS_AT_ONCE):
        progress.check()
        texts += encoded.dictionary[start : start + _ROWS_AT_ONCE].to_pylist()
        keys[start : len(texts)] = content_keys(texts[start:])
    order = np.argsort(keys)
    sizes = np.asarray(pc.utf8_length(encoded.dictionary)) + _ALLOWANCE
    of_item = np.argsort(order)[np.asarray(encoded.indices)]
    return Documents(tuple(names), [texts[at] for at in order], keys[order], of_item, np.cumsum(sizes[order]))
