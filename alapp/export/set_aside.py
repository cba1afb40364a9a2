"""Returning the rows that are not items to their places in an export."""

from dataclasses import replace

import numpy as np
import pyarrow as pa

from alapp.core.arrays import Ints, Mask
from alapp.core.text import trn
from alapp.export.rows import ExportRows, is_encoded
from alapp.pool.pool import Pool
from alapp.pool.tables.aside import Aside
from alapp.pool.values.cells import Cells, whole


def with_rows_set_aside(
    pool: Pool, items: Ints, rows: ExportRows, *, records_only: bool
) -> tuple[ExportRows, list[str]]:
    """`rows` are those of `items`. Also notes for the user.

    In a format of `records_only`, a title or a total would pass for a record, so only hidden rows return.
    """
    numbers = np.unique(pool.batches[items]) if pool.aside else items[:0]
    # Rows have a place only among whole imports in their own order.
    if not len(numbers) or not np.array_equal(items, pool.order[np.isin(pool.batches[pool.order], numbers)]):
        return rows, []
    title: tuple[tuple[str, ...], ...] = ()
    parts: list[list[Cells]] = []
    places: list[Ints] = []
    hidden: list[Mask] = []
    left_out = 0
    for number in numbers.tolist():
        aside, leads = pool.aside.get(number, Aside()), number == numbers[0]
        title = aside.title if leads and not records_only else title
        returns = _returning(aside, leads=leads, records_only=records_only)
        left_out += int((~returns).sum()) + (0 if leads and not records_only else _filled(aside.title))
        if returns.any():
            own = np.flatnonzero(pool.batches[items] == number)
            places.append(own[0] + np.searchsorted(pool.index.positions[items[own]], aside.before[returns]))
            hidden.append(aside.is_of("hidden")[returns])
            parts.append([aside.column(column.name).filter(returns) for column in rows.columns])
    notes = _notes(sum(map(len, places)) + _filled(title), left_out)
    if parts:
        at = np.concatenate(places)
        order = np.insert(np.arange(len(items)), at, len(items) + np.arange(len(at)))
        positions = np.flatnonzero(order >= len(items))
        is_hidden = np.concatenate(hidden)[order[positions] - len(items)]
        rows = replace(rows, hidden=frozenset(positions[is_hidden].tolist()))
        columns = zip(rows.cells, *parts, strict=True)
        rows = replace(rows, cells=[_merged(own, others, order) for own, *others in columns])
    return replace(rows, title=title), notes


def _merged(own: Cells, others: list[Cells], order: Ints) -> pa.Array:
    if is_encoded(own):
        # These are labels, which only items have.
        return own.take(pa.array(order, mask=order >= len(own)))
    return pa.concat_arrays(map(whole, (own, *others))).take(order)


def _returning(aside: Aside, *, leads: bool, records_only: bool) -> Mask:
    if records_only:
        return aside.is_of("hidden")
    # An export has one header, so those of later files have no place in it.
    return ~aside.is_of("headers", "units") | ((aside.before == 0) & leads)


def _filled(title: tuple[tuple[str, ...], ...]) -> int:
    return sum(any(cell.strip() for cell in row) for row in title)


def _notes(returned: int, left_out: int) -> list[str]:
    notes = []
    if returned:
        notes.append(
            trn(
                "{count} row that is not an item is back in its place, without a label.",
                "{count} rows that are not items are back in their places, without labels.",
                returned,
            )
        )
    if left_out:
        notes.append(
            trn(
                "{count} row that is not an item, such as a title, has no place in this export.",
                "{count} rows that are not items, such as titles, have no place in this export.",
                left_out,
            )
        )
    return notes
