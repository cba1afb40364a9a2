"""The side card for the cluster strategies: each block, and how many answers it still needs."""

import math
from typing import Any

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtWidgets import QComboBox, QLineEdit, QTableView, QWidget

from alapp.core.blocks import DEFAULT_DISTRIBUTION, DEFAULT_SHAPE, DISTRIBUTIONS, BlockView
from alapp.core.errors import AlappError
from alapp.core.text import tr, tr_later
from alapp.project.state.settings import check_options
from alapp.ui.base import plain
from alapp.ui.base.layouts import vbox
from alapp.ui.charts.base import Chart
from alapp.ui.session.live import LiveProject
from alapp.ui.widgets.fields import Form
from alapp.ui.widgets.tables import Index, TableModel

_LABEL_COLUMN = 3
_WORDS = {
    "mincurve": (
        tr_later("Usually pure"),
        tr_later("Mincurve: a curve of real clusters' purity, reconstructed from the CATS authors' tables"),
    ),
    "v": (
        tr_later("More pure than mixed"),
        tr_later("V: P(i) ∝ |2i − n|, for i of a block's n items in one class"),
    ),
    "uniform": (tr_later("Any mix"), tr_later("Uniform: every mix of classes is equally likely")),
    "binomial": (
        tr_later("Unrelated to class"),
        tr_later("Binomial: answers say nothing about the rest of a block, so it asks for one or for all"),
    ),
    "general": (tr_later("My own shape"), tr_later("General: P(i) ∝ g(i/n), for the shape g that you give")),
}


class BlocksPanel(Chart):
    def __init__(self, live: LiveProject, parent: QWidget | None = None) -> None:
        body = QWidget()
        super().__init__(tr("Blocks"), body, parent=parent)
        self._live = live
        self.distribution = DistributionChooser(live)
        self.summary = plain.label(role="muted", wrap=True)
        self.rows = _BlockRows(self)
        self.table = plain.named(QTableView(showGrid=False, wordWrap=False), tr("Blocks"))
        self.table.setTabKeyNavigation(False)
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
        self._live.grid_requested.emit(self.rows.rows[index.row()].items)


class _BlockRows(TableModel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.headers = (tr("Items"), tr("Answers"), tr("To go"), tr("Label"))

    def show(self, views: list[BlockView]) -> None:
        """A new ranking leaves the blocks as they are, and must not take the user's selection away."""
        if list(map(_cells, views)) == list(map(_cells, self.rows)):
            self.rows = views
            return
        self.beginResetModel()
        self.rows = views
        self.endResetModel()

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        view = self.rows[index.row()]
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


class DistributionChooser(QWidget):
    """Hides itself under every strategy but `cats`."""

    def __init__(self, live: LiveProject, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._live = live
        self.choice = QComboBox()
        for place, name in enumerate(DISTRIBUTIONS):
            title, tip = _WORDS[name]
            self.choice.addItem(tr(title), name)
            self.choice.setItemData(place, plain.tooltip(tr(tip)), Qt.ItemDataRole.ToolTipRole)
        self.choice.activated.connect(self._choose)
        self.shape = QLineEdit()
        tip = tr(
            "How likely a block is to hold none, some or all of the first class, as evenly spaced heights. "
            "4 1 1 1 4 favours pure blocks."
        )
        plain.set_tip(self.shape, tip)
        self.shape.editingFinished.connect(self._set_shape)
        self.problem = plain.label(role="warning", wrap=True)
        self._form = Form(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        self._form.add(tr("Blocks are"), self.choice)
        self._form.add(tr("Shape"), self.shape)
        self._form.addRow(self.problem)

    def refresh(self) -> None:
        settings = self._live.project.settings
        name = str(settings.strategy_options.get("distribution", DEFAULT_DISTRIBUTION)).lower()
        self.setVisible(settings.strategy == "cats")
        self.choice.setCurrentIndex(self.choice.findData(name))
        self.choice.setToolTip(self.choice.currentData(Qt.ItemDataRole.ToolTipRole))
        if not self.shape.isModified():
            heights = settings.strategy_options.get("shape", DEFAULT_SHAPE)
            self.shape.setText(" ".join(f"{height:g}" for height in heights))
        self._form.setRowVisible(self.shape, name == "general")
        self._form.setRowVisible(self.problem, self.shape.isModified() and bool(self.problem.text()))

    def _choose(self) -> None:
        self._apply(distribution=self.choice.currentData())

    def _set_shape(self) -> None:
        if self.shape.isModified():
            self._apply(distribution="general", shape=[_number(word) for word in self.shape.text().split()])

    def _apply(self, **options: object) -> None:
        project = self._live.project
        try:
            check_options("cats", options)
        except AlappError as error:
            self.problem.setText(str(error))
        else:
            self.problem.clear()
            self.shape.setModified(False)
            self._live.attempt(lambda: project.set_strategy("cats", **options))
        self.refresh()


def _number(word: str) -> float:
    try:
        return float(word.rstrip(",;").replace(",", "."))
    except ValueError:
        return math.nan
