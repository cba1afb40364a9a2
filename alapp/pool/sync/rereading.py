"""Keeping a project's items and columns when the header or the rows set aside are read differently."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from alapp.core.sources import Problem
from alapp.core.text import tr
from alapp.pool.copies import pair_up
from alapp.pool.item_index import ItemIndex
from alapp.pool.pool import Pool
from alapp.pool.sync.row_changes import canonical, equal_groups, renamed, shared_content, starts_with
from alapp.pool.tables.aside import Aside, places
from alapp.pool.tables.loading import NamedTable, same_columns, stack
from alapp.pool.values.cells import as_mask, rows_of, shorten, spread, tidied

_ROWS_COMPARED = 500
_COLUMNS_AHEAD = 10


def with_our_names(pool: Pool, number: int, table: NamedTable) -> NamedTable:
    """Where the header has changed or is read otherwise, columns are recognised by their cells."""
    by_name = same_columns(pool.columns, table.columns)
    lacking = [column.name for column in pool.columns if column.name not in by_name.values()]
    if not lacking or len(by_name) == len(table.columns):
        return table
    items = pool.items_of(number)
    items = items[spread(len(items), _ROWS_COMPARED)]
    ours = pa.table({name: tidied(pool.cells[name].take(items)) for name in pool.cells.column_names})
    by_cells = _in_same_order(ours, table.cells)

    def fit(names: Mapping[str, str]) -> int:
        """How many of our cells lie in rows that the table has under this naming."""
        pairs = ((ours[name], tidied(table.cells[theirs])) for theirs, name in names.items())
        return len(names) * int(np.isin(*equal_groups(pairs, len(items), table.cells.num_rows)).sum())

    if 2 * fit(by_cells) <= len(by_cells) * len(items) or fit(by_cells) <= fit(by_name):
        return table
    spare = {theirs: name for theirs, name in by_name.items() if name not in by_cells.values()}
    names = spare | by_cells
    columns = tuple(replace(column, name=names.get(column.name, column.name)) for column in table.columns)
    if len({column.name for column in columns}) < len(columns):
        return table
    cells = table.cells.rename_columns([column.name for column in columns])
    pairs = (
        tr("“{theirs}” as “{ours}”", theirs=theirs, ours=name)
        for theirs, name in names.items()
        if theirs != name
    )
    reason = tr(
        "Its header is not what it was at import. The project keeps its own names, and reads {pairs}.",
        pairs=shorten(", ".join(pairs), 200),
    )
    notes = (*table.notes, Problem(pool.imports[number].source.name, reason))
    return replace(table, columns=columns, cells=cells, notes=notes, aside=table.aside.renamed(names))


def by_header_rows(pool: Pool, fresh: Pool) -> Pool:
    """For an added source: if one of its header rows equals ours, its columns take our names."""
    if len(same_columns(pool.columns, fresh.columns)) == len(pool.columns):
        return fresh
    aside, ours = fresh.aside_of(0), [column.header for column in pool.columns]
    further = aside.cells.filter(aside.is_of("headers")).to_pylist() if aside.places.num_rows else []
    rows = [[c.header for c in fresh.columns], *([cell or "" for cell in row.values()] for row in further)]
    if ours not in rows:
        return fresh
    return renamed(fresh, dict(zip(fresh.cells.column_names, pool.cells.column_names, strict=True)))


def _in_same_order(ours: pa.Table, theirs: pa.Table) -> dict[str, str]:
    """Our name for each of their columns that holds most of its cells, going through both from the left."""
    names, start = {}, 0
    for name in ours.column_names:
        if not len(cells := ours[name].drop_null()):
            continue
        for at in range(start, min(start + _COLUMNS_AHEAD, theirs.num_columns)):
            if 2 * as_mask(pc.is_in(cells, tidied(theirs.column(at)))).sum() > len(cells):
                names[theirs.column_names[at]], start = name, at + 1
                break
    return names


def with_known_rows(pool: Pool, number: int, fresh: Pool) -> Pool:
    """A row that is an item stays one, so a filter that is set later takes no answer away."""
    aside, names = fresh.aside_of(0), shared_content(pool, fresh)
    if not (aside.places.num_rows and names):
        return fresh
    ours = pool.items_of(number)
    # Usually the table has only grown, or no item is like a row set aside. Neither needs the full search.
    if starts_with(fresh, pool, ours, names):
        return fresh
    for name in names:
        column = pool.column(name)
        alike = pc.is_in(
            canonical(column, rows_of(pool.cells[name], ours)), canonical(column, aside.column(name))
        )
        if not len(ours := ours[as_mask(alike)]):
            return fresh
    # The items come first, so that a row set aside is not taken for the item that it is a copy of.
    rows = stack([fresh.cells, aside.cells])
    pairs = (
        (canonical(pool.column(name), pool.cells[name].take(ours)), canonical(pool.column(name), rows[name]))
        for name in names
    )
    partners = pair_up(*equal_groups(pairs, len(ours), rows.num_rows))[len(fresh) :]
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
        index=ItemIndex.of(keys.take(order)),
        aside={0: rest},
        notes=tuple(note for note in fresh.notes if not note.is_about_rows_set_aside),
    )
