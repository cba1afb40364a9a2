"""Items that deserve a second look: doubted answers, conflicts, skips and flags."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np

from alapp.assess.suspects import doubts
from alapp.core.arrays import NO_CLASS, Ints
from alapp.core.geometry import squared_distances
from alapp.core.learning import Model
from alapp.core.values import LabelClass
from alapp.project.project import Project
from alapp.project.state.ledger import State

MOST_DOUBTS = 200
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
    """The likeliest class besides the one given."""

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
        self._workspace = project.workspace

    @property
    def has_model(self) -> bool:
        return self._model() is not None

    def doubted(self, also: Sequence[int] = ()) -> list[Doubt]:
        """Most doubted first, each judged without its own answer. One that was checked stays out.

        Items in `also` are listed however little they are doubted.
        """
        workspace, model = self._workspace, self._model()
        if model is None:
            return []
        items, strengths, rivals = doubts(model, workspace.snapshot.labels)
        shown = ~np.isin(items, workspace.hidden())

        def unchecked(places: Ints) -> Iterator[int]:
            for at in places:
                votes = workspace.ledger.votes(int(items[at])).values()
                if not any(vote.method in ("review", "settle") for vote in votes):
                    yield at

        top = islice(unchecked(np.flatnonzero(shown)), MOST_DOUBTS)
        places = sorted({*top, *unchecked(np.flatnonzero(shown & np.isin(items, also)))})
        names = workspace.ledger.classes.names
        return [Doubt(int(items[at]), float(strengths[at]), names[rivals[at]]) for at in places]

    def conflicts(self) -> list[int]:
        return list(self._shown(self._workspace.snapshot.in_state(State.CONFLICT)).tolist())

    def skipped(self) -> list[int]:
        return list(self._shown(self._workspace.snapshot.in_state(State.SKIPPED)).tolist())

    def flagged(self) -> list[int]:
        return self._remarked("flag")

    def noted(self) -> list[int]:
        return self._remarked("note")

    def answered_as(self, name: str) -> list[int]:
        """The items that people gave this class, newest first."""
        snapshot = self._workspace.snapshot
        items = snapshot.answered[snapshot.given[snapshot.answered] == snapshot.classes.names.index(name)]
        return list(self._shown(items)[::-1].tolist())

    def examples(self, label_class: LabelClass) -> list[int]:
        """The items chosen as its examples, while they are there and still have that class."""
        items = self._project.items
        return [
            item
            for item in label_class.examples
            if self._workspace.pool.present[item]
            and (label := items.label(item))
            and label.id == label_class.id
        ]

    def neighbours(self, item: int, count: int) -> list[int]:
        """The labeled items most like this one, nearest first."""
        features, answered = self._workspace.analyser.features, self._shown(self._workspace.snapshot.answered)
        if features is None or item >= len(features.ready) or not features.ready[item]:
            return []
        others = answered[(answered != item) & (answered < len(features.ready))]
        others = others[features.ready[others]][-_MOST_SEARCHED:]
        distances = squared_distances(features.main_view[[item]], features.main_view[others])[0]
        return list(others[np.argsort(distances, kind="stable")[:count]].tolist())

    def decide(self, item: int, name: str, seconds: float = 0.0) -> None:
        """Keep or change an answer, settle a conflict, or give a first answer."""
        had_label = self._workspace.ledger.labels[item] != NO_CLASS
        self._project.answers.give(
            {item: name}, method="review" if had_label else "single", seconds=seconds, suggested=True
        )

    def _model(self) -> Model | None:
        """A class that was added since leaves the model's own columns as they were."""
        ranked = self._workspace.ranker.latest
        if ranked is None:
            return None
        known = ranked.snapshot.classes.ids
        return ranked.model if self._workspace.ledger.classes.ids[: len(known)] == known else None

    def _remarked(self, kind: str) -> list[int]:
        items = np.array(self._workspace.ledger.remarked(kind), np.int64)
        return list(self._shown(items[self._workspace.pool.present[items]]).tolist())

    def _shown(self, items: Ints) -> Ints:
        return items[~np.isin(items, self._workspace.hidden())]
