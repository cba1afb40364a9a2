"""What an audit shows under the present answers, classes and pool."""

from dataclasses import replace
from functools import cached_property
from itertools import takewhile

import numpy as np

from alapp.assess.audit import RowCounts, are_errors, wrong_rows_bound
from alapp.core.arrays import Floats, Ints
from alapp.core.goals.audits import Audit, Claim, FrozenLabels
from alapp.core.goals.definitions import Certificate
from alapp.core.labels import Labels
from alapp.project.audit.coverage import Coverage, count_rows, display_of
from alapp.project.audit.withdrawal import Withdrawal
from alapp.project.state.claims import goal_of, target_positions
from alapp.project.state.ledger import Ledger
from alapp.project.state.snapshot import Snapshot


class AuditStatus:
    """Good until the project next changes. Each part is worked out when it is first wanted."""

    def __init__(self, audit: Audit, frozen: FrozenLabels, snapshot: Snapshot, ledger: Ledger) -> None:
        self.audit = audit
        self.snapshot = snapshot
        self._frozen = frozen
        self._ledger = ledger
        self._targets = target_positions(audit.claim, snapshot.classes)
        self._positions = [*map(snapshot.classes.position, audit.class_ids)]

    @cached_property
    def classes_fit(self) -> bool:
        """Renaming and merging keep a claim's meaning, unless they change what must not be missed."""
        pairs = zip(self.audit.class_ids, self._positions, strict=True)
        targeted = {class_id for class_id, position in pairs if position in self._targets}
        return None not in self._positions and targeted == set(self.audit.claim.targets)

    def speaks_for(self, claim: Claim) -> bool:
        """Whether its bound, if low enough, proves `claim`."""
        same_targets = self._targets == target_positions(claim, self.snapshot.classes)
        return self.classes_fit and same_targets and self.audit.claim.confidence >= claim.confidence

    @cached_property
    def drawn_items(self) -> Ints:
        """One item for each group of copies in the sample that can still be shown, in the order drawn."""
        pool, sample = self.snapshot.pool, self.audit.sample
        return self.snapshot.groups.one_for_each(sample[pool.usable[sample]])

    @cached_property
    def unasked(self) -> Ints:
        items = self.drawn_items
        return items[self.snapshot.askable[items] | self.snapshot.unchecked[items]]

    @property
    def added(self) -> int:
        return int(np.count_nonzero(self.snapshot.present[len(self._frozen.labels) :]))

    @cached_property
    def incomplete(self) -> Ints:
        return self.snapshot.incomplete(self._targets)

    @cached_property
    def errors(self) -> Ints:
        """The drawn rows that count as errors. Once the result has been shown, edits only add to them."""
        sample, pool = self.audit.sample, self.snapshot.pool
        frozen = self._frozen_labels[sample]
        wrong = are_errors(frozen, self.snapshot.human_labels[sample], self._targets)
        wrong |= are_errors(frozen, self._blind_answers(), self._targets)
        if self.audit.result != "running":
            # A row that has left the pool since keeps the answer that it had.
            wrong = (wrong & pool.usable[sample]) | np.isin(sample, self.audit.errors)
            wrong |= np.isin(pool.copy_of[sample], self._groups_once_contradicted())
        return sample[wrong]

    @cached_property
    def coverage(self) -> Coverage:
        by_model = self._frozen_labels.known & ~np.isnan(self._confidences)
        return Coverage(self.snapshot, self._targets, self._frozen_labels, by_model, self.audit.sample)

    @cached_property
    def labels(self) -> tuple[Labels, Floats]:
        machine = self.coverage.machine
        return self._frozen_labels.only(machine), np.where(machine, self._confidences, np.nan)

    def froze_any(self, rows: Ints) -> bool:
        return bool(self._frozen_labels[rows].known.any())

    def contradicts(self, other: AuditStatus) -> bool:
        """Whether an export cannot give a row the frozen labels of both."""
        both = self.coverage.machine & other.coverage.machine
        return not self._frozen_labels[both].same(other._frozen_labels[both]).all()

    @cached_property
    def bound(self) -> float:
        return self.counts.share(self._sampled_wrong)

    def bound_once_answered(self, rows: int) -> float:
        """If people answered this many of the rows that are assumed wrong."""
        counts = self.counts
        mended = replace(counts, answered=counts.answered + rows, assumed_wrong=counts.assumed_wrong - rows)
        return mended.share(self._sampled_wrong)

    @cached_property
    def assumed_wrong(self) -> Ints:
        return np.union1d(self.coverage.assumed_wrong, self._taken_for_copies)

    @cached_property
    def counts(self) -> RowCounts:
        sampled = int(np.count_nonzero(self.coverage.sampled))
        return count_rows(self.snapshot, self._targets, sampled, len(self.assumed_wrong))

    @cached_property
    def void(self) -> Withdrawal | None:
        """Why no further answer can make this audit prove anything, if so."""
        audit, snapshot = self.audit, self.snapshot
        if goal_of(audit.claim, snapshot.classes) is None or not self.classes_fit:
            return Withdrawal.CLASSES
        if snapshot.batch is not None and not snapshot.present[: len(self._frozen.labels)].any():
            # An addition was undone, and another may have taken its number.
            return Withdrawal.CHANGED
        if audit.multiple != snapshot.multiple:
            return Withdrawal.SEVERAL
        if audit.display is not None and display_of(snapshot.pool).adds_to(audit.display):
            return Withdrawal.DISPLAY
        if audit.display is None and audit.result != "running":
            never_asked = [item for item in self.unasked.tolist() if item not in self._ledger.audited]
            if never_asked:
                return Withdrawal.NOT_BLIND if snapshot.unchecked[never_asked].any() else Withdrawal.COPIES
        return None

    @cached_property
    def withdrawal(self) -> Withdrawal | None:
        """Why there is no certificate, if there is none."""
        limit, counts = self.audit.claim.limit, self.counts
        if self.void is not None:
            return self.void
        if self._has_new_class():
            return Withdrawal.CLASSES
        if len(self.unasked):
            return Withdrawal.ANSWER_TAKEN_BACK
        if len(self.incomplete):
            return Withdrawal.INCOMPLETE
        if self._is_disproved():
            return Withdrawal.DISPROVED
        if counts.has_evidence and self.bound <= limit:
            return None
        if self.audit.display is None and (~self._blind_answers().known).sum() > len(self.audit.errors):
            return Withdrawal.NOT_BLIND
        if self.audit.display is None and self._targets and self.snapshot.unchecked.any():
            return Withdrawal.IMPORTED
        if not counts.assumed_wrong or self.bound_once_answered(counts.assumed_wrong) > limit:
            return Withdrawal.CHANGED
        if len(self._taken_for_copies):
            return Withdrawal.COPIES
        return Withdrawal.MAY_BE_MISSES if self._targets else Withdrawal.IMPORTED

    @cached_property
    def certificate(self) -> Certificate | None:
        audit, snapshot, counts, coverage = self.audit, self.snapshot, self.counts, self.coverage
        if self.withdrawal is not None or (goal := goal_of(audit.claim, snapshot.classes)) is None:
            return None
        wrong = self._sampled_wrong + counts.assumed_wrong
        frozen, class_count = self._frozen_labels[coverage.machine], len(snapshot.classes)
        sizes = snapshot.labeled_rows.counts(class_count) + frozen.counts(class_count)
        is_later = np.array([each not in self._positions for each in range(class_count)], bool)
        is_later &= snapshot.batch is not None
        is_small = (sizes <= wrong) & bool(wrong) & (not self._targets) & ~is_later
        kept = int(np.count_nonzero(snapshot.kept_rows))
        labeled = len(snapshot.labeled_rows) + len(frozen) + kept
        return Certificate(
            bound=self.bound,
            confidence=audit.claim.confidence,
            sample_size=len(audit.sample),
            errors_found=len(self.errors),
            goal=goal,
            attempt=audit.attempt,
            risk=audit.risk,
            wrong_rows=wrong,
            assumed_wrong_rows=counts.assumed_wrong,
            labeled_rows=labeled,
            answered_rows=counts.answered,
            machine_rows=len(frozen),
            imported_rows=int(np.count_nonzero(snapshot.unchecked & ~snapshot.lent & snapshot.present))
            + kept,
            group_rows=int(np.count_nonzero(snapshot.lent & snapshot.present)),
            found_rows=counts.found or 0,
            unlabeled_rows=int(np.count_nonzero(snapshot.present)) - labeled - len(coverage.outside),
            outside_rows=len(coverage.outside),
            small_classes=tuple(snapshot.classes.names[each] for each in np.flatnonzero(is_small)),
            frozen_at=audit.frozen_at,
            frozen_after=audit.frozen_after,
            later_classes=tuple(snapshot.classes.names[each] for each in np.flatnonzero(is_later)),
            batch=snapshot.batch,
            batch_name="" if snapshot.batch is None else snapshot.pool.batch_names[snapshot.batch],
        )

    @cached_property
    def _frozen_labels(self) -> Labels:
        """In today's classes, for today's pool."""
        labels, class_ids, classes = self._frozen.labels, self.audit.class_ids, self.snapshot.classes
        if class_ids != classes.ids:
            distinct, places = labels.distinct()
            now = (each and classes.label_from(class_ids[at] for at in each) for each in distinct)
            labels = Labels.of(now)[places]
        return labels.padded(len(self.snapshot.pool))

    @cached_property
    def _confidences(self) -> Floats:
        known = self._frozen.confidences
        return np.pad(known, (0, len(self.snapshot.pool) - len(known)), constant_values=np.nan)

    @cached_property
    def _taken_for_copies(self) -> Ints:
        """Rows that format 1 left out of an audit, because they differ from an answered one only in an id."""
        if self.audit.display is not None:
            return np.zeros(0, np.int64)
        outside, snapshot = self.coverage.outside, self.snapshot
        once_answered = snapshot.with_copies(np.flatnonzero(snapshot.decided_at))
        return np.asarray(outside[(outside < len(self._frozen.labels)) & ~once_answered[outside]])

    @cached_property
    def _sampled_wrong(self) -> int:
        audit, errors = self.audit, len(self.errors)
        return wrong_rows_bound(audit.frozen_rows, len(audit.sample), errors, audit.risk, self.counts.sampled)

    def _blind_answers(self) -> Labels:
        """For each drawn row, what a person said of it or of an exact copy, with no label in view."""
        copy_of = self.snapshot.pool.copy_of
        given = {copy_of.item(item): answer for item, answer in self._ledger.blind_answers.items()}
        return Labels.of(map(given.get, copy_of[self.audit.sample].tolist()))

    def _groups_once_contradicted(self) -> Ints:
        """Changing an answer to another class and back does not wipe the error; undoing the change does."""
        ledger = self._ledger
        later = takewhile(lambda step: step.id > self.audit.closed_step, reversed(ledger.log.all))
        given = [
            (event.item, ledger.classes.label_of(event))
            for step in later
            if step.id in ledger.steps
            for event in ledger.steps[step.id].events
            if event.kind == "answer" and event.method != "import"
        ]
        items = np.array([item for item, _ in given], np.int64)
        answers = Labels.of(label for _, label in given)
        wrong = are_errors(self._frozen_labels[items], answers, self._targets) & answers.known
        return np.asarray(self.snapshot.pool.copy_of[items[wrong]])

    def _has_new_class(self) -> bool:
        """A class that has come into use since the audit may hold items that the audit took for right.

        One that has turned up only in other batches says nothing against this one.
        """
        snapshot = self.snapshot
        used = snapshot.given[snapshot.concerning(snapshot.answered)].counts(len(snapshot.classes))
        # In a set, any item may lack a class that nobody has used yet.
        matters = used.astype(bool) | (snapshot.multiple and not self._targets)
        return not set(np.flatnonzero(matters).tolist()) <= set(self._positions)

    def _is_disproved(self) -> bool:
        """People have since corrected more frozen labels than the bound left room for."""
        audit, labels, frozen = self.audit, self.snapshot.human_labels, self._frozen_labels
        checked = labels.known & frozen.known
        checked[audit.sample] = False
        corrected = np.count_nonzero(are_errors(frozen[checked], labels[checked], self._targets))
        room = wrong_rows_bound(
            audit.frozen_rows, len(audit.sample), len(self.errors), audit.risk, len(frozen)
        )
        return bool(corrected > room) and self._sampled_wrong < self.counts.sampled
