"""A chart with axes, drawn by pyqtgraph in the app's colours."""

from functools import cache, cached_property

import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QPen, QShowEvent
from PySide6.QtWidgets import QWidget

from alapp.core.text import tr
from alapp.ui.base import plain, theme
from alapp.ui.base.layouts import vbox
from alapp.ui.base.tasks import repaint
from alapp.ui.charts.base import Chart

pg.setConfigOptions(antialias=True)


@cache
def prime() -> None:
    """The first plot takes four times as long as any other, so one is made before the background is busy."""
    pg.PlotWidget(enableMenu=False).deleteLater()


class PlotChart(Chart):
    """Subclasses implement `draw` on `self.plot`, a `pyqtgraph.PlotItem` that the mouse cannot move.

    A plot takes about 20 ms to make, so none is made until its chart has been seen.
    """

    def __init__(self, title: str, explanation: str = "", parent: QWidget | None = None) -> None:
        body = QWidget()
        body.setMinimumHeight(64)
        super().__init__(title, body, explanation, parent)
        self._room = vbox(on=body)
        self._has_plot_items = False
        self._styled_for: theme.Colours | None = None
        self._axis_titles = {"bottom": "", "left": ""}

    @cached_property
    def plot(self) -> pg.PlotItem:
        view = pg.PlotWidget(self._room.parentWidget(), background=None, enableMenu=False)
        view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        view.setMinimumHeight(64)
        view.setStyleSheet("background: transparent")
        self._room.addWidget(view)
        plot = view.getPlotItem()
        plot.setMouseEnabled(x=False, y=False)
        plot.hideButtons()
        # The label of a tick at the very top reaches above the plot.
        plot.layout.setContentsMargins(1, self.fontMetrics().height() // 2 - 1, 1, 1)
        for side in ("bottom", "left"):
            plot.getAxis(side).enableAutoSIPrefix(False)
        return plot

    def add_plot_items(self) -> None:
        """Add the items that every `draw` updates. Called once, before the first."""

    def draw(self) -> str | None:
        """As `Chart.redraw`. Updating items with `setData` is quicker than clearing the plot."""
        raise NotImplementedError

    def pen(self, colour: str, width: float = 2, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
        """pyqtgraph counts a line's width in the screen's own pixels, however small they are."""
        pen: QPen = pg.mkPen(colour, width=width * self.devicePixelRatioF(), style=style)
        return pen

    def set_axis_titles(self, bottom: str = "", left: str = "") -> None:
        self._axis_titles = {"bottom": bottom, "left": left}
        self._styled_for = None

    def redraw(self) -> str | None:
        if not self._has_plot_items:
            self._has_plot_items = True
            self.add_plot_items()
            repaint()
        sentence = self.draw()
        if self._styled_for is not theme.colours():
            self._style_axes(theme.colours())
        return sentence

    def showEvent(self, event: QShowEvent) -> None:
        if self._has_plot_items:
            super().showEvent(event)
        else:
            self._show_sentence(tr("Working it out…"))
            self.invalidate()

    def _style_axes(self, colours: theme.Colours) -> None:
        self._styled_for = colours
        font = theme.scaled_font(self, 0.88)
        for side, title in self._axis_titles.items():
            axis = self.plot.getAxis(side)
            axis.setPen(self.pen(colours.border, 1))
            axis.setTextPen(colours.muted)
            axis.setStyle(tickFont=font, tickLength=0, maxTickLevel=0, maxTextLevel=0)
            axis.label.setFont(font)
            axis.setLabel(plain.markup(title), color=colours.muted)
