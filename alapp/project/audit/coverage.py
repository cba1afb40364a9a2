"""The one rule for what a certificate trusts.

It takes a person's answer to an item, as that item is now, as right. Every other label was either among
those that the audit's sample was drawn from, and is still the same, or counts as wrong. Under a miss bound,
so does every item that has no label. An answer that could not name a class that matters is asked again.
"""

from functools import cached_property

import numpy as np

from alapp.assess.audit import RowCounts
from alapp.core.arrays import Ints, Mask
from alapp.core.goals.audits import Display
from alapp.core.labels import Labels
from alapp.core.values import Certified
from alapp.pool.pool import Pool
from alapp.project.state.ledger import Ledger, State
from alapp.project.state.snapshot import Snapshot


def display_of(pool: Pool) -> Display:
    columns = pool.without_path_column().columns
    return Display(tuple(column.name for column in columns if column.shown), pool.image_settings.page)


def imported_finds(snapshot: Snapshot, targets: list[int]) -> Mask:
    """Imported with a class that must not be missed. They are no misses, but only a person makes a find."""
    finds = snapshot.unchecked & snapshot.present
    finds[finds] = snapshot.shared_labels[finds].has_any(targets)
    return finds


def auditable(snapshot: Snapshot, targets: list[int]) -> Mask:
    """The rows that a new audit would draw from."""
    if not len(snapshot.to_check):
        return snapshot.open_rows
    imported = snapshot.unchecked & snapshot.present & ~imported_finds(snapshot, targets)
    return np.asarray(snapshot.open_rows | imported)


def count_rows(snapshot: Snapshot, targets: list[int], sampled: int, assumed_wrong: int) -> RowCounts:
    found = int(snapshot.human_rows.has_any(targets).sum()) if targets else None
    return RowCounts(len(snapshot.human_rows), sampled, found, assumed_wrong)


def count_rows_for_new_audit(snapshot: Snapshot, targets: list[int], to_be_answered: Ints) -> RowCounts:
    """`to_be_answered` are skipped items that will be asked again first."""
    sampled = int(np.count_nonzero(auditable(snapshot, targets)))
    if not targets:
        return count_rows(snapshot, targets, sampled, int(np.count_nonzero(snapshot.kept_rows)))
    accounted = len(snapshot.labeled_rows) + int(np.count_nonzero(snapshot.open_rows))
    accounted += int(snapshot.copies[snapshot.pool.copy_of[to_be_answered]].sum())
    return count_rows(snapshot, targets, sampled, int(np.count_nonzero(snapshot.present)) - accounted)


class Coverage:
    """How one audit's frozen labels apply to the pool now. Arrays have one entry for each item."""

    def __init__(self, snapshot: Snapshot, targets: list[int], frozen: Labels, by_model: Mask, sample: Ints):
        self._snapshot = snapshot
        self._targets = targets
        self._frozen = frozen
        self._sample = sample
        self.machine: Mask = snapshot.open_rows & by_model
        """The rows that an export gives their frozen label."""

    @cached_property
    def outside(self) -> Ints:
        """The open rows that have no frozen label."""
        return np.flatnonzero(self._snapshot.open_rows & ~self.machine)

    @cached_property
    def imported(self) -> Mask:
        """The unchecked labels that are the ones which were frozen."""
        snapshot = self._snapshot
        return snapshot.unchecked & snapshot.present & snapshot.shared_labels.same(self._frozen)

    @cached_property
    def sampled(self) -> Mask:
        """The rows that the sample speaks for. A frozen row that loses its label is no likelier a miss."""
        if not self._targets:
            return self.machine | self.imported
        sampled = self._at_risk & self._frozen.known
        sampled[self._sample] = False
        return np.asarray(sampled)

    @cached_property
    def assumed_wrong(self) -> Ints:
        return np.flatnonzero(self._at_risk & ~self.sampled)

    @cached_property
    def certified(self) -> Ints:
        marks = np.zeros(len(self.machine), np.int8)
        marks[self.machine | self.imported] = Certified.MISSES_ONLY if self._targets else Certified.YES
        marks[self._snapshot.human_labels.known] = Certified.YES
        marks[self._snapshot.with_copies(self._snapshot.incomplete([]))] = Certified.MISSES_ONLY
        marks[~self._snapshot.present] = Certified.NO
        return marks

    @cached_property
    def _at_risk(self) -> Mask:
        snapshot = self._snapshot
        if not self._targets:
            return (snapshot.unchecked & snapshot.present) | snapshot.kept_rows
        unanswered = snapshot.present & ~snapshot.human_labels.known
        return np.asarray(unanswered & ~imported_finds(snapshot, self._targets))


def skipped_once(snapshot: Snapshot, ledger: Ledger) -> Ints:
    """One item of each unlabeled group of copies that was skipped only once, to ask before an audit."""
    items = snapshot.concerning(snapshot.in_state(State.SKIPPED))
    items = items[~snapshot.shared_labels[items].known]
    skips = [sum(event.kind == "skip" for event in ledger.history(item)) for item in items.tolist()]
    _, first, group = np.unique(snapshot.pool.copy_of[items], return_index=True, return_inverse=True)
    return np.asarray(items[np.sort(first[np.bincount(group, skips) == 1])])
