"""Fewer dimensions, and averages over neighbours. Both are fitted on a sample, so their cost is linear."""

from collections.abc import Callable

import numpy as np
from scipy import sparse
from scipy.linalg import qr, svd

from alapp.core.arrays import Floats, Ints
from alapp.core.geometry import ApproximateNeighbours, nearest

_POWER_STEPS = 3
_SPARE_DIRECTIONS = 16
_ROWS_AT_ONCE = 512


def unit_rows(rows: Floats) -> Floats:
    return np.asarray(rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-6))


def projector(sample: Floats, width: int, rng: np.random.Generator) -> Callable[[Floats], Floats]:
    """Centres rows, and keeps at most `width` principal components."""
    centre = sample.mean(axis=0)
    # Importing scikit-learn for its version of these lines would delay the first question by a second.
    centred = sample - centre
    basis = rng.normal(size=(sample.shape[1], min(width + _SPARE_DIRECTIONS, sample.shape[1]))).astype(
        np.float32
    )
    for _ in range(_POWER_STEPS):
        basis = qr(centred.T @ (centred @ basis), mode="economic")[0]
    axes = basis @ main_axes(centred @ basis, width)
    return lambda rows: (rows - centre) @ axes


def main_axes(rows: Floats, count: int) -> Floats:
    """The first right singular vectors, as columns."""
    # SciPy's SVD holds Python's lock, and its QR does not. The small triangle has the same vectors.
    triangle = qr(rows, mode="r")[0][: rows.shape[1]]
    return np.asarray(svd(triangle, full_matrices=False)[2][:count].T)


def smoother(
    anchors: Floats, neighbours: int, pull: float, rounds: int, *, hurry: bool
) -> Callable[[Floats], Floats]:
    """Draws rows towards their nearest anchors, which have been drawn towards theirs. Clusters tighten."""
    count = min(neighbours, len(anchors))
    districts = ApproximateNeighbours(anchors) if hurry else None

    def search(rows: Floats) -> Ints:
        if districts is not None:
            return districts.nearest(rows, count).ravel()
        parts = np.array_split(rows, 1 + len(rows) // _ROWS_AT_ONCE)
        return np.concatenate([nearest(part, anchors, count).ravel() for part in parts])

    def graph(rows: Floats) -> sparse.csr_array:
        shares = np.full(count * len(rows), pull / count, np.float32)
        starts = count * np.arange(len(rows) + 1)
        return sparse.csr_array((shares, search(rows), starts), (len(rows), len(anchors)))

    among_anchors, drawn = graph(anchors), anchors
    for _ in range(rounds - 1):
        drawn = (1 - pull) * anchors + among_anchors @ drawn
    return lambda rows: (1 - pull) * rows + graph(rows) @ drawn
