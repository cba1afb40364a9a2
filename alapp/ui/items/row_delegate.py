"""A table row as one line of a list: its key, then its cells, cut to fit and with sought words marked."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRect, QSize
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QTextCharFormat, QTextLayout, QTextOption
from PySide6.QtWidgets import QWidget

from alapp.core.text import tr
from alapp.ui.base import theme
from alapp.ui.items import painting
from alapp.ui.items.delegate import PAD, Geometry, Parts
from alapp.ui.session.live import LiveProject

FOUND_COLOUR = "#f5c400"
_MOST_CHARACTERS = 2_000
_MOST_SEARCHED = 100_000
_LEAD_IN = 12
_Wrap = QTextOption.WrapMode
_LINES = (1, 2, 3, 4, 6, 9)
_CELLS_MEASURED = 3_000
_CELLS_KEPT_LAID_OUT = 2_000
_GAP = 14
_TICK = 28
# In widths of a digit.
_NARROWEST_NAME, _WIDEST_NAME, _WIDEST_FIELD, _WIDEST_TEXT = 6, 18, 26, 56


class CellText(NamedTuple):
    layout: QTextLayout
    marks: list[QTextLayout.FormatRange]
    is_whole: bool

    def paint(self, painter: QPainter, area: QRect) -> None:
        self.layout.draw(painter, QPointF(area.left(), area.top() + 5), self.marks)


def fit_text(font: QFont, whole: str, width: int, lines: int, pattern: re.Pattern[str] | None) -> CellText:
    """If a sought word would be cut off, the text starts just before it."""
    text = _on_one_line(whole)
    layout, fitted = _lay_out(text, font, width, lines)
    if not (fits := fitted >= _units(text)):
        hit = pattern.search(whole, 0, _MOST_SEARCHED) if pattern else None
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
    look.setBackground(theme.tinted(FOUND_COLOUR, 0.45))
    mark.start, mark.length, mark.format = _units(text[: hit.start()]), _units(hit.group()), look
    return mark


class RowDelegate:
    is_tiled = False
    sought: re.Pattern[str] | None = None
    sorting: tuple[str | None, bool] = (None, False)

    def __init__(self, live: LiveProject, listing: QWidget, *, browsing: bool) -> None:
        self.size = 0
        self._data = live.project.data
        self._items = live.project.items
        self._classes = live.project.classes
        self._tag_width = self._mark_width = 0
        self._listing = listing
        self._marked = not browsing
        self._measured: object = None
        self._natural: dict[str | None, int] = {}
        self._texts: list[str] = []
        self._widths: dict[str | None, int] = {}
        self._overflow = 0
        self._cut: set[int] = set()
        self._fit_text: Callable[..., CellText] = partial(fit_text, listing.font())

    def measure(self, room: QSize) -> Geometry:
        self._measure_gutter()
        self._measure_columns()
        spare = room.width() - self._gutter - PAD - sum(self._natural.values())
        self._widths = dict(self._natural)
        for name in self._texts:
            self._widths[name] += max(0, spare) // len(self._texts)
        self._overflow = max(0, -spare)
        self._cut.clear()
        metrics = self._listing.fontMetrics()
        height = _LINES[self.size] * metrics.lineSpacing() + 10
        return Geometry(1, QSize(room.width(), height), metrics.height() + 10, self._overflow)

    def parts(self, cell: QRect) -> Parts:
        top, line = cell.top(), self._listing.fontMetrics().lineSpacing() + 10
        tag = QRect(cell.left() + 2 * PAD, top, self._tag_width - 4 * PAD, line)
        tick = QRect(cell.left() + self._tag_width, top, _TICK, line)
        mark = QRect(tick.right() + 1, top, self._mark_width - PAD, line)
        outline = cell.adjusted(self._tag_width if self._marked else 1, 1, -1, -1)
        return Parts(tag, cell.adjusted(self._gutter, 0, -PAD, 0), tick, mark, mark, outline)

    def cursor_style(self, *, selected: bool) -> tuple[float, float]:
        return 1.5, 0.16 * selected

    def paint_heading(self, painter: QPainter, width: int, scrolled: int) -> None:
        colours, height = theme.colours(), self._listing.fontMetrics().height() + 10
        painter.fillRect(0, height - 1, width, 1, colours.border)
        parts = self.parts(QRect(0, 0, width, height))
        painting.write(painter, parts.tag, tr("Class"), colours.muted)
        # The browser has no column for marks, and puts the confidence at the end of the class's.
        needed = painter.fontMetrics().horizontalAdvance(tr("Sure")) + 2
        sure = parts.mark if self._marked else parts.tag.adjusted(parts.tag.width() - needed, 0, 0, 0)
        painting.write(painter, sure, tr("Sure"), colours.muted)
        painter.save()
        painter.setClipRect(parts.body)
        for name, area in self._columns(parts.body, scrolled):
            title, (column, descending) = tr("Row") if name is None else name, self.sorting
            if column is not None and column == (name or self._data.pool.options.id_column):
                painting.write(painter, area, f"{'↓' if descending else '↑'} {title}", colours.accent)
            else:
                painting.write(painter, area, title, colours.muted)
        painter.restore()

    def column_at(self, x: int, width: int, scrolled: int) -> str | None:
        body = self.parts(QRect(0, 0, width, 1)).body
        under = (
            name for name, area in self._columns(body, scrolled) if body.left() <= x < area.right() + _GAP
        )
        return next((name or self._data.pool.options.id_column for name in under), None)

    def paint(self, painter: QPainter, item: int, body: QRect, scrolled: int) -> bool:
        colours = theme.colours()
        painter.save()
        painter.setClipRect(body)
        painter.fillRect(body.left(), body.bottom(), body.width(), 1, theme.tinted(colours.muted, 0.12))
        for name, area in self._columns(body, scrolled):
            painter.setPen(colours.muted if name is None else colours.text)
            text = self._fit_text(self._cell(name, item), area.width(), _LINES[self.size], self.sought)
            text.paint(painter, area)
            if not text.is_whole:
                self._cut.add(item)
        painter.restore()
        return True

    def is_unreadable(self, item: int) -> bool:
        return False

    def has_more(self, item: int) -> bool:
        return self._overflow > 0 or item in self._cut

    def prefetch(self, items: Iterable[int]) -> None:
        """Rows are in memory."""

    @property
    def _digit(self) -> int:
        return self._listing.fontMetrics().horizontalAdvance("0")

    @property
    def _gutter(self) -> int:
        return self._tag_width + _TICK + self._mark_width

    def _cell(self, name: str | None, item: int) -> str:
        return self._items.key(item) if name is None else self._items.cell(item, name)

    def _measure_gutter(self) -> None:
        """Room for the longest class name, once with its key or confidence, and once as a fix."""
        advance, digit = self._listing.fontMetrics().horizontalAdvance, self._digit
        name = min(max([_NARROWEST_NAME * digit, *map(advance, self._classes.names)]), _WIDEST_NAME * digit)
        self._tag_width = name + 10 * digit
        self._mark_width = name + 3 * digit if self._marked else _TICK

    def _measure_columns(self) -> None:
        pool, metrics = self._data.pool, self._listing.fontMetrics()
        if self._measured == (basis := (pool.columns, len(pool), self._digit)):
            return
        self._measured = basis
        self._fit_text = lru_cache(_CELLS_KEPT_LAID_OUT)(partial(fit_text, self._listing.font()))
        shown = [each for each in pool.columns if each.shown and each.name != pool.options.id_column]
        self._texts = [each.name for each in shown if each.role == "text"]
        rows = min(len(pool), 2 + _CELLS_MEASURED // (len(shown) + 10))
        sample = np.linspace(0, len(pool) - 1, rows).astype(int).tolist()
        self._natural = {}
        for name in (None, *self._texts, *(each.name for each in shown if each.role != "text")):
            widest = _WIDEST_TEXT if name in self._texts else _WIDEST_FIELD
            texts = {name or tr("Row"), *(self._cell(name, item)[: 2 * widest] for item in sample)}
            width = max(map(metrics.horizontalAdvance, texts)) + self._digit
            self._natural[name] = min(width, widest * self._digit) + _GAP

    def _columns(self, body: QRect, scrolled: int) -> Iterable[tuple[str | None, QRect]]:
        left = body.left() - scrolled
        for name, width in self._widths.items():
            if left + width > body.left() and left < body.right():
                yield name, QRect(left, body.top(), width - _GAP, body.height())
            left += width
