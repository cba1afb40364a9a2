"""From scores to a probability for each class. They share one link, as most have too few examples."""

from dataclasses import dataclass

import numpy as np
from scipy.special import expit, logit

from alapp.core.arrays import Floats, Mask

# Normal priors on the weights of the score, of the class's log odds, and of a constant.
_PRIOR = np.array([6.0, 1.0, -0.5])
_SPREAD = np.array([3.0, 0.3, 1.0])
_MOST_CELLS = 40_000
_STEPS = 8


@dataclass(frozen=True, eq=False)
class Link:
    sharpness: float
    intercepts: Floats

    def logits(self, scores: Floats) -> Floats:
        return self.sharpness * scores + self.intercepts


def fit_link(held_out: Floats, given: Mask, asked: Mask, rates: Floats, rng: np.random.Generator) -> Link:
    """Logistic regression on the leave-one-out scores, by Newton's method."""
    rows, classes = np.nonzero(asked)
    some = rng.permutation(len(rows))[:_MOST_CELLS]
    rows, classes = rows[some], classes[some]
    design = np.column_stack([held_out[rows, classes], logit(rates)[classes], np.ones(len(rows))])
    truth, weights = given[rows, classes], np.array([0, 1.0, 0])
    for _ in range(_STEPS):
        fitted = expit(design @ weights)
        gradient = design.T @ (truth - fitted) + (_PRIOR - weights) / _SPREAD**2
        weights += np.linalg.solve(
            (design.T * np.maximum(fitted * (1 - fitted), 0.01)) @ design + np.diag(_SPREAD**-2), gradient
        )
    return Link(max(float(weights[0]), 1.0), (weights[1] * logit(rates) + weights[2]).astype(np.float32))
