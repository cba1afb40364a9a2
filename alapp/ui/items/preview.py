"""A closer look at the item under the pointer."""

from PySide6.QtCore import QPoint, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from alapp.core.text import tr
from alapp.ui.base import theme
from alapp.ui.base.layouts import vbox
from alapp.ui.items import painting
from alapp.ui.items.kinds import kind_of
from alapp.ui.session.live import LiveProject

_MARGIN = 10
_ROW_WIDTH = 420


class HoverPreview(QWidget):
    """It floats over its parent, beside the item, and lets the mouse through."""

    def __init__(self, live: LiveProject, parent: QWidget, *, side: int = 320, delay_ms: int = 450) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setAccessibleName(tr("Preview"))
        self.item: int | None = None
        self.text = QLabel(textFormat=Qt.TextFormat.RichText, wordWrap=True)
        self._live = live
        self._kind = kind_of(live.project.items)
        self._host = parent
        self._smallest_side = side
        self._side = 0
        self._near = QRect()
        self._caption = ""
        self._timer = QTimer(self, singleShot=True, interval=delay_ms)
        self._timer.timeout.connect(self._appear)
        self._layout = vbox(self.text, on=self, margins=None)
        live.thumbnails.loaded.connect(self._picture_loaded)
        self.hide()

    def show_item(self, item: int, near: QRect, caption: str) -> None:
        """After a short rest on it. `near` is the item's place in the parent, which stays uncovered."""
        if item != self.item:
            self.hide()
            self.item, self._near, self._caption = item, near, caption
            self._timer.start()

    def dismiss(self) -> None:
        self.item = None
        self._timer.stop()
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painting.frame(painter, self.rect(), theme.colours().muted)
            if self.item is not None and self._side:
                area = QRect(_MARGIN, _MARGIN, self._side, self._side)
                picture = self._live.thumbnails.get(self.item, round(self._side * self.devicePixelRatioF()))
                painting.thumbnail(painter, area, picture, problem=picture.problem if picture else None)

    def _appear(self) -> None:
        if self.item is None:
            return
        room = self._host.rect().adjusted(4, 4, -4, -4)
        wanted = max(self._smallest_side, round(1.8 * self._near.height()))
        self.text.setText(self._kind.preview_text(self.item, self._caption))
        below = self.text.heightForWidth(wanted) + 3 * _MARGIN
        self._side = max(1, min(wanted, room.height() - below)) if self._kind.has_picture else 0
        width = self._side or _ROW_WIDTH
        top = _MARGIN + (self._side + 6 if self._kind.has_picture else 0)
        self._layout.setContentsMargins(_MARGIN, top, _MARGIN, _MARGIN)
        size = QSize(width + 2 * _MARGIN, top + self.text.heightForWidth(width) + _MARGIN)
        self.setFixedSize(size.boundedTo(room.size()))
        self.move(self._beside(room))
        self.show()
        self.raise_()

    def _beside(self, room: QRect) -> QPoint:
        near, width, height = self._near, self.width(), self.height()
        left, top = near.right() + 8, near.center().y() - height // 2
        if left + width > room.right():
            left = near.left() - 8 - width
        if left < room.left():
            left = room.right() - width
            top = near.bottom() + 4 if near.bottom() + height < room.bottom() else near.top() - 4 - height
        return QPoint(left, max(room.top(), min(top, room.bottom() - height)))

    def _picture_loaded(self, item: int) -> None:
        if item == self.item:
            self.update()
