"""How far two people's answers agree."""

import numpy as np

from alapp.core.arrays import Ints


def cohens_kappa(first: Ints, second: Ints) -> float | None:
    """Agreement beyond chance. Undefined, so `None`, if both only ever gave one and the same class."""
    # Imported late: a project opens without scikit-learn.
    from sklearn.metrics import cohen_kappa_score

    return float(cohen_kappa_score(first, second)) if len(np.union1d(first, second)) > 1 else None
