"""One turn of the loop: learn from the answers, score the pool, and queue the next questions."""

import numpy as np

from alapp.acquire import reasons
from alapp.acquire.batches import diversify, survey
from alapp.acquire.draws import best_first, lottery
from alapp.acquire.strategies import score_items
from alapp.core.arrays import NO_CLASS
from alapp.core.learning import Features, Ranking, RankRequest
from alapp.learn.model import fit_model

QUEUE = 60
_SHORTLIST = 10_000


def rank(features: Features, request: RankRequest) -> Ranking:
    """A pure function of its arguments."""
    model = fit_model(features, request.labels, request.class_count, request.seed)
    open_items = np.flatnonzero(request.askable & features.ready)
    view = features.main_view
    scored = open_items[:0] if model is None else open_items
    if not request.whole_pool and len(scored) > _SHORTLIST:
        scored = np.sort(np.random.default_rng(request.seed).choice(scored, _SHORTLIST, replace=False))
    probabilities, scores = np.zeros((0, request.class_count)), np.zeros(0)
    if model is not None and len(scored):
        probabilities = np.concatenate(
            [model.predict(part) for part in np.array_split(scored, 1 + len(scored) // 4096)]
        )
        scores = score_items(request.strategy, model, scored, request, probabilities)
    if request.strategy == "random" or not len(open_items):
        askable = np.flatnonzero(request.askable)
        queue = askable[best_first(askable, lottery(askable, request.seed), QUEUE, request.seed)]
        queue_scores, reason = lottery(queue, request.seed), reasons.RANDOM
    elif model is None:
        sample = open_items[best_first(open_items, lottery(open_items, request.seed), 500, request.seed)]
        queue = sample[survey(view[sample], view[request.labels != NO_CLASS], QUEUE)]
        queue_scores, reason = np.zeros(len(queue)), reasons.TYPICAL
    else:
        top = best_first(scored, scores, 300, request.seed)
        top = top[diversify(view[scored[top]], scores[top], QUEUE)]
        queue, queue_scores, reason = scored[top], scores[top], reasons.SCORED
    fair = np.ones(len(scored), dtype=bool)
    return Ranking(
        model, queue, queue_scores, (reason,) * len(queue), scored, scores, probabilities, fair, queue
    )
