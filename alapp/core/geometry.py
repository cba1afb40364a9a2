"""Distances between feature vectors."""

from dataclasses import dataclass

import numpy as np

from alapp.core.arrays import Floats, Ints, Mask

_ROWS_AT_ONCE = 512
_CELLS = 128
_CELLS_PER_ANCHOR = 10
_SMALLEST_CELL = 32


def squared_distances(rows: Floats, others: Floats) -> Floats:
    """Shaped (rows, others). scikit-learn's version checks its input and upcasts, which takes far longer."""
    distances = rows @ (-2 * others.T)
    distances += np.einsum("ij,ij->i", rows, rows)[:, np.newaxis]
    distances += np.einsum("ij,ij->i", others, others)
    return np.asarray(np.maximum(distances, 0, out=distances))


def nearest(rows: Floats, anchors: Floats, count: int) -> Ints:
    """For each row, the positions of its `count` nearest anchors, in no order."""
    count = min(count, len(anchors))
    distances = (
        squared_distances(part, anchors) for part in np.array_split(rows, 1 + len(rows) // _ROWS_AT_ONCE)
    )
    return np.concatenate([np.argpartition(part, count - 1, axis=1)[:, :count].copy() for part in distances])


@dataclass(frozen=True, eq=False)
class NeighbourIndex:
    """An inverted file: as `nearest`, but a row is compared only with the anchors of its nearest cell."""

    anchors: Floats
    centres: Floats
    membership: Mask
    """Shaped (cells, anchors). Cells overlap."""

    @classmethod
    def of(cls, anchors: Floats) -> NeighbourIndex:
        centres = anchors[:: 1 + len(anchors) // _CELLS]
        # The anchors choose their cells, or a small cluster far from every centre would belong to none.
        membership = np.zeros((len(centres), len(anchors)), bool)
        np.put_along_axis(membership.T, nearest(anchors, centres, _CELLS_PER_ANCHOR), True, axis=1)
        np.put_along_axis(membership, nearest(centres, anchors, _SMALLEST_CELL), True, axis=1)
        return cls(anchors, centres, membership)

    def nearest(self, rows: Floats, count: int) -> Ints:
        cells = squared_distances(rows, self.centres).argmin(axis=1)
        found = np.empty((len(rows), count), np.intp)
        for cell, members in enumerate(map(np.flatnonzero, self.membership)):
            inside, anchors = np.flatnonzero(cells == cell), self.anchors[members]
            closeness = rows[inside] @ anchors.T
            closeness -= 0.5 * np.vecdot(anchors, anchors)
            # A few passes for the best take a fraction of the time of one partition.
            for place in range(count):
                best = closeness.argmax(axis=1)
                found[inside, place] = members[best]
                closeness[np.arange(len(best)), best] = -np.inf
        return found
