"""A table as named columns of text, and matching the columns of two tables by name."""

import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc

from alapp.core.errors import AlappError
from alapp.core.sources import REFERENCE_SUFFIXES, Column, Layout, NonItems, Problem, ReadOptions
from alapp.core.text import tr
from alapp.pool.limits import MAX_CELL_BYTES, check_size
from alapp.pool.tables.aside import Aside, split, with_title_as_rows
from alapp.pool.tables.raw_table import Collector, NoRows, Preset, RawTable
from alapp.pool.values.cells import filled, shorten


@dataclass(frozen=True)
class NamedTable:
    """The columns have their names, and only those roles and switches that the file itself gives."""

    columns: tuple[Column, ...]
    cells: pa.Table
    layout: Layout
    notes: tuple[Problem, ...]
    complete: bool
    aside: Aside = field(default_factory=Aside)
    non_items: tuple[NonItems, ...] = ()


def fold(name: str) -> str:
    """Equal for column names that differ only in case or spacing."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def find_column(columns: Sequence[Column], name: str, source: Path) -> Column:
    """The column that a user means by `name`."""
    for found in ((c for c in columns if c.name == name), (c for c in columns if fold(c.name) == fold(name))):
        if column := next(found, None):
            return column
    raise AlappError(
        tr(
            "{file} has no column “{name}”. Choose one of: {names}.",
            file=source.name,
            name=shorten(name),
            names=shorten(", ".join(column.name for column in columns), 300),
        )
    )


def same_columns(ours: Sequence[Column], theirs: Sequence[Column]) -> dict[str, str]:
    """Our name for each of their columns that we also have. Exact names are paired first."""
    our_names = {column.name for column in ours}
    pairs = {column.name: column.name for column in theirs if column.name in our_names}
    spare = {fold(column.name): column.name for column in ours if column.name not in pairs}
    for column in theirs:
        if column.name not in pairs and fold(column.name) in spare:
            pairs[column.name] = spare.pop(fold(column.name))
    return pairs


def stack(tables: Iterable[pa.Table]) -> pa.Table:
    """One under the other, by column name, with null where a table lacks a column."""
    return pa.concat_tables(tables, promote_options="default")


def column_differences(
    path: Path, ours: Sequence[Column], theirs: Sequence[Column], pairs: dict[str, str]
) -> list[Problem]:
    """Notes on a table that joins earlier ones. One that shares no column with them is refused."""
    if not pairs:
        raise AlappError(
            tr(
                "{file} has no column in common with the rows before it. Check its header row.",
                file=path.name,
            )
        )
    # It is normal for reference records to differ in their fields.
    if path.suffix.lower() in REFERENCE_SUFFIXES:
        return []
    shared = set(pairs.values())
    notes = []
    if lacking := [column.name for column in ours if column.name not in shared]:
        reason = tr(
            "It lacks these columns, which stay empty in its new rows: {names}.",
            names=shorten(", ".join(lacking), 200),
        )
        notes.append(Problem(path.name, reason))
    if further := [column.name for column in theirs if column.name not in pairs]:
        reason = tr("It has these further columns: {names}.", names=shorten(", ".join(further), 200))
        notes.append(Problem(path.name, reason))
    return notes


def read_table(
    reader: Callable[[ReadOptions, Collector], RawTable], options: ReadOptions, collector: Collector
) -> NamedTable:
    path, raw = collector.path, reader(options, collector)
    if "title" in options.put_back:
        raw = with_title_as_rows(raw)
    columns, cells = _named_columns(path, raw)
    if not columns:
        raise NoRows(path)
    cells, aside, non_items, notes = split(path, cells, raw, options.put_back)
    if hidden := [column.name for column in columns if column.hidden_in_source]:
        reason = tr(
            "The workbook hides these columns, so they start out neither shown nor learned from: {names}.",
            names=shorten(", ".join(hidden), 200),
        )
        notes.append(Problem(path.name, reason))
    return NamedTable(columns, cells, raw.layout, (*raw.notes, *notes), collector.complete, aside, non_items)


def _named_columns(path: Path, raw: RawTable) -> tuple[tuple[Column, ...], pa.Table]:
    headers, wanted = dict(enumerate(raw.headers)), dict(enumerate(raw.names or raw.headers))
    stored_as, used = dict(enumerate(raw.stored_as)), []
    for at, cells in enumerate(raw.columns):
        if cells.nbytes > MAX_CELL_BYTES:
            check_size(path, cell=pc.max(pc.binary_length(cells)).as_py() or 0)
        # A column with neither a name nor a value is a separator too many.
        if wanted.get(at, "").strip() or filled(cells).any():
            used.append(at)
    names = _unique_names([wanted.get(at, "") for at in used])
    columns = tuple(
        Column(
            name,
            headers.get(at, name),
            stored_as=stored_as.get(at, ""),
            **asdict(raw.presets.get(at, Preset())),
        )
        for at, name in zip(used, names, strict=True)
    )
    columns = tuple(replace(column, ever_shown=column.shown) for column in columns)
    return columns, pa.table([raw.columns[at] for at in used], names=names)


def _unique_names(headers: Sequence[str]) -> list[str]:
    """Column names are stored and typed in commands, so they are not translated."""
    wanted = [
        " ".join(unicodedata.normalize("NFC", header).split()) or f"column {number}"
        for number, header in enumerate(headers, 1)
    ]
    names: dict[str, None] = {}
    repeats = dict.fromkeys(wanted, 1)
    for name in wanted:
        unique = name
        while unique in names or (unique != name and unique in repeats):
            repeats[name] += 1
            unique = f"{name} ({repeats[name]})"
        names[unique] = None
    return list(names)
