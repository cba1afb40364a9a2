"""Giving cells back the type that their source had."""

import pyarrow as pa

from alapp.core.sources import Column
from alapp.pool.values.cells import Cells
from alapp.pool.values.typed_cells import from_text


def typed(column: Column, cells: Cells) -> Cells:
    """The cells in the type that their source had, or as text if rows from elsewhere do not fit it."""
    try:
        return from_text(cells, column.stored_as)
    except ValueError, pa.ArrowException:
        return cells
