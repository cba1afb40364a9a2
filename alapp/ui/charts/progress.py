"""The four charts that follow every ranking."""

import numpy as np
import pyqtgraph as pg

from alapp.core.text import tr, trn
from alapp.ui.base import theme
from alapp.ui.charts.bars import Bar, BarList
from alapp.ui.charts.base import Chart, needs_model, why_no_opinion
from alapp.ui.charts.plot import PlotChart
from alapp.ui.session.current_item import CurrentItem
from alapp.ui.session.live import LiveProject

_BINS = 28


class ProbabilityChart(Chart):
    def __init__(self, live: LiveProject, current: CurrentItem) -> None:
        self.bars = BarList()
        explanation = tr("How likely the model thinks each class is for this item (class probabilities).")
        super().__init__(tr("The model's guess"), self.bars, explanation)
        self._live, self._current = live, current
        live.follow(self.invalidate)
        # At once, so that one item is never seen beside another's guess.
        current.moved.connect(self.redraw_now)

    def redraw(self) -> str | None:
        project, item = self._current.label_set, self._current.item
        shares = np.zeros(0) if item is None else project.items.probabilities(np.array([item]))[0]
        if not len(shares) or np.isnan(shares).any():
            self.bars.set_bars([])
            return why_no_opinion(project, item)
        ranked = sorted(zip(shares.tolist(), project.classes, strict=True), key=lambda pair: -pair[0])
        self.bars.set_bars([Bar(each.name, share, f"{share:.0%}", each.colour) for share, each in ranked])
        return None


class PoolChart(PlotChart):
    def __init__(self, live: LiveProject, current: CurrentItem) -> None:
        super().__init__(tr("Uncertainty of the rest"))
        self._live, self._current = live, current
        live.ranked.connect(self.invalidate)
        current.moved.connect(self.invalidate)

    def add_plot_items(self) -> None:
        self.histogram = pg.BarGraphItem(x0=[0], x1=[1], height=[0])
        self.marker = pg.InfiniteLine(label=tr("this item"), labelOpts={"position": 1})
        self.marker.label.setFont(theme.scaled_font(self, 0.88))
        # It hangs from the top, less the margin around its text, so that a low plot does not cut it off.
        self.marker.label.anchors = [(0, 0.2), (1, 0.2)]
        self.plot.addItem(self.histogram)
        self.plot.addItem(self.marker)
        self.plot.hideAxis("left")

    def draw(self) -> str | None:
        found = self._live.project.charts.pool_scores(self._current.item)
        if found is None:
            return needs_model(self._live.project)
        if not len(found.scores):
            return tr("No items are left to ask about.")
        explanation = tr(
            "How many of the unlabeled items have each score. The model is sure of those on the left. "
            "Heights are square roots, so that a few items still show.\n{formula}",
            formula=tr(found.strategy.formula),
        )
        self.set_title(tr("Uncertainty of the rest"), explanation)
        top = max(float(found.scores.max()), found.item_score or 0.0, 1e-6)
        counts, edges = np.histogram(found.scores.clip(0), _BINS, (0, top))
        colours, gap = theme.colours(), top / _BINS / 8
        self.histogram.setOpts(
            x0=edges[:-1] + gap,
            x1=edges[1:] - gap,
            height=np.sqrt(counts),
            pen=pg.mkPen(None),
            brush=colours.accent,
        )
        self.marker.setVisible(found.item_score is not None)
        self.marker.setPen(self.pen(colours.warning))
        self.marker.label.setColor(colours.warning)
        self.plot.setRange(
            xRange=(-0.02 * top, 1.02 * top), yRange=(0, 1.35 * np.sqrt(counts.max())), padding=0
        )
        self.marker.setValue(found.item_score or 0.0)
        self.plot.getAxis("bottom").setTicks([[(0.07 * top, tr("sure")), (0.9 * top, tr("unsure"))]])
        return None


class HistoryChart(PlotChart):
    def __init__(self, live: LiveProject) -> None:
        explanation = tr(
            "The model's average uncertainty about the unlabeled items (mean entropy, in bits), against the "
            "number of answers given. When it levels off, more answers teach the model little."
        )
        super().__init__(tr("Uncertainty as you answer"), explanation)
        self._live = live
        live.follow(self.invalidate)

    def add_plot_items(self) -> None:
        self.curve = pg.PlotCurveItem(fillLevel=0)
        self.plot.addItem(self.curve)

    def draw(self) -> str | None:
        history = self._live.project.charts.history()
        known = np.isfinite(history.uncertainty)
        answers, uncertainty = history.answers[known], history.uncertainty[known]
        if len(np.unique(answers)) < 2:
            return tr("Shows how the model grows surer as you answer.")
        wash = theme.tinted(theme.colours().accent, 0.14)
        self.curve.setData(answers, uncertainty, pen=self.pen(theme.colours().accent, 1.5), brush=wash)
        first, last = int(answers[0]), int(answers[-1])
        top = max(round(float(uncertainty.max()) + 0.05, 1), 0.1)
        span = last - first
        self.plot.setRange(xRange=(first, last), yRange=(0, 1.02 * top), padding=0)
        ends = [
            (first + 0.03 * span, f"{first:,}"),
            (last - 0.18 * span, trn("{count} answer", "{count} answers", last)),
        ]
        self.plot.getAxis("bottom").setTicks([ends])
        self.plot.getAxis("left").setTicks([[(top / 2, f"{top / 2:g}"), (top, f"{top:g}")]])
        return None


class ClassCountChart(Chart):
    def __init__(self, live: LiveProject) -> None:
        self.bars = BarList(may_double=True)
        super().__init__(
            tr("Answers by class"), self.bars, tr("How many items people have given each class.")
        )
        self._live = live
        live.changed.connect(self.invalidate)

    def redraw(self) -> str | None:
        classes = self._live.project.classes
        counts = [
            (count, each.name, each.colour) for count, each in zip(classes.counts(), classes, strict=True)
        ]
        if none := classes.count_of_none():
            counts.append((none, tr("None of these"), theme.colours().muted))
        counts.sort(key=lambda row: -row[0])
        if not counts or not (most := counts[0][0]):
            return tr("Counts your answers for each class.")
        self.bars.set_bars([Bar(name, count / most, f"{count:,}", colour) for count, name, colour in counts])
        return None
