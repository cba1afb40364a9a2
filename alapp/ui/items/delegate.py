"""What a list needs from the thumbnails or rows that it shows: their measures, and their painting."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter

SIZES = 6
PAD = 4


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
    sought: Sequence[str]
    """Words to highlight."""

    def measure(self, room: QSize) -> Geometry: ...

    def parts(self, cell: QRect) -> Parts: ...

    def cursor_style(self, *, selected: bool) -> tuple[float, float]:
        """The width of the outline, and the strength of the tint within."""

    def paint_heading(self, painter: QPainter, width: int, scrolled: int) -> None: ...

    def paint(self, painter: QPainter, item: int, body: QRect, scrolled: int) -> bool:
        """Returns whether the item could be shown."""

    def is_unreadable(self, item: int) -> bool: ...

    def has_more(self, item: int) -> bool:
        """Whether a preview would show more than the list does."""

    def prefetch(self, items: Iterable[int]) -> None: ...
