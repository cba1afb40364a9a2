"""Draws a comparison's curves into a file, with or without a screen."""

import sys
from pathlib import Path

from PySide6.QtCore import QBuffer, QRect, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QApplication, QLayout

from alapp.simulate.results import Comparison
from alapp.ui.base import theme
from alapp.ui.methods.curves import CurvesChart
from alapp.ui.widgets.files import save_file

_SIZE = QSize(760, 460)


def save_plot(comparison: Comparison, path: Path) -> None:
    """As SVG if the name says so, else as PNG."""
    if QApplication.instance() is None:
        # Elsewhere there is always a window system, and the offscreen plugin would find no fonts.
        QApplication(["alapp", "-platform", "offscreen"] if sys.platform == "linux" else ["alapp"])
        theme.apply(theme.LIGHT)
    chart = CurvesChart()
    chart.show_comparison(comparison)
    chart.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    # The offscreen plugin complains on standard error about a window with a minimum size.
    if layout := chart.layout():
        layout.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
    chart.resize(_SIZE)
    chart.show()
    chart.redraw_now()
    QApplication.processEvents()
    content = _as_svg(chart) if path.suffix.lower() == ".svg" else chart.as_png()
    chart.close()
    save_file(path, content)


def _as_svg(chart: CurvesChart) -> bytes:
    view, svg, drawing = chart.plot.getViewWidget(), QSvgGenerator(), QBuffer()
    svg.setOutputDevice(drawing)
    svg.setTitle(chart.accessibleName())
    svg.setSize(view.size())
    svg.setViewBox(area := QRect(view.rect()))
    svg.setResolution(view.logicalDpiX())
    with QPainter(svg) as painter:
        painter.fillRect(area, theme.colours().surface)
        view.render(painter)
    return bytes(drawing.data().data())
