"""The pool laid out as a map."""

from dataclasses import dataclass

import numpy as np

from alapp.core.arrays import Floats, Ints
from alapp.core.geometry import squared_distances
from alapp.core.packing import PackedRows
from alapp.jobs.progress import Progress
from alapp.learn.flat_map import flatten

_SEARCHED = 100_000
_COMPARED = 300
_NEIGHBOURHOOD = 0.08


@dataclass(frozen=True, eq=False)
class MapLayout:
    """Where each of `items` lies in the unit square. They are shuffled, so that none is always on top."""

    items: Ints
    across: Floats
    down: Floats

    def centre(self, groups: Ints, group: int) -> tuple[float, float] | None:
        """Where a group is densest. Its mean might fall between two of its islands."""
        members = np.flatnonzero(groups[:_SEARCHED] == group)[:_COMPARED]
        if not len(members):
            return None
        points = np.c_[self.across[members], self.down[members]]
        company = np.exp(-squared_distances(points, points) / _NEIGHBOURHOOD**2).sum(axis=1)
        across, down = points[company.argmax()].tolist()
        return across, down


def lay_out(vectors: PackedRows, items: Ints, seed: int, progress: Progress) -> MapLayout:
    points = flatten(vectors, items, seed, progress)
    order = np.random.default_rng(0).permutation(len(items))
    return MapLayout(
        items[order], points.real[order].astype(np.float32), points.imag[order].astype(np.float32)
    )
