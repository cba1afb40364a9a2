"""Named horizontal bars, for anything measured by class."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from alapp.core.text import tr, trn
from alapp.ui.base import plain, theme

_GAP = 8
_THICKNESS = 8
_MOST_IN_TOOLTIP = 30
_MIDDLE = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine


@dataclass(frozen=True)
class Bar:
    name: str
    length: float
    """From 0 to 1."""
    value: str
    colour: str


class BarList(QWidget):
    """Shows the first bars, as many as fit. The tooltip lists more."""

    def __init__(self, *, may_double: bool = False) -> None:
        """`may_double` allows two columns of thin bars, where the last ones matter as much as the first."""
        super().__init__()
        self._may_double = may_double
        self.bars: Sequence[Bar] = ()

    def set_bars(self, bars: Sequence[Bar]) -> None:
        self.bars = bars
        lines = (tr("{name}: {value}", name=bar.name, value=bar.value) for bar in bars[:_MOST_IN_TOOLTIP])
        listing = "\n".join(lines)
        plain.set_tip(self, listing)
        self.setAccessibleDescription(listing)
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(160, 3 * (self.fontMetrics().height() + 1))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.bars:
            return
        height = self.fontMetrics().height()
        doubled = self._may_double and len(self.bars) > self.height() // (height + 1)
        columns, least_step = (2, height + 4) if doubled else (1, height + 1)
        rows = min(math.ceil(len(self.bars) / columns), max(2, self.height() // least_step))
        shown = self.bars if rows * columns >= len(self.bars) else self.bars[: rows * columns - 1]
        step = min(self.height() / rows, height * 1.6)
        width = (self.width() - 2 * _GAP * (columns - 1)) / columns
        cells = [
            QRectF(c * (width + 2 * _GAP), r * step, width, step) for c in range(columns) for r in range(rows)
        ]
        measure = self.fontMetrics().horizontalAdvance
        value_width = max(measure(bar.value) for bar in shown) + _GAP
        # Room for "100%" at least, so that the bars keep their length from one item to the next.
        right = value_width if doubled else max(value_width, measure("100%") + _GAP)
        name_width = (
            width - right if doubled else min(max(measure(bar.name) for bar in shown) + 2, 0.45 * width)
        )
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for cell, bar in zip(cells, shown, strict=False):
                if doubled:
                    track = QRectF(cell.left(), round(cell.center().y() + height / 2 - 1), width, 3)
                    cell = cell.translated(0, -2)
                else:
                    top = round(cell.center().y() - _THICKNESS / 2)
                    track = QRectF(name_width + _GAP, top, width - name_width - _GAP - right, _THICKNESS)
                _draw_bar(painter, bar, cell, track, int(name_width))
            if hidden := len(self.bars) - len(shown):
                painter.setPen(QColor(theme.colours().muted))
                painter.drawText(cells[-1], _MIDDLE, trn("and {count} more", "and {count} more", hidden))


def _draw_bar(painter: QPainter, bar: Bar, cell: QRectF, track: QRectF, name_width: int) -> None:
    colours = theme.colours()
    painter.setPen(QColor(colours.text))
    painter.drawText(
        cell, _MIDDLE, painter.fontMetrics().elidedText(bar.name, Qt.TextElideMode.ElideRight, name_width)
    )
    painter.setPen(QColor(colours.muted))
    painter.drawText(cell, _MIDDLE | Qt.AlignmentFlag.AlignRight, bar.value)
    painter.setPen(Qt.PenStyle.NoPen)
    for length, colour in ((1.0, colours.sunken), (bar.length, bar.colour)):
        painter.setBrush(QColor(colour))
        painter.drawRoundedRect(track.adjusted(0, 0, track.width() * (length - 1), 0), 2, 2)
