"""Works towards a bound: train, confirm, audit when it is likely to pass, and go on if it does not."""

from dataclasses import dataclass, replace

import numpy as np

from alapp.assess.audit import RowCounts
from alapp.assess.bounds import risk_of_attempt
from alapp.assess.planning import AuditPlan, exact_sample, least_sample
from alapp.core.arrays import Ints
from alapp.core.goals.audits import Claim
from alapp.core.goals.definitions import Bound, ErrorBound, Outlook
from alapp.core.text import tr
from alapp.core.values import Query
from alapp.project.audit.auditor import Auditor
from alapp.project.audit.coverage import count_rows_for_new_audit, skipped_once
from alapp.project.audit.pool_predictions import PoolPredictions
from alapp.project.audit.status import AuditStatus
from alapp.project.audit.withdrawal import Withdrawal
from alapp.project.goals import outlook
from alapp.project.goals.forecaster import Forecaster
from alapp.project.goals.planner import Planner
from alapp.project.goals.timing import AuditTiming
from alapp.project.goals.unusual_first import UnusualFirst
from alapp.project.labeling.queries import Queries
from alapp.project.state.claims import target_positions
from alapp.project.state.label_state import LabelState

_MENDABLE = (None, Withdrawal.IMPORTED, Withdrawal.MAY_BE_MISSES, Withdrawal.COPIES)


@dataclass(eq=False)
class BoundGoal:
    _state: LabelState
    _auditor: Auditor
    _forecaster: Forecaster
    _queries: Queries
    _timing: AuditTiming
    _unusual: UnusualFirst

    def questions(self, claim: Claim, count: int, *, blocks_done: bool) -> list[Query] | None:
        state = self._state
        if len(incomplete := self.incomplete(claim)):
            return self._queries.make(
                incomplete[:count], tr("It was answered before every class was on offer")
            )
        if not (self._auditor.asking or self._passed_audit(claim) or state.read_only):
            self._start_audit_if_ready(claim)
        if (asking := self._auditor.asking) is not None:
            return self._queries.make(asking.unasked[:count], tr("Drawn at random, to check the labels"))
        if (passed := self._passed_audit(claim)) is not None:
            uncovered = self._uncovered(passed, claim)[:count]
            return self._queries.make(uncovered, tr("The audit did not cover this item"))
        queries = self._before_audit(claim, count, blocks_done)
        if queries is None and claim.batch is not None:
            # Cluster blocks and the stream know nothing of batches.
            queries = self._queries.ranked(count)
        return None if queries is None else self._unusual.before(queries, count)

    def outlook(self, claim: Claim) -> Outlook:
        if (passed := self._passed_audit(claim)) is not None:
            return outlook.for_certificate(passed, len(self._uncovered(passed, claim)))
        snapshot = self._state.snapshot_of(claim.batch)
        if self._timing.answers_left > 0 and (size := self.ready_sample(claim)):
            return outlook.for_ready_audit(size, self._timing.answers_left)
        left = len(snapshot.to_check) + len(self._skips_to_ask(claim))
        if (plan := self._plan(claim)) is not None and plan.sample:
            plan = replace(plan, before=max(plan.before, self._timing.answers_left))
        if snapshot.askable.any() or (left and plan is not None):
            attempts = self._auditor.audits_of(claim.batch)
            found = outlook.for_plan(claim, plan, self._planner(claim), attempts, left)
            if claim.batch is not None and (counts := self._count_rows(claim)).has_evidence:
                least = least_sample(counts, claim, self._auditor.next_risk(claim))
                found = outlook.with_least_audit(found, least, counts)
        else:
            found = outlook.about(left) if left else outlook.all_answered(snapshot)
        return (
            outlook.with_possible_misses(found, self._count_rows(claim).assumed_wrong)
            if claim.targets
            else found
        )

    def incomplete(self, claim: Claim) -> Ints:
        snapshot = self._state.snapshot_of(claim.batch)
        return snapshot.incomplete(target_positions(claim, snapshot.classes))

    def ready_sample(self, claim: Claim) -> int | None:
        """The size of the audit that the plan would start now, if any."""
        forecast, plan = self._forecaster.of(claim.batch), self._plan(claim)
        if forecast is None or plan is None or plan.before or not forecast.knows_every_item:
            return None
        # A model that has not learned from the last audit would fail in the same way.
        if forecast.ranked.snapshot.step_id < self._auditor.last_result_step or len(
            self._skips_to_ask(claim)
        ):
            return None
        if claim.batch == self._state.batch and len(self._unusual.items):
            return None
        counts, risk = self._count_rows(claim), self._auditor.next_risk(claim)
        size = exact_sample(plan, counts, claim.limit, risk, of_batch=claim.batch is not None)
        # Half an audit proves nothing, and random answers teach less than chosen ones.
        return size if size <= self._state.pricing.answers_affordable() else None

    def _before_audit(self, claim: Claim, count: int, blocks_done: bool) -> list[Query] | None:
        snapshot, planner, plan = (
            self._state.snapshot_of(claim.batch),
            self._planner(claim),
            self._plan(claim),
        )
        ask, any_open = self._queries.make, bool(snapshot.askable.any())
        imported = tr("No person has checked its label")
        skips = self._skips_to_ask(claim)
        if len(skips) and (not (any_open or len(snapshot.to_check)) or (plan and not plan.before)):
            return ask(skips[:count], tr("You skipped this one. If you skip it again, it counts as a miss"))
        if planner is not None and plan is not None and plan.imported_finds:
            return ask(planner.imported.finds[: min(count, plan.imported_finds)], imported)
        if planner is not None and (blocks_done or not any_open or self._takes_over(claim, planner)):
            items, chances, _ = planner.suspects
            to_confirm = tr("Among the likeliest to be in a class that must not be missed")
            doubtful = tr("Among the likeliest to be labeled wrongly, so it comes before the audit")
            if len(items):
                return ask(items[:count], to_confirm if claim.targets else doubtful, chances[:count])
        if not any_open:
            return ask(snapshot.to_check[:count], imported)
        if blocks_done:
            reason = tr("The blocks are done, but the goal needs more answers")
            return ask(np.flatnonzero(snapshot.askable)[:count], reason)
        return None

    def _takes_over(self, claim: Claim, planner: Planner) -> bool:
        """The plan counts on the doubtful items being answered, which not every strategy would ever ask."""
        forecast, is_auto = planner.forecast, self._state.settings.strategy == "auto"
        if planner.pinned is not None and (planner.suspects.chances[:1] > 0.5).any():
            # The model has changed its mind about a frozen label, and may be too sure to ask.
            return True
        if not claim.targets and is_auto and not len(forecast.snapshot.to_check):
            return False
        if (plan := planner.plan) is None:
            return False
        if not claim.targets and is_auto:
            return bool(forecast.snapshot.unchecked[planner.suspects.items[:1]].any())
        return bool(claim.targets) or plan.before <= forecast.learned

    def _passed_audit(self, claim: Claim) -> AuditStatus | None:
        """The audit that proves this claim, or will after fewer answers than a new one would take."""
        passed = None if self._auditor.running else self._auditor.passed(claim.batch)
        if passed is None or not passed.speaks_for(claim):
            return None
        if self._auditor.withdrawal(passed) is Withdrawal.REPLACED:
            return None
        uncovered = self._uncovered(passed, claim)
        if not _holds(passed, claim):
            settled = self._state.snapshot_of(claim.batch).with_copies(uncovered)[passed.assumed_wrong]
            bound = passed.bound_once_answered(int(np.count_nonzero(settled)))
            limit = min(claim.limit, passed.audit.claim.limit)
            if passed.void or passed.withdrawal not in _MENDABLE or not settled.any() or bound > limit:
                return None
        plan = self._plan(claim) if len(uncovered) else None
        return passed if plan is None or len(uncovered) <= plan.answers else None

    def _uncovered(self, passed: AuditStatus, claim: Claim) -> Ints:
        snapshot = self._state.snapshot_of(claim.batch)
        items = np.unique(snapshot.pool.copy_of[passed.coverage.outside])
        if _holds(passed, claim):
            return items
        others = np.r_[snapshot.to_check, self._skips_to_ask(claim)]
        return np.asarray(np.r_[items, others[snapshot.with_copies(passed.assumed_wrong)[others]]])

    def _skips_to_ask(self, claim: Claim) -> Ints:
        state = self._state
        return (
            skipped_once(state.snapshot_of(claim.batch), state.ledger)
            if claim.targets
            else np.zeros(0, np.int64)
        )

    def _count_rows(self, claim: Claim) -> RowCounts:
        snapshot = self._state.snapshot_of(claim.batch)
        return count_rows_for_new_audit(
            snapshot, target_positions(claim, snapshot.classes), self._skips_to_ask(claim)
        )

    def _plan(self, claim: Claim) -> AuditPlan | None:
        return None if (planner := self._planner(claim)) is None else planner.plan

    def _planner(self, claim: Claim) -> Planner | None:
        return self._forecaster.planner(claim, self._auditor.next_risk(claim))

    def _start_audit_if_ready(self, claim: Claim) -> None:
        snapshot, forecast = self._state.snapshot_of(claim.batch), self._forecaster.of(claim.batch)
        targets = target_positions(claim, snapshot.classes)
        if not snapshot.askable.any() and not len(self._skips_to_ask(claim)):
            counts = self._count_rows(claim)
            if counts.has_evidence and counts.share(counts.sampled) <= claim.limit:
                self._start(claim, PoolPredictions.empty(len(snapshot.answered)), 0)
                return
        if forecast is None or self._forecaster.is_predicting or (plan := self._plan(claim)) is None:
            return
        if plan.before and targets and self._forecaster.needs_background(forecast):
            # In a large pool, only predicting all of it finds every item to confirm.
            self._forecaster.predict_pool(forecast, targets)
        if (size := self.ready_sample(claim)) is None or not self._timing.allows(size):
            return
        if (predicted := self._forecaster.predict_pool(forecast, targets)) is not None:
            self._start(claim, predicted, size)

    def _start(self, claim: Claim, predicted: PoolPredictions, size: int) -> None:
        self._timing.reset()
        self._auditor.start(claim, predicted, size)
        self._forecaster.drop_predictions()


def least_audit_of_new_batch(rows: int, goal: Bound) -> int:
    """0 under a miss bound, where it depends on how many are found."""
    if not isinstance(goal, ErrorBound):
        return 0
    claim = Claim(goal.limit, goal.confidence, batch=1)
    return least_sample(RowCounts(0, rows, None), claim, risk_of_attempt(claim, ()))


def _holds(passed: AuditStatus, claim: Claim) -> bool:
    return passed.withdrawal is None and passed.bound <= claim.limit
