"""The learner's loop on arrays, with no project around it."""

from dataclasses import replace

import numpy as np

from alapp.core.label_space import ONE_CLASS, SEVERAL_CLASSES
from alapp.core.labels import Labels
from alapp.core.learning import RankRequest
from alapp.features.views import fit_views
from alapp.jobs.progress import Progress
from alapp.project.model.ranking import rank


def table(points, ready=None):
    ready = np.ones(len(points), bool) if ready is None else ready
    numbers = (points - points.mean(axis=0)) / np.maximum(points.std(axis=0), 1e-9)
    return fit_views("table", {"numbers": numbers.astype(np.float32)}, ready, 0, Progress())[1]


def clouds(centres, sizes, spread=1.0, seed=0):
    """Shuffled points, and the cloud that each belongs to."""
    rng, centres = np.random.default_rng(seed), np.asarray(centres, float)
    truth = rng.permutation(np.repeat(np.arange(len(centres)), sizes))
    return centres[truth] + rng.normal(0, spread, (len(truth), centres.shape[1])), truth


def answers(truth, items):
    labels = np.full(len(truth), -1)
    labels[items] = truth[items]
    return labels


def request(labels, class_count, **changes):
    usual = {
        "seed": 0,
        "strategy": "auto",
        "space": ONE_CLASS,
        "class_texts": (),
        "askable": labels < 0,
        "copies": np.ones(len(labels), int),
        "mistake_costs": 1 - np.eye(class_count),
        "label_costs": None,
        "has_goal": False,
        "carried": np.zeros(0, int),
        "whole_pool": False,
    }
    return RankRequest(labels=Labels.single(labels), class_count=class_count, **(usual | changes))


def set_request(members, answered, **changes):
    """As `request`, for classes shaped (items, classes), of which the model sees the `answered` items'."""
    known = np.isin(np.arange(len(members)), answered)
    plain = request(known - 1, members.shape[1], **({"space": SEVERAL_CLASSES} | changes))
    return replace(plain, labels=Labels.from_members(members).only(known))


def rounds(features, said, count, batch=10, **changes):
    """Yields the labels so far and their ranking, before the first batch and after each."""
    asked, carried = [], np.zeros(0, int)
    for _ in range(count // batch + 1):
        labels = answers(said, asked)
        ranking = rank(features, request(labels, said.max() + 1, carried=carried, **changes))
        yield labels, ranking
        # The top scorers fill a batch that is longer than the queue.
        chosen = list(dict.fromkeys([*ranking.queue, *ranking.carry]))[:batch]
        asked, carried = [*asked, *chosen], ranking.carry


def finished(labels, ranking):
    """The answers, and the model's labels for the rest."""
    given, rest = labels.copy(), np.flatnonzero(labels < 0)
    given[rest] = (
        labels.max() if ranking.model is None else ranking.model.decide(ranking.model.predict(rest)).classes
    )
    return given


def calibration_error(confidence, right):
    """Expected calibration error over ten equal bins."""
    bins = np.minimum((confidence * 10).astype(int), 9)
    return np.abs(np.bincount(bins, confidence - right)).sum() / len(right)
