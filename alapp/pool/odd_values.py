"""Cells among numbers or dates that the model has to take as empty."""

from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from alapp.core.sources import Column, Problem
from alapp.core.text import trn
from alapp.jobs.parallel import parallel_map
from alapp.pool.tables.raw_table import shorten
from alapp.pool.values.cells import few_rows, filled, means_no_value, trimmed
from alapp.pool.values.spellings import in_column

if TYPE_CHECKING:
    from alapp.pool.pool import Pool


def odd_values(pool: Pool) -> tuple[Problem, ...]:
    """One note for each column that has any."""
    measured = [column for column in pool.columns if column.role in ("number", "date")]
    return tuple(filter(None, parallel_map(partial(_in_column, pool), measured)))


def _in_column(pool: Pool, column: Column) -> Problem | None:
    rows = np.flatnonzero(np.isnan(pool.numbers(column.name)) & pool.present)
    if not len(rows):
        return None
    cells = trimmed(few_rows(pool.cells[column.name], rows))
    odd = np.flatnonzero(filled(cells) & ~means_no_value(cells))
    if not len(odd):
        return None
    reason = trn(
        "“{cell}” in data row {row} is not a number or date like the others. The model takes it as empty.",
        "{count} cells, such as “{cell}” in data row {row}, are not numbers or dates like the others. "
        "The model takes them as empty.",
        len(odd),
        cell=shorten(cells[odd[0]].as_py()),
        row=pool.index.positions[rows[odd[0]]] + 1,
    )
    return Problem(in_column(column), reason)
