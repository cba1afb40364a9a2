"""The list of items to review. What is on screen never moves because a ranking arrived."""

from typing import Any

from PySide6.QtCore import QAbstractListModel, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from alapp.core.text import tr
from alapp.project.review import Doubt, Review
from alapp.ui.base import plain, theme
from alapp.ui.items import painting
from alapp.ui.items.kinds import kind_of
from alapp.ui.review import lists
from alapp.ui.session.live import LiveProject
from alapp.ui.widgets.tables import NO_PARENT, Index

_PADDING = 7
_THUMBNAIL_SIDE = 96


class Queue(QListView):
    moved = Signal()

    def __init__(self, live: LiveProject, review: Review) -> None:
        super().__init__(uniformItemSizes=True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAccessibleName(tr("Items to review"))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.live = live
        self.kind = kind_of(live.project.items)
        self.listed = lists.DOUBTED
        self.items: list[int] = []
        self.doubts: dict[int, Doubt] = {}
        self._review = review
        self._entries = _Entries(self)
        self.setModel(self._entries)
        self.setItemDelegate(_Entry(self))
        self.selectionModel().currentChanged.connect(self.moved)
        live.thumbnails.loaded.connect(self._repaint)

    @property
    def item(self) -> int | None:
        place = self.currentIndex().row()
        return self.items[place] if 0 <= place < len(self.items) else None

    def start(self, listed: lists.ReviewList) -> None:
        self.listed, self.items = listed, []
        self.refresh()
        self.scrollToTop()

    def refresh(self, wanted: int | None = None) -> None:
        """Stays on the same item, or else on the one that took its place, unless `wanted` is listed."""
        place = max(self.currentIndex().row(), 0) if self.items else 0
        reached, current = self.items[: place + 1], self.item
        pinned = [*reached, *([] if wanted is None else [wanted])]
        self.doubts = {doubt.item: doubt for doubt in self._review.doubted(pinned)}
        if self.listed.items is None:
            # The next in line is pinned too, so that the user gets the item that they saw coming.
            ahead = self.items[: place + 1 + (current not in self.doubts)]
            if wanted is not None and wanted not in ahead:
                ahead.insert(place, wanted)
            items = list(dict.fromkeys([*(item for item in ahead if item in self.doubts), *self.doubts]))
        else:
            items = self.listed.items(self._review)
        if items != self.items:
            scrolled = self.verticalScrollBar().value()
            self._entries.beginResetModel()
            self.items = items
            self._entries.endResetModel()
            self.doItemsLayout()
            self.verticalScrollBar().setValue(scrolled)
        still_listed = [item for item in (wanted, current) if item is not None and item in items]
        self.go_to(items.index(still_listed[0]) if still_listed else place)
        self._repaint()

    def go_to(self, place: int) -> None:
        if self.items:
            self.setCurrentIndex(self._entries.index(min(max(place, 0), len(self.items) - 1)))

    def step(self, by: int) -> None:
        self.go_to(self.currentIndex().row() + by)

    def lines(self, place: int) -> tuple[str, str]:
        item = self.items[place]
        summary = lists.summary(self.listed, self.live.project.items, item, self.doubts.get(item))
        return self.kind.name(item), " ".join(summary.split())

    def _repaint(self) -> None:
        self.viewport().update()


class _Entries(QAbstractListModel):
    def __init__(self, queue: Queue) -> None:
        super().__init__(queue)
        self._queue = queue

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self._queue.items)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role not in (Qt.ItemDataRole.ToolTipRole, Qt.ItemDataRole.AccessibleTextRole):
            return None
        text = "\n".join(self._queue.lines(index.row()))
        return plain.tooltip(text) if role == Qt.ItemDataRole.ToolTipRole else text


class _Entry(QStyledItemDelegate):
    def __init__(self, queue: Queue) -> None:
        super().__init__(queue)
        self._queue = queue

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, 2 * option.fontMetrics.height() + 2 * _PADDING + 4)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        queue, colours = self._queue, theme.colours()
        item, is_picture = queue.items[index.row()], queue.kind.has_picture
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, QColor(colours.accent_soft))
        area = option.rect.adjusted(_PADDING + 3, _PADDING, -_PADDING, -_PADDING)
        if is_picture:
            square = QRect(area.topLeft(), QSize(area.height(), area.height()))
            painting.thumbnail(painter, square, queue.live.thumbnails.get(item, _THUMBNAIL_SIDE), problem="")
            area.setLeft(square.right() + 10)
        doubt = queue.doubts.get(item)
        alarming = queue.listed is lists.DOUBTED and doubt is not None and doubt.is_strong
        name, summary = queue.lines(index.row())
        half = area.height() // 2
        painting.write(painter, area.adjusted(0, 0, 0, -half), name, colours.text, keep_end=is_picture)
        colour = colours.warning if alarming else colours.muted
        painting.write(painter, area.adjusted(0, half, 0, 0), summary, colour)
        painter.restore()
