"""How one item looks on a sheet: a thumbnail, or a line of cells."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QWidget

from alapp.core.text import tr
from alapp.ui import theme
from alapp.ui.grid import tags
from alapp.ui.live import LiveProject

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


class Face(Protocol):
    size: int

    def measure(self, room: QSize) -> Geometry: ...

    def parts(self, cell: QRect) -> Parts: ...

    def paint_heading(self, painter: QPainter, width: int, scrolled: int) -> None: ...

    def paint(self, painter: QPainter, item: int, body: QRect, scrolled: int) -> bool:
        """Returns whether the item could be shown."""

    def has_more(self, item: int) -> bool:
        """Whether a preview would show more than the sheet does."""

    def prefetch(self, items: Iterable[int]) -> None: ...


class PictureFace:
    def __init__(self, live: LiveProject, sheet: QWidget, *, named: bool) -> None:
        self.size = 1
        self._live = live
        self._sheet = sheet
        self._named = named
        self._side = _PICTURE_SIDES[self.size]

    def measure(self, room: QSize) -> Geometry:
        """Sizes give a little, so that a whole number of lines fills the sheet."""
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
        return Parts(
            tag,
            body,
            QRect(body.left(), body.top(), 24, 24),
            mark,
            QRect(body.topLeft(), QSize(self._side, 24)),
        )

    def paint_heading(self, painter: QPainter, width: int, scrolled: int) -> None:
        """Pictures have no heading."""

    def paint(self, painter: QPainter, item: int, body: QRect, scrolled: int) -> bool:
        colours, picture = theme.colours(), self._live.thumbnails.get(item, self._decoded_side)
        if self._named:
            foot = QRect(body.left(), body.bottom() + 2, body.width(), self._line)
            tags.write(painter, foot, self._live.project.items.key(item), colours.muted, keep_end=True)
        if picture is not None and not picture.problem:
            paint_fitted(painter, picture.image, body)
            return True
        tags.fill(painter, body, colours.sunken, 2)
        if picture is not None:
            painter.setPen(colours.warning)
            painter.drawText(
                body, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, tr("Cannot be read")
            )
        return False

    def has_more(self, item: int) -> bool:
        return True

    def prefetch(self, items: Iterable[int]) -> None:
        self._live.thumbnails.prefetch(items, self._decoded_side)

    @property
    def _line(self) -> int:
        return self._sheet.fontMetrics().height() + 5

    @property
    def _decoded_side(self) -> int:
        """One of a few sizes, so that resizing the window does not decode everything again."""
        pixels = self._side * self._sheet.devicePixelRatioF()
        return next((side for side in _DECODED_SIDES if side >= pixels), _DECODED_SIDES[-1])


def paint_fitted(painter: QPainter, image: QImage, area: QRect) -> None:
    """Never cropped, since a defect may sit at the edge."""
    target = QRect(QPoint(), image.size().scaled(area.size(), Qt.AspectRatioMode.KeepAspectRatio))
    target.moveCenter(area.center())
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(target, image)
