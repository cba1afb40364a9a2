"""Pictures whose columns are in a metadata table among them, as in Hugging Face's image folders."""

import posixpath
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from alapp.core.arrays import Ints
from alapp.core.errors import AlappError
from alapp.core.pictures import PICTURE_SUFFIXES
from alapp.core.sources import TABLE_SUFFIXES, Column, Layout, Problem, ReadOptions
from alapp.core.text import tr, trn
from alapp.jobs.progress import Progress
from alapp.pool.folders import FolderListing
from alapp.pool.readers.registry import read_tables
from alapp.pool.tables.loading import NamedTable, same_columns, stack
from alapp.pool.values.cells import matches, shorten, suffix_pattern, tidied

_COLUMNS_TRIED = 30
_ROWS_TRIED = 200
_TABLES_NAMED = 5


def metadata_files(listing: FolderListing) -> list[str]:
    tables = listing.ending_in(TABLE_SUFFIXES)
    return list(tables.filter(matches(tables, r"(?i)(^|/)metadata\.\w+$")).to_pylist())


def other_tables(listing: FolderListing) -> tuple[Problem, ...]:
    """Notes on the unread tables at the top of a picture folder, other than an export's manifest."""
    tables = listing.ending_in(TABLE_SUFFIXES)
    names = tables.filter(~matches(tables, r"(?i)/|^metadata\.\w+$|^manifest\.csv$")).to_pylist()
    reason = tr("This table was not read. To give the pictures its columns, open the table itself.")
    return tuple(Problem(name, reason) for name in names[:_TABLES_NAMED])


def read_metadata(
    folder: Path, files: Sequence[str], pictures: pa.Array, options: ReadOptions, progress: Progress
) -> tuple[NamedTable | None, list[Problem]]:
    """One row for each picture, with its path in the first column. `None` if no table describes any."""
    finder, notes = _PictureFinder(pictures), list[Problem]()
    tables = []
    for file in files:
        try:
            # Every picture is an item, so each row that names one counts.
            every_row = replace(options, put_back=("hidden",))
            table = read_tables(folder / file, [folder / file], every_row, progress)
            key, named = finder.key_column(file, table)
        except AlappError as error:
            # A project that has these columns must not lose them to a mistake in the table.
            if options.image_column:
                raise
            notes.append(Problem(file, tr("Its columns were not taken in. {reason}", reason=error)))
            continue
        tables.append((file, table, key, named))
    columns = [Column(name, name, "id") for name in filter(None, [options.image_column])]
    if tables and not columns:
        columns = [_path_column(tables, pictures)]
    parts, layouts = [], []
    rows, count = np.full(len(pictures), -1), 0
    for file, table, key, named in tables:
        # The file name is hidden, or else equal pictures with different names would not count as copies.
        others = [
            replace(column, role="id", shown=False) if column is key else column
            for column in table.columns
            if column.name != columns[0].name
        ]
        pairs = same_columns(columns, others)
        columns += [column for column in others if column.name not in pairs]
        names = [column.name for column in others]
        part = table.cells.select([key.name, *names])
        parts.append(part.rename_columns([columns[0].name, *(pairs.get(name, name) for name in names)]))
        rows[named[named >= 0]] = count + np.flatnonzero(named >= 0)
        count += len(named)
        layouts.append(table.layout)
        notes += [*table.notes, *_absent(file, table.cells[key.name].filter(named < 0))]
    if not columns:
        return None, notes
    cells = pa.table({columns[0].name: pictures})
    if parts:
        taken = stack(parts).take(pa.array(rows, mask=rows < 0))
        for column in columns[1:]:
            cells = cells.append_column(column.name, taken[column.name])
        notes += _unlisted(pictures.filter(rows < 0))
    return NamedTable(tuple(columns), cells, next(iter(layouts), Layout()), (), complete=True), notes


def _path_column(tables: Sequence[tuple[str, NamedTable, Column, Ints]], pictures: pa.Array) -> Column:
    """The column that names the pictures if it holds their very paths, and otherwise a new one."""
    first = tables[0][2]
    if all(
        key.name == first.name
        and table.cells[key.name].filter(named >= 0).to_pylist()
        == pictures.take(named[named >= 0]).to_pylist()
        for _, table, key, named in tables
    ):
        return replace(first, role="id", stored_as="")
    name, taken = "path", {column.name.casefold() for _, table, _, _ in tables for column in table.columns}
    while name in taken:
        name = f"alapp_{name}"
    return Column(name, name, "id")


def _absent(file: str, names: pa.ChunkedArray) -> list[Problem]:
    if not len(names):
        return []
    reason = trn(
        "{count} row names a picture that is not in the folder: “{name}”.",
        "{count} rows name pictures that are not in the folder, such as “{name}”.",
        len(names),
        name=shorten(names[0].as_py() or ""),
    )
    return [Problem(file, reason)]


def _unlisted(pictures: pa.Array) -> list[Problem]:
    if not len(pictures):
        return []
    reason = trn(
        "The metadata table does not list this picture, so its columns are empty.",
        "The metadata table does not list {count} pictures, such as this one, so their columns are empty.",
        len(pictures),
    )
    return [Problem(pictures[0].as_py(), reason)]


class _PictureFinder:
    """Finds a picture by its path from the table, or by a name or stem that no other picture under it has."""

    def __init__(self, pictures: pa.Array) -> None:
        self._paths = [unicodedata.normalize("NFC", path) for path in pictures.to_pylist()]

    def key_column(self, file: str, table: NamedTable) -> tuple[Column, Ints]:
        """The column that names most pictures, and the picture that each row names or -1."""
        known = self._known(posixpath.dirname(file))

        def found(cells: pa.ChunkedArray) -> Ints:
            paths = pc.replace_substring(tidied(cells), "\\", "/").fill_null("").to_pylist()
            paths = [posixpath.normpath(path) for path in paths]
            return np.array([known.get(path, known.get(path.casefold(), -1)) for path in paths], int)

        def score(column: Column) -> tuple[bool, int]:
            # A column of numbers may match the stems of numbered pictures by chance.
            cells = table.cells[column.name][:_ROWS_TRIED]
            count = len(set(found(cells).tolist()) - {-1})
            return bool(count and matches(cells, suffix_pattern(PICTURE_SUFFIXES)).any()), count

        key = max(table.columns[:_COLUMNS_TRIED], key=score)
        named = found(table.cells[key.name])
        if not (named >= 0).any():
            raise AlappError(tr("No column of {file} names pictures in its folder.", file=file))
        if (counts := np.bincount(named[named >= 0])).max() > 1:
            raise AlappError(
                tr(
                    "{file} has several rows for {name}. Keep one, or open the table itself.",
                    file=file,
                    name=self._paths[int(counts.argmax())],
                )
            )
        return key, named

    def _known(self, folder: str) -> dict[str, int]:
        prefix = f"{folder}/" if folder else ""
        exact = {
            path.removeprefix(prefix): at for at, path in enumerate(self._paths) if path.startswith(prefix)
        }
        loose: dict[str, int] = {}
        for path, at in exact.items():
            name = posixpath.basename(path)
            for form in {
                each.casefold() for each in (path, prefix + path, name, posixpath.splitext(name)[0])
            }:
                loose[form] = -1 if form in loose else at
        return loose | exact
