"""A comparison's results: each strategy's learning curve, and a table of figures."""

import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem, QWidget

from alapp.core.text import tr
from alapp.simulate.results import Comparison, Curve
from alapp.ui.base import plain, theme
from alapp.ui.charts.plot import PlotChart

# The last of the theme's colours is the grey that random choice takes.
_COLOURS = theme.SERIES[:-1]
_BAND_OPACITY = 0.14
_INSET = 8
_ROWS_IN_VIEW = 5


class CurvesChart(PlotChart):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(
            tr("Share of all items labeled correctly"),
            tr(
                "Accuracy of the answers together with the machine's labels for the rest. "
                "A line is the mean over the runs, and its band spans the worst to the best."
            ),
            parent,
        )
        self.set_axis_titles(tr("Answers given"), tr("Right (%)"))
        self._legend = self.plot.addLegend(verSpacing=-4)
        self._legend.setZValue(1)
        self._comparison: Comparison | None = None

    def show_comparison(self, comparison: Comparison) -> None:
        self._comparison = comparison
        self.invalidate()

    def draw(self) -> str | None:
        if (comparison := self._comparison) is None:
            return tr("Press Compare to see how quickly each strategy learns from this data.")
        self.plot.clear()
        self._legend.setBrush(theme.tinted(theme.colours().surface, 0.8))
        self._legend.setLabelTextColor(theme.colours().text)
        for place, curve in enumerate(comparison.curves[:-1]):
            style = Qt.PenStyle.SolidLine if place < len(_COLOURS) else Qt.PenStyle.DashDotLine
            self._draw_curve(comparison, curve, _COLOURS[place % len(_COLOURS)], style)
        self._draw_curve(comparison, comparison.curves[-1], theme.SERIES[-1], Qt.PenStyle.DashLine)
        last, target = comparison.checkpoints[-1], 100 * comparison.target
        dotted = self.pen(theme.colours().muted, 1.5, Qt.PenStyle.DotLine)
        self.plot.plot([0, last], [target, target], pen=dotted, name=plain.markup(tr("Accuracy to reach")))
        means = [100 * curve.accuracy.mean(axis=0) for curve in comparison.curves]
        lowest = min(mean.min() for mean in means) - 1
        self.plot.setRange(xRange=(0, last), yRange=(lowest, 100), padding=0.02)
        # Curves that stay low leave the top left corner free, and the others the bottom right.
        stay_low = min(mean[-1] for mean in means) < (lowest + 100) / 2
        self._legend.setOffset((_INSET, _INSET) if stay_low else (-_INSET, -_INSET))
        return None

    def _draw_curve(self, comparison: Comparison, curve: Curve, colour: str, style: Qt.PenStyle) -> None:
        answers, percent = comparison.checkpoints, 100 * curve.accuracy
        edges = (pg.PlotCurveItem(answers, edge) for edge in (percent.min(axis=0), percent.max(axis=0)))
        self.plot.addItem(pg.FillBetweenItem(*edges, brush=theme.tinted(colour, _BAND_OPACITY)))
        self.plot.plot(
            answers,
            percent.mean(axis=0),
            pen=self.pen(colour, style=style),
            name=plain.markup(curve.title),
            symbol="o" if len(answers) == 1 else None,
            symbolBrush=colour,
        )


class ResultsTable(QTableWidget):
    """Hidden until it has figures."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Results"))
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setStyleSheet("QTableView::item { padding: 0 8px; }")
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.hide()

    def show_comparison(self, comparison: Comparison) -> None:
        header, *rows = comparison.table()
        self.setColumnCount(len(header))
        self.setRowCount(len(rows))
        self.setHorizontalHeaderLabels(header)
        for row, cells in enumerate(rows):
            for column, text in enumerate(cells):
                self.setItem(row, column, cell := QTableWidgetItem(text))
                if column:
                    cell.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
        columns = self.horizontalHeader()
        columns.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        columns.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.setFixedHeight(
            columns.sizeHint().height() + min(len(rows), _ROWS_IN_VIEW) * self.rowHeight(0) + 6
        )
        self.show()
