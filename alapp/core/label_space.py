"""How probabilities shaped (items, classes) relate to labels, with one class an item or with any number."""

from collections.abc import Sequence
from typing import ClassVar, Protocol

import numpy as np

from alapp.core.arrays import Floats
from alapp.core.labels import Labels

_LEAST_PROBABILITY = 1e-12


class LabelSpace(Protocol):
    """`mistake_costs` is shaped (true class, given class)."""

    multiple: ClassVar[bool]

    def likeliest(self, probabilities: Floats) -> Labels: ...

    def chances(self, probabilities: Floats, labels: Labels) -> Floats:
        """That each item's whole label is right."""

    def chances_of_any(self, probabilities: Floats, classes: Sequence[int]) -> Floats:
        """That each item has at least one of these classes."""

    def cheapest(self, probabilities: Floats, mistake_costs: Floats) -> Labels:
        """The labels of least expected cost."""

    def risks(self, probabilities: Floats, mistake_costs: Floats) -> Floats:
        """The expected cost of each `cheapest` label."""

    def bits(self, probabilities: Floats) -> Floats:
        """The entropy of each item's label. Leading axes are kept."""


class OneClass:
    """Each row of probabilities adds up to 1."""

    multiple: ClassVar[bool] = False

    def likeliest(self, probabilities: Floats) -> Labels:
        return Labels.single(probabilities.argmax(axis=1))

    def chances(self, probabilities: Floats, labels: Labels) -> Floats:
        return np.asarray(probabilities[np.arange(len(labels)), labels.classes])

    def chances_of_any(self, probabilities: Floats, classes: Sequence[int]) -> Floats:
        return np.asarray(probabilities[:, list(classes)].sum(axis=1))

    def cheapest(self, probabilities: Floats, mistake_costs: Floats) -> Labels:
        """Among classes that cost the same, the likeliest."""
        risks = probabilities @ mistake_costs
        cheapest = risks <= risks.min(axis=1, keepdims=True) * (1 + 1e-9)
        return self.likeliest(np.where(cheapest, probabilities, -1))

    def risks(self, probabilities: Floats, mistake_costs: Floats) -> Floats:
        return np.asarray((probabilities @ mistake_costs).min(axis=1))

    def bits(self, probabilities: Floats) -> Floats:
        logarithms = np.log2(np.maximum(probabilities, _LEAST_PROBABILITY))
        return np.asarray(np.abs((probabilities * logarithms).sum(axis=-1)))


class SeveralClasses:
    """Each class has its own probability, independent of the others. Every wrong set costs the same."""

    multiple: ClassVar[bool] = True

    def likeliest(self, probabilities: Floats) -> Labels:
        return Labels.from_members(probabilities > 0.5)

    def chances(self, probabilities: Floats, labels: Labels) -> Floats:
        members = labels.members(probabilities.shape[1])
        return np.asarray(np.where(members, probabilities, 1 - probabilities).prod(axis=1))

    def chances_of_any(self, probabilities: Floats, classes: Sequence[int]) -> Floats:
        return np.asarray(1 - (1 - probabilities[:, list(classes)]).prod(axis=1))

    def cheapest(self, probabilities: Floats, mistake_costs: Floats) -> Labels:
        return self.likeliest(probabilities)

    def risks(self, probabilities: Floats, mistake_costs: Floats) -> Floats:
        right = np.maximum(probabilities, 1 - probabilities).prod(axis=1)
        # The costs of a lone class have no entry for a mistake.
        return np.asarray((1 - right) * (mistake_costs.max() if len(mistake_costs) > 1 else 1))

    def bits(self, probabilities: Floats) -> Floats:
        return ONE_CLASS.bits(probabilities) + ONE_CLASS.bits(1 - probabilities)


ONE_CLASS: LabelSpace = OneClass()
SEVERAL_CLASSES: LabelSpace = SeveralClasses()
