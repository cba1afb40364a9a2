"""From the members' scores to honest probabilities."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize

from alapp.core.arrays import Floats, Ints

# For the process, then for the additive model.
_USUAL_SHARPNESS = np.array([5.0, 0.7])
_USUAL_SHARES = np.array([2.0, 1.0])
_SHARPNESS_SPREAD = 1.0
_SHARE_SPREAD = 0.7
# One slip of the finger must not make the model unsure of everything.
_SLIP = 0.005


def softmax(scores: Floats) -> Floats:
    # NumPy reduces a short last axis slowly, so the classes go first.
    by_class = np.array(np.moveaxis(scores, -1, 0), order="C")
    by_class -= by_class.max(axis=0)
    np.exp(by_class, out=by_class)
    by_class /= by_class.sum(axis=0)
    return np.moveaxis(by_class, 0, -1)


@dataclass(frozen=True, eq=False)
class Blend:
    """An inverse temperature and a share of the vote for each member."""

    sharpness: list[float]
    shares: list[float]

    def probabilities(self, scores: Sequence[Floats]) -> Floats:
        members = zip(scores, self.sharpness, self.shares, strict=True)
        return np.asarray(sum(share * softmax(sharpness * member) for member, sharpness, share in members))


def fit_blend(held_out: Sequence[Floats], classes: Ints) -> Blend:
    """The blend that best predicts each answer from the others. With few, it stays near the usual one."""
    members = len(held_out)
    scores, given = np.array(held_out, float), np.s_[:, np.arange(len(classes)), classes]

    def blend_at(point: Floats) -> Blend:
        sharpness = _USUAL_SHARPNESS[:members] * np.exp(_SHARPNESS_SPREAD * point[:members])
        shares = _USUAL_SHARES[:members] * np.exp(_SHARE_SPREAD * np.r_[0, point[members:]])
        return Blend(sharpness.tolist(), (shares / shares.sum()).tolist())

    def loss_and_slope(point: Floats) -> tuple[float, Floats]:
        blend = blend_at(point)
        logits = scores * np.array(blend.sharpness)[:, np.newaxis, np.newaxis]
        fitted, shares = softmax(logits), np.array(blend.shares)
        votes = shares[:, np.newaxis] * fitted[given]
        likelihood = votes.sum(axis=0) + _SLIP / scores.shape[2]
        credit = votes / likelihood
        by_sharpness = (credit * (logits[given] - np.einsum("mik,mik->mi", fitted, logits))).sum(axis=1)
        by_share = credit.sum(axis=1) - shares * credit.sum()
        slope = np.r_[_SHARPNESS_SPREAD * by_sharpness, _SHARE_SPREAD * by_share[1:]]
        return float(point @ point / 2 - np.log(likelihood).sum()), point - slope

    start = np.zeros(2 * members - 1)
    bounds = [(-5, 5)] * len(start)
    return blend_at(minimize(loss_and_slope, start, jac=True, method="L-BFGS-B", bounds=bounds, tol=1e-4).x)
