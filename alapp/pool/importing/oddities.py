"""Cells and rows that are kept, but that the user should hear about."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from alapp.core.sources import Problem
from alapp.core.text import tr
from alapp.pool.pool import Pool
from alapp.pool.values.cells import matches, shorten, tidied
from alapp.pool.values.spellings import in_column

_COLUMNS_JUDGED = 100
_ROWS_JUDGED = 5000
_TOTAL = r"(?i)^\s*((grand |sub)?totals?|sum|summe|gesamt|average|合计|总计|合計)\s*:?\s*$"


def oddities(pool: Pool) -> Iterator[Problem]:
    yield from _case_variants(pool)
    if _starts_with_units(pool):
        yield Problem(_data_row(0), tr("It holds no values, like a line of units. It was kept as an item."))
    if len(pool) > 2 and any(_is_total(pool, name) for name in pool.cells.column_names[:3]):
        yield Problem(_data_row(len(pool) - 1), tr("It looks like a row of totals. It was kept as an item."))


def _starts_with_units(pool: Pool) -> bool:
    start = replace(pool, cells=pool.cells.slice(0, 2))
    values = [start.numbers(c.name) for c in pool.columns[:_COLUMNS_JUDGED] if c.role in ("number", "date")]
    return len(values) > 1 and np.array_equal(np.isnan(np.array(values)).all(axis=0), [True, False])


def _case_variants(pool: Pool) -> Iterator[Problem]:
    for column in pool.columns[:_COLUMNS_JUDGED]:
        if column.role != "category":
            continue
        seen: dict[str, str] = {}
        for level in tidied(pool.cells[column.name].slice(0, _ROWS_JUDGED)).drop_null().unique().to_pylist():
            if (first := seen.setdefault(level.casefold(), level)) != level:
                reason = tr(
                    "“{one}” and “{other}” differ only in case, and are kept apart.",
                    one=shorten(first),
                    other=shorten(level),
                )
                yield Problem(in_column(column), reason)
                break


def _is_total(pool: Pool, name: str) -> bool:
    cells = pool.cells[name].slice(max(0, len(pool) - 1000))
    return np.flatnonzero(matches(cells, _TOTAL)).tolist() == [len(cells) - 1]


def _data_row(row: int) -> str:
    return tr("Data row {row}", row=row + 1)
