"""The browser's own commands."""

from dataclasses import replace
from typing import TYPE_CHECKING

from alapp.core.text import tr_later
from alapp.ui.base.commands import Command
from alapp.ui.item_list.keys import FLAG, OPEN, SHEET_COMMANDS, SIMILAR

if TYPE_CHECKING:
    from alapp.ui.browse.view import BrowseView

ITEM_COMMANDS: tuple[Command[BrowseView], ...] = (
    replace(OPEN, keys=("Return", "Enter", *OPEN.keys)),
    Command(
        tr_later("Open in the grid"),
        lambda view: view.send_to_grid(),
        ("Shift+Return", "Shift+Enter"),
        lambda view: len(view.sheet.items) > 0,
    ),
    replace(SIMILAR, run=lambda view: view.show_more_like_target()),
    FLAG,
)
BROWSE_COMMANDS: tuple[Command[BrowseView], ...] = (
    Command(tr_later("Search"), lambda view: view.start_search(), ("/",)),
    *ITEM_COMMANDS,
    Command(tr_later("Select this item too"), lambda view: view.sheet.toggle_selected(), ("Space",)),
    *SHEET_COMMANDS,
    Command(tr_later("Scroll down"), lambda view: view.sheet.step_screens(1), ("PgDown",), repeats=True),
    Command(tr_later("Scroll up"), lambda view: view.sheet.step_screens(-1), ("PgUp",), repeats=True),
    Command(tr_later("Clear the selection, or the filters"), lambda view: view.go_back(), ("Esc",)),
)
