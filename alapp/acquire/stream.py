"""Stream mode's decision: ask about an arriving item, or let it pass."""

from collections import deque
from collections.abc import Sequence

import numpy as np

from alapp.core.stream import Decision

WINDOW = 200
"""How many recent scores set the threshold."""

_RANDOM_PART = 0.1
# The target share follows the shortfall of questions. At this many either way, all items are asked or none.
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
        draw, tie_break = np.random.default_rng([self._seed, item]).random(2)
        self._owed += self._share
        target = float(np.clip(self._share * (1 + (self._owed - self._share) / _SLACK), 0, 1))
        if self._owed >= _SLACK or self._share == 1:
            target = 1.0
        recent = np.array([each for each in self._recent if each is not None])
        threshold, by_score, by_chance = None, False, draw < target
        if score is not None and len(recent):
            top = target * (1 - _RANDOM_PART) / (1 - target * _RANDOM_PART)
            ahead = np.count_nonzero(recent > score) + tie_break * (np.count_nonzero(recent == score) + 1)
            threshold = float(np.quantile(recent, 1 - top))
            by_score, by_chance = bool(ahead / (len(recent) + 1) < top), draw < target * _RANDOM_PART
        asked = bool(by_score or by_chance)
        self._owed -= asked
        self._recent.append(score)
        return Decision(item, score, threshold, asked, asked and not by_score, self._owed)
