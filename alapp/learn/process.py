"""Gaussian process regression on one-hot labels: exact for few answers, through centres for many."""

from dataclasses import dataclass

import numpy as np

from alapp.core.arrays import Floats, Ints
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
        return self._likeness(rows) @ self.weights

    def scores_and_spread(self, rows: Floats) -> tuple[Floats, Floats]:
        likeness = self._likeness(rows)
        variance = self.kernel.variance - np.square(likeness @ self.explained.T).sum(axis=1)
        return likeness @ self.weights, np.sqrt(np.maximum(variance, 0))

    def covariance(self, rows: Floats) -> Floats:
        explained = self._likeness(rows) @ self.explained.T
        return self.kernel.among(self.kernel.place(rows)) - explained @ explained.T


def fit_exact(kernel: Kernel, rows: Floats, targets: Floats) -> tuple[Process, Floats]:
    """The process, and the scores that each row gets from the other rows."""
    placed = kernel.place(rows)
    root = inverse_root(kernel.among(placed) + kernel.noise * np.eye(len(rows))).astype(np.float32)
    weights = root.T @ (root @ targets)
    misses = weights / np.square(root).sum(axis=0)[:, np.newaxis]
    return Process(kernel, placed, weights, root), targets - misses


def fit_sparse(kernel: Kernel, rows: Floats, targets: Floats, chosen: Ints) -> tuple[Process, Floats]:
    """As `fit_exact`, in time linear in the rows. What the chosen centres cannot express is noise (FITC)."""
    centres, identity = kernel.place(rows[chosen]), np.eye(len(chosen))
    whiten = inverse_root(kernel.among(centres) + _JITTER * identity).astype(np.float32)
    basis = np.empty((len(rows), len(chosen)), np.float32)
    parts = [slice(start, start + _ROWS_AT_ONCE) for start in range(0, len(rows), _ROWS_AT_ONCE)]
    for part in parts:
        basis[part] = kernel.between(kernel.place(rows[part]), centres) @ whiten.T
    unexpressed = np.maximum(kernel.variance - np.einsum("ij,ij->i", basis, basis), 0)
    deviations = np.sqrt(kernel.noise + unexpressed)[:, np.newaxis]
    basis /= deviations
    exact_parts = (basis[part].astype(float) for part in parts)
    root = inverse_root(sum((part.T @ part for part in exact_parts), identity)).astype(np.float32)
    coefficients = root.T @ (root @ (basis.T @ (targets / deviations)))
    leverage = np.concatenate([np.square(basis[part] @ root.T).sum(axis=1) for part in parts])
    misses = (targets - basis @ coefficients * deviations) / np.maximum(1 - leverage, 1e-4)[:, np.newaxis]
    explained = np.linalg.cholesky((1 + _JITTER) * identity - root.T @ root).T.astype(np.float32) @ whiten
    return Process(kernel, centres, whiten.T @ coefficients, explained), targets - misses
