"""Finding rows with equal content, exactly and without a Python loop over them."""

from collections.abc import Iterable

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from alapp.core.arrays import Ints, Mask
from alapp.pool.values.cells import Cells


def codes(values: Cells) -> Ints:
    """Equal values get equal numbers, counted from 0 in order of first appearance."""
    encoded = pc.dictionary_encode(values, null_encoding="encode")
    if isinstance(encoded, pa.ChunkedArray):
        return np.asarray(pa.chunked_array([chunk.indices for chunk in encoded.chunks], pa.int32()))
    return np.asarray(encoded.indices)


def first_equal(columns: Iterable[Cells], rows: int, among: Mask | None = None) -> Ints:
    """For each row, the first row that equals it in every column. A row not `among` them stays itself."""
    # A row that is alone in its group is settled, so most tables need only their first few columns.
    unsettled: Ints = np.arange(rows) if among is None else np.flatnonzero(among)
    groups = np.zeros(len(unsettled), np.int64)
    for column in columns:
        if not len(unsettled):
            break
        values = column if len(unsettled) == rows else column.take(unsettled)
        groups = codes(pa.array(groups * rows + codes(values))).astype(np.int64)
        shared = np.bincount(groups)[groups] > 1
        unsettled, groups = unsettled[shared], groups[shared]
    _, leaders, members = np.unique(groups, return_index=True, return_inverse=True)
    first = np.arange(rows)
    first[unsettled] = unsettled[leaders][members]
    return first


def pair_up(ours: Ints, theirs: Ints) -> Ints:
    """For each of `theirs`, a position in `ours` with the same group number, or -1. None is used twice."""
    order = np.argsort(ours, kind="stable")
    their_order = np.argsort(theirs, kind="stable")
    ours, theirs = ours[order], theirs[their_order]
    repeat = np.arange(len(theirs)) - np.searchsorted(theirs, theirs)
    at = np.searchsorted(ours, theirs) + repeat
    found = at < np.searchsorted(ours, theirs, side="right")
    partners = np.full(len(theirs), -1)
    partners[their_order[found]] = order[at[found]]
    return partners
