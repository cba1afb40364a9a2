"""Stream mode's decision: ask about an arriving item, or let it pass."""

from collections import deque
from collections.abc import Sequence

import numpy as np

from alapp.core.stream import Decision

WINDOW = 200
"""How many recent scores set the threshold."""

_RANDOM_PART = 0.1
# The share aimed at rises and falls with the questions owed. At this many, every item is asked, or none.
_SLACK = 10


class Gate:
    """Holds the share of arrivals asked, to within ten questions, whatever the scores do."""

    def __init__(self, share: float, seed: int, earlier: Sequence[Decision]) -> None:
        """`earlier` is the last `WINDOW` decisions, or all there are, oldest first."""
        self._share = share
        self._seed = seed
        self._recent = deque((decision.score for decision in earlier), maxlen=WINDOW)
        self._owed = earlier[-1].owed if earlier else 0.0

    def decide(self, item: int, score: float | None) -> Decision:
        """`score` is `None` while there is no model, and chance alone then decides."""
        luck, tie_break = np.random.default_rng([self._seed, item]).random(2)
        self._owed += self._share
        aim = float(np.clip(self._share * (1 + (self._owed - self._share) / _SLACK), 0, 1))
        if self._owed >= _SLACK or self._share == 1:
            aim = 1.0
        recent = np.array([each for each in self._recent if each is not None])
        threshold, on_merit, by_chance = None, False, luck < aim
        if score is not None and len(recent):
            top = aim * (1 - _RANDOM_PART) / (1 - aim * _RANDOM_PART)
            ahead = np.count_nonzero(recent > score) + tie_break * (np.count_nonzero(recent == score) + 1)
            threshold = float(np.quantile(recent, 1 - top))
            on_merit, by_chance = bool(ahead / (len(recent) + 1) < top), luck < aim * _RANDOM_PART
        asked = bool(on_merit or by_chance)
        self._owed -= asked
        self._recent.append(score)
        return Decision(item, score, threshold, asked, asked and not on_merit, self._owed)
