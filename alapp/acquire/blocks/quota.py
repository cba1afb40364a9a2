"""How many labels a block is worth."""

from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from alapp.acquire.blocks.models import Counts, Distribution
from alapp.jobs.priority import right_of_way

_TIE = 1e-12
# An interval narrower than this share of its start is assumed to hold a single minimum.
_SMOOTH = 1 / 16


@dataclass(frozen=True)
class BlockCosts:
    """What labels and mistakes cost, and what labels say about a block. `mistakes` is [true][given]."""

    model: Distribution
    label: float
    mistakes: tuple[tuple[float, ...], ...]

    def cheapest_class(self, size: int, counts: Counts) -> int:
        """The class to give the unlabeled members if no more labels are bought."""
        return int(np.argmin(self.model.chances(size, counts) @ np.array(self.mistakes)))

    def mistakes_left(self, size: int, given: int, bought: int) -> float:
        """The expected cost of calling the rest `given`, after `bought` labels that all say so."""
        if bought == size:
            return 0.0
        right_of_way.give()
        counts = tuple(bought * (position == given) for position in range(len(self.mistakes)))
        return (size - bought) * float(
            self.model.chances(size, counts) @ [row[given] for row in self.mistakes]
        )


@lru_cache(maxsize=50_000)
def best_count(costs: BlockCosts, size: int, given: int) -> int:
    """The smallest number of agreeing labels that minimises a block's expected cost. May be 0."""
    left = cache(lambda bought: costs.mistakes_left(size, given, bought))

    def better(first: int, second: int) -> int:
        fewer, more = sorted((first, second))
        saves = costs.label * more + left(more) < (costs.label * fewer + left(fewer)) * (1 - _TIE)
        return more if saves else fewer

    # The cost need not be convex, but the mistakes left only fall, which bounds it over any interval.
    best, intervals = size, [(-1, size)]
    while intervals:
        low, high = intervals.pop()
        bound = costs.label * (low + 1) + left(high)
        if high - low > max(1, low * _SMOOTH) and bound <= costs.label * best + left(best):
            middle = (low + high) // 2
            best = better(best, middle)
            intervals += [(middle, high), (low, middle)]
    step = 1 << int(best * _SMOOTH).bit_length()
    while step := step // 2:
        best = better(better(best, max(best - step, 0)), min(best + step, size))
    return best
