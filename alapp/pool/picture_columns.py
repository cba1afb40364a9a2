"""A table whose rows name pictures."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc

from alapp.core.errors import AlappError
from alapp.core.pictures import PICTURE_SUFFIXES
from alapp.core.sources import Problem, ReadOptions
from alapp.core.text import tr
from alapp.pool.cells import Cells, as_mask, few_rows, matches, spread, trimmed
from alapp.pool.folders import named_paths, picture_path, suffix_pattern
from alapp.pool.roster import Batch
from alapp.pool.spellings import in_column
from alapp.pool.tables import Table, find_column

_PATHS_TRIED = 12
_FOLDERS_TRIED = 50
_COLUMNS_TRIED = 200
_FOLDER_CELLS_TRIED = 3
_MOST_FOLDER_COLUMNS = 3


@dataclass(frozen=True)
class PictureColumn:
    """`column` is empty if there is none. The others are as in `Batch`."""

    column: str = ""
    folder: str = ""
    folder_columns: tuple[str, ...] = ()
    notes: tuple[Problem, ...] = ()


def find_picture_column(table: Table, options: ReadOptions, source: Path) -> PictureColumn:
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
        tried = named[spread(len(named), _PATHS_TRIED)]
        names = dict.fromkeys([column.name, *table.cells.column_names[:_COLUMNS_TRIED]])
        sample = pa.table({name: few_rows(table.cells[name], tried) for name in names})
        if not (places := _places(source, sample, column.name)):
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


def _places(source: Path, sample: pa.Table, column: str) -> list[Batch]:
    """The ways to most of these pictures: from the table's own folder, one in it or the one above it."""
    folders = ["", ".."]
    with suppress(OSError), os.scandir(picture_path(Batch(source), "")) as entries:
        folders += sorted(islice((entry.name for entry in entries if entry.is_dir()), _FOLDERS_TRIED))

    def rank(batch: Batch) -> tuple[int, ...]:
        cells, folder = named_paths(sample, column, batch).to_pylist(), batch.picture_folder
        # Unlike `Path.is_file`, this is false for a name that is too long or may not be looked at.
        count = sum(os.path.isfile(picture_path(batch, cell)) for cell in cells)  # noqa: PTH113
        # Of equally good folders, one named like the table wins: train.csv goes with train/.
        return count, len(batch.folder_columns), not folder, source.stem.startswith(folder), folder == ".."

    plain = [Batch(source, picture_folder=folder) for folder in folders]
    split = [each for batch in plain for each in _with_folder_columns(batch, sample.drop_columns(column))]
    # Pictures beside the table are the ones meant, even if a folder of thumbnails has more of them.
    batches = [*(plain[:1] if rank(plain[0])[0] else plain), *split]
    ranks = [rank(batch) for batch in batches]
    best = {
        b.picture_folder: b for b, own in zip(batches, ranks, strict=True) if own == max(ranks) and own[0]
    }
    return list(best.values())


def _with_folder_columns(batch: Batch, sample: pa.Table, above: Sequence[str] = ()) -> Iterator[Batch]:
    """With each further column whose cells name folders, and then with those that name folders in these."""
    above = above or [""] * sample.num_rows
    for name in sample.column_names:
        if name in batch.folder_columns:
            continue
        cells = [(cell or "").strip() for cell in sample[name].to_pylist()]
        paths = [f"{start}{cell}/" if cell else start for start, cell in zip(above, cells, strict=True)]
        named = list(dict.fromkeys(path for path, cell in zip(paths, cells, strict=True) if cell.strip("./")))
        if any(os.path.isdir(picture_path(batch, path)) for path in named[:_FOLDER_CELLS_TRIED]):  # noqa: PTH112
            yield (deeper := replace(batch, folder_columns=(*batch.folder_columns, name)))
            if len(deeper.folder_columns) < _MOST_FOLDER_COLUMNS:
                yield from _with_folder_columns(deeper, sample, paths)


def picture_keys(cells: Cells) -> pa.Array | None:
    """The paths with `/`, if each row names a different picture."""
    paths = pc.replace_substring(trimmed(cells), "\\", "/")
    return paths if pc.count_distinct(paths).as_py() == len(paths) else None
