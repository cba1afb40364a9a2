"""Label-distribution models: how mixed a block is likely to be, before and after some of its labels."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol

import numpy as np
from scipy.special import betaincinv, gammaln, softmax

from alapp.core.arrays import Floats

type Counts = tuple[int, ...]
"""How many labels of each class a block holds."""

type Shape = Callable[[Floats], Floats]
"""The prior weight, at most about 1, of each share that one class may have of a block."""

# Shares beyond this tail of the likelihood are left out of a sum, unless the prior is negligible on the rest.
_TAIL = 1e-25
_NEGLIGIBLE = 1e-9


class Distribution(Protocol):
    def __hash__(self) -> int: ...

    def chances(self, size: int, counts: Counts) -> Floats:
        """The chance of each class for an unlabeled member. At least one member must be unlabeled."""


@dataclass(frozen=True)
class Uniform:
    """Dirichlet-multinomial. At a `weight` of 1 every mix is equally likely; less favours pure blocks."""

    weight: float = 1.0

    def chances(self, size: int, counts: Counts) -> Floats:
        weights: Floats = np.array(counts) + self.weight
        return weights / (sum(counts) + self.weight * len(counts))


@dataclass(frozen=True)
class Binomial:
    """Members draw their classes independently, so labels say nothing about the rest of a block."""

    shares: tuple[float, ...]

    def chances(self, size: int, counts: Counts) -> Floats:
        return np.array(self.shares)


@dataclass(frozen=True)
class Shaped:
    """Any prior on the first class's share.

    With more than two classes, one class picked at random has its share drawn from the prior, and the
    others divide the rest, each division being equally likely.
    """

    shape: Shape

    def chances(self, size: int, counts: Counts) -> Floats:
        classes, known = len(counts), sum(counts)
        seen = np.array(counts)
        focal = np.arange(1 if classes == 2 else classes)
        evidence, same, other = np.array(
            [_posterior(self.shape, size, counts[each], known - counts[each]) for each in focal]
        ).T
        if np.isneginf(evidence).all():
            return Uniform().chances(size, counts)
        rest = known - seen[focal] + classes - 1
        weights = softmax(evidence - gammaln(seen[focal] + 1) - gammaln(rest))
        given_focal = np.outer(other / rest, seen + 1)
        given_focal[focal, focal] = same
        return np.asarray(weights @ given_focal)


def v_shape(shares: Floats) -> Floats:
    return np.abs(2 * shares - 1)


def mincurve_shape(shares: Floats) -> Floats:
    """How pure real clusters tend to be. Reconstructed from the CATS authors' quota tables."""
    squared = (2 * shares - 1) ** 2
    return (15 + squared * (102 + squared * (-489 + squared * 500))) / 128


@dataclass(frozen=True)
class DrawnShape:
    """Straight lines through evenly spaced heights, from a share of 0 to a share of 1."""

    heights: tuple[float, ...]

    def __call__(self, shares: Floats) -> Floats:
        heights = np.array(self.heights) / max(self.heights)
        return np.asarray(np.interp(shares, np.linspace(0, 1, len(heights)), heights))


@lru_cache(maxsize=50_000)
def _posterior(shape: Shape, size: int, hits: int, misses: int) -> tuple[float, float, float]:
    """The labels' log evidence (up to a constant), and the chances that another is a hit and a miss."""
    lowest = int(size * betaincinv(hits + 1, misses + 1, _TAIL))
    highest = size - int(size * betaincinv(misses + 1, hits + 1, _TAIL))
    factorials = _log_factorials(size.bit_length())
    for first, last in ((max(lowest, hits), min(highest, size - misses)), (hits, size - misses)):
        totals = np.arange(first, last + 1)
        others = size - totals
        likelihood = factorials[totals] - factorials[totals - hits]
        likelihood += factorials[others] - factorials[others - misses]
        with np.errstate(divide="ignore"):
            logs = likelihood + np.log(shape(totals / size))
        peak = logs.max()
        if peak > likelihood.max() + np.log(_NEGLIGIBLE):
            break
    if np.isneginf(peak):
        return -np.inf, 0.0, 0.0
    weights = np.exp(logs - peak)
    scale = weights.sum() * (size - hits - misses)
    return (
        peak + np.log(weights.sum()),
        weights @ (totals - hits) / scale,
        weights @ (others - misses) / scale,
    )


@lru_cache(maxsize=24)
def _log_factorials(bits: int) -> Floats:
    return np.asarray(gammaln(np.arange(2**bits) + 1))
