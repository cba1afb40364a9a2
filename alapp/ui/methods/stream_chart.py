"""The stream's scores against its threshold."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtWidgets import QWidget

from alapp.core.text import tr
from alapp.ui.base import theme
from alapp.ui.charts.plot import PlotChart
from alapp.ui.session.live import LiveProject

_SHOWN = 300


class StreamChart(PlotChart):
    def __init__(self, live: LiveProject, parent: QWidget | None = None) -> None:
        super().__init__(tr("Stream"), parent=parent)
        self._stream = live.project.stream
        self.set_axis_titles(tr("Items gone by"), tr("Score"))
        self.passed = pg.ScatterPlotItem(size=4, pen=None)
        self.asked = pg.ScatterPlotItem(size=8, pen=None, symbol="d")
        self.threshold = pg.PlotCurveItem()
        live.follow(self.invalidate)

    def furnish(self) -> None:
        for layer in (self.passed, self.threshold, self.asked):
            self.plot.addItem(layer)

    def draw(self) -> str | None:
        status, decisions = self._stream.status(), self._stream.decisions(_SHOWN)
        self.set_title(
            tr("Stream: asked {asked:,} of {seen:,}", asked=status.asked, seen=status.seen)
            if status.seen
            else tr("Stream"),
            tr(
                "Each dot is an item that passed, and each diamond one that was asked. The line is the "
                "threshold, a running quantile of recent scores. A few items below it are asked by chance, "
                "to catch drift."
            ),
        )
        if status.problem:
            return status.problem
        rows = [
            (place, decision.score, decision.threshold, decision.asked)
            for place, decision in enumerate(decisions, status.seen - len(decisions) + 1)
            if decision.threshold is not None
        ]
        if not rows:
            return tr("Scores appear here as items go by, once two classes have examples.")
        places, scores, thresholds, asked = np.array(rows).T
        self.passed.setData(places[asked == 0], scores[asked == 0], brush=theme.colours().muted)
        self.asked.setData(places[asked == 1], scores[asked == 1], brush=theme.colours().accent)
        self.threshold.setData(places, thresholds, pen=self.pen(theme.SERIES[1], 1.5))
        return None
