"""The label view's own commands. No key here is a bare letter or digit: those belong to the classes."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from alapp.core.text import tr_later
from alapp.ui.base.commands import Command

if TYPE_CHECKING:
    from alapp.ui.label.picture_panel import PicturePanel
    from alapp.ui.label.view import LabelView

_ZOOM_STEP = 1.5
_PAN_STEP = 0.2


def _has_item(view: LabelView) -> bool:
    return view.current.query is not None


def _has_picture(view: LabelView) -> bool:
    return not view.item.picture.view.shown.isNull()


ITEM_COMMANDS: tuple[Command[LabelView], ...] = (
    Command(tr_later("Skip"), lambda view: view.skip(), ("Space",), _has_item),
    Command(
        tr_later("Take the model's guess"),
        lambda view: view.take_guess(),
        ("Shift+Return", "Shift+Enter"),
        lambda view: view.side.probabilities.bars.isVisible(),
    ),
    Command(tr_later("Find a class"), lambda view: view.answers.find_class(), ("/",)),
    Command(tr_later("Add a class"), lambda view: view.answers.add(), ("Ctrl+N",)),
    Command(tr_later("Flag this item"), lambda view: view.item.toggle_flag(), ("Ctrl+B",), _has_item),
    Command(tr_later("Write a note"), lambda view: view.item.edit_note(), ("Ctrl+T",), _has_item),
    Command(
        tr_later("Take this answer away"),
        lambda view: view.current.clear(),
        ("Del",),
        lambda v: v.current.is_handled,
    ),
    Command(tr_later("More like this"), lambda view: view.find_similar(), ("Ctrl+L",), _has_item),
    Command(tr_later("Earlier answer"), lambda view: view.current.step_through_recent(1), ("Left",)),
    Command(tr_later("Later answer"), lambda view: view.current.step_through_recent(-1), ("Right",)),
    Command(
        tr_later("Go through skipped items"),
        lambda view: view.current.revisit_skipped(),
        ("Ctrl+J",),
        lambda view: len(view.current.skipped()) > 0,
    ),
    Command(
        tr_later("Back to the questions"),
        lambda view: view.current.resume(),
        ("Esc",),
        lambda v: v.current.on_detour,
    ),
)


def _on_picture(
    title: str, keys: tuple[str, ...], run: Callable[[PicturePanel], object]
) -> Command[LabelView]:
    return Command(title, lambda view: run(view.item.picture), keys, _has_picture, repeats=True)


PICTURE_COMMANDS = (
    _on_picture(tr_later("Zoom in"), ("+", "="), lambda panel: panel.view.zoom_by(_ZOOM_STEP)),
    _on_picture(tr_later("Zoom out"), ("-",), lambda panel: panel.view.zoom_by(1 / _ZOOM_STEP)),
    _on_picture(tr_later("Brighter"), ("]",), lambda panel: panel.tones.nudge(brightness=1)),
    _on_picture(tr_later("Darker"), ("[",), lambda panel: panel.tones.nudge(brightness=-1)),
    _on_picture(tr_later("More contrast"), (".",), lambda panel: panel.tones.nudge(contrast=1)),
    _on_picture(tr_later("Less contrast"), (",",), lambda panel: panel.tones.nudge(contrast=-1)),
    _on_picture(tr_later("Reset zoom, brightness and contrast"), ("Home",), lambda panel: panel.reset()),
    _on_picture(tr_later("Next page"), ("PgDown",), lambda panel: panel.turn_page(1)),
    _on_picture(tr_later("Previous page"), ("PgUp",), lambda panel: panel.turn_page(-1)),
)
MOVING_COMMANDS: tuple[Command[LabelView], ...] = (
    Command(
        tr_later("Scroll up"),
        lambda view: view.item.scroll_by(0, -_PAN_STEP),
        ("Up", "Shift+Up"),
        repeats=True,
    ),
    Command(
        tr_later("Scroll down"),
        lambda view: view.item.scroll_by(0, _PAN_STEP),
        ("Down", "Shift+Down"),
        repeats=True,
    ),
    Command(
        tr_later("Scroll left"),
        lambda view: view.item.scroll_by(-_PAN_STEP, 0),
        ("Shift+Left",),
        repeats=True,
    ),
    Command(
        tr_later("Scroll right"),
        lambda view: view.item.scroll_by(_PAN_STEP, 0),
        ("Shift+Right",),
        repeats=True,
    ),
)
LABEL_COMMANDS = (*ITEM_COMMANDS, *PICTURE_COMMANDS, *MOVING_COMMANDS)
