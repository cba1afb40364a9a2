"""Separating a table's items from its other rows, which are described to the user and kept for exports."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
import pyarrow as pa

from alapp.core.arrays import Ints, Mask
from alapp.core.sources import ASIDE_KINDS, AsideKind, NonItems, Problem
from alapp.core.text import tr, trn
from alapp.pool.tables.raw_table import NoRows, RawTable, used_rows
from alapp.pool.values.cells import few_rows, shorten

_QUOTED_LETTERS = 60
_MOST_SLICES = 100


def places(before: Ints, kinds: Sequence[str]) -> pa.Table:
    return pa.table({"before": pa.array(before, pa.int64()), "kind": pa.array(kinds, pa.string())})


@dataclass(frozen=True)
class Aside:
    """What one import has set aside, in the order of its source."""

    title: tuple[tuple[str, ...], ...] = ()
    """The rows above the header. They need not keep to the table's columns."""
    cells: pa.Table = field(default_factory=lambda: pa.table({}))
    places: pa.Table = field(default_factory=lambda: places(np.zeros(0, np.int64), []))
    """For each row of `cells`, its `kind`, and the position of the item that it comes `before`."""

    def __bool__(self) -> bool:
        return bool(self.title or self.places.num_rows)

    @property
    def before(self) -> Ints:
        return np.asarray(self.places["before"])

    def is_of(self, *kinds: AsideKind) -> Mask:
        return np.isin(np.array(self.places["kind"], object), kinds)

    def column(self, name: str) -> pa.ChunkedArray:
        """Null where these rows came without that column."""
        if name in self.cells.column_names:
            return self.cells[name]
        return pa.chunked_array([pa.nulls(self.places.num_rows, pa.string())])

    def renamed(self, names: Mapping[str, str]) -> Aside:
        cells = self.cells.rename_columns([names.get(name, name) for name in self.cells.column_names])
        return replace(self, cells=cells) if self.places.num_rows else self

    def followed_by(self, later: Aside, items_between: int) -> Aside:
        """For tables that are read as one. It has only the first one's title."""
        if not later.places.num_rows:
            return self
        moved = places(later.before + items_between, later.places["kind"].to_pylist())
        cells = pa.concat_tables([self.cells, later.cells], promote_options="default")
        return replace(self, cells=cells, places=pa.concat_tables([self.places, moved]))


def split(
    path: Path, table: pa.Table, raw: RawTable, put_back: Sequence[AsideKind]
) -> tuple[pa.Table, Aside, tuple[NonItems, ...], list[Problem]]:
    """The items, what is set aside, all that was found not to be items, and notes. Empty rows are dropped."""
    used = used_rows(table.columns) if raw.used is None else raw.used
    if not used.any():
        raise NoRows(path)
    found, notes = [], []
    if title := [row for row in raw.title if any(cell.strip() for cell in row)]:
        found.append(_described("title", len(title), title[0]))
    is_item, kinds = used.copy(), np.full(len(used), -1, np.int8)
    for kind, rows in raw.non_items.items():
        rows = rows[used[rows]]
        if len(rows) == is_item.sum():
            notes.append(Problem(path.name, tr("All its rows are hidden. They were read all the same.")))
        elif len(rows):
            found.append(_described(kind, len(rows), [cells[rows[0]].as_py() for cells in table.columns]))
            if kind not in put_back:
                is_item[rows], kinds[rows] = False, ASIDE_KINDS.index(kind)
    for each in found:
        if each.kind not in put_back:
            notes.append(each.note(path.name))
    # Those under the last item are left by spreadsheets, and shift no row number.
    if inside := int((~used[: len(used) - np.argmax(is_item[::-1])]).sum()):
        reason = trn("{count} empty row was passed over.", "{count} empty rows were passed over.", inside)
        notes.append(Problem(path.name, reason))
    aside = Aside(tuple(map(tuple, raw.title)) if title else ())
    if len(rows := np.flatnonzero(kinds >= 0)):
        aside = replace(
            aside,
            cells=pa.table([few_rows(cells, rows) for cells in table.columns], table.column_names),
            places=places(np.cumsum(is_item)[rows], [ASIDE_KINDS[kind] for kind in kinds[rows]]),
        )
    return _only(table, is_item), aside, tuple(found), notes


def with_title_as_rows(raw: RawTable) -> RawTable:
    """The title becomes the first rows under the header."""
    if not raw.title or not raw.columns:
        return raw
    count, empty = len(raw.title), [pa.nulls(len(raw.columns[0]), pa.string())]
    columns = [
        pa.chunked_array(
            [
                pa.array([row[at] if at < len(row) else None for row in raw.title], pa.string()),
                *(raw.columns[at].chunks if at < len(raw.columns) else empty),
            ]
        )
        for at in range(max(len(raw.columns), *map(len, raw.title)))
    ]
    non_items: dict[AsideKind, Ints] = {"title": np.arange(count)}
    non_items |= {kind: rows + count for kind, rows in raw.non_items.items()}
    return replace(raw, columns=columns, title=(), non_items=non_items, used=None)


def summed(found: Sequence[NonItems]) -> tuple[NonItems, ...]:
    """One entry for each kind, from those of several files."""
    totals = []
    for kind in ASIDE_KINDS:
        if len(alike := [each for each in found if each.kind == kind]) > 1:
            count = sum(each.count for each in alike)
            totals.append(NonItems(kind, count, _named(kind, count)))
        else:
            totals += alike
    return tuple(totals)


def _described(kind: AsideKind, count: int, first: Sequence[str | None]) -> NonItems:
    if kind == "hidden":
        return NonItems(kind, count, _named(kind, count))
    cells = shorten(", ".join(cell for cell in first if cell and cell.strip()), _QUOTED_LETTERS)
    return NonItems(kind, count, tr("{rows} (“{cells}”)", rows=_named(kind, count), cells=cells))


def _named(kind: AsideKind, count: int) -> str:
    match kind:
        case "title":
            return trn("{count} title row above the header", "{count} title rows above the header", count)
        case "headers":
            return trn("{count} further header row", "{count} further header rows", count)
        case "units":
            return trn("{count} row of units", "{count} rows of units", count)
        case "repeats":
            return trn("{count} row that repeats the header", "{count} rows that repeat the header", count)
        case "totals":
            return trn("{count} row of totals", "{count} rows of totals", count)
        case "remarks":
            return trn("{count} remark under the table", "{count} remarks under the table", count)
        case "hidden":
            return trn("{count} hidden or filtered row", "{count} hidden or filtered rows", count)


def _only(table: pa.Table, rows: Mask) -> pa.Table:
    """As `filter`, but without a copy where the rows lie in a few runs."""
    if rows.all():
        return table
    runs = np.flatnonzero(np.diff(rows, prepend=False, append=False)).reshape(-1, 2)
    if len(runs) > _MOST_SLICES:
        return table.filter(rows)
    return pa.concat_tables(table[start:stop] for start, stop in runs.tolist())
