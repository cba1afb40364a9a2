"""What has been spent, what the remaining mistakes are expected to cost, and their sum."""

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QVBoxLayout, QWidget

from alapp.core.text import tr
from alapp.ui.base import plain, theme
from alapp.ui.base.layouts import STRETCH, add_parts, hbox
from alapp.ui.charts.plot import PlotChart
from alapp.ui.session.live import LiveProject

_SAMPLE_WIDTH = 14
_LINES = (
    (Qt.PenStyle.DashLine, theme.SERIES[4]),
    (Qt.PenStyle.DotLine, theme.SERIES[1]),
    (Qt.PenStyle.SolidLine, theme.SERIES[2]),
)


class CostChart(PlotChart):
    def __init__(self, live: LiveProject, parent: QWidget | None = None) -> None:
        explanation = tr(
            "Labels cost more as you go, and the machine's remaining mistakes less. Their sum is lowest near "
            "the best place to stop. The mistakes are the model's own estimate; only an audit measures them."
        )
        super().__init__(tr("Cost by answers given"), explanation, parent)
        self._live = live
        # Beneath the plot, since the three lines leave no corner free.
        self._legend = QWidget()
        self._legend.setFont(theme.scaled_font(self, 0.88))
        self.figures = [plain.ElidedLabel() for _ in _LINES]
        row = hbox(on=self._legend, gap=3)
        for (style, colour), figure in zip(_LINES, self.figures, strict=True):
            figure.setFont(self._legend.font())
            add_parts(row, _LineSample(style, colour), figure, STRETCH)
        layout = self.layout()
        assert isinstance(layout, QVBoxLayout)
        layout.addWidget(self._legend)
        live.follow(self.invalidate)

    def add_plot_items(self) -> None:
        self.curves = [self.plot.plot(connect="finite") for _ in _LINES]

    def draw(self) -> str | None:
        history = self._live.project.charts.history()
        known = np.isfinite(history.mistake_cost)
        self._legend.setVisible(bool(known.sum() > 1))
        if known.sum() < 2:
            return tr("Appears once two classes have an answer.")
        lines = (history.spent, history.mistake_cost, history.spent + history.mistake_cost)
        spent, mistakes, total = (_money(values[known][-1]) for values in lines)
        titles = (
            tr("Spent {cost}", cost=spent),
            tr("Mistakes ≈{cost}", cost=mistakes),
            tr("Sum {cost}", cost=total),
        )
        for curve, values, (style, colour) in zip(self.curves, lines, _LINES, strict=True):
            curve.setData(history.answers, values, pen=self.pen(colour, style=style))
        for figure, title in zip(self.figures, titles, strict=True):
            figure.setText(title)
        self.plot.setYRange(0, lines[-1][known].max() or 1, padding=0.03)
        return None


class _LineSample(QWidget):
    """Painted, since fonts disagree on where a line-drawing character sits."""

    def __init__(self, style: Qt.PenStyle, colour: str) -> None:
        super().__init__()
        self._pen = QPen(QColor(colour), 2, style, Qt.PenCapStyle.FlatCap)
        self.setFixedWidth(_SAMPLE_WIDTH)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(self._pen)
            painter.drawLine(0, self.height() // 2, self.width(), self.height() // 2)


def _money(amount: float) -> str:
    return f"{amount:,.2f}" if amount < 100 else f"{amount:,.0f}"
