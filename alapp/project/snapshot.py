"""The pool and its labels at one moment, safe to read from any thread."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from alapp.core.arrays import NO_CLASS, Ints, Mask
from alapp.pool.pool import Pool
from alapp.project.class_list import ClassList
from alapp.project.ledger import Ledger, State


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
    def shared_labels(self) -> Ints:
        """As `labels`, with each exact copy taking the latest answer in its group."""
        of_group = np.full(len(self.given), NO_CLASS, np.int32)
        newest_first = self.answered[::-1]
        groups, newest = np.unique(self.pool.copy_of[newest_first], return_index=True)
        of_group[groups] = self.given[newest_first[newest]]
        shared = self.groups.spread(of_group)
        shared[self.in_state(State.CONFLICT)] = NO_CLASS
        shared[self.answered] = self.given[self.answered]
        return shared

    @cached_property
    def class_rows(self) -> Ints:
        """For each class, how many items have it in `shared_labels`."""
        labels = self.shared_labels
        return np.bincount(labels[labels != NO_CLASS], minlength=len(self.classes))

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
        groups = np.zeros(len(self.given), bool)
        groups[self.pool.copy_of[items]] = True
        return self.groups.spread(groups)
