"""How many items of a sought class are still to be found. It is an estimate, and proves nothing."""

from dataclasses import dataclass

import numpy as np

from alapp.core.arrays import Floats, Mask

_BANDS = 48
# The log odds of a find fall with this root of the item's place in the ranking.
_ROOT = 0.3
# The slope's prior is log-normal. A class that stands well apart needs a steep one.
_SLOPES = np.geomspace(0.05, 25, 44)
_USUAL_SLOPE, _SLOPE_SPREAD = 1.5, 0.6
_LEVELS = np.linspace(-9, 9, 46)
# The last finds are the least like the others, so the top of the ranking says little about them.
_HEAD_WEIGHT = 0.5
_USUAL_MISSED = 0.05
_REJECTS_SHARE = 0.25
_REJECTS_PER_ROOT = 10
_QUIET_SHARE = 0.25


@dataclass(frozen=True, eq=False)
class Scored:
    """Items with their scores, or a sample of them."""

    scores: Floats
    weights: Floats
    """How many items each stands for."""


def find_chances(answered: Scored, is_find: Mask, unread: Scored) -> Floats:
    """Each unread item's chance of being a find. The answered ones' scores must be out of sample.

    The fit is conditional on the score, so it allows for the best scorers having been read first.
    """
    scores, weights = np.r_[answered.scores, unread.scores], np.r_[answered.weights, unread.weights]
    # Equal scores share a place: a model that cannot tell items apart has not ranked them.
    _, ties = np.unique(-scores, return_inverse=True)
    sizes = np.bincount(ties, weights)
    places = np.log(np.cumsum(sizes) - sizes / 2 + 1)[ties]
    read, rest = np.split(places, [len(is_find)])
    bands = np.linspace(np.log(1.5), np.log(weights.sum() + 1), _BANDS)
    nearest = np.interp(read, bands, np.arange(_BANDS)).round().astype(int)
    finds, rejects = (np.bincount(nearest, answered.weights * side, _BANDS) for side in (is_find, ~is_find))

    depths = np.expm1(_ROOT * (bands - np.log(finds.sum() + 1))) / _ROOT
    logits = _LEVELS[:, np.newaxis, np.newaxis] - np.outer(_SLOPES, depths)
    surprise = np.logaddexp(0, -logits)
    trust = np.where(depths < 0, _HEAD_WEIGHT, 1)
    loss = surprise @ (trust * (finds + rejects)) + logits @ (trust * rejects)
    loss += np.square(np.log(_SLOPES / _USUAL_SLOPE) / _SLOPE_SPREAD) / 2
    posterior = np.exp(loss.min() - loss)
    curve = np.tensordot(posterior / posterior.sum(), np.exp(-surprise), 2)
    return np.asarray(np.exp(np.interp(rest, bands, np.log(curve + 1e-30))))


def fewest_rejects(items: int, recall: float) -> int:
    """Before a search of so many items may end. A dry spell is often followed by finds of another kind."""
    usual = min(_REJECTS_SHARE * items, _REJECTS_PER_ROOT * items**0.5)
    return round(usual * float(np.sqrt(_USUAL_MISSED / (1 - recall))))


def answers_until_quiet(is_find: Mask, items: int, recall: float) -> int:
    """A fresh run of finds is a new kind that the curve has not seen. `is_find` is in the order answered."""
    allowed = max(1, int((1 - recall) * is_find.sum()))
    ago = np.flatnonzero(is_find[::-1])[allowed:]
    return max(0, round(_QUIET_SHARE * fewest_rejects(items, recall)) - int(ago[0])) if len(ago) else 0
