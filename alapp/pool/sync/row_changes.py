"""Recognising rows after a table was sorted, edited or extended: by content, never by position."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from alapp.core.arrays import Ints, Mask
from alapp.core.sources import Column, Problem
from alapp.core.text import tr
from alapp.pool.copies import first_equal, pair_up
from alapp.pool.pool import Pool
from alapp.pool.readers.plain_text import TEXT_COLUMN
from alapp.pool.reading import row_numbers
from alapp.pool.sync.edited_rows import find_edited
from alapp.pool.sync.placing import Contents, WrongSource, check_overlap
from alapp.pool.tables.loading import column_differences, same_columns
from alapp.pool.values.cells import Cells, as_mask, rows_of, tidied, whole
from alapp.pool.values.dates import parse_dates
from alapp.pool.values.numbers import parse_numbers


def aligned(pool: Pool, fresh: Pool) -> Pool:
    """`fresh` with our names for the columns that we share."""
    return renamed(fresh, same_columns(pool.columns, fresh.columns))


def renamed(pool: Pool, names: Mapping[str, str]) -> Pool:
    columns = tuple(replace(column, name=names.get(column.name, column.name)) for column in pool.columns)
    return replace(
        pool,
        imports=tuple(
            replace(batch, folder_columns=tuple(names.get(name, name) for name in batch.folder_columns))
            for batch in pool.imports
        ),
        columns=columns,
        cells=pool.cells.rename_columns([column.name for column in columns]),
        aside={number: aside.renamed(names) for number, aside in pool.aside.items()},
    )


def shared_content(pool: Pool, fresh: Pool) -> list[str]:
    """The columns that rows are compared by. Filling in a label does not change a row."""
    skipped = (*pool.label_columns, fresh.options.label_column)
    theirs = set(fresh.cells.column_names).difference(skipped)
    return [column.name for column in pool.columns if column.name in theirs]


def starts_with(fresh: Pool, pool: Pool, items: Ints, names: Sequence[str]) -> bool:
    """Whether the first rows of `fresh` equal these items in the named columns."""
    return all(rows_of(pool.cells[name], items).equals(fresh.cells[name][: len(items)]) for name in names)


def equal_groups(pairs: Iterable[tuple[Cells, Cells]], ours: int, theirs: int) -> tuple[Ints, Ints]:
    """A number for each of our rows and each of theirs, equal where all the paired columns are."""
    first = first_equal((pa.concat_arrays([whole(a), whole(b)]) for a, b in pairs), ours + theirs)
    return first[:ours], first[ours:]


def canonical(column: Column, cells: Cells) -> Cells:
    """Equal for cells that a spreadsheet merely reformatted, such as 1.50 and 1,5, or 0.12 and 12%."""
    text = tidied(cells)
    if column.role == "date":
        values = parse_dates(text, day_first=column.day_first)
    elif column.role == "number":
        values = parse_numbers(text, decimal_comma=column.decimal_comma)
        values = np.where(as_mask(pc.ends_with(text, "%")), (values / 100).round(14), values)
    else:
        return text
    return pc.if_else(np.isnan(values), text, pa.array(values).cast(pa.string()))


def table_contents(pool: Pool, number: int, fresh: Pool) -> Contents:
    """`fresh` is the import's source as it is now, aligned to the pool."""
    pairing = _Pairing(pool, number, fresh)
    names = shared_content(pool, fresh)
    notes = _column_changes(pool, number, fresh, names) if names else ()
    # Present items go first: of two equal rows, the one that was removed earlier stays removed.
    for present in (True, False):
        pairing.pair(names, present=present)
        pairing.pair(names, present=present, by_value=True)
    if (watched := [name for name in names if _counts_as_edit(pool.column(name))]) != names:
        pairing.pair(watched, present=True, by_value=True)
    if fresh.options.text_files == "documents" and TEXT_COLUMN in names:
        # A renamed document is the same item, as a renamed picture is.
        pairing.pair([TEXT_COLUMN], present=True)
    pairing.drop_doubled_keys()
    identifier = _identifier(pool, fresh, names) if pairing.has_unpaired else []
    predecessors = pairing.predecessors(identifier, watched)
    batch = fresh.imports[0]
    if batch.source != pool.imports[number].source or not names:
        check_overlap(batch, int((pairing.items >= 0).sum()), len(pool.items_of(number)), len(fresh))
    holders = np.where(pairing.items >= 0, pairing.items, predecessors)
    return Contents(
        batch,
        keys_for(pool, fresh, holders),
        pairing.items,
        predecessors,
        fresh.cells,
        aside=fresh.aside_of(0),
        # Unchanged cells give no new remarks, and parsing them is slow.
        notes=(*(fresh.notes if fresh.cells.equals(pool.cells) else fresh.remarks), *notes),
    )


def _counts_as_edit(column: Column) -> bool:
    """An edit does not count in a column that neither a person nor the model has seen."""
    return column.ever_shown or column.learned or column.role == "id"


def _column_changes(pool: Pool, number: int, fresh: Pool, names: Sequence[str]) -> Sequence[Problem]:
    """Refuses a table that has lost a column which told rows apart: only their position would be left."""
    ours = np.flatnonzero(pool.present & (pool.batches == number))
    lost = [
        name
        for name in shared_content(pool, pool)
        if name not in names and rows_of(pool.cells[name], ours).null_count < len(ours)
    ]

    def first_copies(names: Sequence[str]) -> Ints:
        return first_equal((rows_of(pool.cells[name], ours) for name in names), len(ours))

    if lost and not np.array_equal(first_copies(names), first_copies([*names, *lost])):
        raise WrongSource(
            tr(
                "{file} lacks the column “{name}”, without which its rows cannot be told apart. Put it back.",
                file=fresh.source.name,
                name=lost[0],
            )
        )
    pairs = same_columns(pool.columns, fresh.columns)
    had = [column for column in pool.columns if column.name in pairs or column.name in lost]
    return column_differences(fresh.source, had, fresh.columns, pairs)


def _identifier(pool: Pool, fresh: Pool, names: Sequence[str]) -> list[str]:
    """The columns by which an edited row can be told from a new one."""
    if (named := pool.options.id_column or pool.image_column) in names:
        folders = () if pool.options.id_column else fresh.imports[0].folder_columns
        return [*(name for name in folders if name in names), named]
    ids = (name for name in names if pool.column(name).role == "id")
    return next(([name] for name in ids if pc.count_distinct(fresh.cells[name]).as_py() == len(fresh)), [])


def keys_for(pool: Pool, fresh: Pool, holders: Ints) -> pa.Array:
    """Each row has the key of its item in `holders`, or else a key that no item has had."""
    new = holders < 0
    if pool.options.id_column or (pool.image_column and not _is_numbered(pool) and not _is_numbered(fresh)):
        keys = fresh.keys.filter(new)
        while (taken := as_mask(pc.is_in(keys, pool.keys))).any():
            keys = pc.if_else(taken, pc.binary_join_element_wise(fresh.source.name, keys, "/"), keys)
    else:
        numbers = pool.keys.filter(pc.ascii_is_decimal(pool.keys)).cast(pa.int64())
        keys = row_numbers(pc.max(numbers).as_py() or 0, int(new.sum()))
    return pa.concat_arrays([pool.keys, keys]).take(np.where(new, len(pool) + np.cumsum(new) - 1, holders))


def _is_numbered(pool: Pool) -> bool:
    return pool.key(0).isdecimal()


class _Pairing:
    def __init__(self, pool: Pool, number: int, fresh: Pool) -> None:
        self.items: Ints = np.full(len(fresh), -1)
        self._pool, self._fresh = pool, fresh
        self._free = pool.batches == number
        # Usually the table has only grown, which needs no search.
        known, names = pool.items_of(number), shared_content(pool, fresh)
        if names and starts_with(fresh, pool, known, names):
            self.items[: len(known)] = known
            self._free[known] = False

    @property
    def has_unpaired(self) -> bool:
        """Whether any of our items is not in the table as it was."""
        return bool(self._free.any())

    def pair(self, names: Sequence[str], *, present: bool, by_value: bool = False) -> None:
        rows = np.flatnonzero(self.items < 0)
        partners = self._partners(names, rows, present, by_value)
        self.items[rows] = partners
        self._free[partners[partners >= 0]] = False

    def drop_doubled_keys(self) -> None:
        """A row that comes back beside the row that replaced it is a new row."""
        rows = np.flatnonzero(self.items >= 0)
        if self._pool.present[self.items[rows]].all():
            return
        rows = rows[np.argsort(~self._pool.present[self.items[rows]], kind="stable")]
        first = first_equal([self._pool.keys.take(self.items[rows])], len(rows))
        self.items[rows[first != np.arange(len(rows))]] = -1

    def predecessors(self, identifier: Sequence[str], names: Sequence[str]) -> Ints:
        """For each row that is no present item, the item that it is an edit of, or -1."""
        pool, items = self._pool, self.items
        found = np.full(len(items), -1)
        rows = np.flatnonzero((items < 0) | ~pool.present[items])
        if self.has_unpaired and len(rows):
            found[rows] = (
                self._partners(identifier, rows, True, True) if identifier else self._edited(names, rows)
            )
            # A key that a returning item takes back cannot pass to another row too.
            returned = pool.keys.take(items[rows][items[rows] >= 0])
            found[(items < 0) & as_mask(pc.is_in(pool.keys.take(found.clip(0)), returned))] = -1
            gone = np.flatnonzero((items < 0) & (found < 0))
            if identifier and pool.options.id_column:
                found[gone] = self._partners(identifier, gone, False, True)
        return found

    def _partners(self, names: Sequence[str], rows: Ints, present: bool, by_value: bool) -> Ints:
        ours = self._unpaired(present=present)
        if not (len(ours) and len(rows) and names):
            return np.full(len(rows), -1)
        cells = (self._cells(name, ours, rows, by_value) for name in names)
        at = pair_up(*equal_groups(cells, len(ours), len(rows)))
        return np.where(at < 0, -1, ours[at])

    def _edited(self, names: Sequence[str], rows: Ints) -> Ints:
        ours = self._unpaired(present=True)
        if not (len(ours) and names):
            return np.full(len(rows), -1)
        known = self._pool.items_of(self._pool.batches[ours[0]])
        stayed = np.isin(known, ours, invert=True)
        paired = np.ones(len(self.items), bool)
        paired[rows] = False
        at = find_edited(
            [self._cells(name, ours, rows, True) for name in names],
            _row_above(known, stayed)[~stayed],
            _row_above(self.items, paired)[rows],
        )
        return np.where(at < 0, -1, ours[at])

    def _unpaired(self, *, present: bool) -> Ints:
        ours = np.flatnonzero(self._free & (self._pool.present == present))
        return ours[np.argsort(self._pool.index.positions[ours], kind="stable")]

    def _cells(self, name: str, ours: Ints, rows: Ints, by_value: bool) -> tuple[Cells, Cells]:
        old, new = rows_of(self._pool.cells[name], ours), rows_of(self._fresh.cells[name], rows)
        if not by_value:
            return old, new
        column = self._pool.column(name)
        theirs = replace(self._fresh.column(name), role=column.role)
        if "int64" in (column.stored_as, theirs.stored_as):
            # A workbook's format can show the same whole number with leading zeros.
            old, new = (pc.replace_substring_regex(cells, r"^0+(\d+)$", r"\1") for cells in (old, new))
        return canonical(column, old), canonical(theirs, new)


def _row_above(items: Ints, paired: Mask) -> Ints:
    """For each row, the nearest item at or above it that both versions of the table have, or -1."""
    nearest = np.maximum.accumulate(np.where(paired, np.arange(len(items)), -1))
    return np.where(nearest < 0, -1, items[nearest])
