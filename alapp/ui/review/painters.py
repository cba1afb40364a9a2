"""How a gallery draws a picture's tile and a row's cell. Both note what has really been on screen."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from alapp.ui import theme
from alapp.ui.grid import tags
from alapp.ui.review import marks

if TYPE_CHECKING:
    from alapp.ui.review.gallery import Gallery

Index = QModelIndex | QPersistentModelIndex
_THUMBNAIL_SIDE = 320
_MARGIN = 5
_TICK_CORNER = QSize(28, 28)


class Cell(QStyledItemDelegate):
    def __init__(self, gallery: "Gallery") -> None:
        super().__init__(gallery)
        self._gallery = gallery

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        painter.save()
        painter.setOpacity(0.45 if self._gallery.fades and _is_unticked(index) and index.column() else 1)
        super().paint(painter, option, index)
        painter.restore()
        self._gallery.note_painted(index.row(), option.rect)


class Tile(QStyledItemDelegate):
    def __init__(self, gallery: "Gallery") -> None:
        super().__init__(gallery)
        self._gallery = gallery

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._gallery.tile_size()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        gallery, colours = self._gallery, theme.colours()
        inner = option.rect.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        square = QRect(inner.topLeft(), QSize(inner.width(), inner.width()))
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setOpacity(0.55 if gallery.fades and _is_unticked(index) else 1)
        if marks.draw_thumbnail(painter, square, gallery.live, gallery.items[index.row()], _THUMBNAIL_SIDE):
            gallery.note_painted(index.row(), square)
        painter.setOpacity(1)
        line = QRect(inner.left(), square.bottom() + 4, inner.width(), option.fontMetrics.height())
        if text := index.data():
            index.data(Qt.ItemDataRole.DecorationRole).paint(
                painter, line.left(), line.top(), 14, line.height()
            )
            line.setLeft(line.left() + 18)
            painter.setPen(QColor(colours.text))
            shown = option.fontMetrics.elidedText(text, Qt.TextElideMode.ElideRight, line.width())
            painter.drawText(line, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, shown)
        if index.data(Qt.ItemDataRole.CheckStateRole) is not None:
            tags.tick(painter, QRect(square.topLeft(), _TICK_CORNER), ticked=not _is_unticked(index))
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(QPen(QColor(colours.accent), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(square.adjusted(-2, -2, 2, 2), 4, 4)
        painter.restore()


def _is_unticked(index: Index) -> bool:
    state = index.sibling(index.row(), 0).data(Qt.ItemDataRole.CheckStateRole)
    return state is not None and Qt.CheckState(state) == Qt.CheckState.Unchecked
