"""What the grid and the browser both offer around their sheet."""

from collections.abc import Iterable
from functools import partial
from typing import Any, Protocol

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QMenu, QSlider, QWidget

from alapp.core.text import tr, tr_later
from alapp.ui import plain, preferences
from alapp.ui.commands import Command, command_for, is_typing, shown_key
from alapp.ui.grid.faces import SIZES
from alapp.ui.grid.sheet import Sheet


class SizeControl(QWidget):
    """Sets the size of a sheet's thumbnails, or the height of its rows, and remembers it."""

    def __init__(self, sheet: Sheet, name: str) -> None:
        super().__init__()
        self._sheet = sheet
        self._name = f"{name}-{'pictures' if sheet.is_pictures else 'rows'}"
        title = tr("Size") if sheet.is_pictures else tr("Row height")
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setMaximum(SIZES - 1)
        self.slider.setPageStep(1)
        self.slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.slider.setFixedWidth(90)
        self.slider.setAccessibleName(title)
        remembered = preferences.text(self._name)
        self.slider.setValue(int(remembered) if remembered.isdecimal() else sheet.face.size)
        sheet.face.size = self.slider.value()
        self.slider.valueChanged.connect(self._resize)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(plain.label(title, "muted"))
        layout.addWidget(self.slider)

    def nudge(self, steps: int) -> None:
        self.slider.setValue(self.slider.value() + steps)

    def _resize(self, size: int) -> None:
        self._sheet.set_size(size)
        preferences.remember(self._name, str(size))


class HasSheet(Protocol):
    sheet: Sheet


def claims_key(event: QEvent, commands: Iterable[Command[Any]]) -> bool:
    """Call from `event`, so that the view's keys go ahead of the same keys in the window's menus."""
    if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.ShortcutOverride or is_typing():
        return False
    event.setAccepted(command_for(event, commands) is not None)
    return event.isAccepted()


def add_commands(menu: QMenu, commands: Iterable[Command[Any]], view: QWidget) -> None:
    for command in commands:
        action = menu.addAction(f"{plain.literal(tr(command.title))}\t{shown_key(command.keys[0])}")
        action.setEnabled(command.enabled(view))
        action.triggered.connect(partial(_run, command, view))


def _run(command: Command[Any], view: QWidget, _checked: bool = False) -> None:
    command.run(view)


def _first(view: HasSheet) -> int:
    return int(view.sheet.items[view.sheet.target()[0]])


def _has_one(view: HasSheet) -> bool:
    return len(view.sheet.target()) == 1


def _toggle_flag(view: HasSheet) -> None:
    live, item = view.sheet.live, _first(view)
    reason = "" if live.project.items.flag(item) else tr("Flagged")
    if live.attempt(lambda: live.project.answers.set_flag(item, reason)):
        live.announced.emit(tr("Flagged") if reason else tr("The flag is removed"))


SHEET_COMMANDS: tuple[Command[Any], ...] = (
    Command(tr_later("Select all"), lambda view: view.sheet.select(slice(None)), ("Ctrl+A",)),
    Command(tr_later("Larger items"), lambda view: view.sizes.nudge(1), ("+", "=")),
    Command(tr_later("Smaller items"), lambda view: view.sizes.nudge(-1), ("-",)),
)
OPEN: Command[Any] = Command(
    tr_later("Open this item"), lambda view: view.sheet.opened.emit(_first(view)), ("F2",), _has_one
)
FLAG: Command[Any] = Command(tr_later("Flag this item"), _toggle_flag, ("Ctrl+B",), _has_one)
SIMILAR: Command[Any] = Command(
    tr_later("More like this"),
    lambda view: view.sheet.live.similar_requested.emit(_first(view)),
    ("Ctrl+L",),
    lambda view: len(view.sheet.target()) > 0,
)
ITEM_COMMANDS = (OPEN, SIMILAR, FLAG)
