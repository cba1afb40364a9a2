"""The pool and its labels at one moment, safe to read from any thread."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from alapp.core.arrays import Ints, Mask
from alapp.core.labels import Label, Labels
from alapp.core.values import Answer
from alapp.pool.pool import Pool
from alapp.project.state.class_list import ClassList
from alapp.project.state.copy_groups import CopyGroups
from alapp.project.state.ledger import Ledger, State
from alapp.project.state.settings import Settings


@dataclass(frozen=True, eq=False)
class Snapshot:
    """Arrays have one entry per item unless noted. Classes are positions in `classes`."""

    groups: CopyGroups
    classes: ClassList
    multiple: bool
    step_id: int
    given: Labels
    """What people said, including of items that have since gone missing."""
    states: Ints
    decided_at: Ints
    offered_at: Ints
    """A class whose `added_at` is later was not on offer when the item was answered."""
    added_at: Ints
    """For each class, the step that added it."""
    multiple_since: int
    """Answers before this step could name only one class."""
    by_group: Mask
    """The imported labels that are really an answer for a whole group or burst."""
    kept: Mapping[int, Label | None]
    """As in `Ledger`."""

    @classmethod
    def take(cls, groups: CopyGroups, ledger: Ledger, settings: Settings) -> Snapshot:
        arrays = (ledger.states.copy(), ledger.decided_at.copy(), ledger.offered_at.copy(), ledger.added_at)
        state = (ledger.classes, settings.multiple, ledger.log.last_step_id, ledger.labels.copy())
        return cls(
            groups, *state, *arrays, settings.multiple_since, ledger.by_group.copy(), dict(ledger.kept)
        )

    @property
    def pool(self) -> Pool:
        return self.groups.pool

    @property
    def batch(self) -> int | None:
        """The one that it is limited to, if any."""
        return None

    @property
    def present(self) -> Mask:
        """The rows that it counts."""
        return self.pool.present

    def concerning(self, items: Ints) -> Ints:
        """Those of these usable items whose answers speak for a row that it counts."""
        return items

    @cached_property
    def handled(self) -> Ints:
        """The usable items that someone has answered or skipped, earliest first."""
        items = np.flatnonzero(self.states.astype(bool))
        items = items[self.pool.usable[items]]
        return items[np.argsort(self.decided_at[items], kind="stable")]

    @cached_property
    def answered(self) -> Ints:
        """The usable items that have a label, earliest first."""
        return self.handled.compress(self.given[self.handled].known)

    @cached_property
    def answer_counts(self) -> Ints:
        """For each class, how many of `answered` have it."""
        return self.given[self.answered].counts(len(self.classes))

    @cached_property
    def can_learn(self) -> bool:
        """Whether the answers differ."""
        return len(self.given[self.answered].distinct()[0]) > 1

    def answers_for(self, items: Ints) -> dict[int, Answer]:
        """The names of these items' labels."""
        distinct, places = self.given[items].distinct()
        names = [self.classes.answer_of(label or frozenset(), multiple=self.multiple) for label in distinct]
        return {item: names[place] for item, place in zip(items.tolist(), places.tolist(), strict=True)}

    @cached_property
    def labels(self) -> Labels:
        """The label of each usable item that has an answer of its own."""
        labels = Labels.none(len(self.given))
        labels[self.answered] = self.given[self.answered]
        return labels

    @cached_property
    def human_labels(self) -> Labels:
        """The label that a person gave each item, or else the latest that one gave an exact copy of it."""
        return self._shared(self.in_state(State.ANSWERED))

    @cached_property
    def shared_labels(self) -> Labels:
        """As `human_labels`, with imported labels, and those of their copies, where no person has spoken."""
        if not len(imported := self.in_state(State.IMPORTED)):
            return self.human_labels
        return self.human_labels.or_else(self._shared(imported))

    @cached_property
    def unchecked(self) -> Mask:
        """The items whose label rests on an import alone."""
        return ~self.shared_labels.same(self.human_labels)

    @cached_property
    def kept_rows(self) -> Mask:
        """The rows that keep an imported label through a blind skip. No audit speaks for them."""
        if not self.kept:
            return np.zeros(len(self.given), bool)
        items = np.array(list(self.kept))
        rows = self.with_copies(items[self.pool.usable[items]]) & self.present & ~self.shared_labels.known
        rows[self.with_copies(self.in_state(State.CONFLICT))] = False
        return np.asarray(rows)

    @cached_property
    def kept_labels(self) -> Labels:
        """Those of `kept_rows`, unless they are withheld."""
        items = [item for item in self.kept if self.pool.usable[item]]
        of_group = Labels.none(len(self.given))
        of_group[self.pool.copy_of[items]] = Labels.of(self.kept[item] for item in items)
        return self.groups.spread(of_group).only(self.kept_rows)

    @cached_property
    def lent(self) -> Mask:
        """Those of `unchecked` that took their label from a group or burst, or are copies of such."""
        is_imported = (self.states == State.IMPORTED) & ~self.by_group
        return self.unchecked & self.with_copies(np.flatnonzero(self.by_group)) & ~is_imported

    @cached_property
    def to_check(self) -> Ints:
        """One item with an imported label from each `unchecked` group of exact copies."""
        imported = self.in_state(State.IMPORTED)
        imported = self.concerning(imported[self.unchecked[imported]])
        return np.sort(imported[np.unique(self.pool.copy_of[imported], return_index=True)[1]])

    @cached_property
    def labeled_rows(self) -> Labels:
        """Those of `shared_labels` that are known, which are quick to count."""
        return self.shared_labels[self.shared_labels.known]

    @cached_property
    def human_rows(self) -> Labels:
        """The same for `human_labels`."""
        human = self.human_labels
        return self.labeled_rows if human is self.shared_labels else human[human.known]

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

    def answered_with(self, names: Iterable[str]) -> Mask:
        """Marks those of `answered` that have any of these classes."""
        return self.given[self.answered].has_any(self.classes.positions_of(names))

    def incomplete(self, targets: list[int]) -> Ints:
        """People's answers that could not name every class that the item may have, earliest first.

        With `targets`, only those classes matter, and an answer that has one of them is complete.
        """
        if not self.multiple:
            return np.zeros(0, np.int64)
        items = self.in_state(State.ANSWERED)
        latest = int(self.added_at[targets or slice(None)].max(initial=self.multiple_since))
        items = self.concerning(items[self.offered_at[items] < latest])
        return items[~self.given[items].has_any(targets)]

    def with_copies(self, items: Ints) -> Mask:
        """Marks these items and their exact copies."""
        return self.groups.with_copies(items)

    def _shared(self, items: Ints) -> Labels:
        """The labels of these items, earliest first. Each other copy takes the latest in its group."""
        of_group = Labels.none(len(self.given))
        newest_first = items[::-1]
        groups, newest = np.unique(self.pool.copy_of[newest_first], return_index=True)
        of_group[groups] = self.given[newest_first[newest]]
        shared = self.groups.spread(of_group)
        shared[self.in_state(State.CONFLICT)] = None
        shared[items] = self.given[items]
        return shared
