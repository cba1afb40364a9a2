"""The map's own commands."""

from typing import TYPE_CHECKING

from alapp.core.text import tr_later
from alapp.ui.base.commands import Command

if TYPE_CHECKING:
    from alapp.ui.map.view import MapView

ZOOM_STEP = 1.5
_PAN_STEP = 0.15

MAP_COMMANDS: tuple[Command[MapView], ...] = (
    Command(tr_later("Open what is in view in the grid"), lambda view: view.open_view(), ("Return", "Enter")),
    Command(tr_later("Colour by class or by uncertainty"), lambda view: view.switch_colours(), ("Space",)),
    Command(tr_later("Zoom in"), lambda view: view.canvas.zoom_by(ZOOM_STEP), ("+", "="), repeats=True),
    Command(tr_later("Zoom out"), lambda view: view.canvas.zoom_by(1 / ZOOM_STEP), ("-",), repeats=True),
    Command(tr_later("Show the whole map"), lambda view: view.show_all(), ("Home", "Esc")),
    Command(tr_later("Scroll up"), lambda view: view.canvas.pan(0, -_PAN_STEP), ("Up",), repeats=True),
    Command(tr_later("Scroll down"), lambda view: view.canvas.pan(0, _PAN_STEP), ("Down",), repeats=True),
    Command(tr_later("Scroll left"), lambda view: view.canvas.pan(-_PAN_STEP, 0), ("Left",), repeats=True),
    Command(tr_later("Scroll right"), lambda view: view.canvas.pan(_PAN_STEP, 0), ("Right",), repeats=True),
)
