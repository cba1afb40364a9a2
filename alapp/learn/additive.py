"""Logistic regression, in which each column has an effect of its own. It is steady where labels are noisy."""

from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize

from alapp.core.arrays import Floats
from alapp.learn.blend import softmax
from alapp.learn.kernel import inverse_root

_AMPLITUDE = 10.0
_STEPS = 30


@dataclass(frozen=True, eq=False)
class Additive:
    weights: Floats
    intercepts: Floats

    def scores(self, rows: Floats) -> Floats:
        return np.asarray(rows @ self.weights + self.intercepts)


def fit_additive(rows: Floats, one_hot: Floats) -> tuple[Additive, Floats]:
    """The model, and about the scores that each row would get from the other rows."""
    count, width = len(rows), rows.shape[1] + 1
    design = np.column_stack([rows, np.ones(count, np.float32)])
    # Whitening by a bound on the curvature lets a few steps do what would take hundreds.
    ridge = np.eye(width) / _AMPLITUDE
    whiten = inverse_root(design.T.astype(float) @ design / (2 * one_hot.shape[1]) + ridge).T.astype(
        np.float32
    )

    def weights_at(point: Floats) -> Floats:
        return np.asarray(whiten @ point.reshape(width, -1).astype(np.float32))

    def loss_and_slope(point: Floats) -> tuple[float, Floats]:
        weights = weights_at(point)
        fitted = softmax(design @ weights)
        loss = np.square(weights).sum() / (2 * _AMPLITUDE) - np.log(fitted[one_hot > 0] + 1e-30).sum()
        slope = whiten.T @ (design.T @ (fitted - one_hot) + weights / _AMPLITUDE)
        return float(loss), slope.ravel().astype(float)

    start, options = np.zeros(width * one_hot.shape[1]), {"maxfun": _STEPS, "ftol": 1e-4}
    weights = weights_at(minimize(loss_and_slope, start, jac=True, method="L-BFGS-B", options=options).x)
    scores = design @ weights
    fitted = softmax(scores)
    # One Newton step takes a row out. All classes share one curvature, so one matrix serves.
    curvature = 1 - np.square(fitted).sum(axis=1)
    root = inverse_root((design.T * curvature).astype(float) @ design + ridge)
    reach = np.square(design @ root.T).sum(axis=1)
    step = reach / np.maximum(1 - curvature * reach, 1e-2)
    return Additive(weights[:-1], weights[-1]), scores - (one_hot - fitted) * step[:, np.newaxis]
