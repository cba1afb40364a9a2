"""Stops the questions once another label is not expected to pay for itself."""

from alapp.project.goals.forecaster import Forecaster
from alapp.project.state.label_state import LabelState


class LeastCostStop:
    """The stop is stored, so that a ranking that arrives late, or a restart, does not take it back.

    It lapses when the answer that led to it is undone, or the costs, the classes or the pool change.
    """

    def __init__(self, state: LabelState, forecaster: Forecaster) -> None:
        self._state = state
        self._forecaster = forecaster
        self._stop = state.setting("least_cost_stop")

    @property
    def has_stopped(self) -> bool:
        if self._stop is None:
            return False
        return self._stop["step"] in self._state.log.steps and self._stop["terms"] == self._terms()

    def stop_if_due(self) -> bool:
        if self.has_stopped:
            return True
        state, forecast = self._state, self._forecaster.current
        if forecast is None or not forecast.stops:
            return False
        if not state.read_only:
            stop = {"step": next(reversed(state.ledger.steps), 0), "terms": self._terms()}
            state.set_setting("least_cost_stop", stop)
            self._stop = stop
        return True

    def _terms(self) -> str:
        state, costs = self._state, self._state.pricing.costs
        return repr((len(state.pool), state.classes.ids, costs.label, costs.mistake, costs.mistakes))
