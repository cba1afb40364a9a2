"""The commands of an open project, in the order of the menus."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QMenu, QWidget

from alapp.core.text import tr, tr_later
from alapp.ui import menus, person, undoing
from alapp.ui.commands import Command
from alapp.ui.goals.costs_dialog import edit_costs
from alapp.ui.goals.goal_dialog import choose_goal
from alapp.ui.label.keys import ITEM_COMMANDS, MOVING_COMMANDS, PICTURE_COMMANDS
from alapp.ui.live import LiveProject
from alapp.ui.methods.compare import compare_strategies
from alapp.ui.methods.stream import edit_stream
from alapp.ui.shortcut_sheet import ShortcutSheet, keys_of
from alapp.ui.window_commands import HELP, LEAVING, OPENING

if TYPE_CHECKING:
    from alapp.ui.label.view import LabelView
    from alapp.ui.project_page import ProjectPage

Group = tuple[Command["ProjectPage"], ...]


def _dialog(title: str, show: Callable[[LiveProject, QWidget], object], *keys: str) -> Command["ProjectPage"]:
    return Command(title, lambda page: show(page.live, page), keys)


def _in_label_view(commands: "Iterable[Command[LabelView]]") -> Group:
    def lifted(command: "Command[LabelView]") -> Command["ProjectPage"]:
        return Command(
            command.title,
            lambda page: command.run(page.label),
            command.keys,
            lambda page: page.is_labeling and command.enabled(page.label),
        )

    return tuple(map(lifted, commands))


FILE: tuple[Group, ...] = (
    (Command(tr_later("Export…"), lambda page: page.export(), ("Ctrl+E",)),),
    (Command(tr_later("Remove local traces…"), lambda page: page.remove_traces()),),
)
EDIT: tuple[Group, ...] = (
    (
        Command(
            tr_later("Undo"),
            lambda page: page.undo(),
            ("Ctrl+Z",),
            lambda page: page.live.project.answers.to_undo is not None,
        ),
        Command(
            tr_later("Redo"),
            lambda page: undoing.redo(page.live),
            ("Ctrl+Y", "Ctrl+Shift+Z"),
            lambda page: page.live.project.answers.to_redo is not None,
        ),
    ),
)
VIEW: tuple[Group, ...] = (
    (
        Command(
            tr_later("Charts"),
            lambda page: page.label.toggle_charts(),
            ("Ctrl+Shift+C",),
            checked=lambda page: not page.label.side.isHidden(),
        ),
        Command(tr_later("Progress or why this item"), lambda page: page.label.side.turn(), ("Ctrl+I",)),
        Command(
            tr_later("Class guide"),
            lambda page: page.label.guide.toggle(),
            ("Ctrl+Shift+G",),
            checked=lambda page: page.label.guide.wanted,
        ),
    ),
)
QUESTIONS: tuple[Group, ...] = (
    (
        Command(tr_later("Choose how to ask…"), lambda page: page.strategy.showPopup(), ("Ctrl+Shift+A",)),
        _dialog(tr_later("Stream mode…"), edit_stream),
        _dialog(tr_later("Compare strategies…"), compare_strategies),
    ),
    (
        _dialog(tr_later("Goal…"), choose_goal, "Ctrl+G"),
        _dialog(tr_later("Costs and budget…"), edit_costs),
    ),
    (Command(tr_later("Pretrained models…"), lambda page: page.encoders.offer()),),
)
TEAM: tuple[Group, ...] = ((_dialog(tr_later("Who is labeling…"), person.ask),),)
MENUS = {
    tr_later("&Edit"): EDIT,
    tr_later("&View"): VIEW,
    tr_later("&Questions"): QUESTIONS,
    tr_later("&Team"): TEAM,
}
WINDOW_COMMANDS: "tuple[Command[Any], ...]" = (
    *OPENING,
    *(command for groups in (FILE, *MENUS.values()) for group in groups for command in group),
    *LEAVING,
    *HELP,
)
"""Every command whose keys work in all views."""


def make_menus(page: "ProjectPage", file_menu: QMenu) -> list[QMenu]:
    """Adds to the File menu, and returns the menus that follow it."""
    made = [QMenu(tr(title), page) for title in MENUS]
    for menu, groups in zip((file_menu, *made), (FILE, *MENUS.values()), strict=True):
        for group in groups:
            menus.fill(menu, group, page)
    item_menu = QMenu(tr("&Item"), page)
    menus.fill(item_menu, _in_label_view(ITEM_COMMANDS), page, bind_keys=False)
    if page.live.project.items.kind == "images":
        menus.fill(item_menu, _in_label_view(PICTURE_COMMANDS), page, bind_keys=False)
    return [*made[:2], item_menu, *made[2:]]


def show_shortcuts(page: "ProjectPage") -> None:
    class_keys = [("1 … 9", tr("Give the class with that key"))]
    sheet = ShortcutSheet(
        {
            tr("Label"): [*class_keys, *keys_of(ITEM_COMMANDS)],
            tr("Picture"): keys_of((*PICTURE_COMMANDS, *MOVING_COMMANDS)),
        },
        keys_of(WINDOW_COMMANDS),
        page,
    )
    sheet.exec()
    sheet.deleteLater()
