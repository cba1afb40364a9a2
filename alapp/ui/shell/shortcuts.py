"""Every key in one dialog, made from the same tables that the keys run from."""

from collections.abc import Iterable, Sequence
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QGridLayout, QTabWidget, QWidget

from alapp.core.text import tr
from alapp.ui.base import plain
from alapp.ui.base.commands import Command, shown_key
from alapp.ui.base.layouts import hbox, vbox
from alapp.ui.label.view import ITEM_COMMANDS, MOVING_COMMANDS, PICTURE_COMMANDS
from alapp.ui.shell.project_commands import VIEW_COMMANDS, WINDOW_COMMANDS

Keys = Sequence[tuple[str, str]]
"""Each key, and what it does."""


def _keys_by_view() -> dict[str, Keys]:
    class_keys = ("1 … 9", tr("Give the class with that key"))
    in_grid = [
        ("1 … 9", tr("Give the outlined items that class")),
        (tr("Arrows"), tr("Move, or select with Shift")),
    ]
    return {
        tr("Label"): [class_keys, *_keys_of(ITEM_COMMANDS)],
        tr("Pictures"): _keys_of((*PICTURE_COMMANDS, *MOVING_COMMANDS)),
        tr("Grid"): [*in_grid, *_keys_of(VIEW_COMMANDS["Grid"])],
        tr("Map"): _keys_of(VIEW_COMMANDS["Map"]),
        tr("Browse"): _keys_of(VIEW_COMMANDS["Browse"]),
        tr("Review"): [class_keys, *_keys_of(VIEW_COMMANDS["Review"])],
    }


def _keys_of(commands: Iterable[Command[Any]]) -> list[tuple[str, str]]:
    return [(shown_key(each.keys[0]), tr(each.title).removesuffix("…")) for each in commands if each.keys]


class ShortcutsDialog(QDialog):
    """The keys of each view on a tab, beside those that work everywhere."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Keyboard shortcuts"))
        self.views, common = QTabWidget(usesScrollButtons=False), QTabWidget()
        common.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for title, keys in _keys_by_view().items():
            self.views.addTab(_listing(keys), title)
        common.addTab(_listing(_keys_of(WINDOW_COMMANDS)), tr("Everywhere"))
        close = plain.button(tr("Close"), self.accept)
        close.setDefault(True)
        layout = vbox(hbox(self.views, common, gap=32), on=self, margins=(20, 12, 20, 16))
        layout.addWidget(close, alignment=Qt.AlignmentFlag.AlignRight)
        close.setFocus()


def _listing(keys: Keys) -> QWidget:
    page = QWidget()
    grid = QGridLayout(page)
    grid.setContentsMargins(12, 12, 12, 0)
    grid.setHorizontalSpacing(18)
    grid.setVerticalSpacing(6)
    for row, (key, meaning) in enumerate(keys):
        grid.addWidget(plain.label(key, "heading"), row, 0)
        grid.addWidget(plain.label(meaning), row, 1)
    grid.setRowStretch(len(keys), 1)
    grid.setColumnStretch(1, 1)
    return page
