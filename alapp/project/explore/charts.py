"""The numbers behind the window's charts."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from alapp.acquire import scores
from alapp.acquire.draws import best_first, lottery
from alapp.acquire.strategies import Strategy
from alapp.core.arrays import Floats, Ints
from alapp.project.model.predictor import BlindModel, Predictor
from alapp.project.state.label_state import LabelState

_SCATTER_ITEMS = 1_500
_HISTORY_POINTS = 400


@dataclass(frozen=True, eq=False)
class PoolScores:
    """A fair sample of the unlabeled items' scores under `strategy`, and one item's."""

    strategy: Strategy
    scores: Floats
    item_score: float | None


@dataclass(frozen=True, eq=False)
class History:
    """The state of the work after each number of `answers`. NaN where there was no model yet."""

    answers: Ints
    uncertainty: Floats
    spent: Floats
    mistake_cost: Floats


@dataclass(frozen=True, eq=False)
class UncertaintySplit:
    """Each item's entropy in bits, split into the noise in the data and the model's own doubt."""

    items: Ints
    members: Floats
    """Shaped (members, items, classes)."""
    noise: Floats
    doubt: Floats
    scores: Floats
    """Under the chosen strategy."""


@dataclass(frozen=True, eq=False)
class Finds:
    """`places` counts, from 1, how many items had been read when each of the sought classes turned up."""

    places: Ints
    read: int


class Charts:
    def __init__(self, state: LabelState, predictor: Predictor) -> None:
        self._state = state
        self._predictor = predictor

    def pool_scores(self, item: int | None = None) -> PoolScores | None:
        if (model := self._predictor.current) is None:
            return None
        is_known = item is not None and model.knows(np.array([item]))[0]
        own = float(model.scores(np.array([item]))[0]) if is_known else None
        return PoolScores(model.strategy, model.sample_scores(), own)

    def history(self) -> History:
        ledger = self._state.ledger
        steps = list(ledger.steps.values())
        points = [
            (*ledger.totals_before[step.id], step.uncertainty, step.mistake_cost)
            for step in steps[:: 1 + len(steps) // _HISTORY_POINTS]
            if step.action in ("label", "skip", "merge")
        ]
        if (model := self._predictor.current) is not None:
            points.append((ledger.answer_count, ledger.cost, model.uncertainty, model.mistake_cost))
        answers, spent, uncertainty, mistake_cost = np.array(points, dtype=float).reshape(-1, 4).T
        return History(answers.astype(int), uncertainty, spent, mistake_cost)

    def finds(self) -> Finds:
        is_find = self._state.snapshot.answered_with(self._state.sought)
        return Finds(np.flatnonzero(is_find) + 1, len(is_find))

    def item_doubts(self, item: int) -> UncertaintySplit | None:
        model, items = self._predictor.current, np.array([item])
        return _split(model, items) if model is not None and model.knows(items)[0] else None

    def pool_doubts(self) -> Callable[[], UncertaintySplit] | None:
        """A job for any thread: the split for the queue and for a steady sample of the unlabeled items."""
        if (model := self._predictor.current) is None:
            return None
        (fair, queue), seed = model.sample(), self._state.settings.seed
        items = np.union1d(fair[best_first(fair, lottery(fair, seed), _SCATTER_ITEMS, seed)], queue)
        items = items[model.knows(items)]
        return (lambda: _split(model, items)) if len(items) else None


def _split(model: BlindModel, items: Ints) -> UncertaintySplit:
    members = model.committee(items)
    return UncertaintySplit(
        items,
        members,
        scores.noise(members, model.space),
        scores.bald(members, model.space),
        model.scores(items),
    )
