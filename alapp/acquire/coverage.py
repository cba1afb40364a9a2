"""Pages for the grid, where a right suggestion costs nothing and a wrong one costs a key press."""

import heapq

import numpy as np

from alapp.acquire.scores import smallest_margin
from alapp.core.arrays import Floats, Ints
from alapp.core.geometry import squared_distances
from alapp.core.label_space import ONE_CLASS, LabelSpace

_PRICE_OF_A_LOOK = 0.15
_CORE_SHARE = 0.15
_CENTRING_ROUNDS = 5


def cover(
    vectors: Floats, answered: Floats, count: int, weights: Floats | None = None, prices: Floats | None = None
) -> Ints:
    """Positions of `count` candidates. Greedy facility location, weighted and divided by price.

    Such an item is typical of its neighbourhood, so its suggestion is usually right, and a correction
    helps its neighbours too. The closest calls would teach little more, and half of them would be wrong.
    """
    distances = squared_distances(vectors, vectors)
    gaps = squared_distances(vectors, answered).min(axis=1, initial=distances.max())
    weights = np.ones(len(vectors), distances.dtype) if weights is None else weights.astype(distances.dtype)
    prices = np.ones(len(vectors)) if prices is None else prices
    # Lazy evaluation: a gain can only shrink, so one that still leads once it is recomputed is the best.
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


def worth_a_page(
    vectors: Floats,
    answered: Floats,
    probabilities: Floats,
    examples: Ints,
    count: int,
    space: LabelSpace = ONE_CLASS,
) -> Ints:
    """Positions of the candidates that teach the most for the fixes that they are likely to need.

    `examples` counts each class's answers, so that a common class does not fill the page.
    """
    closeness = smallest_margin(probabilities[np.newaxis].astype(float), space)
    # Ranks, since a model with few answers orders its margins better than it sizes them.
    uncertainty = (1 + closeness.argsort().argsort()) / len(vectors)
    weights = uncertainty / np.sqrt(1 + examples[probabilities.argmax(axis=1)])
    return cover(vectors, answered, count, weights, _PRICE_OF_A_LOOK + uncertainty**2)


def look_alikes(vectors: Floats, answered: Floats, sizes: list[int]) -> list[Ints]:
    """Positions of groups of at most these sizes, each of which probably has one class.

    A group is spread over the core of a cluster: nearest neighbours would teach no more than one of them.
    """
    seeds = cover(vectors, answered, len(sizes))
    distances = squared_distances(vectors, vectors[seeds])
    gaps = squared_distances(vectors, answered).min(axis=1, initial=np.inf)
    uncovered = np.union1d(seeds, np.flatnonzero(distances.min(axis=1) < gaps))
    vectors, distances = vectors[uncovered], distances[uncovered]
    for _ in range(_CENTRING_ROUNDS):
        clusters = distances.argmin(axis=1)
        centres = [vectors[clusters == cluster].mean(axis=0) for cluster in np.unique(clusters)]
        distances = squared_distances(vectors, np.array(centres))
    clusters, groups = distances.argmin(axis=1), []
    for cluster, size in zip(np.unique(clusters), sizes, strict=False):
        members = np.flatnonzero(clusters == cluster)
        members = members[np.argsort(distances[members, cluster], kind="stable")]
        prices = np.where(np.arange(len(members)) < max(size, _CORE_SHARE * len(members)), 1, np.inf)
        groups.append(uncovered[members[cover(vectors[members], vectors[:0], size, prices=prices)]])
    return groups
