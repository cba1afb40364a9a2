"""A handful of items side by side: pictures as tiles, rows as a table. They may carry ticks."""

from collections.abc import Collection, Sequence
from math import ceil

from PySide6.QtCore import QEvent, QObject, QRect, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QListView,
    QStackedLayout,
    QTableView,
    QWidget,
)

from alapp.core.text import tr
from alapp.ui import plain, theme
from alapp.ui.live import LiveProject
from alapp.ui.review import marks, painters
from alapp.ui.tasks import after_painting

_MOST_COLUMNS = 40
_LONGEST_CELL = 240
_LONGEST_CAPTION = 24
_SMALLEST_TILE = 104
_LARGEST_TILE = 220
_SCROLL_BAR = 18
_CELL_GAP = 12
_WIDEST_COLUMN = 420


class Gallery(QWidget):
    """Each item is captioned with its label. If it `fades`, unticked items are drawn faintly."""

    toggled = Signal()
    opened = Signal(int)

    def __init__(self, live: LiveProject, name: str, *, fades: bool = False) -> None:
        super().__init__()
        self.live = live
        self.items: list[int] = []
        self.seen: set[int] = set()
        """The items that have really been on screen."""
        self.fades = fades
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
        implied: str = "",
    ) -> None:
        """`empty` is shown if there are none. The `own` row stands out. An `implied` label has no caption."""
        widths = (
            [self.view.columnWidth(at) for at in range(self._model.columnCount())]
            if isinstance(self.view, QTableView)
            else []
        )
        if list(items) != self.items:
            self.seen = set()
            self._model.clear()
        self.items = list(items)
        self._empty.setText(empty)
        self._pages.setCurrentWidget(self.view if self.items else self._empty)
        for place, item in enumerate(self.items):
            cells = [
                self._caption(item, None if ticked is None else item in ticked, implied),
                *self._cells(item),
            ]
            if item == own and not cells[0].text():
                cells[0].setText(tr("This row"))
            for column, cell in enumerate(cells):
                if item == own:
                    cell.setFont(theme.scaled_font(self, 1, bold=True))
                self._model.setItem(place, column, cell)
        if self.items and isinstance(self.view, QTableView):
            self._fit_columns(self.view, widths)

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
        """As large as lets all be seen at once. Small tiles scroll instead."""
        # Room is always left for the scroll bar, or its coming and going would change the fit.
        width, height = self.view.width() - _SCROLL_BAR, self.view.height() - 4
        caption, count = self.fontMetrics().height() + 2, len(self.items)
        fitting = (
            min(width // across, height // ceil(count / across) - caption) for across in range(1, count + 1)
        )
        side = min(max(fitting, default=0), _LARGEST_TILE)
        if side < _SMALLEST_TILE:
            side = width // max(1, width // _SMALLEST_TILE)
        return QSize(side, side + caption)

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
        view.setItemDelegate(painters.Tile(self))
        return view

    def _table(self) -> QAbstractItemView:
        view = QTableView(self, showGrid=False)
        view.setAlternatingRowColors(True)
        view.setTabKeyNavigation(False)
        view.verticalHeader().hide()

        view.horizontalHeader().setDefaultAlignment(
            Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
        )
        view.horizontalHeader().sectionResized.connect(after_painting(self, view.resizeRowsToContents))
        view.setStyleSheet("QTableView::item { padding: 4px 0 4px 5px; }")
        view.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        view.setItemDelegate(painters.Cell(self))
        return view

    def _caption(self, item: int, ticked: bool | None, implied: str) -> QStandardItem:
        items = self.live.project.items
        label, key = items.label(item), items.key(item)
        caption = QStandardItem()
        if label is not None and label.name != implied:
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

    def _fit_columns(self, view: QTableView, earlier: Sequence[int]) -> None:
        """Columns never get narrower, so that they stay put from one item to the next."""
        fields, header = self._row(self.items[0]), view.horizontalHeader()
        captioned = any(self._model.item(place).text() for place in range(len(self.items)))
        self._model.setHorizontalHeaderLabels(
            [tr("Label") if captioned else "", *(name for name, _, _ in fields)]
        )
        header.setStretchLastSection(False)
        view.resizeColumnsToContents()
        # Beside many other columns, stretching would squeeze the text to nothing.
        roomy = len(fields) <= 4
        header.setStretchLastSection(not (roomy and any(is_text for _, is_text, _ in fields)))
        for column, is_text in enumerate([False, *(is_text for _, is_text, _ in fields)]):
            if is_text and roomy:
                header.setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)
            else:
                wanted = min(header.sectionSize(column) + _CELL_GAP, _WIDEST_COLUMN)
                header.resizeSection(column, max(wanted, *earlier[:-1][column : column + 1], 0))
        view.resizeRowsToContents()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.view.scheduleDelayedItemsLayout()

    def _repaint(self) -> None:
        self.view.viewport().update()
