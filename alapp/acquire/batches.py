"""Queues whose items differ from each other and from what has been answered."""

import numpy as np

from alapp.core.arrays import Floats, Ints
from alapp.core.geometry import squared_distances


def diversify(vectors: Floats, scores: Floats, count: int) -> Ints:
    """Positions of `count` candidates, which come best first. The best one stays first."""
    distances = squared_distances(vectors, vectors)
    likeness = np.exp(-distances / max(0.25 * float(np.median(distances)), 1e-9))
    worth = scores - scores.min() + 1e-6
    picks = []
    for _ in range(min(count, len(scores))):
        picks.append(int(worth.argmax()))
        worth = worth * (1 - likeness[picks[-1]])
        worth[picks] = -1
    return np.array(picks, dtype=np.intp)


def survey(vectors: Floats, answered: Floats, count: int) -> Ints:
    """Positions of `count` candidates, each of which brings the most others closer to an answer."""
    distances = squared_distances(vectors, vectors)
    gaps = squared_distances(vectors, answered).min(axis=1, initial=distances.max())
    picks: list[int] = []
    for _ in range(min(count, len(vectors))):
        gains = np.maximum(gaps - distances, 0).sum(axis=1)
        gains[picks] = -1
        picks.append(int(gains.argmax()))
        gaps = np.minimum(gaps, distances[picks[-1]])
    return np.array(picks, dtype=np.intp)
