"""How many items of a sought class are still to be found. It is an estimate, and proves nothing."""

from dataclasses import dataclass

import numpy as np

from alapp.core.arrays import Floats, Mask

_BANDS = 48
# The odds of a find fall as a power of the item's place in the ranking. The power has a normal prior.
_POWERS = np.linspace(0.1, 3, 30)
_USUAL_POWER, _POWER_SPREAD = 1.5, 0.6
_LEVELS = np.linspace(-9, 9, 73)
# The last finds are the least like the others, so the top of the ranking says little about them.
_HEAD_WEIGHT = 0.5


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

    powers, middle = _POWERS[:, np.newaxis], np.log(finds.sum() + 1)
    logits = _LEVELS[:, np.newaxis, np.newaxis] - powers * (bands - middle)
    surprise = np.logaddexp(0, -logits)
    trust = np.where(bands < middle, _HEAD_WEIGHT, 1)
    loss = surprise @ (trust * (finds + rejects)) + logits @ (trust * rejects)
    loss += np.square((_POWERS - _USUAL_POWER) / _POWER_SPREAD) / 2
    posterior = np.exp(loss.min() - loss)
    curve = np.tensordot(posterior / posterior.sum(), np.exp(-surprise), 2)
    return np.asarray(np.exp(np.interp(rest, bands, np.log(curve))))
