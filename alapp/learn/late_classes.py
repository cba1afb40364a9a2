"""An answer that is older than a class does not say whether the item has it."""

import numpy as np

from alapp.core.arrays import Floats, Ints, Mask
from alapp.learn.codebook import Prototypes, class_rates
from alapp.learn.kernel import Kernel

_COMPARED = 600
_MOST_ASKED = 200
# Without a few older answers as weak denials, a class's first examples would give it to every item.
_DENIALS = 50


def filled_in(
    kernel: Kernel, rows: Floats, given: Mask, unasked: Mask, order: Ints, prototypes: Prototypes
) -> Floats:
    """`given`, with an estimate from 0 to 1 wherever it is `unasked`. `order` is from `rare_first`.

    Each late class gets a small process of its own, fitted to the answers that could have named it.
    """
    some, rates, assumed = order[:_COMPARED], class_rates(given), len(prototypes.classes)
    centres = kernel.scale(np.vstack([prototypes.rows, rows[some]]))
    covariance = kernel.among(centres)
    targets = np.vstack([prototypes.targets(rates), given[some] - rates])
    weights = np.zeros(targets.shape, np.float32)
    for late in np.flatnonzero(unasked.any(axis=0)):
        is_older = unasked[some, late]
        asked, older = np.flatnonzero(~is_older)[:_MOST_ASKED], np.flatnonzero(is_older)[-_DENIALS:]
        used = np.r_[:assumed, assumed + asked, assumed + older]
        # The denials fade as answers that could have named the class arrive.
        noise = kernel.noise + np.r_[np.zeros(assumed + len(asked)), np.full(len(older), 1 + len(asked))]
        weights[used, late] = np.linalg.solve(
            covariance[np.ix_(used, used)] + np.diag(noise), targets[used, late]
        )
    estimates = kernel.between(kernel.scale(rows), centres) @ weights + rates
    return np.where(unasked, estimates.clip(0, 1), given).astype(np.float32)
