"""Telling an edited row from a new one, in a table with no ids."""

from collections.abc import Sequence
from difflib import SequenceMatcher, get_close_matches

import numpy as np
import pyarrow as pa

from alapp.core.arrays import Ints
from alapp.pool.copies import codes, pair_up
from alapp.pool.values.cells import Cells, whole

_FEWEST_COLUMNS = 3
_LEAST_LIKENESS = 0.7
_LEAST_LIKENESS_ELSEWHERE = 0.9
_MOST_TEXTS_COMPARED = 2_000
_MOST_PAIRS_SEARCHED = 10_000
_CHARACTERS_COMPARED = 300


def find_edited(columns: Sequence[tuple[Cells, Cells]], old_places: Ints, new_places: Ints) -> Ints:
    """For each new row, the old row that it is an edit of, or -1.

    `columns` pairs the old rows' cells with the new rows'. Rows have the same place if they follow the same
    unchanged row.
    """
    count = len(old_places)
    values = np.array([codes(pa.concat_arrays([whole(old), whole(new)])) for old, new in columns])
    found = (
        _one_cell_apart(values, count) if len(columns) >= _FEWEST_COLUMNS else np.full(len(new_places), -1)
    )
    old, new = np.setdiff1d(np.arange(count), found), np.flatnonzero(found < 0)
    at = pair_up(old_places[old], new_places[new])
    old, new = old[at[at >= 0]], new[at >= 0]
    alike = 2 * (values[:, old] == values[:, count + new]).sum(axis=0) > len(columns)
    for pair in np.flatnonzero(~alike)[:_MOST_TEXTS_COMPARED]:
        before, after = (_text(columns, side, int(rows[pair])) for side, rows in enumerate((old, new)))
        alike[pair] = SequenceMatcher(None, before, after, autojunk=False).ratio() >= _LEAST_LIKENESS
    found[new[alike]] = old[alike]
    old, new = np.setdiff1d(np.arange(count), found), np.flatnonzero(found < 0)
    if len(old) * len(new) <= _MOST_PAIRS_SEARCHED:
        # A text that was corrected and then sorted elsewhere.
        spare = {_text(columns, 0, row): row for row in old.tolist()}
        for row in new.tolist() if spare else ():
            for text in get_close_matches(_text(columns, 1, row), spare, 1, _LEAST_LIKENESS_ELSEWHERE):
                found[row] = spare.pop(text)
    return found


def _one_cell_apart(values: Ints, count: int) -> Ints:
    """Pairs rows that differ in one cell, if no third is as close. The first `count` rows are the old."""
    weights = np.random.default_rng(0).integers(2**63, size=len(values)) | 1
    # Sums that wrap around serve as hashes, from which one column at a time can be taken out.
    hashes = sum(column * weight for column, weight in zip(values, weights, strict=True))
    found, taken = np.full(values.shape[1] - count, -1), np.zeros(count, bool)
    for column, weight in zip(values, weights, strict=True):
        old, new = np.flatnonzero(~taken), np.flatnonzero(found < 0)
        rows = np.r_[old, count + new]
        groups = codes(pa.array((hashes - column * weight)[rows]))
        at = pair_up(groups[: len(old)], groups[len(old) :])
        only = (at >= 0) & (np.bincount(groups)[groups[len(old) :]] == 2)
        found[new[only]] = old[at[only]]
        taken[old[at[only]]] = True
    return found


def _text(columns: Sequence[tuple[Cells, Cells]], side: int, row: int) -> str:
    return "".join(pair[side][row].as_py() or "" for pair in columns)[:_CHARACTERS_COMPARED]
