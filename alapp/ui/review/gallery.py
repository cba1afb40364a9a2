"""A handful of items side by side: pictures as tiles, rows as a table. They may carry ticks."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QEvent, QModelIndex, QObject, QPersistentModelIndex, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPen, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QListView,
    QStackedLayout,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from alapp.core.text import tr
from alapp.ui import plain, theme
from alapp.ui.live import LiveProject
from alapp.ui.review import marks

Index = QModelIndex | QPersistentModelIndex
_MOST_COLUMNS = 60
_LONGEST_CELL = 240
_LONGEST_CAPTION = 24
_THUMBNAIL_SIDE = 320
_MARGIN = 5
_TICK = 20


class Gallery(QWidget):
    """Each item is captioned with its label. `across` is how many tiles share the width."""

    toggled = Signal()
    opened = Signal(int)

    def __init__(self, live: LiveProject, name: str, across: int) -> None:
        super().__init__()
        self.live = live
        self.items: list[int] = []
        self.seen: set[int] = set()
        """The items that have really been on screen."""
        self._across = across
        self._model = QStandardItemModel(self)
        self.view = self._tiles() if live.project.items.kind == "images" else self._table()
        self.view.setModel(self._model)
        self.view.setAccessibleName(name)
        self.view.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.view.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.view.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.view.clicked.connect(lambda index: self.toggle(index.row()))
        self.view.doubleClicked.connect(lambda index: self.opened.emit(self.items[index.row()]))
        self.view.installEventFilter(self)
        self._empty = plain.label(role="muted", wrap=True)
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self._empty)
        self._pages.addWidget(self.view)
        live.thumbnails.loaded.connect(self._repaint)

    def show_items(
        self,
        items: Sequence[int],
        empty: str,
        *,
        ticked: Collection[int] | None = None,
        own: int | None = None,
    ) -> None:
        """`empty` is shown if there are none. In a table, the `own` row stands out for comparison."""
        if list(items) != self.items:
            self.seen = set()
            self._model.clear()
        self.items = list(items)
        self._empty.setText(empty)
        self._pages.setCurrentWidget(self.view if self.items else self._empty)
        for place, item in enumerate(self.items):
            cells = [self._caption(item, None if ticked is None else item in ticked), *self._cells(item)]
            for column, cell in enumerate(cells):
                if item == own:
                    cell.setFont(theme.scaled_font(self, 1, bold=True))
                self._model.setItem(place, column, cell)
        if self.items and isinstance(self.view, QTableView):
            self._fit_columns(self.view)

    def ticked(self) -> list[int]:
        states = (self._model.item(place).checkState() for place in range(len(self.items)))
        return [
            item for item, state in zip(self.items, states, strict=True) if state == Qt.CheckState.Checked
        ]

    def toggle(self, place: int) -> None:
        caption = self._model.item(place)
        if caption is not None and caption.data(Qt.ItemDataRole.CheckStateRole) is not None:
            was = caption.checkState() == Qt.CheckState.Checked
            caption.setCheckState(Qt.CheckState.Unchecked if was else Qt.CheckState.Checked)
            self.view.viewport().update()
            self.toggled.emit()

    def note_painted(self, place: int, area: QRect) -> None:
        if self.view.viewport().rect().contains(area.center()):
            self.seen.add(self.items[place])

    def tile_size(self) -> QSize:
        # Room is always left for the scroll bar, or its coming and going would change the fit.
        side = max(60, (self.view.width() - 18) // self._across)
        return QSize(side, side + self.fontMetrics().height() + 2)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.KeyPress
            and event.key() == Qt.Key.Key_Space
        ):
            self.toggle(self.view.currentIndex().row())
            return True
        return False

    def _tiles(self) -> QAbstractItemView:
        view = QListView(self, isWrapping=True, flow=QListView.Flow.LeftToRight)
        view.setResizeMode(QListView.ResizeMode.Adjust)
        view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        view.setItemDelegate(_Tile(self))
        return view

    def _table(self) -> QAbstractItemView:
        view = QTableView(self, showGrid=False, alternatingRowColors=True, tabKeyNavigation=False)
        view.verticalHeader().hide()
        view.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        view.verticalHeader().setMinimumSectionSize(self.fontMetrics().height() + 10)
        view.horizontalHeader().setDefaultAlignment(
            Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
        )
        view.horizontalHeader().sectionResized.connect(lambda: view.verticalHeader().resizeSections())
        view.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        view.setItemDelegate(_Cell(self))
        return view

    def _caption(self, item: int, ticked: bool | None) -> QStandardItem:
        items = self.live.project.items
        label, key = items.label(item), items.key(item)
        caption = QStandardItem()
        if label is not None:
            caption.setText(label.name[:_LONGEST_CAPTION] + "…" * (len(label.name) > _LONGEST_CAPTION))
            caption.setIcon(marks.dot(label.colour))
        name = key if items.kind == "images" else tr("Row {key}", key=key)
        described = name if label is None else f"{name}\n{label.name}"
        caption.setToolTip(plain.tooltip(described))
        caption.setAccessibleText(described)
        if ticked is not None:
            caption.setCheckState(Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked)
        return caption

    def _row(self, item: int) -> list[tuple[str, bool, str]]:
        """Each shown column's name, whether it is free text, and its cell. Free text comes first."""
        row = [
            (column.name, column.role == "text", cell) for column, cell in self.live.project.items.row(item)
        ]
        return sorted(row, key=lambda field: not field[1])[:_MOST_COLUMNS]

    def _cells(self, item: int) -> list[QStandardItem]:
        cells = []
        for _, _, text in self._row(item) if isinstance(self.view, QTableView) else ():
            cells.append(
                QStandardItem(" ".join(text[:_LONGEST_CELL].split()) + "…" * (len(text) > _LONGEST_CELL))
            )
            cells[-1].setToolTip(plain.tooltip(text[: 10 * _LONGEST_CELL]))
        return cells

    def _fit_columns(self, view: QTableView) -> None:
        fields, header = self._row(self.items[0]), view.horizontalHeader()
        self._model.setHorizontalHeaderLabels([tr("Label"), *(name for name, _, _ in fields)])
        view.resizeColumnsToContents()
        # Beside many other columns, stretching would squeeze the text to nothing.
        roomy = len(fields) <= 4
        header.setStretchLastSection(not (roomy and any(is_text for _, is_text, _ in fields)))
        for column, (_, is_text, _) in enumerate(fields, 1):
            if is_text and roomy:
                header.setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)
            else:
                header.resizeSection(column, min(header.sectionSize(column) + 8, 420))

    def _repaint(self) -> None:
        self.view.viewport().update()


class _Cell(QStyledItemDelegate):
    def __init__(self, gallery: Gallery) -> None:
        super().__init__(gallery)
        self._gallery = gallery

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        painter.save()
        painter.setOpacity(0.45 if _is_unticked(index) and index.column() else 1)
        super().paint(painter, option, index)
        painter.restore()
        self._gallery.note_painted(index.row(), option.rect)


class _Tile(QStyledItemDelegate):
    def __init__(self, gallery: Gallery) -> None:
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
        painter.setOpacity(0.55 if _is_unticked(index) else 1)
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
            _draw_tick(
                painter, QRect(square.left() + 5, square.top() + 5, _TICK, _TICK), not _is_unticked(index)
            )
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(QPen(QColor(colours.accent), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(square.adjusted(-2, -2, 2, 2), 4, 4)
        painter.restore()


def _is_unticked(index: Index) -> bool:
    state = index.sibling(index.row(), 0).data(Qt.ItemDataRole.CheckStateRole)
    return state is not None and Qt.CheckState(state) == Qt.CheckState.Unchecked


def _draw_tick(painter: QPainter, box: QRect, ticked: bool) -> None:
    painter.setPen(QPen(QColor("white" if ticked else theme.LIGHT.muted), 1.5))
    painter.setBrush(QColor(theme.LIGHT.accent if ticked else "white"))
    painter.drawRoundedRect(box, 5, 5)
    if ticked:
        theme.icon("tick").paint(painter, box.adjusted(2, 2, -2, -2))
