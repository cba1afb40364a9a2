"""Keeping a project's items and columns when its source is laid out, or judged, otherwise than before."""

from dataclasses import replace

import numpy as np
import pyarrow as pa

from alapp.core.arrays import Ints
from alapp.pool.aside import Aside, places
from alapp.pool.copies import pair_up
from alapp.pool.pool import Pool
from alapp.pool.roster import Roster
from alapp.pool.row_changes import groups, meaning, shared_content
from alapp.pool.setting_aside import is_about_aside
from alapp.pool.tables import stack


def with_known_rows(pool: Pool, number: int, fresh: Pool) -> Pool:
    """A row that is an item stays one, so a filter that is set later takes no answer away."""
    aside, names = fresh.aside.get(0, Aside()), shared_content(pool, fresh)
    if not (aside.places.num_rows and names):
        return fresh
    ours = _items_of(pool, number)
    # The items come first, so that a row set aside is not taken for the item that it is a copy of.
    rows = stack([fresh.cells, aside.cells])
    pairs = (
        (meaning(pool.column(name), pool.cells[name].take(ours)), meaning(pool.column(name), rows[name]))
        for name in names
    )
    partners = pair_up(*groups(pairs, len(ours), rows.num_rows))[len(fresh) :]
    if not (back := partners >= 0).any():
        return fresh
    order = np.insert(np.arange(len(fresh)), aside.before[back], len(fresh) + np.flatnonzero(back))
    keys = pa.concat_arrays([fresh.keys, pool.keys.take(ours[partners.clip(0)])])
    rest = Aside(aside.title)
    if not back.all():
        kinds = aside.places["kind"].filter(~back).to_pylist()
        rest = Aside(
            aside.title, aside.cells.filter(~back), places((aside.before + back.cumsum())[~back], kinds)
        )
    return replace(
        fresh,
        cells=rows.take(order),
        roster=Roster.of(keys.take(order)),
        aside={0: rest},
        notes=tuple(note for note in fresh.notes if not is_about_aside(note)),
    )


def _items_of(pool: Pool, number: int) -> Ints:
    return pool.order[pool.batches[pool.order] == number]
