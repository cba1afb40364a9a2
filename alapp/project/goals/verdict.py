"""What an audit shows under the present answers, classes and pool."""

from functools import cached_property
from itertools import takewhile

import numpy as np

from alapp.assess.audit import Tally, are_errors, wrong_rows_bound
from alapp.core.arrays import NO_CLASS, Floats, Ints, Mask
from alapp.core.audits import Audit, Claim, FrozenLabels
from alapp.core.goals import Certificate
from alapp.project.goals.claims import goal_of, target_positions
from alapp.project.ledger import Ledger
from alapp.project.snapshot import Snapshot


def tally(snapshot: Snapshot, machine_rows: int, targets: list[int]) -> Tally:
    counts = snapshot.class_rows
    return Tally(int(counts.sum()), machine_rows, int(counts[targets].sum()) if targets else None)


class Verdict:
    """Good until the project next changes. Each part is worked out when it is first wanted."""

    def __init__(self, audit: Audit, frozen: FrozenLabels, snapshot: Snapshot, ledger: Ledger) -> None:
        self.audit = audit
        self.snapshot = snapshot
        self._frozen = frozen
        self._ledger = ledger
        self._targets = target_positions(audit.claim, snapshot.classes)
        self._positions = np.array([*map(snapshot.classes.position, audit.class_ids), NO_CLASS], np.int32)

    @cached_property
    def classes_fit(self) -> bool:
        """Renaming and merging keep a claim's meaning, unless they change what must not be missed."""
        positions = self._positions[:-1]
        heirs = np.array(self.audit.class_ids)[np.isin(positions, self._targets)]
        return NO_CLASS not in positions and set(heirs.tolist()) == set(self.audit.claim.targets)

    def speaks_for(self, claim: Claim) -> bool:
        """Whether its bound, if low enough, proves `claim`."""
        same_targets = self._targets == target_positions(claim, self.snapshot.classes)
        return self.classes_fit and same_targets and self.audit.claim.confidence >= claim.confidence

    @cached_property
    def drawn_items(self) -> Ints:
        """One item for each group of copies in the sample that can still be shown, in the order drawn."""
        pool, sample = self.snapshot.pool, self.audit.sample
        groups = pool.copy_of[sample[pool.usable[sample]]]
        return groups[np.sort(np.unique(groups, return_index=True)[1])]

    @cached_property
    def unasked(self) -> Ints:
        return self.drawn_items[self.snapshot.askable[self.drawn_items]]

    @cached_property
    def errors(self) -> Ints:
        """The drawn rows that count as errors. Once the result has been shown, edits only add to them."""
        sample, usable = self.audit.sample, self.snapshot.pool.usable
        frozen = self._frozen_classes[sample]
        wrong = are_errors(frozen, self.snapshot.shared_labels[sample], self._targets)
        if self.audit.result != "running":
            # A row that has left the pool since keeps the answer that it had.
            wrong = (wrong & usable[sample]) | np.isin(sample, self.audit.errors)
            wrong |= np.isin(self.snapshot.pool.copy_of[sample], self._groups_once_contradicted())
        return sample[wrong]

    @cached_property
    def machine(self) -> Mask:
        """The rows that an export gives their frozen label."""
        return np.asarray(self.snapshot.open_rows & (self._frozen_classes != NO_CLASS))

    @cached_property
    def outside(self) -> Ints:
        """The open rows that have no frozen label."""
        return np.flatnonzero(self.snapshot.open_rows & ~self.machine)

    @cached_property
    def labels(self) -> tuple[Ints, Floats]:
        confidences = np.full(len(self.machine), np.nan, np.float32)
        confidences[: len(self._frozen.confidences)] = self._frozen.confidences
        return np.where(self.machine, self._frozen_classes, NO_CLASS), np.where(
            self.machine, confidences, np.nan
        )

    @cached_property
    def bound(self) -> float:
        return self._tally.share(self._wrong_rows)

    @cached_property
    def certificate(self) -> Certificate | None:
        audit, snapshot, counts = self.audit, self.snapshot, self._tally
        goal = goal_of(audit.claim, snapshot.classes)
        if goal is None or not self.classes_fit or len(self.unasked) or self._has_new_kind():
            return None
        if not counts.has_evidence or self.bound > audit.claim.limit or self._is_disproved():
            return None
        frozen = np.bincount(self._frozen_classes[self.machine], minlength=len(snapshot.classes))
        sizes = snapshot.class_rows + frozen
        is_small = (sizes <= self._wrong_rows) & bool(self._wrong_rows) & (not self._targets)
        labeled = counts.answered + counts.machine
        return Certificate(
            bound=self.bound,
            confidence=audit.claim.confidence,
            sample_size=len(audit.sample),
            errors_found=len(self.errors),
            goal=goal,
            attempt=audit.attempt,
            risk=audit.risk,
            wrong_rows=self._wrong_rows,
            labeled_rows=labeled,
            machine_rows=counts.machine,
            found_rows=counts.found or 0,
            unlabeled_rows=int(np.count_nonzero(snapshot.pool.present)) - labeled - len(self.outside),
            outside_rows=len(self.outside),
            small_classes=tuple(snapshot.classes.names[each] for each in np.flatnonzero(is_small)),
            frozen_at=audit.frozen_at,
            frozen_after=audit.frozen_after,
        )

    @cached_property
    def _frozen_classes(self) -> Ints:
        classes = self._frozen.classes
        if self.audit.class_ids != self.snapshot.classes.ids:
            classes = self._positions[classes]
        return np.pad(classes, (0, len(self.snapshot.pool) - len(classes)), constant_values=NO_CLASS)

    @cached_property
    def _tally(self) -> Tally:
        return tally(self.snapshot, int(np.count_nonzero(self.machine)), self._targets)

    @cached_property
    def _wrong_rows(self) -> int:
        audit, errors = self.audit, len(self.errors)
        return wrong_rows_bound(audit.frozen_rows, len(audit.sample), errors, audit.risk, self._tally.machine)

    def _groups_once_contradicted(self) -> Ints:
        """Changing an answer to another class and back does not wipe the error; undoing the change does."""
        ledger = self._ledger
        later = takewhile(lambda step: step.id > self.audit.closed_step, reversed(ledger.log))
        given = [
            (event.item, ledger.classes.position(event.class_id))
            for step in later
            if step.id in ledger.steps
            for event in step.events
            if event.kind == "answer"
        ]
        items, answers = np.array(given, np.int64).reshape(-1, 2).T
        wrong = are_errors(self._frozen_classes[items], answers, self._targets) & (answers != NO_CLASS)
        return np.asarray(self.snapshot.pool.copy_of[items[wrong]])

    def _has_new_kind(self) -> bool:
        """A class that has come into use since the audit may hold items that the audit took for right."""
        given = self.snapshot.labels[self.snapshot.answered]
        return not np.isin(given, self._positions).all()

    def _is_disproved(self) -> bool:
        """People have since corrected more frozen labels than the bound left room for."""
        audit, labels, frozen = self.audit, self.snapshot.shared_labels, self._frozen_classes
        checked = (labels != NO_CLASS) & (frozen != NO_CLASS)
        checked[audit.sample] = False
        corrected = np.count_nonzero(are_errors(frozen[checked], labels[checked], self._targets))
        room = wrong_rows_bound(
            audit.frozen_rows, len(audit.sample), len(self.errors), audit.risk, len(frozen)
        )
        return bool(corrected > room) and self._wrong_rows < self._tally.machine
