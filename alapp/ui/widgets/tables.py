"""The look of a table, and a table of plain text."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QHeaderView, QTableView, QTreeWidget

from alapp.core.sources import Problem
from alapp.core.text import tr
from alapp.ui.base import plain

type Index = QModelIndex | QPersistentModelIndex
NO_PARENT = QModelIndex()
_LONGEST_CELL = 300
_WIDEST_COLUMN = 280
_COLUMNS_FITTED = 40
_ROWS_FITTED = 100


class TableModel(QAbstractTableModel):
    """One row for each of `rows`, under `headers`. Subclasses implement `data`."""

    headers: Sequence[str] = ()
    rows: Sequence[Any] = ()

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return len(self.rows)

    def columnCount(self, parent: Index = NO_PARENT) -> int:
        return len(self.headers)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> str | None:
        if orientation == Qt.Orientation.Horizontal and role == Qt.ItemDataRole.DisplayRole:
            return self.headers[section][:_LONGEST_CELL]
        return None


class _TextModel(TableModel):
    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        row = self.rows[index.row()]
        text = row[index.column()][:_LONGEST_CELL] if index.column() < len(row) else ""
        if role == Qt.ItemDataRole.DisplayRole:
            return " ".join(text.splitlines())
        return plain.tooltip(text) if role == Qt.ItemDataRole.ToolTipRole else None


def style_table(table: QTableView) -> None:
    table.setWordWrap(False)
    table.setTabKeyNavigation(False)
    table.verticalHeader().hide()
    table.verticalHeader().setDefaultSectionSize(table.fontMetrics().height() + 10)
    table.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
    table.horizontalHeader().setHighlightSections(False)
    table.horizontalHeader().setStretchLastSection(True)
    table.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)


def fit_columns(table: QTableView, count: int) -> None:
    for column in range(min(count, _COLUMNS_FITTED)):
        table.resizeColumnToContents(column)
        table.setColumnWidth(column, min(table.columnWidth(column) + 12, _WIDEST_COLUMN))


class TextTable(QTableView):
    """Plain text in rows, of which only the visible ones cost time."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._model = _TextModel(self)
        self.setModel(self._model)
        self.horizontalHeader().setResizeContentsPrecision(20)
        style_table(self)

    @property
    def rows(self) -> Sequence[Sequence[str]]:
        return self._model.rows

    def show_rows(self, headers: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
        self._model.beginResetModel()
        self._model.headers, self._model.rows = headers, rows
        self._model.endResetModel()
        fit_columns(self, len(headers) - 1)

    def show_problems(self, problems: Sequence[Problem]) -> None:
        self.show_rows((tr("Where"), tr("What")), [(problem.where, problem.reason) for problem in problems])
        # A few reasons are shown whole. Fitting thousands of rows would take too long.
        if len(problems) <= _ROWS_FITTED:
            self.setWordWrap(True)
            self.verticalHeader().setMinimumSectionSize(self.verticalHeader().defaultSectionSize())
            self.verticalHeader().setSectionResizeMode(self.verticalHeader().ResizeMode.ResizeToContents)


def is_ticked(index: Index) -> bool | None:
    """For the index's whole row. `None` if it has no tick box."""
    state = index.sibling(index.row(), 0).data(Qt.ItemDataRole.CheckStateRole)
    return None if state is None else Qt.CheckState(state) == Qt.CheckState.Checked


class ColumnList(QTreeWidget):
    """A flat list whose first column takes the spare width."""

    def __init__(self, name: str, headers: Sequence[str], padding: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setRootIsDecorated(False)
        self.setStyleSheet(f"QTreeView::item {{ padding: {padding}; }}")
        self.setHeaderLabels(headers)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
