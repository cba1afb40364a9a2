"""The next questions: items that cover the pool at first, then informative ones, with some exploration."""

from functools import cache
from typing import NamedTuple

import numpy as np

from alapp.acquire import reasons
from alapp.acquire.batches import most_informative, unfamiliar
from alapp.acquire.coverage import cover
from alapp.acquire.draws import best_first, lottery
from alapp.acquire.scarce import misfits, prospects, scarce_classes
from alapp.acquire.spreading import discounted, taking_turns
from alapp.acquire.strategies import MOST_LIKELY, is_auto
from alapp.core.arrays import Floats, Ints
from alapp.core.learning import Features, Model, RankRequest

LENGTH = 60
_CANDIDATES = 300
_SURVEY_ANSWERS, _LONGEST_SURVEY = 10, 30
_SURVEY_ANSWERS_A_CLASS = 2
_SURVEY_SAMPLE = 1000
_MOST_ANSWERS_COMPARED = 2000
# (answers so far, one question in how many explores)
_EXPLORING = ((_SURVEY_ANSWERS, 0), (50, 5), (100, 10), (np.inf, 25))
# The same, for scarce classes. It falls, since a class may have no more members to find.
_PROSPECTING = ((_SURVEY_ANSWERS, 0), (300, 5), (np.inf, 25))
_SECOND_OPINIONS = 2000
_DISSENT_WEIGHT = 0.5
_MISFITS_FROM = 30


class QueueEntry(NamedTuple):
    item: int
    score: float
    reason: str


def make_queue(
    features: Features,
    request: RankRequest,
    model: Model | None,
    items: Ints,
    scores: Floats,
    probabilities: Floats | None = None,
) -> list[QueueEntry]:
    """`items` is a shortlist or all that can be asked. With a model, the last two arguments are theirs."""
    if request.strategy == "random" or not len(items):
        return _at_random(request)
    if request.strategy == MOST_LIKELY:
        # Nothing is known of the sought class yet, and a survey is the quickest way to meet it.
        model = None
    answered = np.flatnonzero(request.labels.known & features.ready)
    auto = is_auto(request.strategy)
    if model is not None and not auto:
        queue = _by_score(request, model, items, scores)
    else:
        rng = np.random.default_rng([request.seed % 2**64, len(answered), 1])
        groups = request.groups if auto else None
        sample = taking_turns(groups, answered, rng.permutation(items))[:_SURVEY_SAMPLE]
        vectors = features.main_view[sample]
        known = features.main_view[rng.permutation(answered)[:_MOST_ANSWERS_COMPARED]]
        if model is None or len(answered) < _survey_length(features, request):
            typical = taking_turns(groups, answered, sample[cover(vectors, known, LENGTH)])
            queue = [QueueEntry(int(item), 0.0, reasons.TYPICAL) for item in typical]
        else:
            scores = scores if groups is None else discounted(groups, answered, items, scores)
            queue = _by_score(request, model, items, scores)
        if model is not None and probabilities is not None and _seeks_every_class(request):
            queue = _with_prospects(queue, features, request, model, items, scores, probabilities)
        # Exploring goes by the count of answers, so it is as frequent at any batch size.
        turns = [place for place in range(len(queue)) if _explores(len(answered) + place, model is None)]
        earlier = features.main_view[[entry.item for entry in queue[: turns[0] if turns else 0]]]
        found = sample[
            unfamiliar(vectors, np.vstack([known, earlier]), len(turns), outliers_only=model is not None)
        ]
        queue, planned = [entry for entry in queue if entry.item not in found], queue
        for place, item in zip(turns, found, strict=False):
            queue.insert(place, QueueEntry(int(item), planned[place].score, reasons.UNFAMILIAR))
    return _filled(queue, request)


def likeliest_queue(
    features: Features, request: RankRequest, items: Ints, scores: Floats, *, is_hunch: bool
) -> list[QueueEntry]:
    """The highest of a screener's `scores`. A hunch may be wrong, so it takes turns with a survey."""
    best = best_first(items, scores, LENGTH, request.seed)
    queue = [QueueEntry(int(items[at]), float(scores[at]), reasons.SCORED) for at in best]
    if is_hunch:
        turns = queue, make_queue(features, request, None, items, scores)
        pairs = zip(*turns[:: -1 if np.count_nonzero(request.labels.known) % 2 else 1], strict=False)
        queue = list({entry.item: entry for pair in pairs for entry in pair}.values())
    return _filled(queue, request)


def _survey_length(features: Features, request: RankRequest) -> int:
    """Close calls teach little until most classes have an example. A text's classes have their names."""
    classes = 0 if features.kind == "text" or request.space.multiple else request.class_count
    return int(np.clip(_SURVEY_ANSWERS_A_CLASS * classes, _SURVEY_ANSWERS, _LONGEST_SURVEY))


def _filled(queue: list[QueueEntry], request: RankRequest) -> list[QueueEntry]:
    if len(queue) < LENGTH:
        # The rest have no features yet.
        queued = {entry.item for entry in queue}
        queue += [entry._replace(score=0.0) for entry in _at_random(request) if entry.item not in queued]
    return queue[:LENGTH]


def _at_random(request: RankRequest) -> list[QueueEntry]:
    items = np.flatnonzero(request.askable)
    draws = lottery(items, request.seed)
    best = best_first(items, draws, LENGTH, request.seed)
    return [QueueEntry(int(items[at]), float(draws[at]), reasons.RANDOM) for at in best]


def _by_score(request: RankRequest, model: Model, items: Ints, scores: Floats) -> list[QueueEntry]:
    auto = is_auto(request.strategy)
    highest = scores.max()
    if _seeks_every_class(request) and _has_few_close_calls(scores):
        # Once the close calls run out, the mistakes that remain are mostly where some trees dissent.
        some = best_first(items, scores, _SECOND_OPINIONS, request.seed)
        items, scores = items[some], np.maximum(scores[some], _DISSENT_WEIGHT * model.dissent(items[some]))
    top = best_first(items, scores, _CANDIDATES, request.seed)
    picks, worth = most_informative(*model.covariance(items[top]), scores[top], LENGTH, top_first=not auto)
    # The score shown for `auto` includes what an answer teaches about other items.
    shown = highest * worth if auto else scores[top[picks]]
    return [
        QueueEntry(int(item), float(score), reasons.SCORED)
        for item, score in zip(items[top[picks]], shown, strict=True)
    ]


def _has_few_close_calls(scores: Floats) -> bool:
    return bool(np.count_nonzero(scores > _DISSENT_WEIGHT) < LENGTH)


def _seeks_every_class(request: RankRequest) -> bool:
    """Under a goal, the costs alone say what is worth asking."""
    return is_auto(request.strategy) and not request.has_goal and not request.space.multiple


def _with_prospects(
    queue: list[QueueEntry],
    features: Features,
    request: RankRequest,
    model: Model,
    items: Ints,
    scores: Floats,
    probabilities: Floats,
) -> list[QueueEntry]:
    """The scarce classes take turns by the count of answers, so they get as many at any batch size."""
    answered = np.flatnonzero(request.labels.known & features.ready)
    examples = request.labels[answered].members(request.class_count).sum(axis=0)
    scarce, planned = scarce_classes(examples, probabilities, features.kind), queue
    if not len(scarce):
        return queue
    likely = cache(lambda sought: prospects(model, items, probabilities[:, sought], request.seed))
    is_time = features.kind == "table" and len(answered) >= _MISFITS_FROM and _has_few_close_calls(scores)
    odd = misfits(features, request, items, probabilities) if is_time else iter(())
    for place in range(len(queue)):
        count = len(answered) + place
        period = _period(_PROSPECTING, count)
        if period and count % period == 1:
            candidates, reason = likely(int(scarce[count // period % len(scarce)])), reasons.SCARCE
        elif period and count % (2 * period) == 3:
            candidates, reason = odd, reasons.MISFIT
        else:
            continue
        earlier = {entry.item for entry in queue[:place]}
        if (item := next((each for each in candidates if each not in earlier), None)) is not None:
            queue = [entry for entry in queue if entry.item != item]
            queue.insert(place, QueueEntry(item, planned[place].score, reason))
    return queue[: len(planned)]


def _period(schedule: tuple[tuple[float, int], ...], answers: int) -> int:
    return next(period for until, period in schedule if answers < until)


def _explores(answers: int, before_model: bool) -> bool:
    period = _period(_EXPLORING, answers)
    if before_model and period:
        period = 2
    return period > 0 and answers % period == period - 1
