"""A comparison's figures, with one row for each strategy."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from alapp.core.text import tr
from alapp.simulate.results import Comparison

_ROWS_IN_VIEW = 5


class ResultsTable(QTableWidget):
    """Hidden until it has figures."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Results"))
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setStyleSheet("QTableView::item { padding: 0 8px; }")
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.hide()

    def show_comparison(self, comparison: Comparison) -> None:
        header, *rows = comparison.table()
        self.setColumnCount(len(header))
        self.setRowCount(len(rows))
        self.setHorizontalHeaderLabels(header)
        for row, cells in enumerate(rows):
            for column, text in enumerate(cells):
                self.setItem(row, column, cell := QTableWidgetItem(text))
                if column:
                    cell.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
        columns = self.horizontalHeader()
        columns.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        columns.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.setFixedHeight(
            columns.sizeHint().height() + min(len(rows), _ROWS_IN_VIEW) * self.rowHeight(0) + 6
        )
        self.show()
