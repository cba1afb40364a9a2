"""Each row's free text as one document."""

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
_ROWS_AT_ONCE = 2_000


@dataclass(frozen=True, eq=False)
class Documents:
    """The distinct documents are in the order of their hashes, so any prefix is a fair sample."""

    distinct: list[str]
    keys: Keys
    of_item: Ints
    """Each item's position in `distinct`."""
    ends: Ints
    """The running total of their sizes, in characters and a fixed allowance for each."""

    def count_within(self, size: int) -> int:
        return int(np.searchsorted(self.ends, size)) + 1


def documents(pool: Pool, progress: Progress) -> Documents | None:
    """`None` if no text column is learned from."""
    columns = [
        pool.texts(column.name).fill_null("").cast(pa.large_string())
        for column in pool.columns
        if column.role == "text" and column.learned and column.name != pool.image_column
    ]
    if not columns:
        return None
    # A title goes ahead of its body, where cutting a long document cannot lose it.
    columns.sort(key=lambda column: pc.sum(pc.binary_length(column)).as_py())
    joined = pc.binary_join_element_wise(*columns, pa.scalar("\n", pa.large_string()))
    encoded = pc.utf8_slice_codeunits(joined, 0, _LONGEST).dictionary_encode()
    texts: list[str] = []
    keys = np.zeros(len(encoded.dictionary), np.uint64)
    for start in range(0, len(keys), _ROWS_AT_ONCE):
        progress.check()
        texts += encoded.dictionary[start : start + _ROWS_AT_ONCE].to_pylist()
        keys[start : len(texts)] = content_keys(texts[start:])
    order = np.argsort(keys)
    sizes = np.asarray(pc.utf8_length(encoded.dictionary)) + _ALLOWANCE
    return Documents(
        [texts[at] for at in order],
        keys[order],
        np.argsort(order)[np.asarray(encoded.indices)],
        np.cumsum(sizes[order]),
    )
