"""A closer look at the item under the pointer."""

from PySide6.QtCore import QPoint, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QVBoxLayout, QWidget

from alapp.core.text import tr, trn
from alapp.ui import plain, theme
from alapp.ui.grid.faces import paint_fitted
from alapp.ui.live import LiveProject

_MARGIN = 10
_ROW_WIDTH = 420
_MOST_FIELDS = 16
_FIELDS_UNDER_PICTURE = 5
_MOST_CHARACTERS = 500
_MOST_IN_FIELD = 36


class Preview(QWidget):
    """It floats over its parent, beside the item, and lets the mouse through."""

    def __init__(self, live: LiveProject, parent: QWidget, *, side: int = 320, delay_ms: int = 450) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setAccessibleName(tr("Preview"))
        self.item: int | None = None
        self.text = QLabel(textFormat=Qt.TextFormat.RichText, wordWrap=True)
        self._live = live
        self._host = parent
        self._smallest_side = side
        self._side = 0
        self._near = QRect()
        self._caption = ""
        self._timer = QTimer(self, singleShot=True, interval=delay_ms)
        self._timer.timeout.connect(self._appear)
        self._layout = QVBoxLayout(self)
        self._layout.addWidget(self.text)
        live.thumbnails.loaded.connect(self._picture_loaded)
        self.hide()

    def show_item(self, item: int, near: QRect, caption: str = "") -> None:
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
        colours = theme.colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(colours.muted))
            painter.setBrush(QColor(colours.surface))
            painter.drawRoundedRect(self.rect().toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
            if self.item is None or not self._side:
                return
            area = QRect(_MARGIN, _MARGIN, self._side, self._side)
            picture = self._live.thumbnails.get(self.item, round(self._side * self.devicePixelRatioF()))
            if picture is None or picture.problem:
                painter.fillRect(area, colours.sunken)
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(area.adjusted(8, 8, -8, -8), flags, picture.problem if picture else "")
            else:
                paint_fitted(painter, picture.image, area)

    def _appear(self) -> None:
        if self.item is None:
            return
        room = self._host.rect().adjusted(4, 4, -4, -4)
        is_picture = self._live.project.items.kind == "images"
        wanted = max(self._smallest_side, round(1.8 * self._near.height()))
        self.text.setText(self._described(self.item, is_picture))
        below = self.text.heightForWidth(wanted) + 3 * _MARGIN
        self._side = max(1, min(wanted, room.height() - below)) if is_picture else 0
        width = self._side or _ROW_WIDTH
        top = _MARGIN + (self._side + 6 if is_picture else 0)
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

    def _described(self, item: int, is_picture: bool) -> str:
        items, muted = self._live.project.items, theme.colours().muted
        key, row = items.key(item), items.row(item)
        name = (
            ("…" * (len(key) > _MOST_IN_FIELD) + key[-_MOST_IN_FIELD:])
            if is_picture
            else tr("Row {key}", key=key)
        )
        lines = [f"<b>{plain.markup(_short(self._caption, 120))}</b>"] if self._caption else []
        lines.append(f'<span style="color:{muted}">{plain.markup(name)}</span>')
        remarks = (items.flag(item), items.note(item))
        lines += [f"<i>{plain.markup(_short(remark, 160))}</i>" for remark in remarks if remark]
        if is_picture:
            cells = row[:_FIELDS_UNDER_PICTURE]
            lines += [
                f'<span style="color:{muted}">{_field(each.name)}</span> {_field(cell)}'
                for each, cell in cells
            ]
            return "<br>".join(lines)
        texts = [cell for column, cell in row if column.role == "text"][:3]
        passages = "".join(
            f"<p>{plain.markup(_short(text, _MOST_CHARACTERS // len(texts)))}</p>" for text in texts
        )
        fields = [(column.name, cell) for column, cell in row if column.role != "text"]
        most = _MOST_FIELDS // 2 if texts else _MOST_FIELDS
        table = "".join(
            f'<tr><td style="color:{muted}; padding-right:12px">{_field(name)}</td>'
            f"<td>{_field(cell)}</td></tr>"
            for name, cell in fields[:most]
        )
        if (rest := len(fields) - most) > 0:
            more = trn("and {count} more column", "and {count} more columns", rest)
            table += f'<tr><td colspan="2" style="color:{muted}">{plain.markup(more)}</td></tr>'
        return (
            "<br>".join(lines)
            + passages
            + (f'<table style="margin-top:6px">{table}</table>' if table else "")
        )

    def _picture_loaded(self, item: int) -> None:
        if item == self.item:
            self.update()


def _field(text: str) -> str:
    return plain.markup(_short(text, _MOST_IN_FIELD))


def _short(text: str, length: int) -> str:
    return " ".join(text[:length].split()) + "…" * (len(text) > length)
