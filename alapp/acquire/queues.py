"""The next questions: a survey of the pool at first, then telling items, with a look further afield."""

from dataclasses import dataclass

import numpy as np

from alapp.acquire import reasons
from alapp.acquire.batches import most_telling, unfamiliar
from alapp.acquire.coverage import cover
from alapp.acquire.draws import best_first, lottery
from alapp.acquire.strategies import is_auto
from alapp.core.arrays import NO_CLASS, Floats, Ints
from alapp.core.learning import Features, Model, RankRequest

LENGTH = 60
_CANDIDATES = 300
_SURVEY_ANSWERS = 10
_SURVEY_SAMPLE = 1000
_MOST_ANSWERS_COMPARED = 2000
# (answers so far, one question in how many looks further afield)
_EXPLORING = ((_SURVEY_ANSWERS, 0), (50, 5), (100, 10), (np.inf, 25))


@dataclass(frozen=True)
class Question:
    item: int
    score: float
    reason: str


def at_random(request: RankRequest) -> list[Question]:
    items = np.flatnonzero(request.askable)
    draws = lottery(items, request.seed)
    best = best_first(items, draws, LENGTH, request.seed)
    return [Question(int(items[at]), float(draws[at]), reasons.RANDOM) for at in best]


def make_queue(
    features: Features, request: RankRequest, model: Model | None, items: Ints, scores: Floats
) -> list[Question]:
    """`items` is a shortlist or all that can be asked, and `scores` are theirs if there is a model."""
    if request.strategy == "random" or not len(items):
        return at_random(request)
    answered = np.flatnonzero((request.labels != NO_CLASS) & features.ready)
    auto = is_auto(request.strategy)
    if model is None or (auto and len(answered) < _SURVEY_ANSWERS):
        vectors, known, sample = _sample(features, request, items, answered)
        queue = [Question(int(item), 0.0, reasons.TYPICAL) for item in sample[cover(vectors, known, LENGTH)]]
    else:
        queue = _by_score(request, model, items, scores)
    if model is None or auto:
        queue = _with_exploration(queue, features, request, items, answered, searching=model is None)
    if len(queue) < LENGTH:
        # The rest have no features yet.
        queued = {question.item for question in queue}
        rest = [
            Question(other.item, 0.0, other.reason)
            for other in at_random(request)
            if other.item not in queued
        ]
        queue += rest
    return queue[:LENGTH]


def _by_score(request: RankRequest, model: Model, items: Ints, scores: Floats) -> list[Question]:
    auto = is_auto(request.strategy)
    top = best_first(items, scores, _CANDIDATES, request.seed)
    picks, worth = most_telling(*model.covariance(items[top]), scores[top], LENGTH, top_first=not auto)
    # What `auto` goes by includes what an answer teaches about other items.
    shown = scores[top[0]] * worth if auto else scores[top[picks]]
    return [
        Question(int(item), float(score), reasons.SCORED)
        for item, score in zip(items[top[picks]], shown, strict=True)
    ]


def _sample(
    features: Features, request: RankRequest, items: Ints, answered: Ints
) -> tuple[Floats, Floats, Ints]:
    """The vectors of some of the items, those of the answers, and which items they are."""
    rng = np.random.default_rng([request.seed % 2**64, len(answered), 1])
    sample, known = (
        rng.permutation(items)[:_SURVEY_SAMPLE],
        rng.permutation(answered)[:_MOST_ANSWERS_COMPARED],
    )
    return features.main_view[sample], features.main_view[known], sample


def _with_exploration(
    queue: list[Question],
    features: Features,
    request: RankRequest,
    items: Ints,
    answered: Ints,
    *,
    searching: bool,
) -> list[Question]:
    """Turns go by the count of answers, so they come as often one answer at a time as ten at a time."""
    turns = [place for place in range(len(queue)) if _explores(len(answered) + place, searching)]
    vectors, known, sample = _sample(features, request, items, answered)
    ahead = features.main_view[[question.item for question in queue[: turns[0] if turns else 0]]]
    found = sample[unfamiliar(vectors, np.vstack([known, ahead]), len(turns), striking_only=not searching)]
    rest = [question for question in queue if question.item not in found]
    for place, item in zip(turns, found, strict=False):
        rest.insert(place, Question(int(item), queue[place].score, reasons.UNFAMILIAR))
    return rest


def _explores(answers: int, searching: bool) -> bool:
    period = next(period for until, period in _EXPLORING if answers < until)
    if searching and period:
        period = 2
    return period > 0 and answers % period == period - 1
