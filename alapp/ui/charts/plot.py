"""A chart with axes, drawn by pyqtgraph in the app's colours."""

import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from alapp.ui import plain, theme
from alapp.ui.charts.base import Chart

pg.setConfigOptions(antialias=True)


class PlotChart(Chart):
    """Subclasses implement `draw` on `self.plot`, a `pyqtgraph.PlotItem` that the mouse cannot move."""

    def __init__(self, title: str, explanation: str = "", parent: QWidget | None = None) -> None:
        view = pg.PlotWidget(background=None, enableMenu=False)
        view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        view.setMinimumHeight(64)
        view.setStyleSheet("background: transparent")
        super().__init__(title, view, explanation, parent)
        self.plot = view.getPlotItem()
        self.plot.setMouseEnabled(x=False, y=False)
        self.plot.hideButtons()
        for side in ("bottom", "left"):
            self.plot.getAxis(side).enableAutoSIPrefix(False)
        self._styled_for: theme.Colours | None = None
        self._axis_titles = {"bottom": "", "left": ""}

    def draw(self) -> str | None:
        """As `Chart.redraw`. Updating items with `setData` is quicker than clearing the plot."""
        raise NotImplementedError

    def set_axis_titles(self, bottom: str = "", left: str = "") -> None:
        self._axis_titles = {"bottom": bottom, "left": left}
        self._styled_for = None

    def redraw(self) -> str | None:
        sentence = self.draw()
        if self._styled_for is not theme.colours():
            self._style_axes(theme.colours())
        return sentence

    def _style_axes(self, colours: theme.Colours) -> None:
        self._styled_for = colours
        font = theme.scaled_font(self, 0.88)
        for side, title in self._axis_titles.items():
            axis = self.plot.getAxis(side)
            axis.setPen(colours.border)
            axis.setTextPen(colours.muted)
            axis.setStyle(tickFont=font, tickLength=0, maxTickLevel=0, maxTextLevel=0)
            axis.label.setFont(font)
            axis.setLabel(plain.markup(title), color=colours.muted)
