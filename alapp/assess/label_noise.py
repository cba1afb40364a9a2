"""The chance that an imported label is wrong, from the model's view of it and from those already checked.

Two kinds of error are assumed. *Slips* hit any item and give any other class, so the model disagrees with
them. *Habits* are errors that the model has learned too. These estimates steer the work, and back no claim.
"""

import numpy as np

from alapp.core.arrays import Floats, Mask

_SLIPS = np.geomspace(0.001, 0.6, 24)
_USUAL_SLIPS = 0.03
_SLIPS_LOG_WIDTH = 1.2
_HABITS = np.r_[0, np.geomspace(0.005, 0.9, 16)]
_LOG_ODDS_AGAINST_HABITS = 4.0
_SURE = 1e-4


def chances_wrong(fits: Floats, checked_fits: Floats, checked_wrong: Mask, class_count: int) -> Floats:
    """A fit is the probability that a model which did not see the label gives to it."""
    slips, habits = (each.reshape(-1, 1) for each in np.meshgrid(_SLIPS, _HABITS))
    chances = _chances(checked_fits, slips, habits, class_count)
    scores = np.log(np.where(checked_wrong, chances, 1 - chances)).sum(axis=1, keepdims=True)
    scores -= 0.5 * (np.log(slips / _USUAL_SLIPS) / _SLIPS_LOG_WIDTH) ** 2 + _LOG_ODDS_AGAINST_HABITS * (
        habits > 0
    )
    best = scores.argmax()
    return _chances(fits, slips[best], habits[best], class_count)


def _chances(fits: Floats, slips: Floats, habits: Floats, class_count: int) -> Floats:
    fits = fits.astype(float).clip(_SURE, 1 - _SURE)
    by_slip = slips * (1 - fits) / (class_count - 1)
    return np.asarray(habits + (1 - habits) * by_slip / (by_slip + (1 - slips) * fits))
