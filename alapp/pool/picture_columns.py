"""A table whose rows name pictures."""

import os
from contextlib import suppress
from itertools import islice
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc

from alapp.core.errors import AlappError
from alapp.core.pictures import PICTURE_SUFFIXES
from alapp.core.sources import Problem, ReadOptions
from alapp.core.text import tr
from alapp.pool.cells import Cells, few_rows, matches, spread, trimmed
from alapp.pool.folders import picture_path, suffix_pattern
from alapp.pool.roster import Batch
from alapp.pool.spellings import in_column
from alapp.pool.tables import Table, find_column

_PATHS_TRIED = 12
_FOLDERS_TRIED = 50


def find_picture_column(table: Table, options: ReadOptions, source: Path) -> tuple[str, str, list[Problem]]:
    """The column of picture paths or "", the folder that they start from, and notes."""
    if options.image_column == "":
        return "", "", []
    chosen = options.image_column and find_column(table.columns, options.image_column, source)
    left_out = {find_column(table.columns, name, source).name for name in options.ignore}
    rows = spread(table.cells.num_rows, 100)
    notes = []
    for column in [chosen] if chosen else [c for c in table.columns if c.name not in left_out][:200]:
        cells = trimmed(few_rows(table.cells[column.name], rows)).drop_null()
        if not chosen and 2 * matches(cells, suffix_pattern(PICTURE_SUFFIXES)).sum() <= len(cells):
            continue
        folder = _folder_holding(source, cells.take(spread(len(cells), _PATHS_TRIED)).to_pylist())
        if folder is not None:
            return column.name, folder, []
        reason = tr("It names pictures that were not found. Put the table in or next to their folder.")
        if chosen:
            raise AlappError(tr("{file}: {reason}", file=in_column(column), reason=reason))
        notes.append(Problem(in_column(column), reason))
    return "", "", notes


def _folder_holding(source: Path, cells: list[str]) -> str | None:
    """The table's own folder, one in it or the one above it: whichever holds most of these pictures."""
    folders = ["", ".."]
    with suppress(OSError), os.scandir(picture_path(Batch(source), "")) as entries:
        folders += sorted(islice((entry.name for entry in entries if entry.is_dir()), _FOLDERS_TRIED))

    def found(folder: str) -> int:
        # Unlike `Path.is_file`, this is false for a name that is too long or may not be looked at.
        return sum(os.path.isfile(picture_path(Batch(source, picture_folder=folder), cell)) for cell in cells)  # noqa: PTH113

    if found(""):
        return ""
    # Of equally good folders, one named like the table wins: train.csv goes with train/.
    best = max(folders, key=lambda folder: (found(folder), source.stem.startswith(folder) and bool(folder)))
    return best if found(best) else None


def picture_keys(cells: Cells) -> pa.Array | None:
    """The paths with `/`, if each row names a different picture."""
    paths = pc.replace_substring(trimmed(cells), "\\", "/")
    return paths if pc.count_distinct(paths).as_py() == len(paths) else None
