"""Items that deserve a second look: doubted answers, conflicts, skips and flags."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, zip_longest

import numpy as np

from alapp.core.arrays import Ints
from alapp.core.geometry import squared_distances
from alapp.core.labels import Labels
from alapp.core.values import LabelClass
from alapp.project.project import Project
from alapp.project.state.ledger import State
from alapp.project.state.new_classes import as_answer

MOST_DOUBTS = 200
_MOST_LATE_CLASSES = 3
# Searching more answers than this would hold up the next item.
_MOST_SEARCHED = 20_000
# alapp asks about the hardest items, so the model contradicts about a quarter of the right answers too.
_STRONG_DOUBT = 0.9


@dataclass(frozen=True)
class Doubt:
    item: int
    strength: float
    """From 0 to 1. Above one half, the other answers favour `rival`."""
    rival: str
    """The likeliest class besides the one given. In a set, the one that is most wrongly there or missing."""

    @property
    def contradicted(self) -> bool:
        return self.strength > 0.5

    @property
    def is_strong(self) -> bool:
        return self.strength > _STRONG_DOUBT


class Review:
    """Every list leaves out the items of a running audit."""

    def __init__(self, project: Project) -> None:
        self._project = project

    @property
    def has_model(self) -> bool:
        return self._project.model.doubts(Labels.none(len(self._project.data.pool))) is not None

    def doubted(self, also: Sequence[int] = ()) -> list[Doubt]:
        """Most doubted first, each judged without its own answer. One that was checked stays out.

        Items in `also` are listed however little they are doubted.
        """
        project = self._project
        if (doubts := project.model.doubts(project.snapshot.labels)) is None:
            return []
        items, strengths, rivals = doubts

        def unchecked(places: Iterable[int]) -> Iterator[int]:
            return (at for at in places if not project.answers.is_reviewed(int(items[at])))

        top = islice(unchecked(range(len(items))), MOST_DOUBTS)
        places = sorted({*top, *unchecked(np.flatnonzero(np.isin(items, also)))})
        names = project.classes.names
        return [Doubt(int(items[at]), float(strengths[at]), names[rivals[at]]) for at in places]

    def late_classes(self) -> list[str]:
        """Where items can have several classes: those that did not exist yet when some were answered."""
        names = self._project.classes.names if self._project.multiple else ()
        return [name for position, name in enumerate(names) if len(self._answered_before(position))]

    def added_since(self, item: int) -> list[str]:
        """The classes that did not exist yet when the item was answered."""
        snapshot = self._project.snapshot
        return [
            snapshot.classes.names[at] for at in np.flatnonzero(snapshot.added_at > snapshot.offered_at[item])
        ]

    def may_have(self, name: str | None = None) -> list[int]:
        """The items that were answered before this class existed, likeliest first to have it.

        Without a name, the newest few classes take turns.
        """
        if (model := self._project.model.current) is None:
            return []
        late = [
            self._project.classes.names.index(each) for each in self.late_classes() if name in (None, each)
        ]
        late = late[-_MOST_LATE_CLASSES:]
        ranked = [
            model.likeliest_to_have(at, self._answered_before(at))[:MOST_DOUBTS].tolist() for at in late
        ]
        in_turn = (item for items in zip_longest(*ranked) for item in items if item is not None)
        return list(dict.fromkeys(in_turn))[:MOST_DOUBTS]

    def conflicts(self) -> list[int]:
        return self._visible(self._project.items.in_state(State.CONFLICT))

    def skipped(self) -> list[int]:
        return self._visible(self._project.items.in_state(State.SKIPPED))

    def flagged(self) -> list[int]:
        return self._present(self._project.items.flagged())

    def noted(self) -> list[int]:
        return self._present(self._project.items.noted())

    def answered_as(self, name: str) -> list[int]:
        """The items that people gave this class, newest first."""
        snapshot = self._project.snapshot
        return self._visible(snapshot.answered[snapshot.answered_with([name])][::-1])

    def examples(self, label_class: LabelClass) -> list[int]:
        """The items chosen as its examples, while they are there and still have that class."""
        items = self._project.items
        return [
            item
            for item in label_class.examples
            if self._project.data.pool.present[item]
            and (label := items.label(item))
            and label_class.id in [each.id for each in self._project.classes.members(label.id)]
        ]

    def neighbours(self, item: int, count: int) -> list[int]:
        """The labeled items most like this one, nearest first."""
        project = self._project
        features, answered = project.analysis.features, project.model.visible(project.snapshot.answered)
        if features is None or item >= len(features.ready) or not features.ready[item]:
            return []
        others = answered[(answered != item) & (answered < len(features.ready))]
        others = others[features.ready[others]][-_MOST_SEARCHED:]
        distances = squared_distances(features.main_view[[item]], features.main_view[others])[0]
        return list(others[np.argsort(distances, kind="stable")[:count]].tolist())

    def decide(self, item: int, name: str | Iterable[str], seconds: float = 0.0) -> None:
        """Keep or change an answer, settle a conflict, or give a first answer."""
        had_label = self._project.items.label(item) is not None
        self._project.answers.give(
            {item: as_answer(name)},
            method="review" if had_label else "single",
            seconds=seconds,
            suggested=True,
        )

    def _answered_before(self, position: int) -> Ints:
        snapshot = self._project.snapshot
        return snapshot.answered.compress(
            snapshot.offered_at[snapshot.answered] < snapshot.added_at[position]
        )

    def _present(self, listed: list[int]) -> list[int]:
        items = np.array(listed, np.int64)
        return self._visible(items[self._project.data.pool.present[items]])

    def _visible(self, items: Ints) -> list[int]:
        return list(self._project.model.visible(items).tolist())
