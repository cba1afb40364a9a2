"""Distances between feature vectors."""

import numpy as np

from alapp.core.arrays import Floats


def squared_distances(rows: Floats, others: Floats) -> Floats:
    """Shaped (rows, others). scikit-learn's version checks its input and upcasts, which takes far longer."""
    distances = rows @ (-2 * others.T)
    distances += np.einsum("ij,ij->i", rows, rows)[:, np.newaxis]
    distances += np.einsum("ij,ij->i", others, others)
    return np.maximum(distances, 0, out=distances)
