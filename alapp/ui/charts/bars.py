"""Named horizontal bars, for anything measured by class."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from alapp.core.text import tr, trn
from alapp.ui import plain, theme

_GAP = 8
_THICKNESS = 8
_MOST_IN_TOOLTIP = 30


@dataclass(frozen=True)
class Bar:
    name: str
    length: float
    """From 0 to 1."""
    value: str
    colour: str


class BarList(QWidget):
    """Shows the first bars, as many as fit. The tooltip lists more."""

    def __init__(self) -> None:
        super().__init__()
        self.bars: Sequence[Bar] = ()

    def set_bars(self, bars: Sequence[Bar]) -> None:
        self.bars = bars
        lines = (tr("{name}: {value}", name=bar.name, value=bar.value) for bar in bars[:_MOST_IN_TOOLTIP])
        listing = "\n".join(lines)
        self.setToolTip(plain.tooltip(listing))
        self.setAccessibleDescription(listing)
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(160, 3 * (self.fontMetrics().height() + 1))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.bars:
            return
        metrics, colours = self.fontMetrics(), theme.colours()
        rows = min(len(self.bars), max(2, self.height() // (metrics.height() + 1)))
        shown = self.bars if rows == len(self.bars) else self.bars[: rows - 1]
        step = min(self.height() / rows, metrics.height() * 1.6)
        name_width = min(max(metrics.horizontalAdvance(bar.name) for bar in shown) + 2, self.width() * 2 // 5)
        value_width = max(metrics.horizontalAdvance(text) for text in ("100%", *(bar.value for bar in shown)))
        track_width = self.width() - name_width - value_width - 2 * _GAP
        middle = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for row, bar in enumerate(shown):
                line = QRectF(0, row * step, self.width(), step)
                painter.setPen(QColor(colours.text))
                painter.drawText(
                    line, middle, metrics.elidedText(bar.name, Qt.TextElideMode.ElideRight, name_width)
                )
                painter.setPen(QColor(colours.muted))
                painter.drawText(line, middle | Qt.AlignmentFlag.AlignRight, bar.value)
                painter.setPen(Qt.PenStyle.NoPen)
                for length, colour in ((1.0, colours.sunken), (bar.length, bar.colour)):
                    top = round(line.center().y() - _THICKNESS / 2)
                    painter.setBrush(QColor(colour))
                    painter.drawRoundedRect(
                        QRectF(name_width + _GAP, top, track_width * length, _THICKNESS), 3, 3
                    )
            if hidden := len(self.bars) - len(shown):
                painter.setPen(QColor(colours.muted))
                line = QRectF(0, len(shown) * step, self.width(), step)
                painter.drawText(line, middle, trn("and {count} more", "and {count} more", hidden))
