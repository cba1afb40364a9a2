"""Keeps the random samples behind shares, and says which of their items are to be answered blind."""

import numpy as np

from alapp.assess.shares import Frame, Tally
from alapp.core.arrays import Ints
from alapp.core.goals.definitions import ShareBound
from alapp.core.goals.shares import Sample
from alapp.project.audit.coverage import skipped_once
from alapp.project.audit.share_status import Evidence, ShareStatus
from alapp.project.state.label_state import LabelState
from alapp.project.state.ledger import State
from alapp.project.state.snapshot import Snapshot
from alapp.store.samples import read_samples, write_sample
from alapp.store.store import Store

_NOTHING: Ints = np.zeros(0, np.int64)


class Sampler:
    def __init__(self, store: Store, state: LabelState) -> None:
        self._store = store
        self._state = state
        self.samples = read_samples(store, state.name)
        self._made_for: object = None
        self._tallies: dict[int | None, Tally] = {}
        self._evidence: dict[int | None, Evidence] = {}
        self._status: ShareStatus | None = None
        self._hidden = (_NOTHING, _NOTHING)
        self._withheld = _NOTHING
        store.keep_with(self._write_all)
        state.on_change.insert(0, self._withhold)
        self._withhold()

    def evidence(self, batch: int | None = None) -> Evidence:
        snapshot = self._state.snapshot_of(batch)
        if (
            inputs := (snapshot.groups, snapshot.classes, snapshot.multiple, len(self.samples))
        ) != self._made_for:
            self._made_for, self._tallies, self._evidence = inputs, {}, {}
            self._hidden = (_NOTHING, _NOTHING)
        if batch not in self._tallies:
            self._tallies[batch] = _tally(self.samples, snapshot)
        if batch not in self._evidence or self._evidence[batch].snapshot is not snapshot:
            self._evidence[batch] = Evidence(snapshot, self._tallies[batch])
        return self._evidence[batch]

    def status(self, goal: ShareBound, batch: int | None) -> ShareStatus:
        evidence, known = self.evidence(batch), self._status
        if known is None or known.evidence is not evidence or known.goal != goal:
            self._status = known = ShareStatus(evidence, goal)
        return known

    @property
    def hidden(self) -> Ints:
        """While the goal asks a sample: its items, and their exact copies."""
        if not self.samples or not isinstance(goal := self._state.goal, ShareBound):
            return _NOTHING
        status = self.status(goal, self._state.batch)
        blind = status.blind if len(status.blind) else self.skips_to_ask(status)
        if blind is not self._hidden[0] and not np.array_equal(blind, self._hidden[0]):
            self._hidden = (blind, np.flatnonzero(self._state.snapshot.with_copies(blind)))
        return self._hidden[1]

    def skips_to_ask(self, status: ShareStatus) -> Ints:
        """Once, when they are all that stands in the way."""
        if status.is_reached or not status.waits_for_skips:
            return _NOTHING
        return skipped_once(status.evidence.snapshot, self._state.ledger)

    def add(self, sample: Sample) -> None:
        write_sample(self._store, self._state.name, len(self.samples), sample)
        self.samples.append(sample)
        self._state.changed()

    def _withhold(self) -> None:
        """Imported labels only: a colleague's answer is as good as one given here."""
        ledger, hidden = self._state.ledger, self.hidden
        labeled = hidden[ledger.decided_at[hidden] > 0]
        labeled = labeled[ledger.states[labeled] != State.ANSWERED].tolist()
        imported = np.array(
            [
                item
                for item in labeled
                if ledger.recorded_state(item) == State.IMPORTED or item in ledger.kept
            ],
            np.int64,
        )
        if not np.array_equal(imported, self._withheld):
            self._withheld = imported
            self._state.withhold(imported, "shares")

    def _write_all(self, store: Store) -> None:
        for position, sample in enumerate(self.samples):
            write_sample(store, self._state.name, position, sample)


def _tally(samples: list[Sample], snapshot: Snapshot) -> Tally:
    """Each batch has its own place in a sample's order, so that one can be drawn from without the others."""
    pool, classes, frames = snapshot.pool, snapshot.classes, []
    for sample in samples:
        to_classes = np.zeros((len(sample.class_ids), len(classes)))
        for row, position in zip(to_classes, map(classes.position, sample.class_ids), strict=True):
            if position is not None:
                row[position] = 1
        batches = pool.batches[sample.rows]
        wanted = (each for each in np.flatnonzero(np.bincount(batches)) if snapshot.batch in (None, each))
        frames += [Frame(sample.only(batches == each), to_classes) for each in wanted]
    counted = (pool.usable & snapshot.present).astype(np.int8) - 1
    return Tally(frames, counted, 1, len(classes), snapshot.multiple)
