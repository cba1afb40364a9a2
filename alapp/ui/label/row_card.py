"""A table row as a page to read: its title and free text first, then its other cells."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QEvent, Qt, QUrl, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QKeyEvent,
    QKeySequence,
    QPaintEvent,
    QResizeEvent,
    QTextCursor,
    QWheelEvent,
)
from PySide6.QtWidgets import QMenu, QTextBrowser

from alapp.core.sources import Column
from alapp.core.text import tr
from alapp.project.explore.reading import Kind, Piece, pages_of
from alapp.ui.base import plain, preferences, theme
from alapp.ui.label.highlights import Highlight, marked

_HEADLINE_LENGTH = 200
_NARROWEST_COLUMN = 300
_ROWS_IN_ONE_COLUMN = 10
_TEXT_SIZE = 1.2
# A line of about 85 characters, in multiples of the text's size.
_LINE_LENGTH = 46
_SIZE_STEP = 1.12
_SMALLEST, _LARGEST = -3, 8
_WHEEL_NOTCH = 120


class RowCard(QTextBrowser):
    painted = Signal()
    menu_opening = Signal(QMenu, str)
    """With the selected text, so that the owner can add what to do with it."""

    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self.setAccessibleName(tr("The row to label"))
        self.setStyleSheet("QTextBrowser { border: none; }")
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        # The width is set by hand, so that a scroll bar that comes and goes moves no text.
        self.setLineWrapMode(self.LineWrapMode.FixedPixelWidth)
        self.document().setDocumentMargin(16)
        self.anchorClicked.connect(self._follow_link)
        self._pages: list[list[Piece]] = [[]]
        self._page = 0
        self._highlights: Sequence[Highlight] = ()
        self._size = min(max(preferences.number("text-size"), _SMALLEST), _LARGEST)
        self._written_width = self._wheeled = 0

    def set_row(self, cells: Sequence[tuple[Column, str]], highlights: Sequence[Highlight]) -> None:
        self._pages, self._highlights = pages_of(cells), highlights
        self._open_page(0)

    def set_highlights(self, highlights: Sequence[Highlight]) -> None:
        if highlights != self._highlights:
            self._highlights = highlights
            self._rewrite()

    def resize_text(self, steps: int) -> None:
        self._size = min(max(self._size + steps, _SMALLEST), _LARGEST)
        preferences.remember("text-size", str(self._size))
        self._rewrite()

    def scroll_by(self, screens: float) -> None:
        """Past either end, it goes on in the next part of a very long row."""
        bar, step = self.verticalScrollBar(), 1 if screens > 0 else -1
        at_end = bar.value() == (bar.maximum() if screens > 0 else 0)
        if screens and at_end and 0 <= self._page + step < len(self._pages):
            self._open_page(self._page + step)
            bar.setValue(0 if screens > 0 else bar.maximum())
        else:
            bar.setValue(bar.value() + round(screens * bar.pageStep()))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        self.painted.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """After a click to select some text, the class keys and Space must still reach the label view."""
        if event.matches(QKeySequence.StandardKey.Copy) or event.matches(QKeySequence.StandardKey.SelectAll):
            super().keyPressEvent(event)
        else:
            event.ignore()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._wheeled += event.angleDelta().y()
            if steps := int(self._wheeled / _WHEEL_NOTCH):
                self._wheeled = 0
                self.resize_text(steps)
        else:
            super().wheelEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        cursor, pointed = self.textCursor(), self.cursorForPosition(event.pos())
        if not (
            cursor.hasSelection() and cursor.selectionStart() <= pointed.position() <= cursor.selectionEnd()
        ):
            pointed.select(QTextCursor.SelectionType.WordUnderCursor)
            self.setTextCursor(pointed)
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.menu_opening.emit(menu, self.textCursor().selectedText())
        menu.addAction(tr("Copy"), self.copy).setEnabled(self.textCursor().hasSelection())
        menu.popup(event.globalPos())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.width() != self._written_width:
            self._rewrite()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and self.isVisible():
            self._rewrite()

    def _follow_link(self, link: QUrl) -> None:
        self._open_page(int(link.toString()))

    def _open_page(self, page: int) -> None:
        self._page = page
        self._write()
        self.verticalScrollBar().setValue(0)

    def _rewrite(self) -> None:
        """Keeps the reader's place."""
        bar = self.verticalScrollBar()
        share = bar.value() / max(1, bar.maximum())
        self._write()
        bar.setValue(round(share * bar.maximum()))

    def _write(self) -> None:
        self._written_width, pieces = self.width(), self._pages[self._page]
        texts = [piece for piece in pieces if piece.kind is not Kind.FIELD]
        width = room = max(100, self.width() - self.verticalScrollBar().sizeHint().width() - 4)
        if texts:
            width = min(room, round(_LINE_LENGTH * self._points(_TEXT_SIZE) * self.logicalDpiX() / 72))
        self.setViewportMargins((room - width) // 2, 0, 0, 0)
        self.clear()
        self.setLineWrapColumnOrWidth(width)
        passages = "".join(self._passage(piece, len(pieces) == 1) for piece in texts)
        self.setHtml(self._links() + passages + self._table(pieces[len(texts) :], width) + self._links())
        # Asking for the size finishes the layout, so that the scroll bar's range is final.
        self.document().size()

    def _points(self, factor: float) -> float:
        return self.fontInfo().pointSizeF() * factor * _SIZE_STEP**self._size

    def _links(self) -> str:
        if len(self._pages) == 1:
            return ""
        steps = ((self._page - 1, tr("Previous part")), (self._page + 1, tr("Next part")))
        links = [
            f'<a href="{to}">{plain.markup(name)}</a>' for to, name in steps if 0 <= to < len(self._pages)
        ]
        place = tr("Part {part} of {parts}", part=self._page + 1, parts=len(self._pages))
        return f"<p>{' · '.join([plain.muted_markup(place), *links])}</p>"

    def _passage(self, piece: Piece, alone: bool) -> str:
        if piece.kind is Kind.TITLE and piece.text.strip():
            heading, style = "", f"font-size:{self._points(1.45):.1f}pt; font-weight:600; line-height:115%"
        else:
            size = self._points(1.9 if alone and len(piece.text) < _HEADLINE_LENGTH else _TEXT_SIZE)
            heading = f'<p style="margin:0">{plain.muted_markup(piece.name)}</p>'
            style = f"font-size:{size:.1f}pt; line-height:130%"
        style += "; white-space:pre-wrap; margin:4px 0 16px 0"
        return f'{heading}<p style="{style}">{self._value(piece.text)}</p>'

    def _table(self, fields: Sequence[Piece], width: int) -> str:
        if not fields:
            return ""
        room = max(1, int(width / (_NARROWEST_COLUMN * _SIZE_STEP**self._size)))
        columns = min(room, math.ceil(len(fields) / _ROWS_IN_ONE_COLUMN))
        rows = math.ceil(len(fields) / columns)
        longest = max(self.fontMetrics().horizontalAdvance(field.name) for field in fields)
        name_width = min(math.ceil(100 * (longest + 48) / width), 60 // columns)
        value_width = 100 // columns - name_width
        size = self._points(1.1)
        rule = f"border-bottom:1px solid {theme.colours().sunken}; vertical-align:middle"
        cells = [
            f'<td width="{name_width}%" style="{rule}">{plain.muted_markup(name)}</td>'
            f'<td width="{value_width}%" style="{rule}; font-size:{size:.1f}pt">{self._value(cell)}</td>'
            for _, name, cell in fields
        ]
        lines = "".join(f"<tr>{''.join(cells[row::rows])}</tr>" for row in range(rows))
        return f'<table width="100%" cellpadding="7" style="border-collapse:collapse">{lines}</table>'

    def _value(self, cell: str) -> str:
        return marked(cell, self._highlights) if cell.strip() else f"<i>{plain.muted_markup(tr('empty'))}</i>"
