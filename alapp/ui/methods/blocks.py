"""The side card for the cluster strategies: each block, and how many answers it still needs."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt
from PySide6.QtWidgets import QTableView, QWidget

from alapp.core.blocks import BlockView
from alapp.core.text import tr
from alapp.ui.base import plain
from alapp.ui.base.layouts import vbox
from alapp.ui.charts.base import Chart
from alapp.ui.methods.distribution import DistributionChooser
from alapp.ui.session.live import LiveProject
from alapp.ui.widgets.tables import NO_PARENT, Index

_LABEL_COLUMN = 3


class BlocksPanel(Chart):
    def __init__(self, live: LiveProject, parent: QWidget | None = None) -> None:
        body = QWidget()
        super().__init__(tr("Blocks"), body, parent=parent)
        self._live = live
        self.distribution = DistributionChooser(live)
        self.summary = plain.label(role="muted", wrap=True)
        self.rows = _BlockRows(self)
        self.table = QTableView(showGrid=False, wordWrap=False)
        self.table.setTabKeyNavigation(False)
        self.table.setAccessibleName(tr("Blocks"))
        self.table.setModel(self.rows)
        self.table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.table.verticalHeader().hide()
        self.table.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 6)
        header = self.table.horizontalHeader()
        header.setStretchLastSection(True)
        for column in range(header.count()):
            widest = self.fontMetrics().horizontalAdvance("100,000 ")
            header.resizeSection(column, max(header.sectionSizeHint(column), widest))
        self.table.activated.connect(self._open)
        vbox(self.distribution, self.summary, (self.table, 1), on=body, margins=(0, 2, 0, 0))
        live.follow(self.invalidate)

    def redraw(self) -> str | None:
        blocks = self._live.project.blocks
        if (views := blocks.views()) is None:
            self.set_title(tr("Blocks"))
            if blocks.chosen and self._live.project.analysis.finished:
                return tr("Working it out…")
            if blocks.chosen:
                return tr("Blocks appear once every item is analysed.")
            return tr("Blocks appear here under a cluster strategy.")
        self.rows.show(views)
        self.distribution.refresh()
        closed = [view for view in views if not view.needed]
        self.set_title(
            tr("Blocks: {closed:,} of {all:,} done", closed=len(closed), all=len(views)),
            tr("A block of similar items is done when enough answers agree, and splits when they differ."),
        )
        needed = sum(view.needed for view in views)
        self.summary.setText(
            tr("Answers still needed if they all agree: {needed:,}", needed=needed)
            if needed
            else tr("Every block is done. Export with predictions to get their labels.")
        )
        return None

    def _open(self, index: QModelIndex) -> None:
        self._live.grid_requested.emit(self.rows.views[index.row()].items)


class _BlockRows(QAbstractTableModel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.views: list[BlockView] = []
        self._headers = (tr("Items"), tr("Answers"), tr("Needs"), tr("Label"))

    def show(self, views: list[BlockView]) -> None:
        """A new ranking leaves the blocks as they are, and must not take the user's selection away."""
        if list(map(_cells, views)) == list(map(_cells, self.views)):
            self.views = views
            return
        self.beginResetModel()
        self.views = views
        self.endResetModel()

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.views)

    def columnCount(self, parent: Index = NO_PARENT) -> int:
        return len(self._headers)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        wanted = role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
        return self._headers[section] if wanted else None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        view = self.views[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return _cells(view)[index.column()]
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignCenter
        if role != Qt.ItemDataRole.ToolTipRole:
            return None
        if index.column() == _LABEL_COLUMN and view.label is not None:
            return plain.tooltip(
                tr(
                    "{label}: about {share:.0%} of the block, by the model's own estimate",
                    label=view.label,
                    share=view.confidence,
                )
            )
        return plain.tooltip(tr("Double-click to see this block's items"))


def _cells(view: BlockView) -> tuple[str, ...]:
    needs = f"{view.needed:,}" if view.needed else tr("done")
    return f"{len(view.items):,}", f"{view.answers:,}", needs, view.label or ""
