"""Pieces that the import and export dialogs share."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import (
    QComboBox,
    QFileDialog,
    QFormLayout,
    QLineEdit,
    QTableView,
    QWidget,
)

from alapp.core.errors import AlappError
from alapp.core.places import projects_folder
from alapp.core.sources import TABLE_SUFFIXES, Problem
from alapp.core.text import tr
from alapp.ui import plain
from alapp.ui.dialogs import side_by_side

Index = QModelIndex | QPersistentModelIndex
NO_PARENT = QModelIndex()
_LONGEST_CELL = 300
_WIDEST_COLUMN = 280
_COLUMNS_FITTED = 40


class Form(QFormLayout):
    def add(self, title: str, field: QWidget) -> None:
        # Qt sets a label at the top of a padded field, above the field's own text.
        label = plain.label(title)
        label.setMinimumHeight(field.sizeHint().height())
        label.setBuddy(field)
        self.addRow(label, field)


class Choice(QComboBox):
    """A drop-down list of Python values."""

    def __init__(self, choices: Iterable[tuple[str, Any]] = ()) -> None:
        super().__init__()
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(14)
        self._values: list[Any] = []
        self.offer(choices)

    def offer(self, choices: Iterable[tuple[str, Any]], chosen: Any = None) -> None:
        """Replaces the list. Like `choose`, it does not emit `activated`."""
        pairs = list(choices)
        self._values = [value for _, value in pairs]
        self.clear()
        self.addItems([title for title, _ in pairs])
        self.choose(chosen)

    def choose(self, value: Any) -> None:
        self.setCurrentIndex(self._values.index(value) if value in self._values else 0)

    @property
    def value(self) -> Any:
        return self._values[self.currentIndex()] if self._values else None


class PathField(QWidget):
    """A path to type, with a button that asks for one. `ask` is given the path so far."""

    def __init__(self, path: Path, ask: Callable[[str], str]) -> None:
        super().__init__()
        self.edit = QLineEdit(str(path))
        self._ask = ask
        self.setFocusProxy(self.edit)
        self.setLayout(side_by_side(self.edit, plain.button(tr("Choose…"), self._choose)))

    def path(self, folder: Path) -> Path:
        """A bare name lies in `folder`."""
        return folder / Path(self.edit.text().strip()).expanduser()

    def _choose(self) -> None:
        if name := self._ask(self.edit.text()):
            self.edit.setText(name)


def make_projects_folder() -> Path:
    folder = projects_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise AlappError(
            tr("The folder {folder} cannot be created. Save the project elsewhere.", folder=folder)
        ) from error
    return folder


def ask_for_table(parent: QWidget | None, title: str, folder: Path) -> Path | None:
    patterns = " ".join(f"*{suffix}" for suffix in TABLE_SUFFIXES)
    kinds = f"{tr('Tables')} ({patterns});;{tr('All files')} (*)"
    name = QFileDialog.getOpenFileName(parent, title, str(folder), kinds)[0]
    return Path(name) if name else None


def ask_for_folder(parent: QWidget | None, title: str, folder: Path) -> Path | None:
    name = QFileDialog.getExistingDirectory(parent, title, str(folder))
    return Path(name) if name else None


def ask_where_to_save(parent: QWidget | None, title: str, path: str) -> str:
    """The dialog that writes the file is the one to ask about replacing it."""
    return QFileDialog.getSaveFileName(parent, title, path, options=QFileDialog.Option.DontConfirmOverwrite)[
        0
    ]


class _TextModel(QAbstractTableModel):
    headers: Sequence[str] = ()
    rows: Sequence[Sequence[str]] = ()

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return len(self.rows)

    def columnCount(self, parent: Index = NO_PARENT) -> int:
        return len(self.headers)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        row = self.rows[index.row()]
        text = row[index.column()][:_LONGEST_CELL] if index.column() < len(row) else ""
        if role == Qt.ItemDataRole.DisplayRole:
            return " ".join(text.splitlines())
        return plain.tooltip(text) if role == Qt.ItemDataRole.ToolTipRole else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> str | None:
        if orientation == Qt.Orientation.Horizontal and role == Qt.ItemDataRole.DisplayRole:
            return self.headers[section][:_LONGEST_CELL]
        return None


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
        if len(problems) <= 100:
            self.setWordWrap(True)
            self.verticalHeader().setMinimumSectionSize(self.verticalHeader().defaultSectionSize())
            self.verticalHeader().setSectionResizeMode(self.verticalHeader().ResizeMode.ResizeToContents)
