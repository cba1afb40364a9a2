"""One turn of the loop: learn from the answers, score the pool, and queue the next questions."""

from collections.abc import Iterator

import numpy as np
import scipy.optimize  # noqa: F401  The learner loads it late, and `one_blas_thread` must find it loaded.

from alapp.acquire.draws import best_first
from alapp.acquire.queues import likeliest_queue, make_queue
from alapp.acquire.strategies import MOST_LIKELY, score_items
from alapp.core.arrays import Floats, Ints, Mask
from alapp.core.learning import Features, Ranking, RankRequest
from alapp.jobs.progress import Progress
from alapp.learn.model import fit_requested
from alapp.learn.screening import fit_screener

_FRESH = 5000
_CARRIED = 1000
# With more dimensions than this, scoring takes most of a turn, so half as many fresh items are drawn.
_WIDE = 256
_PREDICTED_AT_ONCE = 40_000
_SCORED_AT_ONCE = 20_000
_SCREENED_AT_ONCE = 2_000
_COUNTED = 20_000


def rank(features: Features, request: RankRequest, progress: Progress | None = None) -> Ranking:
    """A pure function of `features` and `request`."""
    progress = progress or Progress()
    model = fit_requested(features, request)
    available = request.askable & features.ready
    answered = np.flatnonzero(request.labels.known)
    rng = np.random.default_rng([request.seed % 2**64, len(answered)])
    items, fair = _shortlist(
        available,
        request,
        rng,
        wide=features.detail.width + (features.own.detail.width if features.own else 0) > _WIDE,
    )
    scored, scores = items[:0], np.zeros(0)
    probabilities: Floats = np.zeros((0, request.class_count))
    if model is not None and len(items):
        scored, probabilities = items, np.empty((len(items), request.class_count), np.float32)
        for part in _parts(len(items), _PREDICTED_AT_ONCE, progress):
            probabilities[part] = model.predict(items[part])
        sample = rng.choice(np.flatnonzero(fair), min(_COUNTED, int(fair.sum())), replace=False)
        model = model.expecting(
            request.copies[answered].astype(float) @ request.labels[answered].members(request.class_count),
            probabilities[sample],
            request.copies[items[sample]] * (np.count_nonzero(available) / len(sample)),
        )
        scores = np.concatenate(
            [
                score_items(request.strategy, model, items[part], request, probabilities[part])
                for part in _parts(len(items), _SCORED_AT_ONCE, progress)
            ]
        )
    screener, likelihoods = fit_screener(features, request, progress.check), np.zeros(len(items))
    if screener is not None:
        for part in _parts(len(items), _SCREENED_AT_ONCE, progress):
            likelihoods[part] = screener.scores(items[part])
    if screener is not None and request.strategy == MOST_LIKELY:
        queue = likeliest_queue(features, request, items, likelihoods, is_hunch=screener.is_hunch)
        scores, carry = (
            likelihoods[: len(scored)],
            items[best_first(items, likelihoods, _CARRIED, request.seed)],
        )
    else:
        queue = make_queue(features, request, model, items, scores, probabilities)
        carry = scored[best_first(scored, scores, _CARRIED, request.seed)]
    return Ranking(
        model,
        queue=np.array([question.item for question in queue], np.intp),
        queue_scores=np.array([question.score for question in queue]),
        queue_reasons=tuple(question.reason for question in queue),
        scored=scored,
        scores=scores,
        probabilities=probabilities,
        fair_sample=fair[: len(scored)],
        carry=carry,
        screener=screener,
        likelihoods=None if screener is None else likelihoods[: len(scored)],
    )


def _parts(count: int, size: int, progress: Progress) -> Iterator[slice]:
    """Scoring the whole pool can be cancelled between parts, once an answer has made it out of date."""
    for start in range(0, count, size):
        progress.check()
        yield slice(start, start + size)


def _shortlist(
    available: Mask, request: RankRequest, rng: np.random.Generator, *, wide: bool
) -> tuple[Ints, Mask]:
    """The items to score, ascending, and which of them are a uniform sample."""
    items = np.flatnonzero(available)
    if request.whole_pool or len(items) <= _FRESH + _CARRIED:
        return items, np.ones(len(items), bool)
    carried = request.carried[request.carried < len(available)]
    carried = carried[available[carried]][:_CARRIED]
    fair_count = _FRESH // 2 if wide else _FRESH
    fresh = rng.choice(items, fair_count + _CARRIED - len(carried), replace=False)
    shortlist = np.union1d(carried, fresh)
    return shortlist, np.isin(shortlist, fresh[:fair_count])
