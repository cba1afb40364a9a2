"""Kernel ridge regression on one-hot labels."""

import numpy as np
from scipy.special import softmax

from alapp.core.arrays import NO_CLASS, Floats, Ints
from alapp.core.geometry import squared_distances
from alapp.core.learning import Features, Model

_MEMBERS = 10


class _Ridge:
    def __init__(self, view: Floats, items: Ints, classes: Ints, class_count: int, seed: int) -> None:
        self.trained_on = items
        self._view = view
        self._width = max(float(squared_distances(view[items], view[items]).mean()), 1e-6)
        self._inverse = np.linalg.inv(self._kernel(items) + 0.05 * np.eye(len(items)))
        targets = np.eye(class_count)[classes]
        self._weights = self._inverse @ targets
        self.held_out: Floats = softmax(
            6 * (targets - self._weights / np.diag(self._inverse)[:, None]), axis=1
        )
        self._draws = np.random.default_rng(seed).normal(size=(_MEMBERS, 1, class_count))

    def _kernel(self, items: Ints) -> Floats:
        return np.exp(-squared_distances(self._view[items], self._view[self.trained_on]) / self._width)

    def predict(self, items: Ints) -> Floats:
        return np.asarray(softmax(6 * self._kernel(items) @ self._weights, axis=1))

    def committee(self, items: Ints) -> Floats:
        kernel = self._kernel(items)
        spread = np.sqrt(np.maximum(1 - ((kernel @ self._inverse) * kernel).sum(axis=1), 0))
        return np.asarray(softmax(6 * (kernel @ self._weights + 0.5 * spread[:, None] * self._draws), axis=2))

    def decide(self, probabilities: Floats) -> Ints:
        return np.asarray(probabilities.argmax(axis=1))


def fit_model(features: Features, labels: Ints, class_count: int, seed: int) -> Model | None:
    """`None` until two classes have examples."""
    items = np.flatnonzero((labels != NO_CLASS) & features.ready)
    if len(np.unique(labels[items])) < 2:
        return None
    return _Ridge(features.main_view, items, labels[items], class_count, seed)
