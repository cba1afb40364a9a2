"""A table whose rows name pictures."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from alapp.core.arrays import Ints
from alapp.core.errors import AlappError
from alapp.core.pictures import PICTURE_SUFFIXES
from alapp.core.sources import Problem, ReadOptions
from alapp.core.text import tr
from alapp.pool.folders import ABSOLUTE, is_folder, named_paths, picture_path
from alapp.pool.item_index import Batch
from alapp.pool.tables.loading import NamedTable, find_column
from alapp.pool.values.cells import Cells, as_mask, few_rows, matches, spread, suffix_pattern, trimmed
from alapp.pool.values.spellings import in_column

_PATHS_TRIED = 12
_FOLDERS_TRIED = 50
_COLUMNS_TRIED = 200
_FOLDER_CELLS_TRIED = 600
_COLUMNS_SEARCHED = 30
_MOST_FOLDER_COLUMNS = 3


@dataclass(frozen=True)
class PictureColumn:
    """`column` is empty if there is none. The others are as in `Batch`."""

    column: str = ""
    folder: str = ""
    folder_columns: tuple[str, ...] = ()
    notes: tuple[Problem, ...] = ()


def find_picture_column(table: NamedTable, options: ReadOptions, source: Path) -> PictureColumn:
    if options.image_column == "":
        return PictureColumn()
    chosen = options.image_column and find_column(table.columns, options.image_column, source)
    left_out = {find_column(table.columns, name, source).name for name in options.ignore}
    rows = spread(table.cells.num_rows, 100)
    notes = []
    for column in (
        [chosen] if chosen else [c for c in table.columns if c.name not in left_out][:_COLUMNS_TRIED]
    ):
        cells = trimmed(few_rows(table.cells[column.name], rows))
        named = rows[as_mask(cells.is_valid())]
        if not chosen and 2 * matches(cells, suffix_pattern(PICTURE_SUFFIXES)).sum() <= len(named):
            continue
        folders = _subfolders(source)
        tried = np.union1d(named[spread(len(named), _PATHS_TRIED)], _rows_naming(table.cells, folders))
        names = dict.fromkeys([column.name, *table.cells.column_names[:_COLUMNS_TRIED]])
        sample = pa.table({name: few_rows(table.cells[name], tried) for name in names})
        places = _places(source, folders, sample, column.name)
        if not places and any(matches(each, ABSOLUTE).any() for each in sample.columns):
            reason = tr(
                "Its full paths lead to no pictures on this computer, and their ends fit no one folder here. "
                "Make them start from the table's folder."
            )
        elif not places:
            reason = tr("It names pictures that were not found. Put the table in or next to their folder.")
        elif len(places) > 1 and not chosen:
            reason = tr(
                "Both {one} and {other} hold pictures with these names. "
                "Add a column that gives each row's folder.",
                one=places[0].picture_folder,
                other=places[1].picture_folder,
            )
        else:
            return PictureColumn(column.name, places[0].picture_folder, places[0].folder_columns)
        if chosen:
            raise AlappError(tr("{file}: {reason}", file=in_column(column), reason=reason))
        notes.append(Problem(in_column(column), reason))
    return PictureColumn(notes=tuple(notes))


def _subfolders(source: Path) -> list[str]:
    with suppress(OSError), os.scandir(picture_path(Batch(source), "")) as entries:
        return sorted(islice((entry.name for entry in entries if entry.is_dir()), _FOLDERS_TRIED))
    return []


def _rows_naming(cells: pa.Table, folders: list[str]) -> Ints:
    """Each column's first row that names one of these, since a sample may hold only absent folders."""
    names = "|".join(re.escape(name.lstrip("0") or name) for name in folders if name.isprintable())
    pattern = rf"(^|[/\\])0*({names})([/\\]|$)"
    hits = (matches(column, pattern) for column in cells.columns[:_COLUMNS_SEARCHED] if names)
    return np.array([each.argmax() for each in hits if each.any()], np.int64)


def _places(source: Path, folders: list[str], sample: pa.Table, column: str) -> list[Batch]:
    """The best folders to look for the pictures in: the table's own, a subfolder, or the parent."""

    def rank(batch: Batch) -> tuple[int, ...]:
        cells, folder = named_paths(sample, column, batch).fill_null("").to_pylist(), batch.picture_folder
        paths = [picture_path(batch, cell) for cell in cells]
        # Unlike `Path.is_file`, this is false for a name that is too long or may not be looked at.
        found = np.array([os.path.isfile(path) for path in paths], bool)  # noqa: PTH113
        if (
            not found.any()
            or len({_dropped_prefix(cells[at], paths[at]) for at in np.flatnonzero(found)} - {None}) > 1
        ):
            return ()
        # A missing folder does not count against its column, or its rows would get other rows' pictures.
        depth, fits = len(batch.folder_columns), False
        if depth:
            there = as_mask(trimmed(sample[batch.folder_columns[-1]]).is_valid())
            there = there & [is_folder(path.parent) for path in paths]
            fits = 2 * found[there].sum() > there.sum()
        # Of equally good folders, one named like the table wins: train.csv goes with train/.
        preference = not folder, source.stem.startswith(folder), folder == ".."
        return depth if fits else 0, int(found.sum()), depth, *preference

    plain = [Batch(source, picture_folder=folder) for folder in ("", "..", *folders)]
    split = [each for batch in plain for each in _with_folder_columns(batch, sample.drop_columns(column))]
    # Pictures beside the table are the ones meant, even if a folder of thumbnails has more of them.
    batches = [*(plain[:1] if rank(plain[0]) else plain), *split]
    ranks = [rank(batch) for batch in batches]
    best = {b.picture_folder: b for b, own in zip(batches, ranks, strict=True) if own == max(ranks) and own}
    return list(best.values())


def _dropped_prefix(cell: str, path: Path) -> tuple[str, ...] | None:
    """What was cut from a full path to find it here. If rows differ in that, they match by chance."""
    parts, here = re.split(r"[/\\]+", cell.strip()), list(Path(os.path.normpath(path)).parts)
    if not re.match(ABSOLUTE, cell.strip()) or path == Path(cell.strip().replace("\\", "/")):
        return None
    while parts and here and parts[-1] == here.pop():
        parts.pop()
    return tuple(parts)


def _with_folder_columns(batch: Batch, sample: pa.Table, above: Sequence[str] = ()) -> Iterator[Batch]:
    """With each further column whose cells name folders, and then with those that name folders in these."""
    above = above or [""] * sample.num_rows
    for name in sample.column_names:
        if name in batch.folder_columns:
            continue
        cells = [(cell or "").strip() for cell in sample[name].to_pylist()]
        paths = [f"{start}{cell}/" if cell else start for start, cell in zip(above, cells, strict=True)]
        named = list(dict.fromkeys(path for path, cell in zip(paths, cells, strict=True) if cell.strip("./")))
        if any(
            is_folder(picture_path(batch, path))
            for path in named[: _FOLDER_CELLS_TRIED // sample.num_columns]
        ):
            yield (deeper := replace(batch, folder_columns=(*batch.folder_columns, name)))
            if len(deeper.folder_columns) < _MOST_FOLDER_COLUMNS:
                yield from _with_folder_columns(deeper, sample, paths)


def picture_keys(cells: Cells) -> pa.Array | None:
    """The paths with `/`, if each row names a different picture."""
    paths = pc.replace_substring(trimmed(cells), "\\", "/")
    return paths if pc.count_distinct(paths).as_py() == len(paths) else None
