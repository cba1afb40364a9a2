"""The goals that end on an estimate: least cost, and finding all."""

from collections.abc import Callable

import numpy as np

from alapp.assess.recall import answers_until_quiet, fewest_rejects
from alapp.core.arrays import Ints
from alapp.core.goals.definitions import FindAll, Outlook
from alapp.core.text import tr
from alapp.core.values import Query
from alapp.project.audit.coverage import skipped_once
from alapp.project.goals import outlook
from alapp.project.goals.forecaster import Forecaster
from alapp.project.labeling.queries import Queries
from alapp.project.state.label_state import LabelState
from alapp.project.state.ledger import State


class StoredStop:
    """It is stored, so that a ranking that arrives late, or a restart, does not take it back.

    It lapses when the answer that led to it is undone, or its terms change.
    """

    def __init__(self, state: LabelState, name: str, terms: Callable[[int], object]) -> None:
        """`terms` takes the last step before the stop."""
        self._state = state
        self._name = name
        self._terms = terms
        self._stop = state.setting(name)

    @property
    def stands(self) -> bool:
        if self._stop is None or self._stop["step"] not in self._state.log.steps:
            return False
        return bool(self._stop["terms"] == repr(self._terms(self._stop["step"])))

    def keep(self) -> None:
        if not self._state.read_only and not self.stands:
            step = next(reversed(self._state.ledger.steps), 0)
            stop = {"step": step, "terms": repr(self._terms(step))}
            self._state.set_setting(self._name, stop)
            self._stop = stop


class LeastCostStop:
    """Stops the questions once another label is not expected to pay for itself."""

    def __init__(self, state: LabelState, forecaster: Forecaster) -> None:
        self._state = state
        self._forecaster = forecaster
        self._stop = StoredStop(state, "least_cost_stop", self._terms)

    @property
    def has_stopped(self) -> bool:
        return self._stop.stands

    def stop_if_due(self) -> bool:
        if self.has_stopped:
            return True
        if (forecast := self._forecaster.current) is None or not forecast.stops:
            return False
        self._stop.keep()
        return True

    def _terms(self, _step: int) -> object:
        state, costs = self._state, self._state.pricing.costs
        return len(state.pool), state.classes.ids, costs.label, costs.mistake, costs.mistakes


class FindAllStop:
    """Stops the questions once few enough of the sought items are thought to be left."""

    def __init__(self, state: LabelState, forecaster: Forecaster, queries: Queries) -> None:
        self._state = state
        self._forecaster = forecaster
        self._queries = queries
        self._stop = StoredStop(state, "find_all_stop", self._terms)

    def questions(self, goal: FindAll, count: int) -> list[Query] | None:
        state = self._state
        if state.snapshot.askable.any():
            if self._answers_left(goal) != 0:
                return None
            self._stop.keep()
        reason = tr("It was skipped, or answered before every class was on offer. Look again before the end")
        return self._queries.make(self._loose_ends(goal)[:count], reason)

    def outlook(self, goal: FindAll) -> Outlook:
        snapshot, found = self._state.snapshot, self._found(goal)
        if (left := self._answers_left(goal)) is None:
            return outlook.before_estimate(found)
        if left := left + len(self._loose_ends(goal)):
            return outlook.while_finding(found, left, int(np.count_nonzero(snapshot.askable)))
        return outlook.for_estimated_recall(goal, found, len(snapshot.in_state(State.SKIPPED)))

    def _answers_left(self, goal: FindAll) -> int | None:
        if goal == self._state.goal and self._stop.stands:
            return 0
        forecast = self._forecaster.current
        search = self._forecaster.search(self._state.classes.positions_of(goal.classes))
        if forecast is None or search is None:
            return None
        read = len(forecast.snapshot.answered)
        owed = fewest_rejects(read + forecast.items, goal.recall) - search.rejects
        quiet = answers_until_quiet(
            self._state.snapshot.answered_with(goal.classes), read + forecast.items, goal.recall
        )
        left = max(search.answers_to_leave(1 - goal.recall), owed, quiet)
        return left if left or forecast.knows_every_item else None

    def _loose_ends(self, goal: FindAll) -> Ints:
        """Items that may be finds, and that the estimate for the unread ones does not cover."""
        snapshot = self._state.snapshot
        incomplete = snapshot.incomplete(list(snapshot.classes.positions_of(goal.classes)))
        return np.asarray(np.r_[incomplete, skipped_once(snapshot, self._state.ledger)])

    def _found(self, goal: FindAll) -> int:
        return int(np.count_nonzero(self._state.snapshot.answered_with(goal.classes)))

    def _terms(self, step: int) -> object:
        state, goal = self._state, self._state.goal
        assert isinstance(goal, FindAll)
        snapshot, ids = state.snapshot, state.classes.ids_named(goal.classes)
        earlier = int(np.count_nonzero(snapshot.decided_at[snapshot.answered] <= step))
        return len(state.pool), ids, goal.recall, self._found(goal), earlier
