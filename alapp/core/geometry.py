"""Distances between feature vectors."""

import numpy as np

from alapp.core.arrays import Floats, Ints

_DISTRICTS = 128
_DISTRICTS_PER_ANCHOR = 10
_SMALLEST_DISTRICT = 32


def squared_distances(rows: Floats, others: Floats) -> Floats:
    """Shaped (rows, others). scikit-learn's version checks its input and upcasts, which takes far longer."""
    distances = rows @ (-2 * others.T)
    distances += np.einsum("ij,ij->i", rows, rows)[:, np.newaxis]
    distances += np.einsum("ij,ij->i", others, others)
    return np.asarray(np.maximum(distances, 0, out=distances))


def nearest(rows: Floats, anchors: Floats, count: int) -> Ints:
    """For each row, the positions of its `count` nearest anchors, in no order."""
    count = min(count, len(anchors))
    return np.argpartition(squared_distances(rows, anchors), count - 1, axis=1)[:, :count]


class ApproximateNeighbours:
    """As `nearest`, for very many rows: each is compared only with the anchors of its nearest hub."""

    def __init__(self, anchors: Floats) -> None:
        self._anchors = anchors
        self._hubs = anchors[:: 1 + len(anchors) // _DISTRICTS]
        # The anchors choose their hubs, or a small cluster far from every hub would belong to none.
        joins = np.zeros((len(self._hubs), len(anchors)), bool)
        np.put_along_axis(joins.T, nearest(anchors, self._hubs, _DISTRICTS_PER_ANCHOR), True, axis=1)
        np.put_along_axis(joins, nearest(self._hubs, anchors, _SMALLEST_DISTRICT), True, axis=1)
        self._members = [np.flatnonzero(joined) for joined in joins]

    def nearest(self, rows: Floats, count: int) -> Ints:
        homes = squared_distances(rows, self._hubs).argmin(axis=1)
        found = np.empty((len(rows), count), np.intp)
        for home, members in enumerate(self._members):
            residents = np.flatnonzero(homes == home)
            anchors = self._anchors[members]
            closeness = rows[residents] @ anchors.T
            closeness -= 0.5 * np.vecdot(anchors, anchors)
            # A few passes for the best take a fraction of the time of one partition.
            for place in range(count):
                best = closeness.argmax(axis=1)
                found[residents, place] = members[best]
                closeness[np.arange(len(best)), best] = -np.inf
        return found
