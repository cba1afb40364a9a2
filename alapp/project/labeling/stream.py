"""Stream mode: each item is asked or passed as it arrives, and the asked ones wait for the user."""

from dataclasses import replace
from numbers import Real

import numpy as np

from alapp.acquire.stream import WINDOW, Gate
from alapp.core.arrays import Ints, Mask
from alapp.core.errors import AlappError, NotSaved
from alapp.core.stream import Decision, StreamSettings, StreamStatus
from alapp.core.text import tr
from alapp.core.values import FIRST_LABEL_SET, Query
from alapp.jobs.background import Background
from alapp.project.data.watcher import Watcher
from alapp.project.labeling.queries import Queries
from alapp.project.model.ranker import Ranker
from alapp.project.state.label_state import LabelState
from alapp.store.store import Store
from alapp.store.stream import StreamRecord

_SCORED_AT_ONCE = 50
# Keeps the window responsive when thousands of items arrive together.
_DECIDED_AT_ONCE = 300


class Stream:
    """A decision is on disk before it is shown, so a restart resumes with the same questions waiting."""

    def __init__(
        self,
        store: Store,
        state: LabelState,
        ranker: Ranker,
        queries: Queries,
        watcher: Watcher,
        background: Background,
    ) -> None:
        self._state = state
        self._ranker = ranker
        self._queries = queries
        self._watcher = watcher
        self._background = background
        self._record = StreamRecord(store)
        self._is_first = state.name == FIRST_LABEL_SET
        self.settings = self._record.settings() if self._is_first else None
        self._seen = np.zeros(len(state.pool), bool)
        self._seen[self._record.seen()] = True
        self._asked = self._record.asked()
        self._watch()

    def set(self, share: float | None, *, with_backlog: bool = True) -> None:
        """`None` ends the stream. Its unanswered questions go back to the pool."""
        if share is not None and (
            isinstance(share, bool) or not isinstance(share, Real) or not 0 < share <= 1
        ):
            raise AlappError(
                tr(
                    "The share to ask must be above 0 and at most 1, such as 0.1, not {share}.",
                    share=repr(share),
                )
            )
        if not self._is_first:
            raise AlappError(tr("A stream follows the first label set. Switch to that one first."))
        settings = None
        if share is not None:
            running = self.settings or StreamSettings(share, len(self._state.pool), with_backlog)
            settings = replace(running, share=float(share), with_backlog=with_backlog)
        self._record.save_settings(settings)
        self.settings = settings
        if settings is None:
            self._seen[:], self._asked = False, []
        self._watch()

    def questions(self, count: int) -> list[Query] | None:
        if self.settings is None:
            return None
        self._decide_arrivals()
        if self.settings.with_backlog and (short := count - len(self._waiting())) > 0:
            order, backlog = self._state.pool.order, self._decidable()
            backlog[self.settings.first_arrival :] = False
            self._decide(order[backlog[order]], enough=short, at_least_one=short == count)
        waiting = self._waiting()[:count]
        items = np.array([decision.item for decision in waiting], np.int64)
        scores = np.array([decision.score or 0.0 for decision in waiting])
        return self._queries.make(items, [_reason(decision) for decision in waiting], scores)

    def poll(self) -> None:
        """Decide on whatever has arrived, however far behind the user is."""
        try:
            self._decide_arrivals()
        except NotSaved as error:
            self._background.fail(error)

    def look_now(self) -> None:
        """Take in what the source holds at this moment, rather than at the watcher's next look."""
        self._watcher.look_now()

    def status(self) -> StreamStatus:
        first = 0 if self.settings is None or self.settings.with_backlog else self.settings.first_arrival
        to_come = int(np.count_nonzero(self._undecided()[first:]))
        return StreamStatus(
            int(np.count_nonzero(self._seen)),
            len(self._asked),
            len(self._waiting()),
            to_come,
            self._watcher.problem,
        )

    def decisions(self, count: int) -> list[Decision]:
        """The latest, oldest first."""
        return self._record.latest(count)

    def _watch(self) -> None:
        if self.settings is None or self._state.read_only:
            self._watcher.stop()
        else:
            self._watcher.start()

    def _waiting(self) -> list[Decision]:
        askable = self._state.snapshot.askable
        return [decision for decision in self._asked if askable[decision.item]]

    def _undecided(self) -> Mask:
        askable = self._state.snapshot.askable
        if len(self._seen) < len(askable):
            self._seen = np.pad(self._seen, (0, len(askable) - len(self._seen)))
        return np.asarray(askable & ~self._seen)

    def _decide_arrivals(self) -> None:
        if self.settings is not None:
            first = self.settings.first_arrival
            has_grown = first < len(self._state.pool)
            if has_grown and self._decide(first + np.flatnonzero(self._decidable()[first:])):
                # Has the owner poll again, which shows these and goes on with any that are left.
                self._background.post(lambda: None)

    def _decide(self, items: Ints, *, enough: int | None = None, at_least_one: bool = False) -> bool:
        """Go through `items` until `enough` are asked. Returns whether any was decided."""
        state = self._state
        if self.settings is None or state.read_only or not len(items):
            return False
        gate = Gate(self.settings.share, state.settings.seed, self._record.latest(WINDOW))
        decisions: list[Decision] = []
        asked: list[Decision] = []
        for start in range(0, len(items), _SCORED_AT_ONCE):
            if len(asked) == enough or (
                self._background.live and start >= _DECIDED_AT_ONCE and (asked or not at_least_one)
            ):
                break
            chunk = items[start : start + _SCORED_AT_ONCE]
            for item, score in zip(chunk.tolist(), self._scores(chunk), strict=True):
                if len(asked) != enough:
                    decisions.append(gate.decide(item, score))
                    asked += decisions[-1:] * decisions[-1].asked
        self._record.add(decisions)
        self._seen[[decision.item for decision in decisions]] = True
        self._asked += asked
        return True

    def _decidable(self) -> Mask:
        """Where there is a model, or one is about to load, an item waits for its features."""
        ranked, snapshot, items = self._ranker.latest, self._state.snapshot, self._undecided()
        if ranked is None:
            items &= not snapshot.can_learn
        elif ranked.model is not None:
            items &= np.pad(ranked.features.ready, (0, len(items) - len(ranked.features.ready)))
        return items

    def _scores(self, items: Ints) -> list[float] | list[None]:
        ranked = self._ranker.latest
        if ranked is None or ranked.model is None:
            return [None] * len(items)
        scores: list[float] = ranked.scores(ranked.request.strategy, items).tolist()
        return scores


def _reason(decision: Decision) -> str:
    if decision.threshold is None:
        return tr("Picked from the stream by chance, until there is a model to judge by")
    if decision.by_chance:
        return tr("Picked from the stream by chance, to catch changes in the data")
    return tr("Among the most useful of the stream's recent items")
