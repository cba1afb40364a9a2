"""The numbers behind the window's charts. Nothing here shows an item that is under audit."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from alapp.acquire import scores
from alapp.acquire.draws import best_first, lottery
from alapp.acquire.strategies import STRATEGIES, Strategy, score_items
from alapp.core.arrays import Floats, Ints
from alapp.project.model.ranker import Ranked
from alapp.project.workspace import Workspace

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


class Charts:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace

    def pool_scores(self, item: int | None = None) -> PoolScores | None:
        """Random scores say nothing about the pool, so entropy stands in for them."""
        ranked = self._workspace.ranker.usable
        if ranked is None:
            return None
        ranking, name, rows = ranked.ranking, _charted_strategy(ranked), ranked.sample
        sample = (
            ranking.scores[rows]
            if name == ranked.request.strategy
            else scores.bits(ranking.probabilities[rows])
        )
        own = None
        if item is not None and self._may_show(ranked, item):
            own = float(_scores(ranked, np.array([item]))[0])
        return PoolScores(STRATEGIES[name], sample, own)

    def history(self) -> History:
        ledger = self._workspace.ledger
        steps = list(ledger.steps.values())
        points = [
            (*ledger.totals_before[step.id], step.uncertainty, step.mistake_cost)
            for step in steps[:: 1 + len(steps) // _HISTORY_POINTS]
            if step.action in ("label", "skip", "merge")
        ]
        if (ranked := self._workspace.ranker.usable) is not None:
            points.append((ledger.answer_count, ledger.cost, ranked.uncertainty, ranked.mistake_cost))
        answers, spent, uncertainty, mistake_cost = np.array(points, dtype=float).reshape(-1, 4).T
        return History(answers.astype(int), uncertainty, spent, mistake_cost)

    def item_doubts(self, item: int) -> UncertaintySplit | None:
        ranked = self._workspace.ranker.usable
        return (
            _doubts(ranked, np.array([item])) if ranked is not None and self._may_show(ranked, item) else None
        )

    def pool_doubts(self) -> Callable[[], UncertaintySplit] | None:
        """A job for any thread: the split for the queue and for a steady sample of the unlabeled items."""
        ranked = self._workspace.ranker.usable
        if ranked is None:
            return None
        ranking, seed = ranked.ranking, ranked.request.seed
        fair = ranking.scored[ranked.sample]
        items = np.union1d(fair[best_first(fair, lottery(fair, seed), _SCATTER_ITEMS, seed)], ranking.queue)
        items = np.setdiff1d(items[ranked.knows(items)], self._workspace.hidden())
        return (lambda: _doubts(ranked, items)) if len(items) else None

    def _may_show(self, ranked: Ranked, item: int) -> bool:
        return bool(ranked.knows(np.array([item]))[0]) and item not in self._workspace.hidden()


def _charted_strategy(ranked: Ranked) -> str:
    return "entropy" if ranked.request.strategy == "random" else ranked.request.strategy


def _scores(ranked: Ranked, items: Ints) -> Floats:
    assert ranked.model is not None
    return score_items(
        _charted_strategy(ranked), ranked.model, items, ranked.request, ranked.probabilities(items)
    )


def _doubts(ranked: Ranked, items: Ints) -> UncertaintySplit:
    assert ranked.model is not None
    members = ranked.model.committee(items)
    return UncertaintySplit(
        items, members, scores.noise(members), scores.bald(members), _scores(ranked, items)
    )
