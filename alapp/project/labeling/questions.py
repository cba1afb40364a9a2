"""What to ask next, from whichever way of asking has its turn."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any, Protocol

import numpy as np

from alapp.acquire import reasons
from alapp.acquire.draws import best_first, lottery
from alapp.acquire.strategies import STRATEGIES
from alapp.core.arrays import Floats, Ints, Mask
from alapp.core.errors import AlappError
from alapp.core.text import tr
from alapp.core.values import Query
from alapp.project.labeling.queries import Reason, joined, make_queries
from alapp.project.state.ledger import State
from alapp.project.workspace import Workspace

_OFFERS_REMEMBERED = 20_000
_FIRST_DRAW = 4_096


class QuestionSource(Protocol):
    def questions(self, count: int) -> list[Query] | None:
        """`None` passes the turn to the next source; an empty list means that there is nothing to ask."""


class Questions:
    def __init__(self, workspace: Workspace, sources: Sequence[QuestionSource]) -> None:
        self._workspace = workspace
        self._sources = sources
        self._offers: dict[int, dict[str, Any]] = {}
        self._brought_back: list[int] = []

    def next(self, count: int) -> list[Query]:
        if not isinstance(count, int | np.integer) or count < 0:
            raise AlappError(
                tr("Ask for a whole number of items, zero or more, not {count}.", count=repr(count))
            )
        chosen = self._from_sources(count)
        return self.offer(joined(self._owed(count), self.ranked(count) if chosen is None else chosen, count))

    def reserved(self, count: int) -> list[Query] | None:
        """As `next`, or `None` when only the ranking has a say, so a view may choose for itself."""
        owed, chosen = self._owed(count), self._from_sources(count)
        return None if chosen is None and not owed else self.offer(joined(owed, chosen or [], count))

    def offer(self, queries: list[Query]) -> list[Query]:
        """Cut the queries to the budget, and remember how each was asked."""
        queries = queries[: self._workspace.pricing.affordable([query.item for query in queries])]
        self._remember(queries)
        return queries

    def how_asked(self, item: int) -> dict[str, Any]:
        """The event fields that describe the offer of this item. Empty for one that the user picked."""
        return self._offers.get(item, {})

    def forget(self, items: list[int]) -> None:
        for item in items:
            self._offers.pop(item, None)

    def bring_back(self, items: list[int]) -> None:
        """The ranking in hand lacks an item whose answer was undone, so it leads until the next one."""
        self._brought_back = items

    def set_strategy(self, name: str, options: dict[str, Any]) -> None:
        check_strategy(name)
        self._workspace.set_settings(
            replace(self._workspace.settings, strategy=name, strategy_options=options)
        )

    def _owed(self, count: int) -> list[Query]:
        """Questions that only a person can settle, whatever the strategy."""
        snapshot = self._workspace.snapshot
        shared = np.array(self._workspace.settings.ask_first, dtype=np.int64)
        flags = self._workspace.ledger.remarks("flag")
        changed = np.array([item for item, flag in flags.items() if flag.class_id is not None], np.int64)
        queries: list[Query] = []
        for items, reason in (
            (snapshot.in_state(State.CONFLICT), tr("People gave this item different answers")),
            (snapshot.in_state(State.ASK_AGAIN), tr("Its class was split, so it needs a new answer")),
            (changed[snapshot.askable[changed]], tr("It has changed since it was answered")),
            (shared[snapshot.askable[shared]], tr("A colleague answers this one too, to measure agreement")),
        ):
            if len(items):
                queries = joined(queries, make_queries(self._workspace, items[:count], reason), count)
        return queries

    def _from_sources(self, count: int) -> list[Query] | None:
        for source in self._sources:
            if (queries := source.questions(count)) is not None:
                return queries
        return None

    def ranked(self, count: int) -> list[Query]:
        workspace = self._workspace
        askable, seed, latest = workspace.snapshot.askable, workspace.settings.seed, workspace.ranker.latest
        strategy = workspace.settings.strategy if latest is None else latest.request.strategy
        chosen: dict[int, tuple[float, Reason]] = {}

        def take(items: Ints, scores: Floats, codes: Sequence[str]) -> None:
            for item, score, code in zip(items.tolist(), scores.tolist(), codes, strict=True):
                if len(chosen) < count and askable[item]:
                    chosen.setdefault(item, (score, partial(reasons.explain, code, strategy)))

        def take_best(items: Ints, scores: Floats, code: str) -> None:
            best = best_first(items, scores, count + len(chosen), seed)
            take(items[best], scores[best], [code] * len(best))

        if workspace.ranker.is_current:
            self._brought_back = []
        for item in self._brought_back[:count]:
            if askable[item]:
                chosen[item] = (0.0, tr("Back, because you undid its answer"))
        earlier = workspace.ranker.earlier_queue
        for item in earlier[askable[earlier]][: count - len(chosen)].tolist():
            chosen.setdefault(item, (0.0, tr("Next in line when the project was last open")))
        if latest is not None:
            ranking = latest.ranking
            take(ranking.queue, ranking.queue_scores, ranking.queue_reasons)
            if len(chosen) < count and strategy != "random":
                still_open = askable[ranking.scored]
                take_best(ranking.scored[still_open], ranking.scores[still_open], reasons.SCORED)
        if len(chosen) < count:
            rest = _lucky_ones(askable, count + len(chosen), seed)
            take_best(rest, lottery(rest, seed), reasons.RANDOM)
        scores = np.array([score for score, _ in chosen.values()])
        return make_queries(
            workspace, np.array(list(chosen), np.int64), [why for _, why in chosen.values()], scores
        )

    def _remember(self, queries: list[Query]) -> None:
        """Recorded as it is offered, since the ranking may move on before the answer comes."""
        if len(self._offers) > _OFFERS_REMEMBERED:
            self._offers.clear()
        workspace = self._workspace
        ranked = workspace.ranker.latest
        for query in queries:
            offer: dict[str, Any] = {"strategy": workspace.settings.strategy, "score": query.score}
            if query.probabilities and ranked is not None:
                name = max(query.probabilities, key=query.probabilities.__getitem__)
                offer["predicted_class"] = workspace.ledger.classes.require(name).id
                offer["confidence"] = query.probabilities[name]
                offer["model_revision"] = ranked.snapshot.step_id
            self._offers[query.item] = offer


def _lucky_ones(askable: Mask, count: int, seed: int) -> Ints:
    """Askable items that include the `count` first in the lottery, without a new draw for every question."""
    drawn = _FIRST_DRAW
    while True:
        winners = _winners(len(askable), drawn, seed)
        winners = winners[askable[winners]]
        if len(winners) >= count or drawn >= len(askable):
            return winners
        drawn *= 16


@lru_cache(maxsize=4)
def _winners(size: int, count: int, seed: int) -> Ints:
    items = np.arange(size)
    return best_first(items, lottery(items, seed), count, seed)


def check_strategy(name: str) -> None:
    if not isinstance(name, str) or name not in STRATEGIES:
        raise AlappError(
            tr(
                "There is no strategy named {name}. Use one of: {names}.",
                name=repr(name),
                names=", ".join(STRATEGIES),
            )
        )
