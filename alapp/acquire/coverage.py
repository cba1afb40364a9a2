"""Pages for the grid, where a right suggestion costs nothing and a wrong one costs a key press."""

import heapq

import numpy as np

from alapp.core.arrays import Floats, Ints
from alapp.core.geometry import squared_distances

_PRICE_OF_A_LOOK = 0.3


def cover(
    vectors: Floats, answered: Floats, count: int, doubts: Floats | None = None, prices: Floats | None = None
) -> Ints:
    """Positions of `count` candidates, each of which brings the most doubt closer to an answer.

    Such an item is typical of its neighbourhood, so its suggestion is usually right, and a fix to it
    also mends its neighbours. The closest calls would teach little more and need a fix every other time.
    """
    distances = squared_distances(vectors, vectors)
    gaps = squared_distances(vectors, answered).min(axis=1, initial=distances.max())
    weights = np.ones(len(vectors), distances.dtype) if doubts is None else doubts.astype(distances.dtype)
    prices = np.ones(len(vectors)) if prices is None else prices
    # A gain can only shrink, so one that still leads after it is brought up to date is the best.
    heap = [
        (loss, at) for at, loss in enumerate((np.minimum(distances - gaps, 0) @ weights / prices).tolist())
    ]
    heapq.heapify(heap)
    picks: list[int] = []
    while heap and len(picks) < count:
        _, position = heapq.heappop(heap)
        entry = (float(np.minimum(distances[position] - gaps, 0) @ weights / prices[position]), position)
        if heap and entry > heap[0]:
            heapq.heappush(heap, entry)
        else:
            picks.append(position)
            gaps = np.minimum(gaps, distances[position])
    return np.array(picks, np.intp)


def worth_a_page(vectors: Floats, answered: Floats, probabilities: Floats, count: int) -> Ints:
    """Positions of the candidates that teach the most for the fixes that they are likely to need."""
    second, first = np.sort(probabilities, axis=1)[:, -2:].T
    # Ranks, since a model with few answers knows the order of its doubts better than their size.
    doubts = (1 + (second - first).argsort().argsort()) / len(vectors)
    return cover(vectors, answered, count, doubts, _PRICE_OF_A_LOOK + doubts**2)


def look_alikes(vectors: Floats, answered: Floats, sizes: list[int]) -> list[Ints]:
    """Positions of tight groups of these sizes, around candidates that together stand for the rest."""
    centres = cover(vectors, answered, len(sizes))
    distances = squared_distances(vectors[centres], vectors)
    distances[:, centres] = np.inf
    groups = []
    for centre, size, row in zip(centres, sizes, distances, strict=False):
        nearest = np.argsort(row, kind="stable")[: size - 1]
        nearest = nearest[np.isfinite(row[nearest])]
        distances[:, nearest] = np.inf
        groups.append(np.r_[centre, nearest])
    return groups
