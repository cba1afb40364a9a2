"""The banner that tells of duplicate records, and the dialog that shows and merges them."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTableView, QWidget

from alapp.core.text import tr, trn
from alapp.jobs.progress import Progress
from alapp.project.screening.duplicates import Duplicate
from alapp.ui.base import plain
from alapp.ui.base.layouts import hbox
from alapp.ui.base.tasks import BackgroundJob
from alapp.ui.screening.comparison import Comparison
from alapp.ui.session.live import LiveProject
from alapp.ui.widgets.dialogs import Dialog
from alapp.ui.widgets.tables import Index, TableModel, style_table


class DuplicatesBanner(plain.Panel):
    """Looks in the background whenever records arrive or leave."""

    def __init__(self, live: LiveProject, parent: QWidget | None = None) -> None:
        super().__init__("card", parent)
        self._live = live
        self._searched: tuple[object, object] | None = None
        self._pairs: list[Duplicate] = []
        self._job = BackgroundJob(self)
        self._job.finished.connect(self._show)
        self.message = plain.label(wrap=True)
        self.review = plain.side_button(tr("Review duplicates…"), self._review, "primary")
        self.not_now = plain.side_button(tr("Not now"), self.hide)
        hbox((self.message, 1), self.review, self.not_now, on=self, margins=(14, 6, 8, 6))
        live.changed.connect(self._search)
        self.hide()
        self._search()

    def _search(self) -> None:
        project = self._live.project
        duplicates, pool = project.duplicates, project.data.pool
        # A colleague's share must keep the records that it was given.
        if project.settings.person or not duplicates.applies:
            return
        if self._searched != (now := (pool.index, pool.merged)):
            self._searched = now
            self.hide()
            self._job.start(duplicates.search_job())
        elif not self.isHidden():
            self._show(self._pairs)

    def _show(self, pairs: list[Duplicate]) -> None:
        self._pairs = self._live.project.duplicates.undecided(pairs)
        self.message.setText(
            trn(
                "{count} record looks like a duplicate of another. Merged, they are read and counted once.",
                "{count} records look like duplicates of others. Merged, they are read and counted once.",
                len(self._pairs),
            )
        )
        self.setVisible(bool(self._pairs))

    def _review(self) -> None:
        DuplicatesDialog(self._live, self._pairs, self.parentWidget()).run()


def review_duplicates(live: LiveProject, parent: QWidget) -> DuplicatesDialog | None:
    pairs = live.run_task(parent, tr("Looking for duplicates"), live.project.duplicates.find)
    if pairs == []:
        plain.show_notice(parent, tr("No two records have the same DOI, or the same title."))
    return DuplicatesDialog(live, pairs, parent) if pairs else None


class _Pairs(TableModel):
    def __init__(self, live: LiveProject, pairs: Sequence[Duplicate], parent: QObject) -> None:
        super().__init__(parent)
        self._title = live.project.duplicates.title
        self.headers = (tr("Title"), tr("Why"))
        self.rows = pairs
        self.ticked = {pair for pair in pairs if pair.is_advised}

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags if index.column() else flags | Qt.ItemFlag.ItemIsUserCheckable

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        pair = self.rows[index.row()]
        if role == Qt.ItemDataRole.CheckStateRole and not index.column():
            return Qt.CheckState.Checked if pair in self.ticked else Qt.CheckState.Unchecked
        if role == Qt.ItemDataRole.DisplayRole:
            return pair.reason if index.column() else self._title(pair.items[0])
        return None

    def setData(self, index: Index, value: Any, role: int = Qt.ItemDataRole.EditRole) -> bool:
        self.tick(self.ticked ^ {self.rows[index.row()]})
        return True

    def tick(self, pairs: set[Duplicate]) -> None:
        self.ticked = pairs
        self.dataChanged.emit(self.index(0, 0), self.index(len(self.rows) - 1, 0))


class DuplicatesDialog(Dialog):
    def __init__(self, live: LiveProject, pairs: Sequence[Duplicate], parent: QWidget | None = None) -> None:
        super().__init__(tr("Duplicate records"), parent)
        self.resize(1040, 680)
        self._live = live
        # The doubtful ones first, since they need a look.
        self.pairs = _Pairs(live, sorted(pairs, key=lambda pair: (pair.declined, pair.sure)), self)
        self.table = plain.named(QTableView(), tr("Pairs of records"))
        self.table.setModel(self.pairs)
        style_table(self.table)
        self.table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.table.horizontalHeader().setStretchLastSection(False)
        self.table.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.table.setColumnWidth(1, self.fontMetrics().horizontalAdvance("n" * 38))
        self.table.installEventFilter(self)
        self.comparison = Comparison(live)
        about = tr(
            "Each ticked pair becomes one record, which keeps the answers and notes of both. "
            "Doubtful pairs start without a tick. Undo brings the duplicates back."
        )
        self.add(plain.label(about, "muted", wrap=True), (self.table, 2), (self.comparison, 3))
        self.add_buttons(
            "",
            plain.button(tr("Tick all"), lambda: self.pairs.tick(set(pairs))),
            plain.button(tr("Tick none"), lambda: self.pairs.tick(set())),
        )
        self.table.selectionModel().currentRowChanged.connect(self._compare)
        self.pairs.dataChanged.connect(self._count)
        self.table.selectRow(0)
        self.table.setFocus()
        self._count()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Space ticks the row, whichever of its cells was clicked."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.text() == " ":
            return self.pairs.setData(self.table.currentIndex(), None)
        return False

    def accept(self) -> None:
        duplicates, ticked = self._live.project.duplicates, self.pairs.ticked

        def merge(_progress: Progress) -> int:
            count = duplicates.merge(ticked) if ticked else 0
            duplicates.decline(pair for pair in self.pairs.rows if pair not in ticked)
            return count

        if (count := self._live.run_task(self, tr("Merging"), merge)) is not None:
            self._live.announced.emit(
                trn("{count} duplicate was merged.", "{count} duplicates were merged.", count)
            )
            super().accept()

    def _compare(self, index: Index) -> None:
        self.comparison.show_items(self.pairs.rows[index.row()].items)

    def _count(self) -> None:
        count = len(self.pairs.ticked)
        merge = trn("Merge {count} pair", "Merge {count} pairs", count)
        self.go_ahead.setText(merge if count else tr("Keep them all"))
