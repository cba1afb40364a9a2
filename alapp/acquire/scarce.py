"""Questions that look for examples of the classes that have few. Close calls alone would starve them."""

from collections.abc import Iterator

import numpy as np

from alapp.acquire.draws import best_first
from alapp.core.arrays import Floats, Ints
from alapp.core.learning import FeatureKind, Features, Model, RankRequest

_SCARCE_SHARE = 0.5
"""Of the average class's examples."""
_CANDIDATES = 40
_SAMPLE = 3000
_BINS, _BINS_A_DEVIATION = 16, 2
_PSEUDO_COUNT = 2


def scarce_classes(examples: Ints, probabilities: Floats, kind: FeatureKind) -> Ints:
    """Fewest examples first. A class with none counts if the model knows of it, by its name."""
    is_scarce = probabilities.any(axis=0) & (examples + 1 < _SCARCE_SHARE * examples.mean())
    # In an embedding a class stays together, so close calls find the rest from its first example.
    scarce = np.flatnonzero(is_scarce & ((examples == 0) | (kind == "table")))
    return scarce[np.argsort(examples[scarce], kind="stable")]


def prospects(model: Model, items: Ints, chances: Floats, seed: int) -> Iterator[int]:
    """The likeliest members of a class, with those first that are least like any answer."""
    top = best_first(items, chances, _CANDIDATES, seed)
    variances = np.diag(model.covariance(items[top])[0])
    return map(int, items[top[np.argsort(-chances[top] * variances, kind="stable")]])


def misfits(features: Features, request: RankRequest, items: Ints, probabilities: Floats) -> Iterator[int]:
    """Rows of common classes, with those first that have a value typical of another class.

    A scarce class hides in a common one, and a model that goes by its best column overlooks the others.
    """
    answered = np.flatnonzero(request.labels.known & features.ready)
    rng = np.random.default_rng([request.seed % 2**64, len(answered), 2])
    some, known = rng.permutation(len(items))[:_SAMPLE], rng.permutation(answered)[:_SAMPLE]
    rows = features.main_view[np.r_[items[some], known]]
    classes = np.r_[probabilities[some].argmax(axis=1), request.labels[known].classes]
    shares = (np.bincount(classes) / len(classes))[classes]
    deviations = (rows - rows.mean(axis=0)) / (rows.std(axis=0) + 1e-9)
    bins = (deviations * _BINS_A_DEVIATION + _BINS / 2).clip(0, _BINS - 1).astype(np.intp)
    bins += _BINS * np.arange(rows.shape[1])
    cells = bins * request.class_count + classes[:, np.newaxis]
    alike, others = (np.bincount(each.ravel())[each] - 1 for each in (cells, bins))
    # In each column: the class's share of the other rows with such a value, over its share of all rows.
    lifts = (alike / shares[:, np.newaxis] + _PSEUDO_COUNT) / (others + _PSEUDO_COUNT)
    fits = shares * (lifts.min(axis=1) - 1)
    return map(int, items[some[np.argsort(fits[: len(some)], kind="stable")]])
