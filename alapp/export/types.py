"""Giving cells back the type that their source had."""

import pyarrow as pa
import pyarrow.compute as pc

from alapp.core.sources import Column
from alapp.pool.cells import Cells
from alapp.pool.records import as_text


def typed(column: Column, cells: Cells) -> Cells:
    """The cells in the type that their source had, or as text if rows from elsewhere do not fit it."""
    kind, _, detail = column.stored_as.partition(", tz=")
    try:
        if detail:
            return cells.cast(pa.timestamp(kind.partition("[")[2], detail.removesuffix("]")))
        if kind.startswith("decimal"):
            return cells.cast(pa.decimal128(*map(int, kind.partition("(")[2].removesuffix(")").split(","))))
        values = cells.cast(pa.type_for_alias(kind))
    except ValueError, pa.ArrowException:
        return cells
    # An added file may bring codes such as 007 into a column of whole numbers.
    if pa.types.is_integer(values.type) and not pc.all(pc.equal(as_text(values), cells), min_count=0).as_py():
        return cells
    return values
