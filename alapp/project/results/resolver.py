"""The one place that decides each item's final label and where it comes from."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace

import numpy as np

from alapp.core.arrays import Floats, Ints
from alapp.core.errors import AlappError
from alapp.core.goals.definitions import ShareBound
from alapp.core.labels import Labels, Outcomes
from alapp.core.text import tr
from alapp.core.values import LabelSource, Prediction
from alapp.jobs.background import Background
from alapp.jobs.progress import Progress
from alapp.pool.pool import Pool
from alapp.project.data.data import Data
from alapp.project.goals.goals import Goals
from alapp.project.labeling.blocks import BlockStrategy
from alapp.project.model.predictor import BlindModel, Predictor
from alapp.project.state.label_state import LabelState
from alapp.project.state.ledger import State
from alapp.project.state.snapshot import Snapshot

_ITEMS_AT_ONCE = 32_768
_OVERRULING_ODDS = 2
"""The model overrules a block where it finds another class this many times as likely."""


@dataclass(frozen=True, eq=False)
class _Evidence:
    name: str
    snapshot: Snapshot
    hidden: Ints
    frozen: tuple[Labels, Floats] | None
    certified: Ints | None
    infer: Callable[[], tuple[Labels, Floats]] | None
    model: BlindModel | None


@dataclass(eq=False)
class Resolver:
    """People's answers come first, then their copies, a certificate's frozen labels, blocks and the model."""

    _state: LabelState
    _predictor: Predictor
    _goals: Goals
    _blocks: BlockStrategy
    _data: Data
    _background: Background

    def outcomes(self, *, with_predictions: bool, progress: Progress | None = None) -> Outcomes:
        """What an export holds. A skipped or disputed item, and any copy of it, gets no guess."""
        evidence = self._evidence(with_predictions)
        if evidence.frozen is not None and isinstance(self._state.goal, ShareBound):
            # A sample for shares does not set a certificate aside, so an export holds all that it covers.
            evidence = replace(evidence, hidden=evidence.hidden[~evidence.frozen[0][evidence.hidden].known])
        return _without_unsettled(evidence.snapshot, _resolve(evidence, progress or Progress()))

    def prepare_export(self, with_predictions: bool, progress: Progress) -> None:
        """Checks the pictures, and brings the model up to date. The pool may change."""
        self._background.poll()
        self.check_pictures(progress, every_item=with_predictions)
        if with_predictions:
            self._predictor.wait(progress)
        else:
            self._data.find_copies_of_answered(progress)

    def read_every_picture(self, progress: Progress) -> None:
        self._data.find_all_copies(progress)

    def check_pictures(self, progress: Progress, *, every_item: bool) -> None:
        """No label may go out for a picture that has taken the place of the one that it was given to."""
        state = self._state
        if not state.pool.files:
            return
        certified = self._goals.has_certificates
        labeled = state.pool.present if every_item or certified else state.snapshot.shared_labels.known
        if not self._data.catch_changed_pictures(labeled, progress, thorough=True, gone_too=certified):
            raise AlappError(
                tr("A picture has changed since it was labeled. Rescan the project, then export.")
            )

    def outcomes_job(self, *, with_predictions: bool = True) -> Callable[[Progress], Outcomes]:
        """As `outcomes`, for the views: for this moment, with the work left for any thread."""
        evidence = self._evidence(with_predictions)
        return lambda progress: _without_unsettled(evidence.snapshot, _resolve(evidence, progress))

    def predictions(self) -> Predictions:
        evidence = self._evidence(with_predictions=True)
        outcomes, answered = _resolve(evidence, Progress()), evidence.snapshot.answered
        guessed = outcomes.labels.known & (evidence.snapshot.can_learn or evidence.model is not None)
        guessed[answered] = False
        return Predictions(evidence.snapshot.pool, outcomes, np.flatnonzero(guessed))

    def _evidence(self, with_predictions: bool) -> _Evidence:
        return _Evidence(
            name=self._state.name,
            snapshot=self._state.snapshot,
            hidden=self._predictor.hidden,
            frozen=self._goals.frozen(),
            certified=self._goals.certified(),
            infer=self._blocks.inference() if with_predictions else None,
            model=self._predictor.current if with_predictions else None,
        )


def _resolve(evidence: _Evidence, progress: Progress) -> Outcomes:
    snapshot, model = evidence.snapshot, evidence.model
    labels = snapshot.shared_labels.copy()
    sources = np.where(labels.known, LabelSource.DUPLICATE, LabelSource.NONE).astype(np.int8)
    sources[snapshot.in_state(State.ANSWERED)] = LabelSource.HUMAN
    imported = snapshot.in_state(State.IMPORTED)
    sources[imported[snapshot.unchecked[imported]]] = LabelSource.IMPORTED
    sources[snapshot.by_group & (sources == LabelSource.IMPORTED)] = LabelSource.GROUP
    confidences = np.full(len(labels), np.nan)

    def unlabeled() -> Ints:
        open_items = snapshot.pool.usable & ~labels.known
        open_items[evidence.hidden] = False
        return np.flatnonzero(open_items)

    def fill(items: Ints, given: Labels, confidence: Floats, source: LabelSource) -> None:
        known = given.known
        labels[items[known]], confidences[items[known]] = given[known], confidence[known]
        sources[items[known]] = source

    if evidence.frozen is not None:
        items = unlabeled()
        fill(items, evidence.frozen[0][items], evidence.frozen[1][items], LabelSource.MODEL)
    items = unlabeled()
    if evidence.infer is not None:
        by_block, purities = evidence.infer()
        fill(items, by_block[items], purities[items], LabelSource.CLUSTER)
    if model is not None:
        items = items[model.knows(items)]
        for start in range(0, len(items), _ITEMS_AT_ONCE):
            progress.report(tr("Predicting"), start, len(items))
            chunk = items[start : start + _ITEMS_AT_ONCE]
            probabilities = model.probabilities(chunk)
            given, of_block = model.decide(probabilities), labels[chunk]
            confidence, chance = (model.space.chances(probabilities, each) for each in (given, of_block))
            stands = of_block.known & (confidence < _OVERRULING_ODDS * chance)
            # A block's own estimate is not calibrated.
            confidences[chunk[stands]] = chance[stands]
            fill(chunk, given.only(~stands), confidence, LabelSource.MODEL)
    return Outcomes(
        snapshot.classes.names,
        labels,
        sources,
        confidences,
        evidence.certified,
        evidence.name,
        snapshot.multiple,
    )


def _without_unsettled(snapshot: Snapshot, outcomes: Outcomes) -> Outcomes:
    for state, source in ((State.SKIPPED, LabelSource.SKIPPED), (State.CONFLICT, LabelSource.NONE)):
        items = snapshot.in_state(state)
        if len(items):
            unlabeled = snapshot.with_copies(items) & ~snapshot.shared_labels.known
            outcomes.labels[unlabeled], outcomes.confidences[unlabeled] = None, np.nan
            outcomes.sources[unlabeled] = source
    if snapshot.kept:
        kept = snapshot.kept_labels
        outcomes.labels[kept.known], outcomes.sources[kept.known] = kept[kept.known], LabelSource.IMPORTED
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
        names = [outcomes.class_names[position] for position in outcomes.labels.at(item) or ()]
        copied = outcomes.sources.item(item) == LabelSource.DUPLICATE
        return Prediction(
            frozenset(names) if outcomes.multiple else names[0],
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
