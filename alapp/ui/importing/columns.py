"""Each column's role, and its "show me" and "learn from" switches."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QAbstractItemModel, Qt, QTimer, Signal
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QTableView, QWidget

from alapp.core.sources import Column, Role
from alapp.core.text import tr, tr_later
from alapp.ui.base import plain
from alapp.ui.widgets.fields import Choice
from alapp.ui.widgets.tables import Index, TableModel, fit_columns, style_table

ROLE_TITLES: dict[Role, str] = {
    "number": tr_later("Number"),
    "category": tr_later("Category"),
    "text": tr_later("Free text"),
    "date": tr_later("Date"),
    "id": tr_later("Identifier"),
    "ignored": tr_later("Not used"),
}
NAME, ROLE, SHOWN, LEARNED, EXAMPLES = range(5)
_UNLEARNABLE = ("id", "ignored")


class ColumnTable(QTableView):
    edited = Signal(object)
    """The `Column`, as the user has changed it."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Columns"))
        self._model = _ColumnModel(self)
        self.setModel(self._model)
        self.setItemDelegateForColumn(ROLE, _RoleDelegate(self))
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setEditTriggers(QTableView.EditTrigger.EditKeyPressed | QTableView.EditTrigger.AnyKeyPressed)
        self.clicked.connect(self._edit_role)
        self._model.dataChanged.connect(self._announce)
        style_table(self)

    @property
    def columns(self) -> tuple[Column, ...]:
        return tuple(self._model.rows)

    def show_columns(
        self, columns: Sequence[Column], rows: Sequence[Mapping[str, str]], fixed: Sequence[str | None]
    ) -> None:
        """`rows` give the examples. The roles of the `fixed` columns follow from other choices."""
        model = self._model
        # Without a reset, the scroll position and the keyboard's place survive each correction.
        same = [column.name for column in columns] == [column.name for column in model.rows]
        if not same:
            model.beginResetModel()
        model.rows, model.examples, model.fixed = list(columns), rows, fixed
        if not same:
            model.endResetModel()
            fit_columns(self, EXAMPLES)
            self.setColumnWidth(ROLE, max(self.columnWidth(ROLE), 130))
        self.viewport().update()

    def _edit_role(self, index: Index) -> None:
        if index.flags() & Qt.ItemFlag.ItemIsEditable:
            self.edit(index)

    def _announce(self, index: Index) -> None:
        self.edited.emit(self._model.rows[index.row()])


class _ColumnModel(TableModel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.headers = (tr("Column"), tr("Holds"), tr("Show me"), tr("Learn from"), tr("Examples"))
        self.rows: list[Column] = []
        self.examples: Sequence[Mapping[str, str]] = ()
        self.fixed: Sequence[str | None] = ()

    def flags(self, index: Index) -> Qt.ItemFlag:
        column, part = self.rows[index.row()], index.column()
        usual = Qt.ItemFlag.ItemIsEnabled
        if (part == LEARNED and column.role in _UNLEARNABLE) or (part == ROLE and column.name in self.fixed):
            return Qt.ItemFlag.NoItemFlags
        if part in (SHOWN, LEARNED):
            return usual | Qt.ItemFlag.ItemIsUserCheckable
        return usual | Qt.ItemFlag.ItemIsEditable if part == ROLE else usual

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        column, part = self.rows[index.row()], index.column()
        if role == Qt.ItemDataRole.CheckStateRole and part in (SHOWN, LEARNED):
            on = column.shown if part == SHOWN else column.learned
            return Qt.CheckState.Checked if on else Qt.CheckState.Unchecked
        if role == Qt.ItemDataRole.EditRole:
            return column.role
        if role == Qt.ItemDataRole.ToolTipRole and part == NAME:
            return plain.tooltip(column.name)
        return self._text(column, part) if role == Qt.ItemDataRole.DisplayRole else None

    def _text(self, column: Column, part: int) -> str | None:
        if part == ROLE:
            return tr(ROLE_TITLES[column.role]) + ("" if column.name in self.fixed else "  ▾")
        if part == EXAMPLES:
            examples = dict.fromkeys(" ".join(row[column.name][:80].split()) for row in self.examples)
            return "  ·  ".join(list(filter(None, examples))[:5])
        return column.name if part == NAME else None

    def setData(self, index: Index, value: Any, role: int = Qt.ItemDataRole.EditRole) -> bool:
        column, part = self.rows[index.row()], index.column()
        if part == ROLE:
            learned = value not in _UNLEARNABLE and (column.learned or column.role in _UNLEARNABLE)
            column = replace(column, role=value, learned=learned)
        else:
            on = Qt.CheckState(value) == Qt.CheckState.Checked
            column = replace(column, shown=on) if part == SHOWN else replace(column, learned=on)
        if column != self.rows[index.row()]:
            self.rows[index.row()] = column
            self.dataChanged.emit(self.index(index.row(), NAME), self.index(index.row(), EXAMPLES))
        return True


class _RoleDelegate(QStyledItemDelegate):
    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor = Choice((tr(title), role) for role, title in ROLE_TITLES.items())
        editor.setParent(parent)
        editor.activated.connect(self._finish)
        QTimer.singleShot(0, editor, editor.showPopup)
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        assert isinstance(editor, Choice)
        editor.choose(index.data(Qt.ItemDataRole.EditRole))

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        assert isinstance(editor, Choice)
        model.setData(index, editor.value)

    def _finish(self) -> None:
        editor = self.sender()
        self.commitData.emit(editor)
        self.closeEditor.emit(editor)
