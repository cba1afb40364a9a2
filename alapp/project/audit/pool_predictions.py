"""The label that the model would give each open item, were it frozen now."""

from dataclasses import dataclass

import numpy as np

from alapp.core.arrays import Floats, Ints, Mask
from alapp.core.labels import Labels


@dataclass(frozen=True, eq=False)
class PoolPredictions:
    """The first four arrays have one entry for each item of the pool."""

    covered: Mask
    labels: Labels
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
        nothing = np.zeros(0, np.float32)
        return cls(np.zeros(0, bool), Labels.none(0), nothing, nothing, np.zeros(0, int), learned)
