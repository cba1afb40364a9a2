"""Keeps the forecast in step with the ranking, and has a large pool surveyed in the background."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from alapp.core.goals.audits import Audit, Claim
from alapp.jobs.progress import Progress
from alapp.project.goals.forecast import LARGEST_SAMPLE, Forecast
from alapp.project.goals.planner import Planner
from alapp.project.goals.pool_predictions import PoolPredictions, survey
from alapp.project.workspace import Workspace

# More items that the ranking did not score would keep the caller waiting.
_PREDICTED_AT_ONCE = 2_000
_STALE_GROWTH = 1.1
"""A survey serves until the answers have grown by this factor since it came in."""


class Forecaster:
    def __init__(self, workspace: Workspace, audits: Sequence[Audit]) -> None:
        self._workspace = workspace
        self._audits = audits
        self._worker = workspace.background.worker()
        self._survey: PoolPredictions | None = None
        self._learned_on_arrival: int | None = None
        self._forecast: Forecast | None = None
        self._planners: dict[tuple[Claim, float], Planner] = {}

    @property
    def current(self) -> Forecast | None:
        """`None` while there is no model."""
        workspace, known = self._workspace, self._forecast
        if (ranked := workspace.ranker.usable) is None:
            return None
        if known is None or known.ranked is not ranked or known.snapshot is not workspace.snapshot:
            self._forecast, self._planners = Forecast(workspace, ranked, self._audits), {}
            self._learned_on_arrival = self._learned_on_arrival or self._forecast.learned
        return self._forecast

    def planner(self, claim: Claim, risk: float) -> Planner | None:
        if (forecast := self.current) is None:
            return None
        if (claim, risk) not in self._planners:
            ledger, costs = self._workspace.ledger, self._workspace.pricing.mistake_costs()
            leads = np.zeros(0, np.int64) if self._survey is None else self._survey.most_doubtful
            self._planners[claim, risk] = Planner(forecast, claim, risk, ledger, costs, leads)
        return self._planners[claim, risk]

    @property
    def is_surveying(self) -> bool:
        return self._worker.busy

    def needs_background(self, forecast: Forecast) -> bool:
        return forecast.items > min(LARGEST_SAMPLE, len(forecast.ranked.ranking.scored) + _PREDICTED_AT_ONCE)

    def surveyed(self, forecast: Forecast, targets: list[int]) -> PoolPredictions | None:
        """Labels for every open item, or `None` while they are on their way.

        A finished survey only waits here to be asked for, so that a script's audit starts at the same answer
        however long the survey took.
        """
        if not forecast.knows_every_item:
            return None
        askable, class_ids = forecast.snapshot.askable, forecast.snapshot.classes.ids
        job = partial(survey, forecast.ranked, askable, targets)
        if not self.needs_background(forecast):
            return job(Progress())
        is_fresh = forecast.learned <= _STALE_GROWTH * (self._learned_on_arrival or 0)
        if self._survey and is_fresh and self._survey.covers(askable, class_ids, targets):
            return self._survey
        if not self.is_surveying:
            self._worker.submit(job, self._accept)
        return None

    def drop_survey(self) -> None:
        self._worker.cancel()
        self._survey = None

    def _accept(self, surveyed: PoolPredictions) -> None:
        self._survey, self._learned_on_arrival, self._forecast = surveyed, None, None
