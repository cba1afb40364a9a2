"""The one place that decides each item's final label and where it comes from."""

from collections.abc import Iterator, Mapping

import numpy as np

from alapp.core.arrays import NO_CLASS, Floats, Ints
from alapp.core.outcomes import Outcomes
from alapp.core.progress import Progress
from alapp.core.text import tr
from alapp.core.values import LabelSource, Prediction
from alapp.pool.pool import Pool
from alapp.project.blocks import Blocks
from alapp.project.goals.goals import Goals
from alapp.project.ledger import State
from alapp.project.workspace import Workspace

_ITEMS_AT_ONCE = 32_768


class Resolver:
    """People's answers come first, then their copies, a certificate's frozen labels, blocks and the model."""

    def __init__(self, workspace: Workspace, goals: Goals, blocks: Blocks) -> None:
        self._workspace = workspace
        self._goals = goals
        self._blocks = blocks

    def outcomes(self, *, with_predictions: bool, progress: Progress | None = None) -> Outcomes:
        """What an export holds. A skipped or disputed item, and any copy of it, has no label."""
        outcomes, snapshot = self._resolve(with_predictions, progress or Progress()), self._workspace.snapshot
        for state, source in ((State.SKIPPED, LabelSource.SKIPPED), (State.CONFLICT, LabelSource.NONE)):
            items = snapshot.in_state(state)
            if len(items):
                unlabeled = snapshot.with_copies(items) & (snapshot.shared_labels == NO_CLASS)
                outcomes.classes[unlabeled], outcomes.confidences[unlabeled] = NO_CLASS, np.nan
                outcomes.sources[unlabeled] = source
        return outcomes

    def predictions(self, progress: Progress | None = None) -> "Predictions":
        outcomes = self._resolve(True, progress or Progress())
        answered = self._workspace.snapshot.answered
        guessed = outcomes.classes != NO_CLASS
        guessed[answered] = False
        if len(np.unique(outcomes.classes[answered])) < 2:
            guessed[:] = False
        return Predictions(self._workspace.pool, outcomes, np.flatnonzero(guessed))

    def _resolve(self, with_predictions: bool, progress: Progress) -> Outcomes:
        snapshot = self._workspace.snapshot
        classes = snapshot.shared_labels.copy()
        sources = np.where(classes == NO_CLASS, LabelSource.NONE, LabelSource.DUPLICATE).astype(np.int8)
        imported = snapshot.states[snapshot.answered] == State.IMPORTED
        sources[snapshot.answered] = np.where(imported, LabelSource.IMPORTED, LabelSource.HUMAN)
        confidences = np.full(len(classes), np.nan)

        def unlabeled() -> Ints:
            open_items = snapshot.pool.usable & (classes == NO_CLASS)
            open_items[self._workspace.hidden()] = False
            return np.flatnonzero(open_items)

        def fill(items: Ints, given: Ints, confidence: Floats, source: LabelSource) -> None:
            known = given != NO_CLASS
            classes[items[known]], confidences[items[known]] = given[known], confidence[known]
            sources[items[known]] = source

        for machine_labels, source in (
            (self._goals.frozen(), LabelSource.MODEL),
            (self._blocks.inferred() if with_predictions else None, LabelSource.CLUSTER),
        ):
            if machine_labels is not None:
                items = unlabeled()
                items = items[items < len(machine_labels[0])]
                fill(items, machine_labels[0][items], machine_labels[1][items], source)
        ranked = self._workspace.ranker.usable if with_predictions else None
        if ranked is not None and ranked.model is not None:
            items = unlabeled()
            items = items[ranked.knows(items)]
            for start in range(0, len(items), _ITEMS_AT_ONCE):
                progress.report(tr("Predicting"), start, len(items))
                chunk = items[start : start + _ITEMS_AT_ONCE]
                probabilities = ranked.probabilities(chunk)
                given = self._goals.decide(probabilities, ranked.model)
                fill(chunk, given, probabilities[np.arange(len(chunk)), given], LabelSource.MODEL)
        return Outcomes(snapshot.classes.names, classes, sources, confidences)


class Predictions(Mapping[str, Prediction]):
    """A view of arrays, since a million objects would take seconds to make."""

    def __init__(self, pool: Pool, outcomes: Outcomes, items: Ints) -> None:
        self._pool = pool
        self._outcomes = outcomes
        self._items = items
        self._by_key: dict[str, int] | None = None

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> Iterator[str]:
        return iter(self._index())

    def __getitem__(self, key: str) -> Prediction:
        item, outcomes = self._index()[key], self._outcomes
        copied = outcomes.sources.item(item) == LabelSource.DUPLICATE
        return Prediction(
            outcomes.class_names[outcomes.classes.item(item)],
            1.0 if copied else outcomes.confidences.item(item),
        )

    def __repr__(self) -> str:
        return f"<{len(self)} predictions>"

    def _index(self) -> dict[str, int]:
        if self._by_key is None:
            self._by_key = dict(
                zip(self._pool.keys.take(self._items).to_pylist(), self._items.tolist(), strict=True)
            )
        return self._by_key
