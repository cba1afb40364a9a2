"""How often the model would be right about a group that it has never seen, by cross-validation."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from alapp.core.arrays import Ints, Mask
from alapp.core.learning import Features, Model, RankRequest
from alapp.core.text import tr
from alapp.jobs.blas import one_blas_thread
from alapp.jobs.progress import Progress
from alapp.learn.model import fit_requested

_FOLDS = 10
_FOLDS_WHEN_SLOW = 4
_SLOW_ANSWERS = 1500
_FEWEST_ANSWERS = 20
_POOL_SAMPLE = 5000


class CrossValidated(NamedTuple):
    estimate: float
    answers: int
    answers_right: int
    """When their units were held out."""


def cross_validated_accuracy(
    features: Features, request: RankRequest, model: Model, units: Ints, usable: Mask, progress: Progress
) -> CrossValidated | None:
    """Items with the same code in `units` are held out together. `None` while the answers are too few.

    The questions were the hard items, so the share of them that is predicted rightly would be far too low.
    The open items count too, each by the chance that the full `model` gives its held-out label.
    """
    labels, rng = request.labels, np.random.default_rng(request.seed % 2**64)
    answered = np.flatnonzero(labels.known & features.ready)
    others = np.flatnonzero(usable & ~labels.known & features.ready)
    count = min(
        _FOLDS if len(answered) < _SLOW_ANSWERS else _FOLDS_WHEN_SLOW, len(np.unique(units[answered]))
    )
    if len(answered) < _FEWEST_ANSWERS or count < 2:
        return None
    if (
        request.groups is not None
        and (seen := np.isin(request.groups[others], request.groups[answered])).any()
    ):
        # The full model is a fair judge only of the groups that it has seen.
        others = others[seen]
    sample = rng.permutation(others)[:_POOL_SAMPLE]
    items = np.r_[answered, sample]
    folds = _folds(units[items], len(answered), count, rng)
    probabilities = np.zeros((len(items), request.class_count), np.float32)
    with one_blas_thread():
        for fold in range(count):
            progress.report(tr("Estimating the accuracy"), fold, count)
            training = labels.copy()
            training[items[folds == fold]] = None
            fitted = fit_requested(features, replace(request, labels=training))
            if fitted is None:
                # The other groups are all of one label, which is then all that could be learned.
                probabilities[folds == fold] = training[training.known][:1].members(request.class_count)
            else:
                probabilities[folds == fold] = fitted.predict(items[folds == fold])
    given = model.decide(probabilities)
    right, expected = int(given[: len(answered)].same(labels[answered]).sum()), 0.0
    if len(sample):
        expected = float(request.space.chances(model.predict(sample), given[len(answered) :]).mean())
    estimate = (right + expected * len(others)) / (len(answered) + len(others))
    return CrossValidated(estimate, len(answered), right)


def _folds(units: Ints, answers: int, count: int, rng: np.random.Generator) -> Ints:
    """A fold for each item. The units that have answers, which come first, are dealt out largest first."""
    distinct, places = np.unique(units, return_inverse=True)
    sizes = np.bincount(places[:answers], minlength=len(distinct))
    return np.asarray(np.lexsort((rng.random(len(sizes)), -sizes)).argsort()[places] % count)
