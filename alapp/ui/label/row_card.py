"""A table row as a card: its free text first, then its other cells, each always in the same place."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QTextBrowser

from alapp.core.sources import Column
from alapp.core.text import tr
from alapp.ui.base import plain, theme

# Laying out more than this would hold up the next item, so the rest waits behind a link.
_MOST_CHARACTERS = 6000
_MOST_IN_FIELD = 300
_MOST_FIELDS = 120
_HEADLINE_LENGTH = 200
_NARROWEST_COLUMN = 300
_ROWS_IN_ONE_COLUMN = 10


class RowCard(QTextBrowser):
    painted = Signal()

    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self.setAccessibleName(tr("The row to label"))
        self.setStyleSheet("QTextBrowser { border: none; }")
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.document().setDocumentMargin(16)
        self.anchorClicked.connect(self._show_all)
        self._cells: Sequence[tuple[Column, str]] = ()
        self._whole = False
        self._written_width = 0

    def set_row(self, cells: Sequence[tuple[Column, str]]) -> None:
        self._cells, self._whole = cells, False
        self._write()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        self.painted.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """After a click to select some text, the class keys and Space must still reach the label view."""
        if event.matches(QKeySequence.StandardKey.Copy) or event.matches(QKeySequence.StandardKey.SelectAll):
            super().keyPressEvent(event)
        else:
            event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.width() != self._written_width:
            self._write()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and self.isVisible():
            self._write()

    def _show_all(self) -> None:
        self._whole = True
        self._write()

    def _write(self) -> None:
        self._written_width = self.width()
        texts = [(column.name, cell) for column, cell in self._cells if column.role == "text"]
        fields = [(column.name, cell) for column, cell in self._cells if column.role != "text"]
        link = ""
        if not self._whole:
            each = max(_MOST_IN_FIELD, _MOST_CHARACTERS // max(1, len(texts)))
            short = _shortened(texts, each), _shortened(fields, _MOST_IN_FIELD)
            if short != (texts, fields):
                link = f'<p><a href="all">{plain.markup(tr("Show the whole row"))}</a></p>'
            texts, fields = short
        self.setHtml(
            "".join(self._passage(*text, len(self._cells) == 1) for text in texts)
            + self._table(fields)
            + link
        )

    def _passage(self, name: str, text: str, alone: bool) -> str:
        size = self.fontInfo().pointSizeF() * (1.9 if alone and len(text) < _HEADLINE_LENGTH else 1.3)
        style = f"font-size:{size:.1f}pt; line-height:130%; white-space:pre-wrap; margin:4px 0 16px 0"
        return f'<p style="margin:0">{plain.muted_markup(name)}</p><p style="{style}">{_value(text)}</p>'

    def _table(self, fields: Sequence[tuple[str, str]]) -> str:
        if not fields:
            return ""
        columns = min(max(1, self.width() // _NARROWEST_COLUMN), math.ceil(len(fields) / _ROWS_IN_ONE_COLUMN))
        rows = math.ceil(len(fields) / columns)
        size = self.fontInfo().pointSizeF() * 1.15
        longest = max(self.fontMetrics().horizontalAdvance(name) for name, _ in fields)
        name_width = min(math.ceil(100 * (longest + 48) / max(self.width(), 1)), 60 // columns)
        value_width = 100 // columns - name_width
        rule = f"border-bottom:1px solid {theme.colours().sunken}; vertical-align:middle"
        cells = [
            f'<td width="{name_width}%" style="{rule}">{plain.muted_markup(name)}</td>'
            f'<td width="{value_width}%" style="{rule}; font-size:{size:.1f}pt">{_value(cell)}</td>'
            for name, cell in fields
        ]
        lines = "".join(f"<tr>{''.join(cells[row::rows])}</tr>" for row in range(rows))
        return f'<table width="100%" cellpadding="7" style="border-collapse:collapse">{lines}</table>'


def _shortened(cells: Sequence[tuple[str, str]], length: int) -> list[tuple[str, str]]:
    return [(name, cell[:length] + "…" * (len(cell) > length)) for name, cell in cells[:_MOST_FIELDS]]


def _value(cell: str) -> str:
    return plain.markup(cell) if cell.strip() else f"<i>{plain.muted_markup(tr('empty'))}</i>"
