"""Gaussian process regression on one-hot labels: exact for few answers, through centres for many."""

from dataclasses import dataclass

import numpy as np

from alapp.core.arrays import Floats, Ints
from alapp.core.geometry import squared_distances
from alapp.learn.kernel import Kernel, inverse_root

_JITTER = 1e-3
_ROWS_AT_ONCE = 2048


@dataclass(frozen=True, eq=False)
class Process:
    kernel: Kernel
    centres: Floats
    weights: Floats
    explained: Floats
    """Times an item's likeness to the centres, its squared length is the variance that answers removed."""

    def _likeness(self, rows: Floats) -> Floats:
        return self.kernel.between(self.kernel.place(rows), self.centres)

    def scores(self, rows: Floats) -> Floats:
        return np.asarray(self._likeness(rows) @ self.weights)

    def scores_and_spread(self, rows: Floats) -> tuple[Floats, Floats]:
        likeness = self._likeness(rows)
        variance = self.kernel.variance - np.square(likeness @ self.explained.T).sum(axis=1)
        return likeness @ self.weights, np.sqrt(np.maximum(variance, 0))

    def covariance(self, rows: Floats) -> Floats:
        explained = self._likeness(rows) @ self.explained.T
        return np.asarray(self.kernel.among(self.kernel.place(rows)) - explained @ explained.T)


def fit_exact(kernel: Kernel, rows: Floats, targets: Floats) -> tuple[Process, Floats]:
    """The process, and the scores that each row gets from the other rows."""
    placed = kernel.place(rows)
    root = inverse_root(kernel.among(placed) + kernel.noise * np.eye(len(rows))).astype(np.float32)
    weights = root.T @ (root @ targets)
    misses = weights / np.square(root).sum(axis=0)[:, np.newaxis]
    return Process(kernel, placed, weights, root), targets - misses


def fit_sparse(kernel: Kernel, rows: Floats, targets: Floats, chosen: Ints) -> tuple[Process, Floats]:
    """As `fit_exact`, in time linear in the rows: the projected process, with centres near those `chosen`."""
    placed, identity = kernel.place(rows), np.eye(len(chosen))
    parts = [slice(start, start + _ROWS_AT_ONCE) for start in range(0, len(rows), _ROWS_AT_ONCE)]
    centres = _recentred(placed[chosen], placed, parts)
    whiten = inverse_root(kernel.among(centres) + _JITTER * identity).astype(np.float32)
    basis = np.empty((len(rows), len(chosen)), np.float32)
    for part in parts:
        basis[part] = kernel.between(placed[part], centres) @ whiten.T
    # What the centres cannot express is noise, the same in every row: weighing rows by it cost labels.
    unexpressed = max(kernel.variance - float(np.vecdot(basis, basis).mean()), 0)
    deviation = (kernel.noise + unexpressed) ** 0.5
    basis /= deviation
    exact_parts = (basis[part].astype(float) for part in parts)
    root = inverse_root(sum((part.T @ part for part in exact_parts), identity)).astype(np.float32)
    coefficients = root.T @ (root @ (basis.T @ (targets / deviation)))
    leverage = np.concatenate([np.square(basis[part] @ root.T).sum(axis=1) for part in parts])
    misses = (targets - basis @ coefficients * deviation) / np.maximum(1 - leverage, 1e-4)[:, np.newaxis]
    explained = np.linalg.cholesky((1 + _JITTER) * identity - root.T @ root).T.astype(np.float32) @ whiten
    return Process(kernel, centres, whiten.T @ coefficients, explained), targets - misses


def _recentred(centres: Floats, placed: Floats, parts: list[slice]) -> Floats:
    """Each centre moves to the mean of the rows nearest to it, from where it speaks for more of them."""
    homes = np.concatenate([squared_distances(placed[part], centres).argmin(axis=1) for part in parts])
    sums, sizes = np.zeros_like(centres), np.bincount(homes, minlength=len(centres))[:, np.newaxis]
    np.add.at(sums, homes, placed)
    return np.divide(sums, sizes, out=centres, where=sizes > 0)
