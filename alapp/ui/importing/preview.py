"""What an import would take in: pictures or rows, the columns, and anything odd about them."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QTabWidget

from alapp.core.sources import Inspection, ReadOptions
from alapp.core.text import tr
from alapp.ui.base import plain
from alapp.ui.importing.columns import ROLE_TITLES, ColumnTable
from alapp.ui.widgets.tables import TextTable

_THUMBNAIL = 92


class SourcePreview(QTabWidget):
    def __init__(self) -> None:
        super().__init__(documentMode=True)
        self.pictures = QListWidget()
        self.pictures.setAccessibleName(tr("Pictures"))
        self.pictures.setViewMode(QListWidget.ViewMode.IconMode)
        self.pictures.setMovement(QListWidget.Movement.Static)
        self.pictures.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.pictures.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.pictures.setTextElideMode(Qt.TextElideMode.ElideLeft)
        self.pictures.setIconSize(QSize(_THUMBNAIL, _THUMBNAIL))
        self.pictures.setGridSize(QSize(_THUMBNAIL + 34, _THUMBNAIL + 2 * self.fontMetrics().height()))
        self.rows = TextTable(tr("Rows"))
        self.columns = ColumnTable()
        self.notes = TextTable(tr("Notes"))
        for page in (self.pictures, self.rows, self.columns, self.notes):
            self.addTab(page, page.accessibleName())
        self.tabBar().setExpanding(False)

    def show_reading(self, inspection: Inspection, options: ReadOptions) -> None:
        self.pictures.clear()
        for key, png in inspection.thumbnails:
            entry = QListWidgetItem(self._icon(png), key, self.pictures)
            plain.set_tip(entry, key)
        columns = inspection.columns
        self.rows.show_rows(
            [f"{column.name}\n{tr(ROLE_TITLES[column.role])}" for column in columns],
            [list(row.values()) for row in inspection.preview] if columns else [],
        )
        fixed = (options.id_column, options.label_column, inspection.image_column)
        self.columns.show_columns(columns, inspection.preview, fixed)
        self.notes.show_problems(inspection.problems)
        self.setTabText(self.indexOf(self.notes), tr("Notes ({count})", count=len(inspection.problems)))
        current = self.currentIndex()
        wanted = (inspection.kind == "images", bool(columns), bool(columns), bool(inspection.problems))
        for index, visible in enumerate(wanted):
            self.setTabVisible(index, visible)
        self.setCurrentIndex(current if wanted[current] else wanted.index(True))

    def _icon(self, png: bytes) -> QIcon:
        picture = QPixmap()
        picture.loadFromData(png)
        side = round(_THUMBNAIL * self.devicePixelRatioF())
        return QIcon(
            picture.scaled(
                side, side, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
            )
        )
