"""Starts, closes and cancels audits, and keeps the certificate up to date."""

import weakref
from dataclasses import replace
from datetime import UTC, datetime

import numpy as np

from alapp.assess.audit import draw
from alapp.assess.bounds import risk_of_attempt
from alapp.core.arrays import Ints
from alapp.core.goals.audits import Audit, Claim, FrozenLabels
from alapp.project.audit.coverage import auditable, display_of
from alapp.project.audit.pool_predictions import PoolPredictions
from alapp.project.audit.status import AuditStatus
from alapp.project.audit.withdrawal import Withdrawal
from alapp.project.state.claims import target_positions
from alapp.project.state.copy_groups import CopyGroups
from alapp.project.state.label_state import LabelState
from alapp.project.state.stored_pool import StoredPool
from alapp.store.audits import AuditTable
from alapp.store.store import Store


class Auditor:
    """Each change is on disk before it takes effect here."""

    def __init__(self, store: Store, state: LabelState, stored_pool: StoredPool) -> None:
        self._state = state
        self._stored_pool = stored_pool
        self._table = AuditTable(store, state.name)
        self.audits = self._table.read()
        self._frozen = {audit.id: self._table.frozen_labels(audit) for audit in self._in_use()}
        self._statuses: dict[int, AuditStatus] = {}
        self._hidden: tuple[weakref.ref[CopyGroups], Audit, Ints] | None = None
        store.keep_with(self._write_all)
        self._withhold()

    @property
    def running(self) -> AuditStatus | None:
        return next((self._status(audit) for audit in self._in_use() if audit.result == "running"), None)

    @property
    def passed(self) -> AuditStatus | None:
        """The last audit that passed, whether or not its certificate still holds."""
        return next((self._status(audit) for audit in self._in_use() if audit.result == "passed"), None)

    @property
    def withdrawn(self) -> Withdrawal | None:
        """Why the last audit that passed gives no certificate, until a new one begins."""
        passed = self.passed
        return passed.withdrawal if passed is not None and passed.audit is self.audits[-1] else None

    @property
    def certified(self) -> AuditStatus | None:
        """A later audit sets the certificate aside while it runs, since its sample leaves the export."""
        passed = None if self.running else self.passed
        return passed if passed is not None and passed.certificate is not None else None

    @property
    def asking(self) -> AuditStatus | None:
        """The running audit, or the one that proved the goal if some of its answers have been taken back."""
        if (running := self.running) is not None:
            return running
        passed, claim = self.passed, self._state.claim
        if claim is None or passed is None or passed.audit is not self.audits[-1]:
            return None
        return passed if len(passed.unasked) and passed.speaks_for(claim) and not passed.void else None

    @property
    def last_result_step(self) -> int:
        return max((audit.closed_step for audit in self.audits if audit.result == "failed"), default=0)

    @property
    def attempts(self) -> int:
        return max((audit.attempt for audit in self.audits), default=0)

    def next_risk(self, claim: Claim) -> float:
        return risk_of_attempt(claim, (audit.claim for audit in self.audits if audit.attempt))

    @property
    def hidden(self) -> Ints:
        """The sample that is being asked, and its exact copies."""
        if (asking := self.asking) is None:
            return np.zeros(0, np.int64)
        groups, audit = asking.snapshot.groups, asking.audit
        if self._hidden is None or self._hidden[0]() is not groups or self._hidden[1] is not audit:
            items = np.flatnonzero(groups.with_copies(audit.sample))
            self._hidden = (weakref.ref(groups), audit, items)
        return self._hidden[2]

    def start(self, claim: Claim, predicted: PoolPredictions, sample_size: int) -> None:
        """Freeze the predicted labels of the open rows and the unchecked imported ones, and draw."""
        state = self._state
        # A picture that is replaced later is recognised only by what is on disk about it.
        self._stored_pool.save_facts()
        snapshot = state.snapshot
        population = auditable(snapshot, target_positions(claim, snapshot.classes))
        rows = np.flatnonzero(population)
        size = len(snapshot.pool)
        labels = predicted.labels.padded(size).only(snapshot.askable)
        confidences = np.pad(predicted.confidences, (0, size - len(predicted.covered)))
        confidences[~labels.known] = np.nan
        attempt = self.attempts + 1 if sample_size else 0
        drawn = draw(len(rows), sample_size, state.settings.seed, attempt)
        doubts, by_model = np.full(sample_size, -1.0), snapshot.open_rows[rows[drawn]]
        doubts[by_model] = predicted.doubts[snapshot.pool.copy_of[rows[drawn][by_model]]]
        audit = Audit(
            id=self._table.next_id(),
            claim=claim,
            attempt=attempt,
            risk=self.next_risk(claim) if sample_size else 0.0,
            class_ids=snapshot.classes.ids,
            frozen_at=datetime.now(UTC).isoformat(timespec="seconds"),
            frozen_after=predicted.learned,
            frozen_rows=len(rows),
            sample=rows[drawn],
            doubts=doubts.round(6),
            display=display_of(snapshot.pool),
            multiple=state.multiple,
        )
        frozen = FrozenLabels(snapshot.groups.spread(labels), snapshot.groups.spread(confidences))
        imported = population & snapshot.unchecked
        frozen.labels[imported] = snapshot.shared_labels[imported]
        self._table.add(audit, frozen)
        self.audits.append(audit)
        self._frozen[audit.id] = frozen
        self._withhold()
        state.changed()
        self.close_if_finished()

    def close_if_finished(self) -> None:
        state, running = self._state, self.running
        if running is None or state.read_only:
            return
        if running.void:
            self.cancel()
        elif not (len(running.unasked) or len(running.incomplete)):
            self._judge(running)

    def _judge(self, running: AuditStatus) -> None:
        state, audit = self._state, running.audit
        added = tuple(each for each in state.classes.ids if each not in audit.class_ids)
        closed = replace(
            audit,
            result="passed",
            class_ids=audit.class_ids + added,
            closed_step=state.log.last_step_id,
            errors=tuple(running.errors.tolist()),
            bound=running.bound,
        )
        self._close(closed if self._status(closed).certificate else replace(closed, result="failed"))

    def cancel(self) -> None:
        if (running := self.running) is not None:
            self._close(replace(running.audit, result="cancelled", closed_step=self._state.log.last_step_id))

    def _close(self, audit: Audit) -> None:
        self._table.close(audit)
        self.audits[-1] = audit
        self._frozen = {each.id: self._frozen[each.id] for each in self._in_use()}
        self._statuses.clear()
        self._withhold()
        self._state.changed()

    def _withhold(self) -> None:
        running = [audit.sample for audit in self._in_use() if audit.result == "running"]
        self._state.withhold(running[0] if running else np.zeros(0, np.int64))

    def _write_all(self, store: Store) -> None:
        for audit in self.audits:
            AuditTable(store, self._state.name).add(audit, self._frozen.get(audit.id))

    def _in_use(self) -> list[Audit]:
        passed = [audit for audit in self.audits if audit.result == "passed"]
        return passed[-1:] + [audit for audit in self.audits[-1:] if audit.result == "running"]

    def _status(self, audit: Audit) -> AuditStatus:
        state, known = self._state, self._statuses.get(audit.id)
        if known is None or known.audit is not audit or known.snapshot is not state.snapshot:
            known = AuditStatus(audit, self._frozen[audit.id], state.snapshot, state.ledger)
            self._statuses[audit.id] = known
        return known
