"""The map's colours with their counts. Selecting lines picks out their dots."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QTreeWidgetItem

from alapp.core.text import tr
from alapp.ui.base import plain
from alapp.ui.items.painting import swatch
from alapp.ui.map.colouring import Colouring
from alapp.ui.widgets.tables import ColumnList

_LINE = Qt.ItemDataRole.UserRole


class Legend(ColumnList):
    def __init__(self) -> None:
        super().__init__(tr("Colours on the map"), ["", ""], "4px 2px")
        self.setHeaderHidden(True)
        self.setSelectionMode(self.SelectionMode.MultiSelection)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setStyleSheet(self.styleSheet() + " QTreeView { border-radius: 8px; padding: 4px; }")

    @property
    def picked(self) -> list[int]:
        return [row.data(0, _LINE) for row in self.selectedItems()]

    def describe(self, colouring: Colouring) -> None:
        picked, scrolled = {row.text(0) for row in self.selectedItems()}, self.verticalScrollBar().value()
        with QSignalBlocker(self):
            self.clear()
            for line, (title, count) in enumerate(zip(colouring.titles, colouring.counts, strict=True)):
                if count:
                    row = QTreeWidgetItem(self, [title, f"{count:,}"])
                    row.setIcon(0, swatch(colouring.colours[line]))
                    row.setToolTip(0, plain.tooltip(title))
                    row.setData(0, _LINE, line)
                    row.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
                    row.setSelected(title in picked)
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)
