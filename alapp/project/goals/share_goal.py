"""Works towards narrow shares: train, freeze the predictions, then draw until every interval is narrow."""

from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial

import numpy as np

from alapp.assess.estimates import Calibration
from alapp.assess.sampling import draw_priorities, draw_weights, expected_sample, in_steps, spreads
from alapp.core.arrays import Floats, Ints, Mask
from alapp.core.goals.definitions import Outlook, ShareBound
from alapp.core.goals.shares import Sample
from alapp.core.text import tr
from alapp.core.values import Query
from alapp.jobs.background import Background, Worker
from alapp.jobs.progress import Progress
from alapp.project.audit.sampler import Sampler
from alapp.project.audit.share_status import ShareStatus
from alapp.project.goals import share_outlook
from alapp.project.goals.forecast import Forecast
from alapp.project.goals.forecaster import Forecaster
from alapp.project.labeling.queries import Queries
from alapp.project.model.ranked import Ranked
from alapp.project.state.label_state import LabelState
from alapp.project.state.snapshot import Snapshot

_LEAST_TRAINING = 40
_SAFE_TRAINING = 100
"""An earlier model may be sure and wrong, which the sample then pays for. Only a small sample can risk it."""
_TRAINING_SHARES = (0.4, 0.15)
"""Of the expected sample: up to `_SAFE_TRAINING`, and beyond. The total hardly depends on them."""
_TOO_FEW_TO_DRAW_FROM = 10
_TRUST_IN_IMPORTS = 0.8
_CHUNK = 20_000


class ShareGoal:
    def __init__(
        self,
        state: LabelState,
        sampler: Sampler,
        forecaster: Forecaster,
        queries: Queries,
        background: Background,
    ) -> None:
        self._state = state
        self._sampler = sampler
        self._forecaster = forecaster
        self._queries = queries
        self._worker = Worker(background)
        self._planned: tuple[Forecast, ShareBound, int] | None = None

    def questions(self, goal: ShareBound, count: int) -> list[Query] | None:
        ask, status = self._queries.make, self._sampler.status(goal, self._state.batch)
        snapshot = status.evidence.snapshot
        if status.is_reached:
            return []
        if len(incomplete := snapshot.incomplete([])):
            return ask(incomplete[:count], tr("It was answered before every class was on offer"))
        if len(outside := status.evidence.undrawable_items) > _TOO_FEW_TO_DRAW_FROM:
            if not self._draw_if_ready(status):
                imported = tr("No person has checked its label")
                return None if snapshot.askable.any() else ask(outside[:count], imported)
            status = self._sampler.status(goal, self._state.batch)
        elif len(outside):
            return ask(outside[:count], tr("The random sample does not cover this item"))
        if len(skips := self._sampler.skips_to_ask(status)):
            return ask(skips[:count], tr("You skipped this one, and it keeps the intervals wide"))
        return ask(status.unasked[:count], tr("Drawn at random, to estimate the shares"))

    def outlook(self, goal: ShareBound, batch: int | None) -> Outlook:
        status = self._sampler.status(goal, batch)
        if status.is_reached:
            return share_outlook.reached(status)
        if len(status.evidence.undrawable_items) > _TOO_FEW_TO_DRAW_FROM:
            forecast = self._forecaster.of(batch)
            if forecast is None or not forecast.can_judge:
                return share_outlook.too_early()
            planned = self._expected_sample(status, forecast)
            return share_outlook.before_sample(_training_left(forecast, planned), planned, forecast)
        loose_ends = len(status.evidence.undrawable_items) + len(self._sampler.skips_to_ask(status))
        return share_outlook.during_sample(status, loose_ends)

    def cancel(self) -> None:
        self._worker.cancel()

    def _draw_if_ready(self, status: ShareStatus) -> bool:
        state, forecast, planned = self._state, self._forecaster.of(self._state.batch), 0
        if state.read_only or self._worker.busy:
            return False
        if forecast is not None:
            planned = self._expected_sample(status, forecast)
            if _training_left(forecast, planned) or not forecast.knows_every_item:
                return False
        elif state.snapshot.can_learn or len(state.snapshot.answered) < _LEAST_TRAINING:
            return False
        draw = partial(draw_priorities, seed=state.settings.seed, number=len(self._sampler.samples))
        model = None if forecast is None else (forecast.ranked, forecast.calibration)
        job = partial(_freeze, state.snapshot, model, status.evidence.undrawable, planned, draw)
        if forecast is not None and self._forecaster.needs_background(forecast):
            self._worker.submit(job, self._accept)
            return False
        self._sampler.add(job(Progress()))
        return True

    def _accept(self, sample: Sample) -> None:
        # A second one is ordered if questions are asked before the first has been taken in.
        if (self._sampler.evidence().tally.frame_of[sample.rows] < 0).all():
            self._sampler.add(sample)

    def _expected_sample(self, status: ShareStatus, forecast: Forecast) -> int:
        goal, known = status.goal, self._planned
        if known is None or known[0] is not forecast or known[1] != goal:
            (items, probabilities), undrawable = forecast.sample, status.evidence.undrawable
            snapshot, rows = status.evidence.snapshot, goal.margin * status.counts.sizes[0]
            if not len(items):
                # Every label was imported.
                items = snapshot.to_check[:: 1 + len(snapshot.to_check) // _CHUNK]
                probabilities = _predictions(snapshot, (forecast.ranked, forecast.calibration), items)
            # Earlier samples stand, so the new rows get their part of the allowed variance.
            rows *= np.sqrt(undrawable.sum() / max(int(status.evidence.waiting.sum()), 1))
            copies, count = (
                snapshot.copies[snapshot.pool.copy_of[items]],
                len(status.evidence.undrawable_items),
            )
            size = expected_sample(probabilities, copies, count, rows, goal.confidence)
            self._planned = known = (forecast, goal, size)
        return known[2]


def _training_left(forecast: Forecast, planned: int) -> int:
    early, late = (round(share * planned) for share in _TRAINING_SHARES)
    wanted = max(_LEAST_TRAINING, min(early, _SAFE_TRAINING), late)
    return min(max(wanted - forecast.learned, 0), forecast.items)


def _predictions(snapshot: Snapshot, model: tuple[Ranked, Calibration] | None, items: Ints) -> Floats:
    """Where the model has no opinion, every item is expected to be like the answers so far."""
    usual = snapshot.answer_counts / max(len(snapshot.answered), 1)
    predictions = np.tile(usual, (len(items), 1))
    if model is not None:
        ranked, calibration = model
        known = ranked.knows(items)
        predictions[known] = calibration.corrected(ranked.probabilities(items[known]), ranked.request.space)
    imported = snapshot.unchecked[items]
    given = snapshot.shared_labels[items[imported]].members(len(snapshot.classes))
    predictions[imported] += _TRUST_IN_IMPORTS * (given - predictions[imported])
    return np.asarray(predictions)


def _freeze(
    snapshot: Snapshot,
    model: tuple[Ranked, Calibration] | None,
    wanted: Mask,
    planned: int,
    draw: Callable[[Floats], Floats],
    progress: Progress,
) -> Sample:
    rows = np.flatnonzero(wanted)
    items, item_of, copies = np.unique(snapshot.pool.copy_of[rows], return_inverse=True, return_counts=True)
    predicted, spread = [], []
    for part in np.array_split(items, 1 + len(items) // _CHUNK):
        progress.check()
        probabilities = _predictions(snapshot, model, part)
        predicted.append(in_steps(probabilities, multiple=snapshot.multiple))
        spread.append(spreads(probabilities))
    weights = draw_weights(np.concatenate(spread), copies)
    priorities = draw(weights)
    order = np.argsort(-priorities[item_of], kind="stable")
    return Sample(
        snapshot.classes.ids,
        datetime.now(UTC).isoformat(timespec="seconds"),
        len((snapshot if model is None else model[0].snapshot).answered),
        planned,
        rows[order],
        weights[item_of[order]],
        priorities[item_of[order]],
        np.concatenate(predicted)[item_of[order]],
    )
