"""Stream mode: its settings, and the chart of its scores against the threshold."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from alapp.core.text import tr
from alapp.ui.base import plain, theme
from alapp.ui.charts.plot import PlotChart
from alapp.ui.session.live import LiveProject
from alapp.ui.widgets.dialogs import Dialog
from alapp.ui.widgets.fields import Form

_USUAL_PERCENT = 10
_SHOWN = 300


class StreamDialog(Dialog):
    def __init__(self, live: LiveProject, parent: QWidget | None = None) -> None:
        super().__init__(tr("Stream mode"), parent)
        self.resize(600, 520)
        self._live = live
        settings, pool = live.project.stream.settings, live.project.data.pool
        self.share = QSpinBox(minimum=1, maximum=100, suffix="%")
        self.share.setValue(_USUAL_PERCENT if settings is None else round(100 * settings.share))
        self.backlog = QCheckBox(tr("Also go through the items that are already here, in order"))
        self.backlog.setChecked(settings is None or settings.with_backlog)
        self.status = plain.label(wrap=True)
        self.chart = StreamChart(live)
        self.stop_button = plain.button(tr("Stop the stream"), self._stop)

        form = Form()
        form.setFieldGrowthPolicy(Form.FieldGrowthPolicy.FieldsStayAtSizeHint)
        form.add(tr("Share of items to ask about"), self.share)
        form.addRow(self.backlog)
        introduction = tr(
            "alapp watches {source} and decides at once whether to ask you about each new item or let it "
            "pass. Questions wait until you get to them, and passed items keep a prediction.",
            source=pool.source.name,
        )
        self.add(plain.label(introduction, wrap=True), form, (self.chart, 1))
        legend = tr("Diamonds were asked, and dots passed. The line is the score needed to be asked.")
        self.add(plain.label(legend, "muted", wrap=True), self.status)
        self.add_buttons(tr("Start") if settings is None else tr("Apply"), self.stop_button)
        self.stop_button.setVisible(settings is not None)
        self.status.setVisible(settings is not None)
        live.ranked.connect(self._show_status)
        self._show_status()

    def _show_status(self) -> None:
        status = self._live.project.stream.status()
        self.status.setText(
            tr(
                "Waiting for your answer: {waiting:,}. Still to go by: {to_come:,}.",
                waiting=status.waiting,
                to_come=status.to_come,
            )
        )

    def accept(self) -> None:
        self._set(self.share.value() / 100)

    def _stop(self) -> None:
        self._set(None)

    def _set(self, share: float | None) -> None:
        if self._live.attempt(
            lambda: self._live.project.stream.set(share, with_backlog=self.backlog.isChecked())
        ):
            super().accept()


class StreamChart(PlotChart):
    def __init__(self, live: LiveProject, parent: QWidget | None = None) -> None:
        super().__init__(tr("Stream"), parent=parent)
        self._stream = live.project.stream
        self.set_axis_titles(tr("Items gone by"), tr("Score"))
        self.passed = pg.ScatterPlotItem(size=4, pen=None)
        self.asked = pg.ScatterPlotItem(size=8, pen=None, symbol="d")
        self.threshold = pg.PlotCurveItem()
        live.follow(self.invalidate)

    def add_plot_items(self) -> None:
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
