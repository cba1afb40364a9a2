"""Applying a source's present contents to the pool. Known items keep their numbers."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from alapp.core.arrays import Ints
from alapp.core.errors import AlappError
from alapp.core.sources import Changes, FileFact, Problem
from alapp.core.text import tr
from alapp.pool.item_index import MISSING, Batch, ItemIndex
from alapp.pool.pool import Pool
from alapp.pool.tables.aside import Aside
from alapp.pool.values.cells import as_mask

# The share of its items that a source must still hold to count as the same one in a new place.
_LEAST_OVERLAP = 0.25


class WrongSource(AlappError):
    """The folder or table holds other data than the project."""


@dataclass(frozen=True)
class Update:
    """`replaced` gives, for each new item that took over a key, the item that had it."""

    pool: Pool
    changes: Changes = field(default_factory=Changes)
    replaced: Mapping[int, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Contents:
    """What one import's source holds now: an entry for each row or picture, in order."""

    batch: Batch
    keys: pa.Array
    items: Ints
    """The item that the entry is, or -1 if it is new."""
    predecessors: Ints
    """The item whose key the entry takes over, or -1."""
    cells: pa.Table | None = None
    files: Mapping[int, FileFact | None] = field(default_factory=dict)
    """By entry, where it is not what the pool knows. `None` means that it must be read again."""
    notes: tuple[Problem, ...] = ()
    aside: Aside = field(default_factory=Aside)


def check_overlap(batch: Batch, found: int, ours: int, theirs: int) -> None:
    if not found or found < _LEAST_OVERLAP * min(ours, theirs):
        raise WrongSource(
            tr(
                "{path} holds too few of this project's items, so nothing was changed. "
                "Choose where the data are now.",
                path=batch.source,
            )
        )


def place(pool: Pool, number: int, contents: Contents, *, keep_missing: bool = False) -> Update:
    """`number` is the import's position, or one past the last. If nothing differs, the pool comes back."""
    is_new = contents.items < 0
    items = np.where(is_new, len(pool) + np.cumsum(is_new) - 1, contents.items)
    size = len(pool) + int(is_new.sum())
    batches = np.append(pool.batches, np.full(size - len(pool), number)).astype(np.int32)
    before = np.append(pool.index.positions, np.full(size - len(pool), MISSING)).astype(np.int32)
    positions = before.copy()
    if not keep_missing:
        positions[batches == number] = MISSING
    positions[contents.predecessors[contents.predecessors >= 0]] = MISSING
    positions[items] = np.arange(len(items))
    # Each item's row among the pool's rows followed by the source's.
    rows = np.arange(size)
    rows[items] = len(pool) + np.arange(len(items))
    index = ItemIndex(pa.concat_arrays([pool.keys, contents.keys]).take(rows), positions, batches)
    if np.array_equal(positions, pool.index.positions) and index.keys.equals(pool.keys):
        index = pool.index
    cells = pool.cells if contents.cells is None else _cells(pool.cells, contents.cells, rows)
    files = {**pool.files, **{int(items[entry]): fact for entry, fact in contents.files.items()}}
    imports = (*pool.imports[:number], contents.batch, *pool.imports[number + 1 :])
    changes = _changes(pool, index, contents, items, before)
    aside = {at: rows for at, rows in {**pool.aside, number: contents.aside}.items() if rows}
    is_same = index is pool.index and (imports, aside) == (pool.imports, pool.aside)
    if is_same and not contents.files and cells.equals(pool.cells):
        return Update(pool, changes)
    updated = replace(
        pool,
        imports=imports,
        index=index,
        cells=cells,
        aside=aside,
        files={item: fact for item, fact in files.items() if fact},
    )
    succeeds = is_new & (contents.predecessors >= 0)
    replaced = dict(zip(items[succeeds].tolist(), contents.predecessors[succeeds].tolist(), strict=True))
    return Update(updated, changes, replaced)


def _cells(ours: pa.Table, theirs: pa.Table, rows: Ints) -> pa.Table:
    """A column that the source has lost keeps the cells that it had."""
    count = len(rows)
    whole_source = np.array_equal(rows, np.arange(count) + ours.num_rows)
    appended = np.array_equal(rows, np.arange(ours.num_rows + theirs.num_rows))
    columns = {}
    for name in dict.fromkeys([*ours.column_names, *theirs.column_names]):
        old = ours[name].chunks if name in ours.column_names else [pa.nulls(ours.num_rows, pa.string())]
        if name not in theirs.column_names:
            columns[name] = pa.chunked_array([*old, pa.nulls(count - ours.num_rows, pa.string())])
        elif whole_source:
            columns[name] = theirs[name]
        else:
            both = pa.chunked_array([*old, *theirs[name].chunks])
            columns[name] = both if appended else both.take(rows)
    return pa.table(columns)


def _changes(pool: Pool, index: ItemIndex, contents: Contents, items: Ints, before: Ints) -> Changes:
    stays = before[items] != MISSING
    changed = contents.predecessors >= 0
    gone = (before != MISSING) & ~index.present
    gone[contents.predecessors[changed]] = False
    if pool.columns and not contents.batch.lists_pictures:
        earlier = before[items[stays]]
        moved = items[stays][earlier != np.sort(earlier)]
    else:
        same = as_mask(pc.equal(pool.keys.take(items[stays]), contents.keys.filter(stays)))
        moved = items[stays][~same]

    def keys(chosen: Ints) -> tuple[str, ...]:
        return tuple(index.keys.take(chosen).to_pylist())

    return Changes(
        added=keys(items[~stays & ~changed]),
        changed=keys(items[changed & ~stays]),
        moved=keys(moved),
        missing=keys(np.flatnonzero(gone)),
        problems=contents.notes,
    )
