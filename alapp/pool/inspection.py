"""What an import would see, before anything is created."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numpy as np

from alapp.core.sources import Column, Inspection, Problem, ReadOptions
from alapp.core.text import tr
from alapp.jobs.parallel import parallel_map
from alapp.jobs.progress import Progress
from alapp.pool.existing import holds_several, label_column_groups, subfolders
from alapp.pool.folders import Lister
from alapp.pool.pictures import decoding
from alapp.pool.pool import Pool
from alapp.pool.reading import read
from alapp.pool.tables.raw_table import Extent
from alapp.pool.values.cells import means_no_value, spread, tidied
from alapp.pool.values.dates import respell_dates
from alapp.pool.values.numbers import respell_numbers

_PREVIEW_ROWS = 20
_PAGES_SAMPLE = 50
_THUMBNAILS = 18
_THUMBNAIL_SIDE = 192


def inspect_source(
    source: Path | str,
    options: ReadOptions,
    *,
    quick: bool = False,
    progress: Progress | None = None,
    lister: Lister | None = None,
) -> Inspection:
    """Decodes every picture. A `quick` one makes a few thumbnails instead, and reads a table's start."""
    progress = progress or Progress()
    reading = read(source, options, progress, Extent.START if quick else Extent.ALL, lister)
    pool = reading.pool
    inspection = Inspection(
        pool.kind,
        len(pool),
        pool.columns,
        _preview(pool),
        pool.problems,
        reading.layout,
        reading.complete,
        pool.image_column,
        non_items=reading.non_items,
    )
    if quick:
        joins = options.label_column is not None and holds_several(pool, options.label_column)
        inspection = replace(inspection, label_groups=tuple(label_column_groups(pool)), joins_labels=joins)
        return _with_thumbnails(inspection, pool, progress)
    return replace(inspection, problems=inspection.problems + _undecodable(pool, progress))


def _preview(pool: Pool) -> tuple[dict[str, str], ...]:
    if not pool.columns:
        return tuple({"path": key} for key in pool.keys[:_PREVIEW_ROWS].to_pylist())
    names = [column.name for column in pool.columns]
    rows = zip(*(_parsed(pool, column) for column in pool.columns), strict=True)
    return tuple(dict(zip(names, row, strict=True)) for row in rows)


def _parsed(pool: Pool, column: Column) -> list[str]:
    cells = tidied(pool.cells[column.name][:_PREVIEW_ROWS])
    if column.role == "number" and not column.number_format:
        parsed = respell_numbers(cells, decimal_comma=column.decimal_comma).to_pylist()
    elif column.role == "date":
        parsed = respell_dates(cells, day_first=column.day_first)
    else:
        return [cell or "" for cell in cells.to_pylist()]
    if all(parsed):
        return list(parsed)
    return [
        value or ("" if no_value else cell or "")
        for value, cell, no_value in zip(parsed, cells.to_pylist(), means_no_value(cells), strict=True)
    ]


def _with_thumbnails(inspection: Inspection, pool: Pool, progress: Progress) -> Inspection:
    thumbnails, problems = [], []
    for item in pool.item_kind.with_files(spread(len(pool), _THUMBNAILS)):
        progress.report(tr("Reading pictures"))
        path = pool.image_path(item)
        try:
            thumbnails.append(
                (pool.key(item), decoding.thumbnail(path, _THUMBNAIL_SIDE, pool.image_settings))
            )
        except decoding.UnreadablePicture as error:
            problems.append(Problem(pool.key(item), error.reason))
    return replace(
        inspection,
        problems=(*inspection.problems, *problems),
        thumbnails=tuple(thumbnails),
        pages=most_pages(pool, progress),
        subfolders=subfolders(pool),
    )


def most_pages(pool: Pool, progress: Progress) -> int:
    """The most pages that one picture has, judged from a sample."""
    pages = 1
    for item in pool.item_kind.with_files(pool.order[spread(len(pool.order), _PAGES_SAMPLE)]):
        progress.check()
        with suppress(decoding.UnreadablePicture):
            pages = max(pages, decoding.page_count(pool.image_path(item), pool.image_settings))
    return pages


def _undecodable(pool: Pool, progress: Progress) -> tuple[Problem, ...]:
    def problem(item: int) -> Problem | None:
        try:
            decoding.decode(pool.image_path(item), 32, pool.image_settings)
        except decoding.UnreadablePicture as error:
            return Problem(pool.key(item), error.reason)
        return None

    problems = []
    for done, found in enumerate(parallel_map(problem, pool.item_kind.with_files(np.arange(len(pool))))):
        progress.report(tr("Reading pictures"), done, len(pool))
        problems.append(found)
    return tuple(filter(None, problems))
