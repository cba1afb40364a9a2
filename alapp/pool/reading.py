"""Reading a folder or a table into a pool."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from alapp.core.errors import AlappError, SourceUnavailable
from alapp.core.pictures import PICTURE_SUFFIXES, UNREAD_PICTURE_SUFFIXES, ImageSettings
from alapp.core.sources import ASIDE_KINDS, Kind, Layout, NonItems, Problem, ReadOptions
from alapp.core.text import tr, trn
from alapp.jobs.progress import Progress
from alapp.pool.copies import first_equal
from alapp.pool.folders import FolderListing, Lister, list_files, named_paths
from alapp.pool.importing.folder_files import table_files, unread_files, what_texts_hold
from alapp.pool.importing.intensity import with_intensity_range
from alapp.pool.importing.metadata import metadata_files, other_tables, read_metadata
from alapp.pool.importing.oddities import oddities
from alapp.pool.importing.picture_column import find_picture_column, picture_keys
from alapp.pool.item_index import Batch, ItemIndex
from alapp.pool.pool import Pool
from alapp.pool.readers.plain_text import FILE_COLUMN
from alapp.pool.readers.registry import read_tables
from alapp.pool.tables.loading import NamedTable, find_column
from alapp.pool.tables.raw_table import Extent
from alapp.pool.tables.roles import assign_roles
from alapp.pool.values.cells import shorten, tidied

_AS_FOUND = ReadOptions()


@dataclass(frozen=True)
class Reading:
    pool: Pool
    layout: Layout
    complete: bool
    non_items: tuple[NonItems, ...] = ()


def read_source(
    source: Path | str,
    options: ReadOptions = _AS_FOUND,
    progress: Progress | None = None,
    lister: Lister | None = None,
) -> Pool:
    """A picture folder is listed, not hashed; only a few 16-bit pictures are decoded, for their range."""
    return read(source, options, progress or Progress(), lister=lister).pool


def read(
    source: Path | str,
    options: ReadOptions,
    progress: Progress,
    extent: Extent = Extent.ALL,
    lister: Lister | None = None,
) -> Reading:
    source = absolute(source)
    if unknown := set(options.put_back).difference(ASIDE_KINDS):
        raise AlappError(
            tr(
                "{name!r} is no kind of row to put back. Choose from: {names}.",
                name=min(unknown),
                names=", ".join(ASIDE_KINDS),
            )
        )
    with explained(source):
        if not source.is_dir():
            table = read_tables(source, [source], options, progress, extent)
            reading = pool_of_rows(source, table, options, progress)
        else:
            reading = _read_folder(
                source, (lister or list_files)(source, progress), options, progress, extent
            )
        return replace(reading, pool=with_intensity_range(reading.pool))


def absolute(source: Path | str) -> Path:
    # Not `resolve`, which would swap a mapped drive or a link for a name that the user has never seen.
    return Path(os.path.normpath(Path(source).expanduser().absolute()))


@contextmanager
def explained(source: Path) -> Iterator[None]:
    """Turns the operating system's errors about a source into ones that the user can act on."""
    try:
        if not source.is_dir() and not source.is_file():
            raise SourceUnavailable(
                tr("There is no file or folder {path}. Check the name and its drive.", path=source)
            )
        yield
    except OSError as error:
        raise SourceUnavailable(
            tr(
                "{path} cannot be read: {why}. "
                "Check that you may open it, and that no other program holds it.",
                path=error.filename or source,
                why=error.strerror,
            )
        ) from error


def _read_folder(
    source: Path, listing: FolderListing, options: ReadOptions, progress: Progress, extent: Extent
) -> Reading:
    text_files = what_texts_hold(source, listing, options)
    pictures, tables = listing.ending_in(PICTURE_SUFFIXES), table_files(listing, text_files)
    if len(tables) > len(pictures) or (len(tables) and options.text_files not in (None, "none")):
        paths = [source / path for path in tables.to_pylist()]
        options = replace(options, text_files=text_files)
        table = read_tables(source, paths, options, progress, extent)
        reading = pool_of_rows(source, table, options, progress)
        notes = (*listing.problems, *unread_files(listing, text_files), *reading.pool.notes)
        return replace(reading, pool=replace(reading.pool, notes=notes))
    if not len(pictures):
        raise AlappError(
            tr(
                "{folder} holds no pictures, tables or texts that alapp reads. Choose another folder.",
                folder=source,
            )
        )
    notes = listing.problems + other_tables(listing)
    if others := listing.ending_in(UNREAD_PICTURE_SUFFIXES).to_pylist():
        reason = trn(
            "alapp does not read this kind of picture. Save it as PNG, JPEG or TIFF.",
            "alapp does not read {count} pictures of this or a similar kind. Save them as PNG, JPEG or TIFF.",
            len(others),
        )
        notes += (Problem(others[0], reason),)
    if options.image_column != "":
        described, remarks = read_described(source, metadata_files(listing), pictures, options, progress)
        notes += remarks
        if described is not None:
            return replace(described, pool=replace(described.pool, notes=notes + described.pool.notes))
    if column := next(filter(None, (options.id_column, options.label_column, *options.ignore)), None):
        raise AlappError(
            tr(
                "{folder} holds pictures, so it has no column “{name}”. Name no column.",
                folder=source.name,
                name=column,
            )
        )
    settings = ImageSettings(options.page)
    pool = Pool(
        "images", (Batch(source, options),), ItemIndex.of(pictures), image_settings=settings, notes=notes
    )
    return Reading(pool, Layout(), complete=True)


def read_described(
    folder: Path, files: Sequence[str], pictures: pa.Array, options: ReadOptions, progress: Progress
) -> tuple[Reading | None, tuple[Problem, ...]]:
    """Pictures with the columns of their metadata tables. The arguments are those of `read_metadata`."""
    table, notes = read_metadata(folder, files, pictures, options, progress)
    if table is None:
        return None, tuple(notes)
    options = replace(options, image_column=table.columns[0].name)
    return _pool_of(table, Batch(folder, options, lists_pictures=True)), tuple(notes)


def pool_of_rows(source: Path, table: NamedTable, options: ReadOptions, progress: Progress) -> Reading:
    progress.report(tr("Looking at the columns"))
    found = find_picture_column(table, options, source)
    options = replace(options, image_column=found.column)
    if source.is_file():
        # A rescan must come back to the same sheet, whatever has been put before it.
        options = replace(options, sheet=table.layout.sheet, text_files=table.layout.text_files)
    if options.text_files == "documents":
        options = replace(options, id_column=options.id_column or FILE_COLUMN)
    batch = Batch(source, options, picture_folder=found.folder, folder_columns=found.folder_columns)
    return _pool_of(replace(table, notes=(*table.notes, *found.notes)), batch)


def _pool_of(table: NamedTable, batch: Batch) -> Reading:
    source, options, image_column = batch.source, batch.options, batch.options.image_column or ""
    id_column = options.id_column and find_column(table.columns, options.id_column, source).name
    label_column = options.label_column and find_column(table.columns, options.label_column, source).name
    options = replace(options, id_column=id_column, label_column=label_column)
    columns, spelling_notes = assign_roles(table, _with_presets(table, options), source)
    keys = picture_keys(named_paths(table.cells, image_column, batch)) if image_column else None
    if id_column:
        keys = _checked_ids(source, id_column, table.cells[id_column])
    kind: Kind = "images" if image_column else "table"
    pool = Pool(
        kind,
        (replace(batch, options=options),),
        ItemIndex.of(row_numbers(0, table.cells.num_rows) if keys is None else keys),
        columns,
        table.cells,
        image_column,
        ImageSettings(options.page),
        aside={0: table.aside} if table.aside else {},
    )
    notes = (*table.notes, *spelling_notes, *oddities(pool))
    return Reading(replace(pool, notes=notes), table.layout, table.complete, table.non_items)


def _with_presets(table: NamedTable, options: ReadOptions) -> ReadOptions:
    """The file's own column settings apply wherever the user has not chosen."""
    return replace(
        options,
        roles={**{c.name: c.role for c in table.columns if c.role != "ignored"}, **options.roles},
        shown={**{c.name: False for c in table.columns if not c.shown}, **options.shown},
        learned={**{c.name: False for c in table.columns if not c.learned}, **options.learned},
    )


def row_numbers(after: int, count: int) -> pa.Array:
    return pa.array(np.arange(after + 1, after + count + 1)).cast(pa.string())


def _checked_ids(source: Path, name: str, cells: pa.ChunkedArray) -> pa.Array:
    ids = tidied(cells)
    if ids.null_count:
        raise AlappError(
            tr(
                "{file}: the id column “{name}” is empty in data row {row}. "
                "Fill it in, or choose no id column.",
                file=source.name,
                name=name,
                row=pc.index(ids.is_null(), True).as_py() + 1,
            )
        )
    first = first_equal([ids], len(ids))
    if len(repeats := np.flatnonzero(first != np.arange(len(ids)))):
        raise AlappError(
            tr(
                "{file}: data rows {first} and {second} have the same id “{id}” in the column “{name}”. "
                "Make the ids unique, or choose no id column.",
                file=source.name,
                first=first[repeats[0]] + 1,
                second=repeats[0] + 1,
                id=shorten(ids[repeats[0]].as_py()),
                name=name,
            )
        )
    return ids
