"""The one place that decides each item's final label and where it comes from."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from alapp.core.arrays import NO_CLASS, Floats, Ints
from alapp.core.learning import Model
from alapp.core.outcomes import Outcomes
from alapp.core.text import tr
from alapp.core.values import LabelSource, Prediction
from alapp.jobs.progress import Progress
from alapp.pool.pool import Pool
from alapp.project.goals.goals import Goals
from alapp.project.labeling.blocks import BlockStrategy
from alapp.project.model.ranker import Ranked
from alapp.project.state.ledger import State
from alapp.project.state.snapshot import Snapshot
from alapp.project.workspace import Workspace

_ITEMS_AT_ONCE = 32_768
_OVERRULING_ODDS = 2
"""The model overrules a block where it finds another class this many times as likely."""


@dataclass(frozen=True, eq=False)
class _Evidence:
    snapshot: Snapshot
    hidden: Ints
    frozen: tuple[Ints, Floats] | None
    certified: Ints | None
    infer: Callable[[], tuple[Ints, Floats]] | None
    ranked: Ranked | None
    decide: Callable[[Floats, Model], Ints]


class Resolver:
    """People's answers come first, then their copies, a certificate's frozen labels, blocks and the model."""

    def __init__(self, workspace: Workspace, goals: Goals, blocks: BlockStrategy) -> None:
        self._workspace = workspace
        self._goals = goals
        self._blocks = blocks

    def outcomes(self, *, with_predictions: bool, progress: Progress | None = None) -> Outcomes:
        """What an export holds. A skipped or disputed item, and any copy of it, has no label."""
        return self.outcomes_job(with_predictions=with_predictions)(progress or Progress())

    def outcomes_job(self, *, with_predictions: bool = True) -> Callable[[Progress], Outcomes]:
        """As `outcomes`, for this moment, with the work left for any thread."""
        evidence = self._evidence(with_predictions)
        return lambda progress: _without_unsettled(evidence.snapshot, _resolve(evidence, progress))

    def predictions(self) -> Predictions:
        evidence = self._evidence(with_predictions=True)
        outcomes, answered = _resolve(evidence, Progress()), evidence.snapshot.answered
        guessed = outcomes.classes != NO_CLASS
        guessed[answered] = False
        if len(np.unique(outcomes.classes[answered])) < 2:
            guessed[:] = False
        return Predictions(evidence.snapshot.pool, outcomes, np.flatnonzero(guessed))

    def _evidence(self, with_predictions: bool) -> _Evidence:
        return _Evidence(
            snapshot=self._workspace.snapshot,
            hidden=self._workspace.hidden(),
            frozen=self._goals.frozen(),
            certified=self._goals.certified(),
            infer=self._blocks.inference() if with_predictions else None,
            ranked=self._workspace.ranker.usable if with_predictions else None,
            decide=self._goals.decide,
        )


def _resolve(evidence: _Evidence, progress: Progress) -> Outcomes:
    snapshot, ranked = evidence.snapshot, evidence.ranked
    classes = snapshot.shared_labels.copy()
    sources = np.where(classes == NO_CLASS, LabelSource.NONE, LabelSource.DUPLICATE).astype(np.int8)
    sources[snapshot.in_state(State.ANSWERED)] = LabelSource.HUMAN
    imported = snapshot.in_state(State.IMPORTED)
    sources[imported[snapshot.unchecked[imported]]] = LabelSource.IMPORTED
    confidences = np.full(len(classes), np.nan)

    def unlabeled() -> Ints:
        open_items = snapshot.pool.usable & (classes == NO_CLASS)
        open_items[evidence.hidden] = False
        return np.flatnonzero(open_items)

    def fill(items: Ints, given: Ints, confidence: Floats, source: LabelSource) -> None:
        known = given != NO_CLASS
        classes[items[known]], confidences[items[known]] = given[known], confidence[known]
        sources[items[known]] = source

    if evidence.frozen is not None:
        items = unlabeled()
        fill(items, evidence.frozen[0][items], evidence.frozen[1][items], LabelSource.MODEL)
    items = unlabeled()
    if evidence.infer is not None:
        by_block, purities = evidence.infer()
        fill(items, by_block[items], purities[items], LabelSource.CLUSTER)
    if ranked is not None and ranked.model is not None:
        items = items[ranked.knows(items)]
        for start in range(0, len(items), _ITEMS_AT_ONCE):
            progress.report(tr("Predicting"), start, len(items))
            chunk = items[start : start + _ITEMS_AT_ONCE]
            probabilities, places = ranked.probabilities(chunk), np.arange(len(chunk))
            given = evidence.decide(probabilities, ranked.model)
            confidence, of_block = probabilities[places, given], classes[chunk]
            chance = probabilities[places, of_block]
            stands = (of_block != NO_CLASS) & (confidence < _OVERRULING_ODDS * chance)
            # A block's own estimate is not calibrated.
            confidences[chunk[stands]] = chance[stands]
            fill(chunk, np.where(stands, NO_CLASS, given), confidence, LabelSource.MODEL)
    return Outcomes(snapshot.classes.names, classes, sources, confidences, evidence.certified)


def _without_unsettled(snapshot: Snapshot, outcomes: Outcomes) -> Outcomes:
    for state, source in ((State.SKIPPED, LabelSource.SKIPPED), (State.CONFLICT, LabelSource.NONE)):
        items = snapshot.in_state(state)
        if len(items):
            unlabeled = snapshot.with_copies(items) & (snapshot.shared_labels == NO_CLASS)
            outcomes.classes[unlabeled], outcomes.confidences[unlabeled] = NO_CLASS, np.nan
            outcomes.sources[unlabeled] = source
    return outcomes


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
