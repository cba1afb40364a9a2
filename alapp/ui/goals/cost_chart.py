"""What has been spent, what the remaining mistakes are expected to cost, and their sum."""

import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from alapp.core.text import tr
from alapp.ui import plain, theme
from alapp.ui.charts.plot import PlotChart
from alapp.ui.live import LiveProject


class CostChart(PlotChart):
    def __init__(self, live: LiveProject, parent: QWidget | None = None) -> None:
        explanation = tr(
            "Labels cost more as you go, and the machine's remaining mistakes less. Their sum is lowest near "
            "the best place to stop. The mistakes are the model's own estimate; only an audit measures them."
        )
        super().__init__(tr("Cost"), explanation, parent)
        self._live = live
        self.spent, self.mistakes, self.total = (self.plot.plot(connect="finite") for _ in range(3))
        self.legend = self.plot.addLegend(offset=(-1, 1), verSpacing=-7)
        for curve in (self.total, self.mistakes, self.spent):
            self.legend.addItem(curve, "")
        self.set_axis_titles(bottom=tr("Answers"))
        live.changed.connect(self.invalidate)
        live.ranked.connect(self.invalidate)

    def draw(self) -> str | None:
        history = self._live.project.charts.history()
        known = history.mistake_cost >= 0
        if known.sum() < 2:
            return tr("Costs appear here once two classes have examples.")
        spent, mistakes = history.spent[known][-1], history.mistake_cost[known][-1]
        colours, line = theme.colours(), Qt.PenStyle
        for curve, values, colour, style, title in (
            (
                self.spent,
                history.spent,
                colours.accent,
                line.DashLine,
                tr("Spent {cost}", cost=_money(spent)),
            ),
            (
                self.mistakes,
                history.mistake_cost,
                theme.SERIES[1],
                line.DotLine,
                tr("Likely mistakes {cost}", cost=_money(mistakes)),
            ),
            (
                self.total,
                history.spent + history.mistake_cost,
                colours.text,
                line.SolidLine,
                tr("Sum {cost}", cost=_money(spent + mistakes)),
            ),
        ):
            curve.setData(
                history.answers, values, pen=pg.mkPen(colour, width=2, style=style), connect="finite"
            )
            size = f"{theme.scaled_font(self, 0.88).pointSizeF():.1f}pt"
            self.legend.getLabel(curve).setText(plain.markup(title), color=colours.text, size=size)
        return None


def _money(amount: float) -> str:
    return f"{amount:,.2f}" if amount < 100 else f"{amount:,.0f}"
