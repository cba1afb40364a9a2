"""A project as a literature review sees it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from alapp.core.errors import AlappError
from alapp.core.text import tr
from alapp.core.values import FIRST_LABEL_SET
from alapp.pool.records import came_from_references
from alapp.project.goals.goals import Goals
from alapp.project.screening.decisions import REASONS, relevant_classes, sought_classes
from alapp.project.screening.flow import Flow, count_flow
from alapp.project.state.label_state import LabelState
from alapp.project.state.ledger import State


@dataclass(eq=False)
class Screening:
    _states: Mapping[str, LabelState]
    _goals_of: Callable[[str], Goals]

    @property
    def label_set(self) -> str:
        """The one that holds the decisions: the first that seeks a class, or else the first of all."""
        return next(filter(self.seeks, self._states), FIRST_LABEL_SET)

    @property
    def relevant(self) -> list[int]:
        """The positions of its classes that mean "include"."""
        name = self.label_set
        return relevant_classes(self._states[name], self._goals_of(name).certificate())

    @property
    def undecided(self) -> set[int]:
        snapshot = self._states[self.label_set].snapshot
        return {*snapshot.in_state(State.SKIPPED).tolist(), *snapshot.in_state(State.CONFLICT).tolist()}

    @property
    def can_export_ris(self) -> bool:
        return came_from_references(self._states[FIRST_LABEL_SET].pool)

    def seeks(self, label_set: str) -> bool:
        certificate = self._goals_of(label_set).certificate()
        return label_set != REASONS and bool(sought_classes(self._states[label_set], certificate))

    def concerns(self, label_set: str, item: int) -> bool:
        """Whether to ask this label set about the item. Only an excluded record needs a reason."""
        if label_set != REASONS or not (relevant := self.relevant):
            return True
        label = self._states[self.label_set].ledger.labels.at(item)
        return label is not None and label.isdisjoint(relevant)

    def flow(self) -> Flow:
        if not (relevant := self.relevant):
            raise AlappError(
                tr("No class is known to mean “include”. Set a goal that finds all of that class.")
            )
        frozen = self._goals_of(self.label_set).frozen()
        labels = None if frozen is None else frozen[0]
        return count_flow(self._states[self.label_set], relevant, labels, self._states.get(REASONS))
