"""The commands and the size slider that the grid and the browser both offer."""

from collections.abc import Iterable
from functools import partial
from typing import Any, Protocol

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu, QSlider, QWidget

from alapp.core.text import tr, tr_later
from alapp.ui.base import plain, preferences
from alapp.ui.base.commands import Command, command_for, is_typing, shown_key
from alapp.ui.base.layouts import hbox
from alapp.ui.item_list.item_list import ItemList
from alapp.ui.items.delegate import SIZES


class _HasListing(Protocol):
    listing: ItemList


def claims_key(event: QEvent, commands: Iterable[Command[Any]]) -> bool:
    """Call from `event`, so that the view's keys go ahead of the same keys in the window's menus."""
    if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.ShortcutOverride or is_typing():
        return False
    event.setAccepted(command_for(event, commands) is not None)
    return event.isAccepted()


def context_menu(view: QWidget, commands: Iterable[Command[Any]]) -> QMenu:
    menu = QMenu(view)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for command in commands:
        text = f"{plain.literal(tr(command.title))}\t{shown_key(command.keys[0])}"
        menu.addAction(text, partial(command.run, view)).setEnabled(command.enabled(view))
    return menu


def _first(view: _HasListing) -> int:
    return int(view.listing.items[view.listing.target()[0]])


def _has_one(view: _HasListing) -> bool:
    return len(view.listing.target()) == 1


def _toggle_flag(view: _HasListing) -> None:
    live, item = view.listing.live, _first(view)
    reason = "" if live.project.items.flag(item) else tr("Flagged")
    if live.attempt(lambda: live.project.answers.set_flag(item, reason)):
        live.announced.emit(tr("Flagged") if reason else tr("The flag is removed"))


LIST_COMMANDS: tuple[Command[Any], ...] = (
    Command(tr_later("Select all"), lambda view: view.listing.select(slice(None)), ("Ctrl+A",)),
    Command(tr_later("Larger items"), lambda view: view.sizes.nudge(1), ("+", "=")),
    Command(tr_later("Smaller items"), lambda view: view.sizes.nudge(-1), ("-",)),
)
OPEN: Command[Any] = Command(
    tr_later("Open this item"), lambda view: view.listing.opened.emit(_first(view)), ("F2",), _has_one
)
FLAG: Command[Any] = Command(tr_later("Flag this item"), _toggle_flag, ("Ctrl+B",), _has_one)
SIMILAR: Command[Any] = Command(
    tr_later("More like this"),
    lambda view: view.listing.live.similar_requested.emit(_first(view)),
    ("Ctrl+L",),
    lambda view: len(view.listing.target()) > 0,
)
ITEM_COMMANDS = (OPEN, SIMILAR, FLAG)


class SizeControl(QWidget):
    """The size is remembered under `name`."""

    def __init__(self, listing: ItemList, name: str) -> None:
        super().__init__()
        self._listing = listing
        self._name = f"{name}-{listing.kind.size_preference}"
        title = tr(listing.kind.size_title)
        self.slider = plain.named(QSlider(Qt.Orientation.Horizontal), title)
        self.slider.setMaximum(SIZES - 1)
        self.slider.setPageStep(1)
        self.slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.slider.setFixedWidth(90)
        remembered = preferences.text(self._name)
        self.slider.setValue(int(remembered) if remembered.isdecimal() else listing.delegate.size)
        listing.delegate.size = self.slider.value()
        self.slider.valueChanged.connect(self._resize)
        hbox(plain.label(title, "muted"), self.slider, on=self)

    def nudge(self, steps: int) -> None:
        self.slider.setValue(self.slider.value() + steps)

    def _resize(self, size: int) -> None:
        self._listing.set_size(size)
        preferences.remember(self._name, str(size))
