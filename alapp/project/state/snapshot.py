"""The pool and its labels at one moment, safe to read from any thread."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from alapp.core.arrays import NO_CLASS, Ints, Mask
from alapp.pool.pool import Pool
from alapp.project.state.class_list import ClassList
from alapp.project.state.ledger import Ledger, State


@dataclass(frozen=True, eq=False)
class CopyGroups:
    """What follows from the pool alone, kept between snapshots."""

    pool: Pool

    @cached_property
    def firsts(self) -> Mask:
        return np.asarray(self.pool.usable & (self.pool.copy_of == np.arange(len(self.pool))))

    @cached_property
    def sizes(self) -> Ints:
        return np.bincount(self.pool.copy_of[self.pool.usable], minlength=len(self.pool))

    def spread[T: np.generic](self, values: NDArray[T]) -> NDArray[T]:
        """Gives each later copy the value of its group's first, in place. Most pools have few."""
        values[self._later] = values[self.pool.copy_of[self._later]]
        return values

    def with_copies(self, items: Ints) -> Mask:
        groups = np.zeros(len(self.pool), bool)
        groups[self.pool.copy_of[items]] = True
        return self.spread(groups)

    @cached_property
    def _later(self) -> Ints:
        return np.flatnonzero(self.pool.usable & ~self.firsts)


@dataclass(frozen=True, eq=False)
class Snapshot:
    """Arrays have one entry per item unless noted. Classes are positions in `classes`."""

    groups: CopyGroups
    classes: ClassList
    step_id: int
    given: Ints
    """What people said, including of items that have since gone missing."""
    states: Ints
    decided_at: Ints

    @classmethod
    def take(cls, groups: CopyGroups, ledger: Ledger) -> Snapshot:
        arrays = (ledger.labels.copy(), ledger.states.copy(), ledger.decided_at.copy())
        return cls(groups, ledger.classes, ledger.last_step_id, *arrays)

    @property
    def pool(self) -> Pool:
        return self.groups.pool

    @cached_property
    def handled(self) -> Ints:
        """The usable items that someone has answered or skipped, earliest first."""
        items = np.flatnonzero(self.states.astype(bool))
        items = items[self.pool.usable[items]]
        return items[np.argsort(self.decided_at[items], kind="stable")]

    @cached_property
    def answered(self) -> Ints:
        """The usable items that have a label, earliest first."""
        return self.handled.compress(self.given[self.handled] != NO_CLASS)

    @cached_property
    def labels(self) -> Ints:
        """The class of each usable item that has an answer of its own."""
        labels = np.full(len(self.given), NO_CLASS, np.int32)
        labels[self.answered] = self.given[self.answered]
        return labels

    @cached_property
    def human_labels(self) -> Ints:
        """The class that a person gave each item, or else the latest that one gave an exact copy of it."""
        return self._shared(self.in_state(State.ANSWERED))

    @cached_property
    def shared_labels(self) -> Ints:
        """As `human_labels`, with imported labels, and those of their copies, where no person has spoken."""
        if not len(imported := self.in_state(State.IMPORTED)):
            return self.human_labels
        return np.where(self.human_labels == NO_CLASS, self._shared(imported), self.human_labels)

    @cached_property
    def unchecked(self) -> Mask:
        """The items whose label rests on an import alone."""
        return np.asarray(self.shared_labels != self.human_labels)

    @cached_property
    def to_check(self) -> Ints:
        """One item with an imported label from each `unchecked` group of exact copies."""
        imported = self.in_state(State.IMPORTED)
        imported = imported[self.unchecked[imported]]
        return np.sort(imported[np.unique(self.pool.copy_of[imported], return_index=True)[1]])

    @cached_property
    def class_rows(self) -> Ints:
        """For each class, how many items have it in `shared_labels`."""
        return self._count(self.shared_labels)

    @cached_property
    def human_rows(self) -> Ints:
        """The same for `human_labels`."""
        return self.class_rows if self.human_labels is self.shared_labels else self._count(self.human_labels)

    @cached_property
    def askable(self) -> Mask:
        """One usable item from each group of exact copies that nobody has answered or skipped."""
        askable = self.groups.firsts.copy()
        askable[self.pool.copy_of[self.handled]] = False
        return askable

    @cached_property
    def open_rows(self) -> Mask:
        """The askable items and their exact copies."""
        return self.groups.spread(self.askable.copy())

    @property
    def copies(self) -> Ints:
        """How many usable items an answer to each askable item settles."""
        return self.groups.sizes

    def in_state(self, state: State) -> Ints:
        """The usable items in this state, earliest first."""
        return self.handled.compress(self.states[self.handled] == state)

    def with_copies(self, items: Ints) -> Mask:
        """Marks these items and their exact copies."""
        return self.groups.with_copies(items)

    def _shared(self, items: Ints) -> Ints:
        """The labels of these items, earliest first. Each other copy takes the latest in its group."""
        of_group = np.full(len(self.given), NO_CLASS, np.int32)
        newest_first = items[::-1]
        groups, newest = np.unique(self.pool.copy_of[newest_first], return_index=True)
        of_group[groups] = self.given[newest_first[newest]]
        shared = self.groups.spread(of_group)
        shared[self.in_state(State.CONFLICT)] = NO_CLASS
        shared[items] = self.given[items]
        return shared

    def _count(self, labels: Ints) -> Ints:
        return np.bincount(labels[labels != NO_CLASS], minlength=len(self.classes))
