"""One button for each class, in a grid whose order never changes while an item is on screen."""

import math
from collections.abc import Collection, Sequence
from functools import cached_property

from PySide6.QtCore import QEvent, QRect, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy, QWidget

from alapp.core.text import tr
from alapp.core.values import Answer, LabelClass
from alapp.ui.base import plain, theme
from alapp.ui.items import painting

_GAP = 6
_MOST_ROWS = 3
_WIDEST = 230
_TICK = 18
_FLASH_MS = 140


class ClassButton(QPushButton):
    def __init__(self, label_class: LabelClass, has_tick: bool, parent: QWidget) -> None:
        super().__init__(parent)
        self.setCheckable(True)
        self.label_class = label_class
        self.has_tick = has_tick
        self.setAccessibleName(label_class.name)
        self.set_key(label_class.key)
        plain.set_tip(self, f"{label_class.name}\n{label_class.description}".strip())
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFont(theme.scaled_font(self, 1.1))

    def set_key(self, key: str) -> None:
        self.key = key
        self.setAccessibleDescription(tr("Key {key}", key=key) if key else "")
        self.update()

    def nextCheckState(self) -> None:
        """Checked marks the item's present answer, which a click alone must not change."""

    def sizeHint(self) -> QSize:
        return self._size

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            vars(self).pop("_size", None)
        super().changeEvent(event)

    @property
    def _tick_room(self) -> int:
        return (_TICK + 8) * self.has_tick

    @cached_property
    def _size(self) -> QSize:
        """Kept, since the layout asks many times for each letter that is typed."""
        height = self.fontMetrics().height() + 22
        width = self.fontMetrics().horizontalAdvance(self.label_class.name) + height + 16 + self._tick_room
        return QSize(min(max(width, 84), _WIDEST), height)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        side = self.height() - 16
        cap = QRectF(8, 8, side, side)
        colour = QColor(self.label_class.colour)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painting.fill(painter, cap if self.key else cap.adjusted(6, 6, -6, -6), colour)
            room = self.rect().adjusted(side + 16, 0, -6 - self._tick_room, 0)
            if self.has_tick:
                box = QRect(self.width() - _TICK - 10, (self.height() - _TICK) // 2, _TICK, _TICK)
                painting.tick(painter, box, ticked=self.isChecked())
            painting.write(painter, room, self.label_class.name, theme.colours().text)
            painter.setPen(theme.text_colour_on(colour))
            painter.setFont(theme.scaled_font(self, 0.95, bold=True))
            painter.drawText(cap, Qt.AlignmentFlag.AlignCenter, self.key.upper())


class ClassButtons(plain.ScrollColumn):
    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._holder = QWidget()
        self.setWidget(self._holder)
        self._grid = QGridLayout(self._holder)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(_GAP)
        self._grid.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.buttons: dict[str, ClassButton] = {}
        self._made: dict[int, ClassButton] = {}
        """By class id. Label sets take turns on each item, and making buttons is slow."""
        self._listed: Sequence[str] = ()
        self.setFixedHeight(0)

    def set_classes(self, classes: Sequence[LabelClass], *, ticks: bool = False) -> None:
        if [(each, ticks) for each in classes] == [
            (b.label_class, b.has_tick) for b in self.buttons.values()
        ]:
            return
        for button in self.buttons.values():
            button.hide()
        self.buttons = {each.name: self._button_for(each, ticks) for each in classes}
        self._listed = list(self.buttons)
        self._arrange()

    def list_only(self, names: Sequence[str]) -> None:
        if names != self._listed:
            self._listed = names
            self._arrange()

    def mark(self, names: Collection[str]) -> None:
        for name, button in self.buttons.items():
            button.setChecked(name in names)

    def point_at(self, name: str | None) -> None:
        """The match that Enter would take."""
        for each, button in self.buttons.items():
            if button.has_tick:
                button.setDown(each == name)
            else:
                button.setChecked(each == name)
        self.reveal(name)

    def reveal(self, name: str | None) -> None:
        if name in self.buttons:
            self.ensureWidgetVisible(self.buttons[name], 0, 0)

    def flash(self, answer: Answer) -> None:
        """Shows which class a key gave, now that its item has gone. Ticks have shown theirs already."""
        if isinstance(answer, str) and (button := self.buttons.get(answer)) is not None:
            button.setDown(True)
            QTimer.singleShot(_FLASH_MS, button, lambda: button.setDown(False))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._arrange()

    def _button_for(self, label_class: LabelClass, ticks: bool) -> ClassButton:
        old = self._made.get(label_class.id)
        if old is not None and (old.label_class, old.has_tick) == (label_class, ticks):
            old.set_key(label_class.key)
            return old
        if old is not None:
            old.deleteLater()
        button = self._made[label_class.id] = ClassButton(label_class, ticks, self._holder)
        button.clicked.connect(lambda: self.chosen.emit(label_class.name))
        return button

    def _arrange(self) -> None:
        while self._grid.takeAt(0):
            pass
        if not self.buttons:
            self.setFixedHeight(0)
            return
        sizes = [button.sizeHint() for button in self.buttons.values()]
        widths = _column_widths([size.width() for size in sizes], self.width())
        columns, rows = len(widths), math.ceil(len(sizes) / len(widths))
        for column in range(max(columns, self._grid.columnCount())):
            self._grid.setColumnStretch(column, widths[column] if column < columns else 0)
        # Otherwise each button that is shown would lay out all the others again.
        self._grid.setEnabled(False)
        for place, name in enumerate(self._listed):
            self._grid.addWidget(self.buttons[name], *divmod(place, columns))
        listed = set(self._listed)
        for name, button in self.buttons.items():
            button.setVisible(name in listed)
        self._grid.setEnabled(True)
        self._grid.activate()
        self.setFixedHeight(min(rows, _MOST_ROWS) * (sizes[0].height() + _GAP) - _GAP)


def _column_widths(widths: Sequence[int], room: int) -> list[int]:
    """For the fewest rows that fit. Columns are equal unless that would cost a row."""
    for rows in range(1, len(widths) + 1):
        columns = math.ceil(len(widths) / rows)
        for needed in ([max(widths)] * columns, [max(widths[column::columns]) for column in range(columns)]):
            if sum(needed) + _GAP * (columns - 1) <= room:
                return needed
    return [1]
