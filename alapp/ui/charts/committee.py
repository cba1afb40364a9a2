"""Why an item is asked: how a committee of models votes, and what the uncertainty is made of."""

import math

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt

from alapp.acquire.strategies import STRATEGIES
from alapp.core.text import tr
from alapp.project.explore.charts import UncertaintySplit
from alapp.ui.base import theme
from alapp.ui.base.tasks import BackgroundJob
from alapp.ui.charts.bars import Bar, BarList
from alapp.ui.charts.base import Chart, needs_model, why_no_opinion
from alapp.ui.charts.plot import PlotChart
from alapp.ui.session.current_item import CurrentItem
from alapp.ui.session.live import LiveProject

_TOP_SHARE = 0.1


class _ItemChart(Chart):
    def __init__(self, live: LiveProject, current: CurrentItem, title: str, explanation: str) -> None:
        self.bars = BarList()
        super().__init__(title, self.bars, explanation)
        self._live, self._current = live, current
        live.follow(self.invalidate)
        current.moved.connect(self.invalidate)

    def redraw(self) -> str | None:
        item = self._current.item
        doubts = None if item is None else self._live.project.charts.item_doubts(item)
        self.bars.set_bars([] if doubts is None else self._bars(doubts))
        return why_no_opinion(self._live.project, item) if doubts is None else None

    def _bars(self, doubts: UncertaintySplit) -> list[Bar]:
        raise NotImplementedError


class VotesChart(_ItemChart):
    def __init__(self, live: LiveProject, current: CurrentItem) -> None:
        explanation = tr(
            "Several models fit your answers about equally well (the committee). Each votes for its guess."
        )
        super().__init__(live, current, tr("How the models vote"), explanation)

    def _bars(self, doubts: UncertaintySplit) -> list[Bar]:
        members, classes = len(doubts.members), self._live.project.classes
        votes = self._live.project.model.space.likeliest(doubts.members[:, 0]).counts(len(classes)).tolist()
        ranked = sorted(zip(votes, classes, strict=True), key=lambda pair: -pair[0])
        return [
            Bar(
                each.name,
                count / members,
                tr("{votes} of {members}", votes=count, members=members),
                each.colour,
            )
            for count, each in ranked
            if count
        ]


class SplitChart(_ItemChart):
    def __init__(self, live: LiveProject, current: CurrentItem) -> None:
        explanation = tr(
            "Noise is overlap between the classes, which more answers will not remove "
            "(aleatoric: the members' mean entropy). Doubt is what the model has yet to learn "
            "(epistemic: the BALD score). Both are in bits."
        )
        super().__init__(live, current, tr("Why it is unsure"), explanation)

    def _bars(self, doubts: UncertaintySplit) -> list[Bar]:
        most = max(math.log2(max(2, doubts.members.shape[2])), float(doubts.noise[0] + doubts.doubt[0]))
        parts = ((tr("Noise in the data"), doubts.noise[0]), (tr("Model's doubt"), doubts.doubt[0]))
        return [
            Bar(name, min(float(bits) / most, 1), f"{max(bits, 0):.2f}", theme.colours().accent)
            for name, bits in parts
        ]


class DoubtScatter(PlotChart):
    """The pool's points are worked out off the UI thread, and only while the chart is in view."""

    def __init__(self, live: LiveProject, current: CurrentItem) -> None:
        super().__init__(tr("The rest: click one to open it"))
        self._live, self._current = live, current
        self._doubts: UncertaintySplit | None = None
        self._outdated = True
        self._job = BackgroundJob(self)
        self._job.finished.connect(self._accept)
        self.set_axis_titles(tr("Noise in the data"), tr("Model's doubt"))
        live.ranked.connect(self._outdate)
        live.audit_changed.connect(self._drop)
        live.changed.connect(self.invalidate)
        current.moved.connect(self.invalidate)

    def add_plot_items(self) -> None:
        self.points = pg.ScatterPlotItem(size=5, pen=None)
        self.top_scoring = pg.ScatterPlotItem(size=7, pen=None, symbol="d")
        self.this_item = pg.ScatterPlotItem(size=14, brush=None)
        for points in (self.points, self.top_scoring, self.this_item):
            self.plot.addItem(points)
        for points in (self.points, self.top_scoring):
            points.sigClicked.connect(self._open)
        self.plot.getViewBox().setCursor(Qt.CursorShape.PointingHandCursor)

    def draw(self) -> str | None:
        project = self._live.project
        if self._outdated and not self._job.running:
            self._outdated = False
            if (job := project.charts.pool_doubts()) is None:
                self._doubts = None
            else:
                self._job.start(lambda _: job())
        if self._doubts is None:
            return tr("Working it out…") if self._job.running else needs_model(self._live.project)
        strategy = STRATEGIES[project.settings.strategy]
        explanation = tr(
            "Each dot is an unlabeled item, from a sample. Diamonds score highest under “{strategy}”. "
            "The ring is this item.",
            strategy=tr(STRATEGIES["entropy"].title if strategy.name == "random" else strategy.title),
        )
        self.set_title(tr("The rest: click one to open it"), explanation)
        doubts, colours = self._doubts, theme.colours()
        top = doubts.scores >= np.quantile(doubts.scores, 1 - _TOP_SHARE)
        faint = theme.tinted(colours.muted, 0.43)
        for points, chosen, brush in ((self.points, ~top, faint), (self.top_scoring, top, colours.accent)):
            points.setData(doubts.noise[chosen], doubts.doubt[chosen], data=doubts.items[chosen], brush=brush)
        own = None if self._current.item is None else project.charts.item_doubts(self._current.item)
        self.this_item.setData(*(() if own is None else (own.noise, own.doubt)), pen=self.pen(colours.text))
        return None

    def _outdate(self) -> None:
        self._outdated = True
        self.invalidate()

    def _drop(self) -> None:
        self._job.cancel()
        self._doubts = None
        self._outdate()

    def _accept(self, doubts: UncertaintySplit) -> None:
        self._doubts = doubts
        self.invalidate()

    def _open(self, _series: object, spots: list[pg.SpotItem]) -> None:
        self._live.item_requested.emit(int(spots[0].data()))
