"""What a list needs of the delegate that measures and paints its items, and the delegate for pictures."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from alapp.ui.base import theme
from alapp.ui.items import painting
from alapp.ui.session.live import LiveProject

SIZES = 6
PAD = 4
_PICTURE_SIDES = (60, 84, 116, 160, 240, 420)
_DECODED_SIDES = (128, 256, 512, 1024)


@dataclass(frozen=True)
class Geometry:
    columns: int
    cell: QSize
    top: int = 0
    """The height of a heading that does not scroll."""
    overflow: int = 0
    """How far the cells can scroll sideways."""


@dataclass(frozen=True)
class Parts:
    tag: QRect
    """For a class or a group's name."""
    body: QRect
    tick: QRect
    mark: QRect
    """For the item's own class where it differs from its tag."""
    badges: QRect
    outline: QRect
    """Where the cursor is drawn."""


class ItemDelegate(Protocol):
    size: int
    is_tiled: bool
    """Items stand side by side, with their tags above them rather than to their left."""
    sought: re.Pattern[str] | None
    """Finds the words to highlight."""
    sorting: tuple[str | None, bool]
    """The column that the list is sorted by, and whether it descends."""

    def measure(self, room: QSize) -> Geometry: ...

    def parts(self, cell: QRect) -> Parts: ...

    def cursor_style(self, *, selected: bool) -> tuple[float, float]:
        """The width of the outline, and the strength of the tint within."""

    def paint_heading(self, painter: QPainter, width: int, scrolled: int) -> None: ...

    def column_at(self, x: int, width: int, scrolled: int) -> str | None:
        """The column whose heading is there."""

    def paint(self, painter: QPainter, item: int, body: QRect, scrolled: int) -> bool:
        """Returns whether the item could be shown."""

    def is_unreadable(self, item: int) -> bool: ...

    def has_more(self, item: int) -> bool:
        """Whether a preview would show more than the list does."""

    def prefetch(self, items: Iterable[int]) -> None: ...


class PictureDelegate:
    is_tiled = True
    sought: re.Pattern[str] | None = None
    sorting: tuple[str | None, bool] = (None, False)

    def __init__(self, live: LiveProject, listing: QWidget, *, browsing: bool) -> None:
        self.size = 1
        self._live = live
        self._listing = listing
        self._named = browsing
        self._side = _PICTURE_SIDES[self.size]

    def measure(self, room: QSize) -> Geometry:
        """Sizes give a little, so that a whole number of lines fills the list."""
        trim = self._line * (2 if self._named else 1) + 3 * PAD
        lines = max(1, round(room.height() / (_PICTURE_SIDES[self.size] + trim)))
        height = max(room.height() // lines, trim + _PICTURE_SIDES[0] // 2)
        columns = max(1, room.width() // (height - trim + 3 * PAD))
        self._side = min(height - trim, room.width() // columns - 3 * PAD)
        return Geometry(columns, QSize(max(1, room.width() // columns), height))

    def parts(self, cell: QRect) -> Parts:
        body = QRect(
            cell.left() + (cell.width() - self._side) // 2,
            cell.top() + self._line + PAD,
            self._side,
            self._side,
        )
        tag = QRect(body.left(), cell.top() + PAD - 1, body.width(), self._line)
        mark = QRect(body.left() + 2, body.bottom() - self._line - 1, body.width() - 4, self._line)
        tick, badges = (QRect(body.topLeft(), QSize(width, 24)) for width in (24, self._side))
        return Parts(tag, body, tick, mark, badges, body.adjusted(-2, -2, 2, 2))

    def cursor_style(self, *, selected: bool) -> tuple[float, float]:
        """A picture is never tinted, since its colours may decide its class."""
        return (6 if selected else 3), 0

    def paint_heading(self, painter: QPainter, width: int, scrolled: int) -> None:
        """Pictures have no heading."""

    def column_at(self, x: int, width: int, scrolled: int) -> str | None:
        return None

    def paint(self, painter: QPainter, item: int, body: QRect, scrolled: int) -> bool:
        if self._named:
            foot = QRect(body.left(), body.bottom() + 2, body.width(), self._line)
            painting.write(
                painter, foot, self._live.project.items.shown_key(item), theme.colours().muted, keep_end=True
            )
        return painting.thumbnail(painter, body, self._live.thumbnails.get(item, self._decoded_side))

    def is_unreadable(self, item: int) -> bool:
        picture = self._live.thumbnails.get(item, self._decoded_side)
        return picture is not None and bool(picture.problem)

    def has_more(self, item: int) -> bool:
        return True

    def prefetch(self, items: Iterable[int]) -> None:
        self._live.thumbnails.prefetch(items, self._decoded_side)

    @property
    def _line(self) -> int:
        return self._listing.fontMetrics().height() + 5

    @property
    def _decoded_side(self) -> int:
        """One of a few sizes, so that resizing the window does not decode everything again."""
        pixels = self._side * self._listing.devicePixelRatioF()
        return next((side for side in _DECODED_SIDES if side >= pixels), _DECODED_SIDES[-1])
