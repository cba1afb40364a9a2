"""What an import would take in: pictures or rows, the columns, and anything odd about them."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QGridLayout, QListWidget, QListWidgetItem, QTabWidget, QWidget

from alapp.core.sources import ASIDE_KINDS, AsideKind, Inspection, NonItems, ReadOptions
from alapp.core.text import tr
from alapp.ui.base import plain
from alapp.ui.importing.columns import ROLE_TITLES, ColumnTable
from alapp.ui.widgets.tables import TextTable

_THUMBNAIL = 92


class SourcePreview(QTabWidget):
    def __init__(self) -> None:
        super().__init__(documentMode=True)
        self.pictures = plain.named(QListWidget(), tr("Pictures"))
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

    def show_reading(
        self, inspection: Inspection, options: ReadOptions, group_column: str | None = None
    ) -> None:
        self.pictures.clear()
        for key, png in inspection.thumbnails:
            entry = QListWidgetItem(self._icon(png), key, self.pictures)
            plain.set_tip(entry, key)
        columns = inspection.columns
        self.rows.show_rows(
            [f"{column.name}\n{tr(ROLE_TITLES[column.role])}" for column in columns],
            [list(row.values()) for row in inspection.preview] if columns else [],
        )
        fixed = (options.id_column, options.label_column, inspection.image_column, group_column)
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


class NonItemRows(QWidget):
    switched = Signal(object)
    """The `AsideKind` that the user wants put back, or set aside again."""

    def __init__(self) -> None:
        super().__init__()
        self.labels = {kind: plain.ElidedLabel() for kind in ASIDE_KINDS}
        self.buttons = {
            kind: plain.button("", partial(self.switched.emit, kind), "quiet") for kind in ASIDE_KINDS
        }
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(0)
        grid.setColumnStretch(0, 1)
        for line, kind in enumerate(ASIDE_KINDS):
            grid.addWidget(self.labels[kind], line, 0)
            grid.addWidget(self.buttons[kind], line, 1)

    def show_rows(self, found: Sequence[NonItems], put_back: Sequence[AsideKind]) -> None:
        described = {each.kind: each.description for each in found}
        for kind in ASIDE_KINDS:
            label, button, rows = self.labels[kind], self.buttons[kind], described.get(kind, "")
            if kind in put_back:
                label.setText(tr("Kept as items: {rows}", rows=rows))
                button.setText(tr("Set aside"))
            else:
                label.setText(tr("Set aside: {rows}", rows=rows))
                button.setText(tr("Put back"))
            button.setAccessibleDescription(rows)
            plain.set_tip(button, tr("Rows that are set aside are not labeled, but are still exported."))
            label.setVisible(bool(rows))
            button.setVisible(bool(rows))
        self.setVisible(bool(found))
