"""A cell's text, cut to a few lines, with the words of a search highlighted."""

import re
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QTextCharFormat, QTextLayout, QTextOption

from alapp.ui.items import painting

_MOST_CHARACTERS = 2_000
_LEAD_IN = 12
_Wrap = QTextOption.WrapMode


class CellText(NamedTuple):
    layout: QTextLayout
    marks: list[QTextLayout.FormatRange]
    is_whole: bool

    def paint(self, painter: QPainter, area: QRect) -> None:
        self.layout.draw(painter, QPointF(area.left(), area.top() + 5), self.marks)


def fit_text(font: QFont, whole: str, width: int, lines: int, sought: tuple[str, ...]) -> CellText:
    """If a sought word would be cut off, the text starts just before it."""
    pattern = re.compile("|".join(map(re.escape, sought)), re.IGNORECASE) if sought else None
    text = _on_one_line(whole)
    layout, fitted = _lay_out(text, font, width, lines)
    if not (fits := fitted >= _units(text)):
        hit = pattern.search(whole) if pattern else None
        if hit and hit.end() >= fitted and hit.start() > _LEAD_IN:
            text = "…" + _on_one_line(whole[hit.start() - _LEAD_IN :])
            _, fitted = _lay_out(text, font, width, lines)
        if fitted < _units(text):
            text = _first_units(text, max(1, fitted - 2)).rstrip() + "…"
        layout, _ = _lay_out(text, font, width, lines)
    marks = [_highlight(text, hit) for hit in pattern.finditer(text)] if pattern else []
    return CellText(layout, marks, fits)


def _on_one_line(text: str) -> str:
    return " ".join(text[:_MOST_CHARACTERS].split())


def _lay_out(text: str, font: QFont, width: int, lines: int) -> tuple[QTextLayout, int]:
    """Also gives the number of units that fitted."""
    layout, option, fitted = QTextLayout(text, font), QTextOption(), 0
    layout.setCacheEnabled(True)
    layout.beginLayout()
    for number in range(lines):
        option.setWrapMode(_Wrap.WrapAnywhere if number == lines - 1 else _Wrap.WrapAtWordBoundaryOrAnywhere)
        layout.setTextOption(option)
        if not (line := layout.createLine()).isValid():
            break
        line.setLineWidth(width)
        line.setPosition(QPointF(0, number * QFontMetrics(font).lineSpacing()))
        fitted = line.textStart() + line.textLength()
    layout.endLayout()
    return layout, fitted


def _units(text: str) -> int:
    """Qt counts an emoji as two characters."""
    return len(text.encode("utf-16-le")) // 2


def _first_units(text: str, count: int) -> str:
    return text.encode("utf-16-le")[: 2 * count].decode("utf-16-le", "ignore")


def _highlight(text: str, hit: re.Match[str]) -> QTextLayout.FormatRange:
    mark, look = QTextLayout.FormatRange(), QTextCharFormat()
    look.setBackground(painting.tinted("#f5c400", 0.45))
    mark.start, mark.length, mark.format = _units(text[: hit.start()]), _units(hit.group()), look
    return mark
