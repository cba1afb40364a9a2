"""What the simulator needs beyond `Project`."""

from dataclasses import replace

from alapp.core.arrays import Ints
from alapp.pool.pool import Pool
from alapp.pool.sync.sharing import subset


def narrowed(pool: Pool, items: Ints) -> Pool:
    """Only these items, which must ascend, with every column that the learner reads."""
    if len(items) == len(pool):
        return pool
    kept = tuple(replace(column, shown=column.shown or column.learned) for column in pool.columns)
    return subset(replace(pool, columns=kept), items)
