"""The chart of screening: how many have been found against how many were read."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt

from alapp.core.goals.wording import roughly
from alapp.core.text import tr, trn
from alapp.ui.base import theme
from alapp.ui.charts.plot import PlotChart
from alapp.ui.session.live import LiveProject


class FindsChart(PlotChart):
    def __init__(self, live: LiveProject) -> None:
        explanation = tr(
            "How many you have found, against how many items you have read. It levels off as they run out. "
            "The dashed line is an estimate of how many there are, and proves nothing."
        )
        super().__init__(tr("Found as you read"), explanation)
        self._live = live
        live.follow(self.invalidate)

    def add_plot_items(self) -> None:
        self.curve = pg.PlotCurveItem(fillLevel=0)
        self.total = pg.InfiniteLine(angle=0)
        self.note = pg.TextItem(anchor=(0, 1))
        self.note.setFont(theme.scaled_font(self, 0.88))
        for each in (self.curve, self.total, self.note):
            self.plot.addItem(each)

    def draw(self) -> str | None:
        project, colours = self._live.project, theme.colours()
        finds, left = project.charts.finds(), project.goals.still_to_find()
        if not (found := len(finds.places)):
            return tr("Nothing has been found yet. If you know an example, search for it under Browse.")
        read = np.r_[0, np.repeat(finds.places, 2), finds.read]
        wash = theme.tinted(colours.accent, 0.14)
        self.curve.setData(
            read, np.repeat(np.arange(found + 1), 2), pen=self.pen(colours.accent, 1.5), brush=wash
        )
        top = found + (left or 0)
        self.total.setVisible(left is not None)
        self.total.setValue(top)
        self.total.setPen(self.pen(colours.warning, 1, Qt.PenStyle.DashLine))
        self.note.setText(_summary(found, left), colours.text)
        self.note.setPos(0, top)
        self.plot.setRange(xRange=(0, finds.read), yRange=(0, 1.3 * top), padding=0)
        ends = [(0.03 * finds.read, "0"), (0.85 * finds.read, tr("{count:,} read", count=finds.read))]
        self.plot.getAxis("bottom").setTicks([ends])
        self.plot.getAxis("left").setTicks([[(found, f"{found:,}")]])
        return None


def _summary(found: int, left: float | None) -> str:
    if left is None:
        return tr("{found:,} found", found=found)
    if left < 1:
        return tr("{found:,} found, perhaps none left", found=found)
    count = roughly(round(left))
    return trn(
        "{found} found, about {count} still to find",
        "{found} found, about {count} still to find",
        count,
        found=f"{found:,}",
    )
