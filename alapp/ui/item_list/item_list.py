"""Items in lines and columns, with a cursor and a selection.

It paints only what is in view and keeps its selection in an array. Qt's own item views visit every row
to lay out icons or to test a selection, which takes seconds through Python at a million items.
"""

import numpy as np
from PySide6.QtCore import QEvent, QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QApplication

from alapp.core.arrays import Ints, Mask
from alapp.core.text import tr
from alapp.ui.base import theme
from alapp.ui.base.commands import is_typing
from alapp.ui.base.plain import speak
from alapp.ui.base.tasks import after_painting
from alapp.ui.items import painting
from alapp.ui.items.delegate import PAD, Geometry, ItemDelegate, Parts
from alapp.ui.items.kinds import kind_of
from alapp.ui.items.preview import HoverPreview
from alapp.ui.session.live import LiveProject

_Modifier = Qt.KeyboardModifier
# A hand resting on the mouse must not take the cursor away from the keyboard.
_JITTER_PIXELS = 6


class ItemList(QAbstractScrollArea):
    """A *place* is a position in `items`. The cursor follows both the pointer and the arrow keys."""

    opened = Signal(int)
    menu_requested = Signal(QPoint)
    target_changed = Signal()

    def __init__(self, live: LiveProject, *, browsing: bool) -> None:
        super().__init__()
        self.setFrameShape(self.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.viewport().setMouseTracking(True)
        self.setStyleSheet("QAbstractScrollArea::corner { border: none; }")
        self.live = live
        self.kind = kind_of(live.project.items)
        self.delegate: ItemDelegate = self.kind.delegate(live, self, browsing=browsing)
        self.items: Ints = np.zeros(0, np.int64)
        self.selected: Mask = np.zeros(0, bool)
        self.place: int | None = None
        self.empty_text = ""
        self.shape = Geometry(1, QSize(1, 1))
        self.preview = HoverPreview(live, self)
        self._keeps_selection = browsing
        self._anchor = 0
        self._pointer: QPoint | None = None
        self._follows_pointer = False
        self._press: QPoint | None = None
        self._before_band: Mask = self.selected
        self._band: QRect | None = None
        # Painting the whole list for each picture would keep the next ones waiting.
        live.thumbnails.loaded.connect(after_painting(self, self.viewport().update))

    def paint_items(self, painter: QPainter, places: range) -> None:
        raise NotImplementedError

    def caption(self, item: int) -> str:
        """The item's class in words, for the preview and for a screen reader."""
        raise NotImplementedError

    def target(self) -> Ints:
        """The places that a command would act on: the selection, or else the cursor."""
        if self.selected.any() or self.place is None:
            return np.flatnonzero(self.selected)
        return np.array([self.place])

    def set_items(self, items: Ints, empty_text: str = "") -> None:
        self.items, self.selected, self.empty_text = items, np.zeros(len(items), bool), empty_text
        self._anchor, self._press, self._band = 0, None, None
        self.arrange()
        self.verticalScrollBar().setValue(0)
        self.move_to(None)

    def set_size(self, size: int) -> None:
        first = self.places_in_view().start
        self.delegate.size = size
        self.preview.dismiss()
        self.arrange()
        self.verticalScrollBar().setValue(first // self.shape.columns * self.shape.cell.height())

    def arrange(self) -> None:
        # Room for the scroll bars is always left, so that their coming and going moves nothing.
        down, across = self.verticalScrollBar(), self.horizontalScrollBar()
        room = self.size() - QSize(down.sizeHint().width(), 0)
        self.shape = self.delegate.measure(room)
        height = -(-len(self.items) // self.shape.columns) * self.shape.cell.height()
        down.setRange(0, max(0, height - self._height_in_view))
        down.setPageStep(self._height_in_view)
        down.setSingleStep(min(self.shape.cell.height(), 40))
        across.setRange(0, self.shape.overflow if len(self.items) else 0)
        across.setPageStep(room.width())
        across.setSingleStep(40)
        self.viewport().update()

    @property
    def lines_in_view(self) -> int:
        return max(1, self._height_in_view // self.shape.cell.height())

    def places_in_view(self) -> range:
        top, height, columns = self.verticalScrollBar().value(), self.shape.cell.height(), self.shape.columns
        end = -(-(top + self._height_in_view) // height) * columns
        return range(top // height * columns, min(end, len(self.items)))

    def cell(self, place: int) -> QRect:
        line, column = divmod(place, self.shape.columns)
        size = self.shape.cell
        return QRect(QPoint(column * size.width(), line * size.height()) - self._origin, size)

    def place_at(self, point: QPoint) -> int | None:
        at, size = point + self._origin, self.shape.cell
        column = at.x() // size.width()
        place = at.y() // size.height() * self.shape.columns + column
        inside = point.y() >= self.shape.top and 0 <= column < self.shape.columns
        return place if inside and place < len(self.items) else None

    def move_to(self, place: int | None) -> None:
        """Put the cursor there, and scroll to it."""
        self._follows_pointer = False
        self.preview.dismiss()
        self.place = place
        if place is not None:
            cell, bar = self.cell(place), self.verticalScrollBar()
            below = max(0, cell.bottom() + 1 - self.shape.top - self._height_in_view)
            bar.setValue(bar.value() + min(below, cell.top() - self.shape.top))
        self.refresh()

    def select(self, places: Ints | slice, *, keep: bool = False) -> None:
        if not keep:
            self.selected[:] = False
        self.selected[places] = True
        self.refresh()

    def clear_selection(self) -> None:
        self.select(slice(0))

    def refresh(self) -> None:
        self.viewport().update()
        speak(self, self._spoken())
        self.target_changed.emit()

    def point_at(self, place: int | None, point: QPoint) -> None:
        moved, self.place, self._follows_pointer = place != self.place, place, True
        self._preview_cursor()
        if moved:
            self.refresh()

    def click(self, place: int, point: QPoint, modifiers: _Modifier) -> None:
        if modifiers & _Modifier.ShiftModifier:
            self._select_from_anchor(place)
            return
        self._anchor = place
        if modifiers & _Modifier.ControlModifier:
            self.selected[place] ^= True
            self.refresh()
        else:
            was_alone = self.selected[place] and np.count_nonzero(self.selected) == 1
            self.select(slice(0) if was_alone else slice(place, place + 1))

    def paint_cursor(self, painter: QPainter, place: int) -> None:
        width, tint = self.delegate.cursor_style(selected=bool(self.selected[place]))
        painter.setPen(QPen(QColor(theme.colours().accent), width))
        painter.setBrush(theme.tinted(theme.colours().accent, tint))
        painter.drawRoundedRect(self.parts(place).outline, 4, 4)

    def parts(self, place: int) -> Parts:
        return self.delegate.parts(self.cell(place))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, area = theme.colours(), self.viewport().rect()
        with QPainter(self.viewport()) as painter:
            painter.fillRect(area, colours.window)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if not len(self.items):
                painting.message(painter, area, self.empty_text, colours.muted)
                return
            self.paint_items(painter, self.places_in_view())
            if self._band is not None:
                painter.setPen(QColor(colours.accent))
                painter.setBrush(theme.tinted(colours.accent, 0.15))
                painter.drawRect(
                    self._band.translated(-self._origin).intersected(area.adjusted(-2, -2, 2, 2))
                )
            painter.fillRect(0, 0, area.width(), self.shape.top, colours.window)
            self.delegate.paint_heading(painter, self.shape.cell.width(), self.horizontalScrollBar().value())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.preview.dismiss()
        self.arrange()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self.preview.dismiss()
        if self._follows_pointer and self._pointer is not None:
            self.point_at(self.place_at(self._pointer), self._pointer)
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps = {Qt.Key.Key_Up: -self.shape.columns, Qt.Key.Key_Down: self.shape.columns}
        steps |= {Qt.Key.Key_Home: -len(self.items), Qt.Key.Key_End: len(self.items)}
        steps |= {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right) and not self.delegate.is_tiled:
            super().keyPressEvent(event)
        elif event.key() in steps:
            self.step(steps[Qt.Key(event.key())], extend=bool(event.modifiers() & _Modifier.ShiftModifier))
        else:
            event.ignore()

    def step(self, places: int, *, extend: bool = False) -> None:
        if not len(self.items):
            return
        start = self.places_in_view().start if self.place is None else self.place
        if self.place is None and abs(places) <= self.shape.columns:
            places = 0
        self.move_to(place := min(max(start + places, 0), len(self.items) - 1))
        if not extend or not self.selected.any():
            self._anchor = start if extend else place
        if extend:
            self._select_from_anchor(place)
        elif not self._keeps_selection:
            self.clear_selection()
        self._preview_cursor()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if self._press is not None and event.buttons() & Qt.MouseButton.LeftButton:
            self._drag_to(point, self._press)
        elif not is_typing() and (
            self._follows_pointer
            or self._pointer is None
            or (point - self._pointer).manhattanLength() > _JITTER_PIXELS
        ):
            self._pointer = point
            self.point_at(self.place_at(point), point)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pointer = point = event.position().toPoint()
        self.point_at(self.place_at(point), point)
        self.preview.dismiss()
        if event.button() == Qt.MouseButton.LeftButton:
            adding = event.modifiers() & (_Modifier.ControlModifier | _Modifier.ShiftModifier)
            self._press, self._before_band = point + self._origin, self.selected & bool(adding)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        was_click = self._press is not None and self._band is None
        self._press = self._band = None
        if was_click and (place := self.place_at(event.position().toPoint())) is not None:
            self.click(place, event.position().toPoint(), event.modifiers())
        elif was_click:
            self.clear_selection()
        self.viewport().update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if (place := self.place_at(event.position().toPoint())) is not None:
            self.opened.emit(int(self.items[place]))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.preview.dismiss()
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        if self.place is not None and not self.selected[self.place]:
            if by_mouse:
                self.clear_selection()
            self.select(self.target())
        if self.selected.any():
            beside = self.viewport().mapToGlobal(self.cell(int(self.target()[0])).center())
            self.menu_requested.emit(event.globalPos() if by_mouse else beside)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Leave, QEvent.Type.Hide):
            self._pointer = None
            self.preview.dismiss()
            if self._follows_pointer and not is_typing():
                self.point_at(None, QPoint())
        return super().viewportEvent(event)

    @property
    def _height_in_view(self) -> int:
        bar = self.horizontalScrollBar().sizeHint().height() if self.shape.overflow else 0
        return max(1, self.height() - self.shape.top - bar)

    @property
    def _origin(self) -> QPoint:
        return QPoint(0, self.verticalScrollBar().value() - self.shape.top)

    def _spoken(self) -> str:
        if self.place is None:
            return "" if len(self.items) else self.empty_text
        item = int(self.items[self.place])
        position = tr("{place:,} of {count:,}", place=self.place + 1, count=len(self.items))
        selected = [tr("Selected")] if self.selected[self.place] else []
        return "\n".join([self.kind.name(item), self.caption(item), *selected, position])

    def _select_from_anchor(self, place: int) -> None:
        self.select(slice(min(self._anchor, place), max(self._anchor, place) + 1))

    def _drag_to(self, point: QPoint, start: QPoint) -> None:
        bar = self.verticalScrollBar()
        if (
            self._band is None
            and (point + self._origin - start).manhattanLength() < QApplication.startDragDistance()
        ):
            return
        self._follows_pointer = False
        bar.setValue(bar.value() + point.y() - min(max(point.y(), 0), self.viewport().height()))
        self._band = band = QRect.span(start, point + self._origin)
        size, columns = self.shape.cell, self.shape.columns
        lines = np.arange(max(0, band.top() // size.height()), band.bottom() // size.height() + 1)
        across = np.arange(
            max(0, band.left() // size.width()), min(columns, band.right() // size.width() + 1)
        )
        places = (lines[:, np.newaxis] * columns + across).ravel()
        self.selected = self._before_band.copy()
        self.select(places[places < len(self.items)], keep=True)

    def _preview_cursor(self) -> None:
        if self.place is None or not self.delegate.has_more(item := int(self.items[self.place])):
            self.preview.dismiss()
        else:
            self.preview.show_item(
                item, self.parts(self.place).outline.adjusted(-PAD, 0, PAD, 0), self.caption(item)
            )
