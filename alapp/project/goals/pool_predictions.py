"""The label that the model would give each open item, were it frozen now."""

from dataclasses import dataclass

import numpy as np

from alapp.acquire.draws import best_first
from alapp.assess.audit import error_chances, labels_to_freeze
from alapp.core.arrays import NO_CLASS, Floats, Ints, Mask
from alapp.jobs.progress import Progress
from alapp.project.model.ranker import Ranked

_AT_ONCE = 20_000
_MOST_DOUBTFUL = 5_000


@dataclass(frozen=True, eq=False)
class PoolPredictions:
    """The first four arrays have one entry for each item of the pool."""

    covered: Mask
    classes: Ints
    confidences: Floats
    doubts: Floats
    """The model's own chance that the label is an error."""
    most_doubtful: Ints
    learned: int
    class_ids: tuple[int, ...] = ()
    targets: tuple[int, ...] = ()

    def covers(self, askable: Mask, class_ids: tuple[int, ...], targets: list[int]) -> bool:
        same_classes = (self.class_ids, self.targets) == (class_ids, tuple(targets))
        known, added = np.split(askable, [len(self.covered)])
        return same_classes and not (known & ~self.covered).any() and not added.any()

    @classmethod
    def empty(cls, learned: int) -> PoolPredictions:
        return cls(np.zeros(0, bool), np.zeros(0, int), np.zeros(0), np.zeros(0), np.zeros(0, int), learned)


def survey(ranked: Ranked, askable: Mask, targets: list[int], progress: Progress) -> PoolPredictions:
    """Any thread may run it."""
    assert ranked.model is not None
    items, classes = np.flatnonzero(askable), np.full(len(askable), NO_CLASS, np.int16)
    confidences, doubts = np.zeros((2, len(askable)), np.float32)
    for part in np.array_split(items, 1 + len(items) // _AT_ONCE):
        progress.check()
        probabilities = ranked.probabilities(part)
        classes[part] = given = labels_to_freeze(probabilities, ranked.request.mistake_costs, targets)
        confidences[part] = probabilities[np.arange(len(part)), given]
        doubts[part] = error_chances(probabilities, given, targets)
    most_doubtful = items[best_first(items, doubts[items], _MOST_DOUBTFUL, ranked.request.seed)]
    return PoolPredictions(
        askable,
        classes,
        confidences,
        doubts,
        most_doubtful,
        len(ranked.model.trained_on),
        ranked.snapshot.classes.ids,
        tuple(targets),
    )
