"""Undoing "Add data". Items keep their positions for good, so those of an undone import are emptied."""

from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from alapp.pool.item_index import MISSING, ItemIndex
from alapp.pool.pool import Pool
from alapp.pool.values.cells import only
from alapp.project.state.log import EventLog
from alapp.store.store import Store

_SETTING = "additions"


def record_addition(store: Store, step_id: int, before: Pool, after: Pool) -> None:
    columns = [column.name for column in after.columns[len(before.columns) :]]
    addition = {"step": step_id, "batch": len(before.imports), "first_item": len(before), "columns": columns}
    store.set_setting(_SETTING, [*store.setting(_SETTING, []), addition])


def without_undone(pool: Pool, store: Store, log: EventLog) -> Pool:
    """The stored pool keeps an undone import, for Redo, until it next changes."""
    undone = [
        each
        for each in store.setting(_SETTING, [])
        if each["step"] not in log.steps and pool.batches[each["first_item"]] == each["batch"]
    ]
    if not undone:
        return pool
    count = min(each["batch"] for each in undone)
    stays, dropped = pool.batches < count, {name for each in undone for name in each["columns"]}
    columns = tuple(column for column in pool.columns if column.name not in dropped)
    places = (np.where(stays, each, MISSING) for each in (pool.index.positions, pool.batches))
    return replace(
        pool,
        imports=pool.imports[:count],
        index=ItemIndex(pc.if_else(stays, pool.keys, ""), *places),
        columns=columns,
        aside={batch: rows for batch, rows in pool.aside.items() if batch < count},
        cells=pa.table({column.name: only(pool.cells[column.name], stays) for column in columns}),
        files={item: fact for item, fact in pool.files.items() if stays[item]},
    )
