"""What the samples behind shares show under the present answers, classes and pool."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from alapp.assess.shares import Tally
from alapp.core.arrays import Ints, Mask
from alapp.core.goals.definitions import ShareBound
from alapp.core.goals.shares import ClassCounts
from alapp.core.labels import Labels
from alapp.project.state.ledger import State
from alapp.project.state.snapshot import Snapshot

_HIDDEN_AT_ONCE = 500
_NOTHING: Ints = np.zeros(0, np.int64)


@dataclass(frozen=True, eq=False)
class Evidence:
    """What shares rest on at one moment. Any thread may use it."""

    snapshot: Snapshot
    tally: Tally

    @cached_property
    def answers(self) -> Labels:
        """Those that a certificate would trust."""
        human, incomplete = self.snapshot.human_labels, self.snapshot.incomplete([])
        return human.only(~self.snapshot.with_copies(incomplete)) if len(incomplete) else human

    @cached_property
    def waiting(self) -> Mask:
        """The rows that have been neither answered nor skipped."""
        snapshot = self.snapshot
        waiting = (self.tally.groups >= 0) & ~self.answers.known
        if len(skipped := snapshot.in_state(State.SKIPPED)):
            waiting &= ~snapshot.with_copies(skipped)
        return np.asarray(waiting)

    @cached_property
    def reaches(self) -> list[int]:
        return [frame.reach(self.waiting) for frame in self.tally.frames]

    @cached_property
    def undrawable(self) -> Mask:
        """The waiting rows that no sample can draw, since they came or lost their answer later."""
        return np.asarray(self.waiting & (self.tally.frame_of < 0))

    @cached_property
    def undrawable_items(self) -> Ints:
        """One for each group of copies."""
        items = np.zeros(len(self.waiting), bool)
        items[self.snapshot.pool.copy_of[self.undrawable]] = True
        return np.flatnonzero(items)


@dataclass(frozen=True, eq=False)
class ShareStatus:
    """How far the samples are from one goal."""

    evidence: Evidence
    goal: ShareBound

    @cached_property
    def counts(self) -> ClassCounts:
        return self.evidence.tally.count(self.evidence.answers, self.evidence.waiting, self.goal.confidence)

    @property
    def is_reached(self) -> bool:
        return bool(self.evidence.tally.class_count) and self.counts.widest <= 2 * self.goal.margin

    @property
    def uncovered(self) -> float:
        """The part of each interval's width that no further drawing takes away, unless rows are new."""
        return float(self.counts.uncovered[0] / max(self.counts.sizes[0], 1))

    @cached_property
    def waits_for_skips(self) -> bool:
        """The sample is as large as it would be without skips. Early on, one skip stands for every row."""
        evidence = self.evidence
        parts = zip(evidence.tally.frames, evidence.reaches, self._ahead, strict=True)
        is_well_begun = all(2 * reach > frame.sample.planned for frame, reach, ahead in parts if len(ahead))
        return is_well_begun and self.counts.widest - self.uncovered <= 2 * self.goal.margin

    @cached_property
    def is_held_up(self) -> bool:
        """Skips fill most of the allowed width, and no further drawing would help."""
        if self.is_reached or self.uncovered <= self.goal.margin:
            return False
        return self.waits_for_skips and not self.evidence.undrawable.any()

    @cached_property
    def unasked(self) -> Ints:
        """The next items to draw, one for each group of copies. All samples are drawn at the same rate."""
        evidence, rows, priorities = self.evidence, [_NOTHING], [np.zeros(0)]
        if self.is_reached or self.is_held_up:
            return _NOTHING
        for frame, reach, places in zip(evidence.tally.frames, evidence.reaches, self._ahead, strict=True):
            rows.append(frame.sample.rows[places])
            # A sample says nothing until its first answer.
            is_first = (np.arange(len(places)) == 0) & (not reach)
            priorities.append(np.where(is_first, np.inf, frame.sample.priorities[places]))
        in_order = np.concatenate(rows)[np.argsort(-np.concatenate(priorities), kind="stable")]
        return evidence.snapshot.groups.one_for_each(in_order)

    @cached_property
    def blind(self) -> Ints:
        """The drawn rows and those next in line. It grows in steps, so that views seldom have to follow."""
        if not len(self.unasked):
            return _NOTHING
        parts = zip(self.evidence.tally.frames, self._ends, strict=True)
        return np.concatenate([frame.sample.rows[:end] for frame, end in parts])

    @cached_property
    def _ends(self) -> list[int]:
        parts = zip(self.evidence.tally.frames, self.evidence.reaches, strict=True)
        return [
            min(
                (max(reach + _HIDDEN_AT_ONCE // 2, frame.sample.planned) // _HIDDEN_AT_ONCE + 1)
                * _HIDDEN_AT_ONCE,
                len(frame.sample.rows),
            )
            for frame, reach in parts
        ]

    @cached_property
    def _ahead(self) -> list[Ints]:
        """For each sample, the places of the waiting rows that are next in line."""
        evidence = self.evidence
        parts = zip(evidence.tally.frames, evidence.reaches, self._ends, strict=True)
        return [
            reach + np.flatnonzero(evidence.waiting[frame.sample.rows[reach:end]])
            for frame, reach, end in parts
        ]
