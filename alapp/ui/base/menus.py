"""Turns tables of commands into menus."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from alapp.core.text import tr
from alapp.ui.base.commands import Command, shown_key


def fill[Target](
    menu: QMenu, commands: Iterable[Command[Target]], target: Target, *, bind_keys: bool = True
) -> None:
    """Adds one group. Without `bind_keys` the keys are only shown, for a view that handles them itself."""
    menu.addSeparator()
    for command in commands:
        action = QAction(tr(command.title), menu, autoRepeat=command.repeats)
        action.setCheckable(command.checked is not None)
        action.triggered.connect(partial(_run, command, target))
        if bind_keys:
            action.setShortcuts([QKeySequence(key) for key in command.keys])
        elif command.keys:
            action.setText(f"{action.text()}\t{shown_key(command.keys[0])}")
        menu.aboutToShow.connect(partial(_show_state, action, command, target))
        # A disabled action's shortcut would stay dead until the menu was next opened.
        menu.aboutToHide.connect(partial(action.setEnabled, True))
        menu.addAction(action)


def _run[Target](command: Command[Target], target: Target) -> None:
    if command.enabled(target):
        command.run(target)


def _show_state[Target](action: QAction, command: Command[Target], target: Target) -> None:
    action.setEnabled(command.enabled(target))
    action.setChecked(command.checked is not None and command.checked(target))
