"""What the answers so far say about the model: how far to trust its doubts, and how fast it learns.

Actively chosen answers are a biased sample. These estimates steer the work, and never back a claim.
"""

from dataclasses import dataclass

import numpy as np

from alapp.core.arrays import Floats, Mask
from alapp.core.label_space import ONE_CLASS, LabelSpace
from alapp.core.labels import Labels

_SMALLEST_DOUBT = 1e-6
_PRIOR_WIDTHS = np.array([0.15, 0.4])
"""How far the slope and the shift of the log odds may stray from a model that is exactly right."""
_NEWTON_STEPS = 12
_USUAL_PACE = 0.75
_ANSWERS_TO_TRUST_PACE = (40, 120)
_FASTEST_PACE = 2.0


@dataclass(frozen=True)
class Calibration:
    """A straight line from the log odds of a mistake that the model gives to those that were seen."""

    slope: float = 1.0
    shift: float = 0.0

    def __call__(self, doubts: Floats) -> Floats:
        return _chance(self.slope * _log_odds(doubts) + self.shift)

    def corrected(self, probabilities: Floats, space: LabelSpace = ONE_CLASS) -> Floats:
        """Keeps each row's likeliest label, and scales the alternatives to make up the corrected doubt."""
        if space.multiple:
            sure = np.log(np.clip(np.maximum(probabilities, 1 - probabilities), 0, 1 - 1e-9, dtype=float))
            whole = sure.sum(axis=1, keepdims=True)
            # One power for all of an item's classes brings their product to the corrected chance.
            sure = np.maximum(np.exp(sure * np.log1p(-self(-np.expm1(whole))) / whole), 0.5 + _SMALLEST_DOUBT)
            return np.asarray(np.where(probabilities > 0.5, sure, 1 - sure))
        rows, best = np.arange(len(probabilities)), probabilities.argmax(axis=1)
        others = probabilities.astype(float)
        others[rows, best] = 0
        doubts = others.sum(axis=1)
        corrected = others * (self(doubts) / np.maximum(doubts, _SMALLEST_DOUBT))[:, None]
        corrected[rows, best] = 1 - corrected.sum(axis=1)
        return np.asarray(corrected)


def calibrate(doubts: Floats, wrong: Mask) -> Calibration:
    """Logistic regression on predictions that were made before their answers were known."""
    inputs = np.c_[_log_odds(doubts), np.ones(len(doubts))]
    start, precision = np.array([1.0, 0.0]), _PRIOR_WIDTHS**-2
    line = start
    for _ in range(_NEWTON_STEPS):
        chances = _chance(inputs @ line)
        gradient = inputs.T @ (wrong - chances) - precision * (line - start)
        curvature = (inputs.T * (chances * (1 - chances))) @ inputs + np.diag(precision)
        step = np.linalg.solve(curvature, gradient)
        # Confident mistakes make the full step overshoot.
        line = line + step / max(1.0, float(np.abs(step / _PRIOR_WIDTHS).max()))
    return Calibration(max(float(line[0]), 0.0), float(line[1]))


def learning_pace(learned: Floats, uncertainty: Floats) -> float:
    """The power of the answer count by which the pool's uncertainty falls."""
    if len(learned) < 2 or learned.max() < 1.2 * learned.min():
        return _USUAL_PACE
    slope = np.polyfit(np.log(learned), np.log(np.maximum(uncertainty, _SMALLEST_DOUBT)), 1)[0]
    # At first, uncertainty rises with each new kind of item, however well the model learns.
    measured = np.clip(-slope, 0, _FASTEST_PACE)
    return float(np.interp(learned.max(), _ANSWERS_TO_TRUST_PACE, (_USUAL_PACE, measured)))


def skill(held_out: Floats, labels: Labels) -> float:
    """How much better than the class shares alone each answer is predicted from the others: 0 to 1."""
    answers = labels.members(held_out.shape[1])
    by_shares = np.square(answers - answers.mean(axis=0)).sum()
    return float(1 - np.square(answers - held_out).sum() / max(by_shares, _SMALLEST_DOUBT))


def _log_odds(chances: Floats) -> Floats:
    chances = np.clip(np.asarray(chances, float), _SMALLEST_DOUBT, 1 - _SMALLEST_DOUBT)
    return np.asarray(np.log(chances / (1 - chances)))


def _chance(log_odds: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(log_odds / 2))
