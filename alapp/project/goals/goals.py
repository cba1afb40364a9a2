"""The goal that a project works towards: it takes over the questions when it must, and says when to stop."""

from collections.abc import Callable
from dataclasses import asdict

import numpy as np

from alapp.assess.stopping import least_cost_classes
from alapp.core.arrays import Floats, Ints
from alapp.core.errors import AlappError, NotSaved
from alapp.core.goals.audits import Audit, Claim
from alapp.core.goals.definitions import Bound, Certificate, Goal, LeastCost, Outlook
from alapp.core.learning import Model
from alapp.core.text import tr
from alapp.core.values import Query
from alapp.project.audit.auditor import Auditor
from alapp.project.audit.claims import claim_of, goal_of
from alapp.project.goals import outlook
from alapp.project.goals.bound_goal import BoundGoal
from alapp.project.goals.forecaster import Forecaster
from alapp.project.goals.least_cost import LeastCostStop
from alapp.project.workspace import Workspace

_LEAST_COST = "least-cost"


class Goals:
    def __init__(self, workspace: Workspace) -> None:
        self.block_answers_left: Callable[[], int | None] = lambda: None
        """How many answers the cluster blocks still need, or `None` unless they are asking."""
        self._workspace = workspace
        self._auditor = Auditor(workspace)
        self._forecaster = Forecaster(workspace, self._auditor.audits)
        self._bound_goal = BoundGoal(workspace, self._auditor, self._forecaster)
        self._least_cost = LeastCostStop(workspace, self._forecaster)
        self._goal = stored = workspace.store.setting("goal")
        if isinstance(stored, dict):
            self._goal = Claim(stored["limit"], stored["confidence"], tuple(stored["targets"]))

    @property
    def goal(self) -> Goal | None:
        if isinstance(self._goal, Claim):
            return goal_of(self._goal, self._workspace.ledger.classes)
        return LeastCost() if self._goal == _LEAST_COST else None

    @property
    def audits(self) -> list[Audit]:
        """Every attempt, oldest first. One that is running has no result yet."""
        return list(self._auditor.audits)

    def set(self, goal: Goal | None) -> None:
        """A different goal cancels a running audit, whose risk stays spent. A certificate is kept."""
        workspace = self._workspace
        workspace.require_open()
        if goal is not None and not isinstance(goal, Goal):
            raise AlappError(
                tr("A goal is None, LeastCost(), ErrorBound(…) or MissBound(…), not {goal!r}.", goal=goal)
            )
        claim = self._claim(goal)
        if goal is not None and goal == self.goal:
            return
        self._auditor.cancel()
        self._bound_goal.timing.reset()
        chosen = _LEAST_COST if isinstance(goal, LeastCost) else claim
        workspace.store.set_setting("goal", chosen if claim is None else asdict(claim))
        self._goal = chosen
        self._forecaster.drop_survey()
        workspace.changed()

    def put_off_audit(self) -> None:
        """Cancels one that is running. The goal stays, and the model learns more before the next."""
        self._workspace.require_open()
        self._bound_goal.timing.put_off()
        self._auditor.cancel()

    def start_audit(self) -> None:
        """Begins one that is ready, without further answers first."""
        if (claim := self._claim(self.goal)) is not None:
            self._bound_goal.timing.hurry(self._bound_goal.ready_sample(claim) or 0)
            self.questions(0)

    @property
    def withdrawn(self) -> str:
        """Why the last certificate no longer stands, or an empty string."""
        return "" if (flaw := self._auditor.withdrawn) is None else flaw.sentence

    def certified(self) -> Ints | None:
        """Under a certificate: a `Certified` for each item."""
        return None if (certified := self._auditor.certified) is None else certified.coverage.certified

    def certificate(self) -> Certificate | None:
        return None if (certified := self._auditor.certified) is None else certified.certificate

    def frozen(self) -> tuple[Ints, Floats] | None:
        """Under a certificate: each item's frozen class or `NO_CLASS`, and its confidence."""
        return None if (certified := self._auditor.certified) is None else certified.labels

    def hidden(self) -> Ints:
        """The sample under audit and its exact copies."""
        asking = self._auditor.asking(self._claim(self.goal))
        return np.zeros(0, np.int64) if asking is None else self._auditor.hidden(asking)

    @property
    def decide(self) -> Callable[[Floats, Model], Ints]:
        """The rule, as it is now, that turns probabilities into classes. Any thread may call it."""
        if self.goal is None:
            return lambda probabilities, model: model.decide(probabilities)
        costs = self._workspace.pricing.mistake_costs()
        return lambda probabilities, _model: least_cost_classes(probabilities, costs)

    def after_step(self) -> None:
        try:
            self._auditor.close_if_finished()
        except NotSaved as error:
            # The answer itself is saved. Asking for the next question tries again.
            self._workspace.background.fail(error)

    def questions(self, count: int) -> list[Query] | None:
        """`None` lets the strategy ask. An empty list means that the goal is reached."""
        self.after_step()
        try:
            if (claim := self._claim(self.goal)) is not None:
                return self._bound_goal.questions(claim, count, blocks_done=self.block_answers_left() == 0)
            # Closed blocks may still hold mistakes that are worth an answer, so the model decides.
            by_model = self._goal == _LEAST_COST and not self.block_answers_left()
            return [] if by_model and self._least_cost.stop_if_due() else None
        except NotSaved as error:
            self._workspace.background.fail(error)
            return None

    def outlook(self) -> Outlook:
        return outlook.after_withdrawal(self.outlook_for(self.goal), self.withdrawn)

    def outlook_for(self, goal: Goal | None) -> Outlook:
        """How far `goal` is from here, whether or not it is the one set. It changes nothing."""
        if (claim := self._claim(goal)) is not None:
            asking = self._auditor.asking(claim) if goal == self.goal else None
            found = self._bound_goal.outlook(claim) if asking is None else outlook.for_audit(asking)
        elif not self._workspace.snapshot.askable.any():
            found = outlook.all_answered()
        elif goal is None:
            found = outlook.without_goal(self._forecaster.current)
        elif left := self.block_answers_left():
            found = outlook.for_blocks(left)
        else:
            found = outlook.for_least_cost(self._forecaster.current, stopped=self._least_cost.has_stopped)
        return outlook.within_limits(found, self._workspace)

    def rare_classes(self, max_error: float) -> list[str]:
        """The classes that look rarer than twice an error bound, and so call for a miss bound."""
        if (forecast := self._forecaster.current) is None or not forecast.can_judge:
            return []
        shares = forecast.class_shares
        # Among many even classes all are that rare, and the estimated shares scatter about the line.
        ceiling = min(2 * max_error, 0.75 / len(shares))
        return [forecast.snapshot.classes.names[each] for each in np.flatnonzero(shares < ceiling)]

    def _claim(self, goal: Goal | None) -> Claim | None:
        return claim_of(goal, self._workspace.ledger.classes) if isinstance(goal, Bound) else None
