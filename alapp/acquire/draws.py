"""Seeded random numbers for items, and sorting that breaks ties with them."""

import numpy as np

from alapp.core.arrays import Floats, Ints


def lottery(items: Ints, seed: int) -> Floats:
    """A uniform number in [0, 1) for each item, which stays the same as the pool grows or gets labeled."""
    # SplitMix64: a hash can be read at any item, where a generator must run through all of them.
    start = np.random.SeedSequence(seed % 2**64).generate_state(1, np.uint64)
    mixed = start + items.astype(np.uint64) * np.uint64(0x9E3779B97F4A7C15)
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        mixed = (mixed ^ (mixed >> np.uint64(shift))) * np.uint64(factor)
    return np.asarray(((mixed ^ (mixed >> np.uint64(31))) >> np.uint64(11)) / 2.0**53)


def best_first(items: Ints, scores: Floats, count: int, seed: int) -> Ints:
    """Positions of the `count` highest scores, in order. The lottery breaks ties."""
    contenders = np.arange(len(scores))
    if count < len(scores):
        contenders = np.flatnonzero(scores >= np.partition(scores, -count)[-count])
    order = np.lexsort((-lottery(items[contenders], seed), -scores[contenders]))
    return contenders[order[:count]]
