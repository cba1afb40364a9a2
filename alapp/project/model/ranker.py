"""Keeps a ranking in hand, and a fresher one on its way."""

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from alapp.acquire.draws import lottery
from alapp.acquire.scores import bits
from alapp.core.arrays import Floats, Ints, Mask
from alapp.core.learning import Features, Model, Ranking, RankRequest
from alapp.jobs.blas import one_blas_thread
from alapp.jobs.progress import Progress
from alapp.project.state.snapshot import Snapshot

if TYPE_CHECKING:
    from alapp.project.workspace import Workspace

# Lets the window paint the next item first, and a script finish its batch of answers.
_LIVE_DELAY = 0.03
_SCRIPT_DELAY = 0.2
_IDLE_SECONDS_BEFORE_SWEEP = 3.0
_LARGEST_SAMPLE = 20_000
_QUEUE_SAVED = 100


@dataclass(frozen=True, eq=False)
class Ranked:
    """A ranking with all that it was made from. Any thread may read it."""

    revision: int
    snapshot: Snapshot
    features: Features
    request: RankRequest
    ranking: Ranking
    sample: Ints
    """Positions in `ranking.scored` of a uniform sample that is small enough to chart after every answer."""
    uncertainty: float | None
    """The askable items' mean entropy, in bits."""
    mistake_cost: float | None
    """What the model expects its mistakes on the askable items, and their copies, to cost."""

    @property
    def model(self) -> Model | None:
        return self.ranking.model

    def knows(self, items: Ints) -> Mask:
        """Which of these items had features. The pool may have grown since."""
        known = items < len(self.features.ready)
        known[known] = self.features.ready[items[known]]
        return known

    def probabilities(self, items: Ints) -> Floats:
        """Shaped (items, classes), with NaN rows where the model has no opinion."""
        probabilities = np.full((len(items), self.request.class_count), np.nan, np.float32)
        if self.model is None:
            return probabilities
        wanted, scored = self.knows(items), self.ranking.scored
        if len(scored):
            places = np.minimum(np.searchsorted(scored, items), len(scored) - 1)
            at_hand = scored[places] == items
            probabilities[at_hand] = self.ranking.probabilities[places[at_hand]]
            wanted &= ~at_hand
        if wanted.any():
            probabilities[wanted] = self.model.predict(items[wanted])
        return probabilities


class Ranker:
    def __init__(self, workspace: Workspace) -> None:
        self.latest: Ranked | None = None
        self.has_goal: Callable[[], bool] = lambda: False
        self.worker = workspace.background.worker()
        self.sweeper = workspace.background.worker(awaited=False)
        self._workspace = workspace
        self._carried: Ints = np.zeros(0, np.int64)
        self._oldest_wanted = 0
        self._saved_queue = workspace.store.setting("queue", {})

    @property
    def earlier_queue(self) -> Ints:
        """The best items of the last model before the project was closed, until there is a model again."""
        has_model = self.latest is not None and (
            self.latest.model is not None or self._workspace.analyser.finished
        )
        is_current = self._saved_queue.get("strategy") == self._workspace.settings.strategy and not has_model
        return np.array(self._saved_queue["items"] if is_current else (), np.int64)

    def save_queue(self) -> None:
        if self.latest is not None and self.latest.model is not None:
            items = self.latest.ranking.queue[:_QUEUE_SAVED].tolist()
            queue = {"strategy": self.latest.request.strategy, "items": items}
            if queue != self._workspace.store.setting("queue"):
                self._workspace.store.set_setting("queue", queue)

    @property
    def usable(self) -> Ranked | None:
        """The latest ranking, if it has a model whose columns are today's classes."""
        latest = self.latest
        if latest is None or latest.model is None:
            return None
        return latest if latest.snapshot.classes.ids == self._workspace.ledger.classes.ids else None

    @property
    def is_current(self) -> bool:
        return self.latest is not None and self.latest.revision == self._workspace.revision

    def request(self) -> None:
        self.sweeper.cancel()
        if (job := self._job(whole_pool=False)) is not None:
            self.worker.submit(
                job, self._accept, delay=_LIVE_DELAY if self._workspace.live else _SCRIPT_DELAY
            )

    def sweep(self) -> None:
        """Have every askable item scored, unless a change comes within the next few seconds."""
        if (job := self._job(whole_pool=True)) is not None:
            self.sweeper.submit(job, self._accept, delay=_IDLE_SECONDS_BEFORE_SWEEP)

    def discard_running(self) -> None:
        """After an undo, a ranking that learned the withdrawn answer is not wanted."""
        self._oldest_wanted = self._workspace.revision

    def settle(self) -> None:
        """Carry the top scorers forward. A script does so only as it waits, so that its queries repeat."""
        if self.latest is not None:
            self._carried = self.latest.ranking.carry

    def _job(self, *, whole_pool: bool) -> partial[Ranked] | None:
        workspace = self._workspace
        features = workspace.analyser.features
        if features is None:
            return None
        request = partial(
            RankRequest,
            seed=workspace.settings.seed,
            strategy=workspace.settings.strategy,
            mistake_costs=workspace.pricing.mistake_costs(),
            has_goal=self.has_goal(),
            carried=self._carried,
            whole_pool=whole_pool,
        )
        return partial(
            _rank,
            workspace.revision,
            workspace.snapshot,
            features,
            request,
            workspace.pricing.prices,
            workspace.analyser.finished,
        )

    def _accept(self, ranked: Ranked) -> None:
        live = self._workspace.live
        if live:
            self._carried = ranked.ranking.carry
        latest = self.latest
        if ranked.revision < self._oldest_wanted or (
            latest is not None
            and (ranked.revision, ranked.request.whole_pool) < (latest.revision, latest.request.whole_pool)
        ):
            return
        self.latest = ranked
        shortlisted = ranked.model is not None and not ranked.ranking.fair_sample.all()
        # Beside an analysis a sweep would soon be out of date, and would take its cores and its memory.
        at_rest = self.is_current and self._workspace.analyser.finished
        if live and shortlisted and at_rest and not ranked.request.whole_pool:
            self.sweep()


def _rank(
    revision: int,
    snapshot: Snapshot,
    features: Features,
    partial_request: partial[RankRequest],
    prices: Floats | None,
    analysed: bool,
    progress: Progress,
) -> Ranked:
    # Imported here, on the worker, so that opening a project does not wait for SciPy.
    from alapp.project.model.ranking import rank

    known = slice(len(features.ready))
    request = partial_request(
        class_count=len(snapshot.classes),
        labels=snapshot.labels[known],
        askable=snapshot.askable[known],
        copies=snapshot.copies[known],
        label_costs=None if prices is None else prices[known],
    )
    # Not beside an analysis, whose rounding must not depend on when a ranking ran.
    with one_blas_thread() if analysed else nullcontext():
        ranking = rank(features, request, progress)
    sample = np.flatnonzero(ranking.fair_sample)
    if len(sample) > _LARGEST_SAMPLE:
        sample = sample[lottery(ranking.scored[sample], request.seed) * len(sample) < _LARGEST_SAMPLE]
    uncertainty = mistake_cost = None if ranking.model is None or snapshot.askable.any() else 0.0
    if len(sample):
        probabilities, copies = ranking.probabilities[sample], request.copies[ranking.scored[sample]]
        uncertainty = float(bits(probabilities).mean())
        risks = (probabilities @ request.mistake_costs).min(axis=1) * copies
        mistake_cost = float(risks.mean() * np.count_nonzero(snapshot.askable))
    return Ranked(revision, snapshot, features, request, ranking, sample, uncertainty, mistake_cost)
