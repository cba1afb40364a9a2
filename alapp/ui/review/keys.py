"""The Review tab's own commands. Bare letters and digits belong to the classes."""

from typing import TYPE_CHECKING, Any

from alapp.core.text import tr_later
from alapp.ui.base.commands import Command
from alapp.ui.label.keys import MOVING_COMMANDS, PICTURE_COMMANDS

if TYPE_CHECKING:
    from alapp.ui.review.view import ReviewView


def _has_item(view: ReviewView) -> bool:
    return view.queue.item is not None


FLAG: Command[ReviewView] = Command(
    tr_later("Flag this item"), lambda view: view.item.toggle_flag(), ("Ctrl+B",), _has_item
)
REVIEW_COMMANDS: tuple[Command[ReviewView], ...] = (
    Command(tr_later("Keep the answer"), lambda view: view.keep(), ("Return", "Enter")),
    Command(
        tr_later("Take the model's class"), lambda view: view.take_rival(), ("Shift+Return", "Shift+Enter")
    ),
    Command(tr_later("Next item"), lambda view: view.queue.step(1), ("Down", "Space"), repeats=True),
    Command(tr_later("Previous item"), lambda view: view.queue.step(-1), ("Up",), repeats=True),
    Command(tr_later("Next list"), lambda view: view.turn_list(1), ("Right",)),
    Command(tr_later("Previous list"), lambda view: view.turn_list(-1), ("Left",)),
    Command(tr_later("Find a class"), lambda view: view.answers.find_class(), ("/",), _has_item),
    Command(tr_later("Add a class"), lambda view: view.answers.add(), ("Ctrl+N",), _has_item),
    FLAG,
    Command(tr_later("Write a note"), lambda view: view.item.edit_note(), ("Ctrl+T",), _has_item),
    Command(tr_later("Take this answer away"), lambda view: view.clear(), ("Del",), _has_item),
)
ALL_KEYS: tuple[Command[Any], ...] = (*REVIEW_COMMANDS, *PICTURE_COMMANDS, *MOVING_COMMANDS)
"""The label view's keys for zooming and scrolling need only the item card, which both views have."""
