"""The goal that a project works towards: it takes over the questions when it must, and says when to stop."""

from collections.abc import Callable
from dataclasses import asdict
from functools import partial

import numpy as np

from alapp.assess.planning import Plan, exact_sample
from alapp.assess.stopping import least_cost_classes
from alapp.core.arrays import Floats, Ints
from alapp.core.audits import Audit, Claim
from alapp.core.errors import AlappError, NotSaved
from alapp.core.goals import Bound, Certificate, Goal, LeastCost, Outlook
from alapp.core.learning import Model
from alapp.core.progress import Progress
from alapp.core.text import tr
from alapp.core.values import Query
from alapp.project.goals import outlook
from alapp.project.goals.auditor import Auditor
from alapp.project.goals.claims import claim_of, goal_of, target_positions
from alapp.project.goals.forecast import Forecast
from alapp.project.goals.survey import Survey, survey
from alapp.project.goals.verdict import Verdict
from alapp.project.queries import make_queries
from alapp.project.workspace import Workspace

_NO_ITEMS = np.zeros(0, np.int64)
_LEAST_COST = "least-cost"
# A larger pool, or more items that the ranking did not score, is surveyed in the background.
_SURVEYED_AT_ONCE = 50_000
_PREDICTED_AT_ONCE = 2_000


class Goals:
    def __init__(self, workspace: Workspace) -> None:
        self.block_answers_left: Callable[[], int | None] = lambda: None
        """How many answers the cluster blocks still need, or `None` unless they are asking."""
        self._workspace = workspace
        self._auditor = Auditor(workspace)
        self._surveyor = workspace.background.worker()
        self._survey: Survey | None = None
        self._forecast: Forecast | None = None
        self._stopped_at = workspace.store.setting("least_cost_stop")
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
        claim = claim_of(goal, workspace.ledger.classes) if isinstance(goal, Bound) else None
        if goal == self.goal and goal is not None:
            return
        self._auditor.cancel()
        chosen = _LEAST_COST if isinstance(goal, LeastCost) else claim
        workspace.store.set_setting("goal", chosen if claim is None else asdict(claim))
        self._goal = chosen
        self._drop_survey()
        workspace.changed()

    def certificate(self) -> Certificate | None:
        passed = self._auditor.passed
        return None if passed is None else passed.certificate

    def frozen(self) -> tuple[Ints, Floats] | None:
        """Under a certificate: each item's frozen class or `NO_CLASS`, and its confidence."""
        passed = self._auditor.passed
        return None if passed is None or passed.certificate is None else passed.labels

    def hidden(self) -> Ints:
        """The sample under audit and its exact copies."""
        asking = self._asking()
        return _NO_ITEMS if asking is None else self._auditor.hidden(asking)

    def decide(self, probabilities: Floats, model: Model) -> Ints:
        if self.goal is None:
            return model.decide(probabilities)
        return least_cost_classes(probabilities, self._workspace.pricing.mistake_costs())

    def after_step(self) -> None:
        try:
            self._close_finished_audit()
        except NotSaved as error:
            # The answer itself is saved. The next question tries again.
            self._workspace.background.fail(error)

    def questions(self, count: int) -> list[Query] | None:
        """`None` lets the strategy ask. An empty list means that the goal is reached."""
        try:
            self._close_finished_audit()
            if self._goal == _LEAST_COST:
                return [] if self._stop_if_cheapest() else None
            return None if (claim := self._claim()) is None else self._towards_bound(claim, count)
        except NotSaved as error:
            self._workspace.background.fail(error)
            return None

    def outlook(self) -> Outlook:
        return self.outlook_for(self.goal)

    def outlook_for(self, goal: Goal | None) -> Outlook:
        """How far `goal` is from here, whether or not it is the one set. It changes nothing."""
        workspace, forecast = self._workspace, self._current_forecast()
        if isinstance(goal, Bound):
            claim = claim_of(goal, workspace.ledger.classes)
            found = self._outlook_for_bound(goal, claim, forecast)
        elif goal is None:
            found = outlook.without_goal(forecast)
        elif (left := self.block_answers_left()) is not None:
            found = outlook.for_blocks(left)
        else:
            found = outlook.for_least_cost(forecast, stopped=self._has_stopped())
        return outlook.within_limits(found, workspace)

    def _outlook_for_bound(self, goal: Bound, claim: Claim, forecast: Forecast | None) -> Outlook:
        if goal == self.goal and (asking := self._asking()) is not None:
            return outlook.for_audit(asking)
        plan = self._plan(claim, forecast)
        proof = self._proof_of(claim)
        if proof is not None and self._can_ask_outside(proof, plan):
            return outlook.for_certificate(proof, len(self._outside_items(proof)))
        return outlook.for_plan(goal, plan, forecast, self._auditor.audits)

    def _towards_bound(self, claim: Claim, count: int) -> list[Query] | None:
        ask = partial(make_queries, self._workspace)
        if self._asking() is None and self._proof_of(claim, whole=True) is None:
            self._start_audit_if_ready(claim)
        if (asking := self._asking()) is not None:
            return ask(asking.unasked[:count], tr("Drawn at random, to check the machine's labels"))
        if self._proof_of(claim, whole=True) is not None:
            return []
        forecast = self._current_forecast()
        plan = self._plan(claim, forecast)
        if (proof := self._proof_of(claim)) is not None and self._can_ask_outside(proof, plan):
            return ask(self._outside_items(proof)[:count], tr("The audit did not cover this item"))
        if forecast is not None and claim.targets and plan is not None:
            items, chances, _ = forecast.suspects(claim)
            if len(items) >= min(count, forecast.items):
                reason = tr("Among the likeliest to be in a class that must not be missed")
                return ask(items[:count], reason, chances[:count])
        if self.block_answers_left() == 0:
            items = forecast.queue if forecast and len(forecast.queue) else _open_items(self._workspace)
            return ask(items[:count], tr("The blocks are done, but the goal needs more answers"))
        return None

    def _start_audit_if_ready(self, claim: Claim) -> None:
        workspace = self._workspace
        if workspace.store.read_only:
            return
        if not workspace.snapshot.askable.any():
            if outlook.everything_answered(workspace, claim):
                self._start(claim, Survey.empty(len(workspace.snapshot.answered)), 0)
            return
        forecast = self._current_forecast()
        if forecast is None or forecast.ranked.snapshot.step_id < self._last_closed_step():
            return
        plan, counts = self._plan(claim, forecast), forecast.tally(claim)
        proof = self._proof_of(claim)
        ready = plan is not None and not plan.before and not (proof and self._can_ask_outside(proof, plan))
        # In a large pool, only a survey finds every item to confirm.
        surveyed = self._surveyed(forecast, claim, inline=ready) if ready or claim.targets else None
        if ready and plan is not None and surveyed is not None:
            size = exact_sample(plan, counts, claim.limit, self._auditor.next_risk(claim))
            # Half an audit proves nothing, and random answers teach less than chosen ones.
            if size <= outlook.answers_affordable(workspace):
                self._start(claim, surveyed, size)

    def _start(self, claim: Claim, surveyed: Survey, size: int) -> None:
        self._auditor.start(claim, surveyed, size)
        self._drop_survey()
        self._auditor.close_if_finished()
        self._workspace.changed()

    def _close_finished_audit(self) -> None:
        if not self._workspace.store.read_only and self._auditor.close_if_finished():
            self._workspace.changed()

    def _surveyed(self, forecast: Forecast, claim: Claim, *, inline: bool) -> Survey | None:
        """Labels for every open item, or `None` while they are on their way."""
        if not forecast.knows_every_item:
            return None
        ranked, items = forecast.ranked, _open_items(self._workspace)
        job = partial(survey, ranked, items, target_positions(claim, forecast.snapshot.classes))
        if len(items) <= min(_SURVEYED_AT_ONCE, len(ranked.ranking.scored) + _PREDICTED_AT_ONCE):
            return job(Progress()) if inline else None
        known = self._survey
        if known is not None and known.serves(ranked, items):
            return known
        if not self._surveyor.busy:
            self._surveyor.submit(job, partial(self._take_survey, claim))
        return None

    def _take_survey(self, claim: Claim, surveyed: Survey) -> None:
        if claim == self._claim():
            self._survey, self._forecast = surveyed, None

    def _drop_survey(self) -> None:
        self._surveyor.cancel()
        self._survey = None

    def _claim(self) -> Claim | None:
        """The goal, if it is a bound, with today's class ids."""
        goal = self.goal
        return claim_of(goal, self._workspace.ledger.classes) if isinstance(goal, Bound) else None

    def _asking(self) -> Verdict | None:
        """The running audit, or the one that proved the goal if some of its answers have been taken back."""
        if (running := self._auditor.running) is not None:
            return running
        passed, claim = self._auditor.passed, self._claim()
        if passed is None or claim is None or passed.audit is not self._auditor.audits[-1]:
            return None
        return passed if passed.speaks_for(claim) and len(passed.unasked) else None

    def _proof_of(self, claim: Claim, *, whole: bool = False) -> Verdict | None:
        passed = self._auditor.passed
        if passed is None or not passed.speaks_for(claim) or passed.certificate is None:
            return None
        return passed if passed.bound <= claim.limit and not (whole and len(passed.outside)) else None

    def _outside_items(self, proof: Verdict) -> Ints:
        return np.unique(self._workspace.pool.copy_of[proof.outside])

    def _can_ask_outside(self, proof: Verdict, plan: Plan | None) -> bool:
        """Answering a few uncovered items is cheaper than a new audit."""
        return plan is None or len(proof.outside) <= plan.answers

    def _plan(self, claim: Claim, forecast: Forecast | None) -> Plan | None:
        if forecast is None or not forecast.tally(claim).has_evidence:
            return None
        counts = forecast.tally(claim)
        if not claim.targets and counts.share(counts.machine) <= claim.limit:
            return Plan(0, 0, 0)
        return forecast.plan(claim, self._auditor.next_risk(claim)) if forecast.can_judge else None

    def _last_closed_step(self) -> int:
        return max((audit.closed_step for audit in self._auditor.audits if audit.attempt), default=0)

    def _current_forecast(self) -> Forecast | None:
        workspace, known = self._workspace, self._forecast
        if (ranked := workspace.ranker.usable) is None:
            return None
        if known is None or known.ranked is not ranked or known.snapshot is not workspace.snapshot:
            leads = _NO_ITEMS if self._survey is None else self._survey.most_doubtful
            self._forecast = Forecast(workspace, ranked, self._auditor.audits, leads)
        return self._forecast

    def _stop_if_cheapest(self) -> bool:
        """The stop is stored, so that a ranking that arrives late, or a restart, does not take it back."""
        workspace = self._workspace
        if self.block_answers_left() is not None:
            return False
        if self._has_stopped():
            return True
        forecast = self._current_forecast()
        if forecast is None or not forecast.stops:
            return False
        if not workspace.store.read_only:
            stopped_at = [next(reversed(workspace.ledger.steps), 0), self._circumstances()]
            workspace.store.set_setting("least_cost_stop", stopped_at)
            self._stopped_at = stopped_at
        return True

    def _has_stopped(self) -> bool:
        if self._stopped_at is None:
            return False
        step, circumstances = self._stopped_at
        return step in self._workspace.ledger.steps and circumstances == self._circumstances()

    def _circumstances(self) -> str:
        workspace = self._workspace
        costs = workspace.pricing.costs
        return repr(
            (len(workspace.pool), workspace.ledger.classes.ids, costs.label, costs.mistake, costs.mistakes)
        )


def _open_items(workspace: Workspace) -> Ints:
    return np.flatnonzero(workspace.snapshot.askable)
