"""The grid's own commands. No key here is a bare letter or digit: those belong to the classes."""

from typing import TYPE_CHECKING

from alapp.core.text import tr_later
from alapp.ui.base.commands import Command
from alapp.ui.item_list.keys import ITEM_COMMANDS, SHEET_COMMANDS

if TYPE_CHECKING:
    from alapp.ui.grid.view import GridView

LEAVE_OUT: Command[GridView] = Command(
    tr_later("Leave out, or tick again"), lambda view: view.leave_out(), ("Space",)
)
SKIP: Command[GridView] = Command(tr_later("Skip for now"), lambda view: view.skip(), ("Del",))
GRID_COMMANDS: tuple[Command[GridView], ...] = (
    Command(tr_later("Confirm the page"), lambda view: view.confirm(), ("Return", "Enter")),
    LEAVE_OUT,
    SKIP,
    Command(tr_later("Select the whole group"), lambda view: view.sheet.select_group(), (".",)),
    Command(tr_later("Find a class"), lambda view: view.answers.find_class(), ("/",)),
    Command(tr_later("Add a class"), lambda view: view.answers.add(), ("Ctrl+N",)),
    Command(tr_later("Next page, without confirming"), lambda view: view.turn(1), ("PgDown",)),
    Command(
        tr_later("Previous page"),
        lambda view: view.turn(-1),
        ("PgUp",),
        lambda view: view.pager.page.start > 0,
    ),
    Command(tr_later("Clear the selection, or go back"), lambda view: view.go_back(), ("Esc",)),
    *SHEET_COMMANDS,
    *ITEM_COMMANDS,
)
