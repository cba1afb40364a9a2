"""Works towards a bound: train, confirm, audit when it is likely to pass, and go on if it does not."""

from functools import partial

import numpy as np

from alapp.assess.planning import Plan, exact_sample
from alapp.core.arrays import Ints
from alapp.core.audits import Claim
from alapp.core.goals import Outlook
from alapp.core.text import tr
from alapp.core.values import Query
from alapp.project.goals import outlook
from alapp.project.goals.auditor import Auditor
from alapp.project.goals.claims import target_positions
from alapp.project.goals.forecast import Forecast
from alapp.project.goals.forecaster import Forecaster
from alapp.project.goals.survey import Survey
from alapp.project.goals.verdict import Verdict, tally
from alapp.project.queries import make_queries
from alapp.project.workspace import Workspace


class Prover:
    def __init__(self, workspace: Workspace, auditor: Auditor, forecaster: Forecaster) -> None:
        self._workspace = workspace
        self._auditor = auditor
        self._forecaster = forecaster

    def questions(self, claim: Claim, count: int, *, blocks_done: bool) -> list[Query] | None:
        workspace = self._workspace
        ask = partial(make_queries, workspace)
        if not (self._auditor.asking(claim) or self._proof(claim) or workspace.store.read_only):
            self._start_audit_if_ready(claim)
        if (asking := self._auditor.asking(claim)) is not None:
            return ask(asking.unasked[:count], tr("Drawn at random, to check the machine's labels"))
        if (proof := self._proof(claim)) is not None:
            return ask(self._uncovered(proof)[:count], tr("The audit did not cover this item"))
        forecast = self._forecaster.current
        if forecast is not None and (blocks_done or self._takes_over(claim, forecast)):
            items, chances, _ = forecast.suspects(claim)
            to_confirm = tr("Among the likeliest to be in a class that must not be missed")
            doubtful = tr("Among the likeliest to be labeled wrongly, so it comes before the audit")
            if len(items):
                return ask(items[:count], to_confirm if claim.targets else doubtful, chances[:count])
        if blocks_done:
            reason = tr("The blocks are done, but the goal needs more answers")
            return ask(np.flatnonzero(workspace.snapshot.askable)[:count], reason)
        return None

    def outlook(self, claim: Claim) -> Outlook:
        if (proof := self._proof(claim)) is not None:
            return outlook.for_certificate(proof, len(self._uncovered(proof)))
        return outlook.for_plan(claim, self._plan(claim), self._forecaster.current, self._auditor.audits)

    def _takes_over(self, claim: Claim, forecast: Forecast) -> bool:
        """The plan counts on the doubtful items being answered, which not every strategy would ever ask."""
        if not claim.targets and self._workspace.settings.strategy == "auto":
            return False
        plan = self._plan(claim)
        return plan is not None and (bool(claim.targets) or plan.before <= forecast.learned)

    def _proof(self, claim: Claim) -> Verdict | None:
        """What proves this claim, unless it leaves out so many items that a new audit is quicker."""
        passed = self._auditor.certified
        if passed is None or not passed.speaks_for(claim) or passed.bound > claim.limit:
            return None
        plan = self._plan(claim) if len(passed.outside) else None
        return passed if plan is None or len(self._uncovered(passed)) <= plan.answers else None

    def _uncovered(self, proof: Verdict) -> Ints:
        return np.unique(self._workspace.pool.copy_of[proof.outside])

    def _plan(self, claim: Claim) -> Plan | None:
        forecast = self._forecaster.current
        return None if forecast is None else forecast.plan(claim, self._auditor.next_risk(claim))

    def _start_audit_if_ready(self, claim: Claim) -> None:
        snapshot, forecast = self._workspace.snapshot, self._forecaster.current
        targets = target_positions(claim, snapshot.classes)
        if not snapshot.askable.any():
            if tally(snapshot, 0, targets).has_evidence:
                self._start(claim, Survey.empty(len(snapshot.answered)), 0)
            return
        # A model that has not learned from the last audit would fail in the same way.
        if forecast is None or forecast.ranked.snapshot.step_id < self._auditor.last_result_step:
            return
        if self._forecaster.is_surveying or (plan := self._plan(claim)) is None:
            return
        if plan.before:
            if targets and self._forecaster.needs_background(forecast):
                # In a large pool, only a survey finds every item to confirm.
                self._forecaster.surveyed(forecast, targets)
            return
        size = exact_sample(plan, forecast.tally(claim), claim.limit, self._auditor.next_risk(claim))
        # Half an audit proves nothing, and random answers teach less than chosen ones.
        affordable = size <= self._workspace.pricing.answers_affordable()
        if affordable and (surveyed := self._forecaster.surveyed(forecast, targets)) is not None:
            self._start(claim, surveyed, size)

    def _start(self, claim: Claim, surveyed: Survey, size: int) -> None:
        self._auditor.start(claim, surveyed, size)
        self._forecaster.drop_survey()
