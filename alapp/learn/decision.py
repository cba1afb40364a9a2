"""Which class to give an item, so that a rare class counts as much as a common one."""

from dataclasses import dataclass

import numpy as np

from alapp.core.arrays import Floats, Ints

_ROUNDS = 3


@dataclass(frozen=True, eq=False)
class Tally:
    """What the finished pool is expected to look like, for each class."""

    f1: Floats
    sizes: Floats
    """True members plus given members: the denominator of F1."""

    def decide(self, probabilities: Floats) -> Ints:
        """The class that adds the most to the expected macro F1."""
        gains = (2 * probabilities - self.f1) / self.sizes
        return np.asarray(np.where(probabilities > 0, gains, -np.inf).argmax(axis=1))


def expect(answered: Floats, probabilities: Floats, rows: Floats) -> Tally:
    """`answered` counts each class's rows. Each of `probabilities` stands for that many unanswered `rows`."""
    members, given = answered + rows @ probabilities, probabilities.argmax(axis=1)
    for _ in range(_ROUNDS):
        right = rows * probabilities[np.arange(len(given)), given]
        sizes = np.maximum(members + answered + np.bincount(given, rows, len(answered)), 1)
        tally = Tally(2 * (answered + np.bincount(given, right, len(answered))) / sizes, sizes)
        given = tally.decide(probabilities)
    return tally
