"""Stops the questions once another label is not expected to pay for itself."""

from alapp.project.goals.forecaster import Forecaster
from alapp.project.workspace import Workspace


class LeastCostStop:
    """The stop is stored, so that a ranking that arrives late, or a restart, does not take it back.

    It lapses when the answer that led to it is undone, or the costs, the classes or the pool change.
    """

    def __init__(self, workspace: Workspace, forecaster: Forecaster) -> None:
        self._workspace = workspace
        self._forecaster = forecaster
        self._stop = workspace.store.setting("least_cost_stop")

    @property
    def has_stopped(self) -> bool:
        if self._stop is None:
            return False
        return self._stop["step"] in self._workspace.ledger.steps and self._stop["terms"] == self._terms()

    def stop_if_due(self) -> bool:
        if self.has_stopped:
            return True
        workspace, forecast = self._workspace, self._forecaster.current
        if forecast is None or not forecast.stops:
            return False
        if not workspace.store.read_only:
            stop = {"step": next(reversed(workspace.ledger.steps), 0), "terms": self._terms()}
            workspace.store.set_setting("least_cost_stop", stop)
            self._stop = stop
        return True

    def _terms(self) -> str:
        workspace, costs = self._workspace, self._workspace.pricing.costs
        return repr(
            (len(workspace.pool), workspace.ledger.classes.ids, costs.label, costs.mistake, costs.mistakes)
        )
