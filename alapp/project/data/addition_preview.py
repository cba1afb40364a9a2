"""What adding a source would do, for the user to see first."""

from dataclasses import dataclass

import numpy as np

from alapp.pool.existing import labels_in_column
from alapp.pool.pool import Pool
from alapp.pool.sync.placing import Update


@dataclass(frozen=True, eq=False)
class Addition:
    before: Pool
    update: Update
    items: int
    copies: int
    """How many of them are exact copies of rows that the project has."""
    labels: int
    matched: tuple[str, ...]
    lacking: tuple[str, ...]
    """The project's columns for which the new rows bring nothing."""
    further: tuple[str, ...]


def preview(before: Pool, update: Update, *, multiple: bool) -> Addition:
    after, first = update.pool, len(before)
    ours = [column.name for column in before.columns]
    lacking = tuple(name for name in ours if after.cells[name].slice(first).null_count == len(after) - first)
    labeled = (
        labels_in_column(after, label, multiple=multiple).names
        if (label := after.options.label_column)
        else {}
    )
    return Addition(
        before,
        update,
        items=len(after) - first,
        copies=int(np.count_nonzero(after.copy_of[first:] < first)),
        labels=sum(item >= first for item in labeled),
        matched=tuple(name for name in ours if name not in lacking),
        lacking=lacking,
        further=tuple(column.name for column in after.columns[len(ours) :]),
    )
