"""The label that the model would give each open item, were it frozen now."""

from dataclasses import dataclass

import numpy as np

from alapp.acquire.draws import best_first
from alapp.assess.audit import error_chances, labels_to_freeze
from alapp.core.arrays import Floats, Ints
from alapp.core.progress import Progress
from alapp.project.ranker import Ranked

_AT_ONCE = 20_000
_MOST_DOUBTFUL = 5_000


@dataclass(frozen=True, eq=False)
class Survey:
    """`items` ascend, and the next three arrays have one entry for each."""

    items: Ints
    classes: Ints
    confidences: Floats
    doubts: Floats
    """The model's own chance that the label is an error."""
    most_doubtful: Ints
    learned: int
    class_ids: tuple[int, ...] = ()
    targets: tuple[int, ...] = ()

    def covers(self, items: Ints, class_ids: tuple[int, ...], targets: list[int]) -> bool:
        same_classes = (self.class_ids, self.targets) == (class_ids, tuple(targets))
        return same_classes and bool(np.isin(items, self.items, kind="table").all())

    @classmethod
    def empty(cls, learned: int) -> "Survey":
        return cls(np.zeros(0, int), np.zeros(0, int), np.zeros(0), np.zeros(0), np.zeros(0, int), learned)


def survey(ranked: Ranked, items: Ints, targets: list[int], progress: Progress) -> Survey:
    """Any thread may run it."""
    assert ranked.model is not None
    learned, parts = len(ranked.model.trained_on), []
    for part in np.array_split(items, 1 + len(items) // _AT_ONCE):
        progress.check()
        probabilities = ranked.probabilities(part)
        classes = labels_to_freeze(probabilities, ranked.request.mistake_costs, targets)
        confidences = probabilities[np.arange(len(part)), classes]
        parts.append((classes, confidences, error_chances(probabilities, classes, targets)))
    classes, confidences, doubts = map(np.concatenate, zip(*parts, strict=True))
    most_doubtful = items[best_first(items, doubts, _MOST_DOUBTFUL, ranked.request.seed)]
    return Survey(
        items,
        classes,
        confidences,
        doubts,
        most_doubtful,
        learned,
        ranked.snapshot.classes.ids,
        tuple(targets),
    )
