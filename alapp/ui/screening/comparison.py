"""Two records side by side, field by field."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from alapp.core.text import tr
from alapp.ui.session.live import LiveProject
from alapp.ui.widgets.tables import style_table

_LONGEST_FIELD = 3_000


class Comparison(QTableWidget):
    """The names of the fields that differ are bold."""

    def __init__(self, live: LiveProject) -> None:
        super().__init__(0, 3)
        self._project = live.project
        self.setAccessibleName(tr("The two records"))
        style_table(self)
        self.setStyleSheet("QTableView::item { padding: 4px; }")
        self.setWordWrap(True)
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)
        self.horizontalHeader().sectionResized.connect(self.resizeRowsToContents)

    def show_items(self, pair: tuple[int, int]) -> None:
        items, pool = self._project.items, self._project.data.pool
        sources = (
            tr("Record {key}, from {name}", key=pool.key(item), name=pool.batch_names[pool.batches[item]])
            for item in pair
        )
        self.setHorizontalHeaderLabels(["", *sources])
        fields = zip(*map(items.row, pair), strict=True)
        rows = [
            (column.name, one, other)
            for (column, one), (_, other) in fields
            if column.name.casefold() != "doi"
        ]
        # MEDLINE has no column for it.
        rows.append(("DOI", self._project.duplicates.doi(pair[0]), self._project.duplicates.doi(pair[1])))
        # The short fields tell most, and an abstract would push them out of view.
        rows.sort(key=lambda row: row[0].casefold() == "abstract")
        one, other = (label.name if (label := items.label(item)) else "" for item in pair)
        rows = [row for row in [(tr("Answer"), one, other), *rows] if any(row[1:])]
        self.setRowCount(len(rows))
        for at, row in enumerate(rows):
            for place, text in enumerate(row):
                cell = QTableWidgetItem("; ".join(text[:_LONGEST_FIELD].splitlines()))
                cell.setTextAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
                font = self.font()
                font.setBold(not place and row[1] != row[2])
                cell.setFont(font)
                self.setItem(at, place, cell)
