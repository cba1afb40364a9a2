"""A gallery's rows, as a table whose first column holds the captions."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from alapp.core.sources import Column
from alapp.core.text import tr
from alapp.ui.base import plain, wording
from alapp.ui.base.tasks import after_painting
from alapp.ui.session.live import LiveProject
from alapp.ui.widgets.tables import Index, is_ticked

_MOST_COLUMNS = 40
_LONGEST_CELL = 240
_LONGEST_TIP = 2_400
_CELL_GAP = 12
_WIDEST_COLUMN = 420
# Beside more columns, stretching would squeeze the text to nothing.
_MOST_BESIDE_STRETCHED_TEXT = 3


class GalleryRows(QTableView):
    shown = Signal(int)
    """The row at this place has been painted in view."""

    def __init__(self, live: LiveProject, *, fades: bool) -> None:
        super().__init__(showGrid=False)
        self._items = live.project.items
        self._widths: dict[int, int] = {}
        self.setAlternatingRowColors(True)
        self.setTabKeyNavigation(False)
        self.setStyleSheet("QTableView::item { padding: 4px 0 4px 5px; }")
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setItemDelegate(_Cell(self, fades=fades))
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.sectionResized.connect(after_painting(self, self.resizeRowsToContents))

    def cells(self, item: int) -> list[QStandardItem]:
        cells = []
        for _, text in self._row(item):
            cells.append(QStandardItem(wording.shortened(text, _LONGEST_CELL)))
            cells[-1].setToolTip(plain.tooltip(text[:_LONGEST_TIP]))
        return cells

    def arrange(self, model: QStandardItemModel, items: list[int]) -> None:
        """Columns never get narrower, so that they stay put from one item to the next."""
        if not items:
            return
        columns, header = [column for column, _ in self._row(items[0])], self.horizontalHeader()
        captioned = any(model.item(place).text() for place in range(len(items)))
        model.setHorizontalHeaderLabels([tr("Label") if captioned else "", *(each.name for each in columns)])
        header.setStretchLastSection(False)
        self.resizeColumnsToContents()
        roomy = len(columns) - 1 <= _MOST_BESIDE_STRETCHED_TEXT
        stretched = {at for at, each in enumerate(columns, 1) if roomy and each.role == "text"}
        for at in range(len(columns) + 1):
            if at in stretched:
                header.setSectionResizeMode(at, QHeaderView.ResizeMode.Stretch)
            else:
                wanted = min(header.sectionSize(at) + _CELL_GAP, _WIDEST_COLUMN)
                self._widths[at] = max(wanted, self._widths.get(at, 0))
                header.resizeSection(at, self._widths[at])
        header.setStretchLastSection(not stretched)
        self.resizeRowsToContents()

    def _row(self, item: int) -> list[tuple[Column, str]]:
        """Free text comes first."""
        return sorted(self._items.row(item), key=lambda field: field[0].role != "text")[:_MOST_COLUMNS]


class _Cell(QStyledItemDelegate):
    def __init__(self, view: GalleryRows, *, fades: bool) -> None:
        super().__init__(view)
        self._view = view
        self._fades = fades

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        painter.save()
        painter.setOpacity(0.45 if self._fades and index.column() and is_ticked(index) is False else 1)
        super().paint(painter, option, index)
        painter.restore()
        if self._view.viewport().rect().contains(option.rect.center()):
            self._view.shown.emit(index.row())
