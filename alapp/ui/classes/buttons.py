"""One button for each class, in a grid whose order never changes under the user's fingers."""

import math
from collections.abc import Sequence
from functools import cached_property

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy, QWidget

from alapp.core.text import tr
from alapp.core.values import LabelClass
from alapp.ui.base import plain, theme
from alapp.ui.items import painting

_GAP = 6
_MOST_ROWS = 3
_WIDEST = 230
_FLASH_MS = 140


class ClassButton(QPushButton):
    def __init__(self, label_class: LabelClass, parent: QWidget) -> None:
        super().__init__(parent)
        self.setCheckable(True)
        self.label_class = label_class
        self.setAccessibleName(label_class.name)
        if label_class.key:
            self.setAccessibleDescription(tr("Key {key}", key=label_class.key))
        plain.set_tip(self, f"{label_class.name}\n{label_class.description}".strip())
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFont(theme.scaled_font(self, 1.1))

    def nextCheckState(self) -> None:
        """Checked marks the item's present answer, which a click alone must not change."""

    def sizeHint(self) -> QSize:
        return self._size

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            vars(self).pop("_size", None)
        super().changeEvent(event)

    @cached_property
    def _size(self) -> QSize:
        """Kept, since the layout asks many times for each letter that is typed."""
        height = self.fontMetrics().height() + 22
        width = self.fontMetrics().horizontalAdvance(self.label_class.name) + height + 16
        return QSize(min(max(width, 84), _WIDEST), height)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        side = self.height() - 16
        cap = QRectF(8, 8, side, side)
        colour = QColor(self.label_class.colour)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painting.fill(painter, cap if self.label_class.key else cap.adjusted(6, 6, -6, -6), colour)
            room = self.rect().adjusted(side + 16, 0, -6, 0)
            painting.write(painter, room, self.label_class.name, theme.colours().text)
            painter.setPen(theme.text_colour_on(colour))
            painter.setFont(theme.scaled_font(self, 0.95, bold=True))
            painter.drawText(cap, Qt.AlignmentFlag.AlignCenter, self.label_class.key.upper())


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
        self._listed: Sequence[str] = ()
        self.setFixedHeight(0)

    def set_classes(self, classes: Sequence[LabelClass]) -> None:
        if list(classes) == [button.label_class for button in self.buttons.values()]:
            return
        for button in self.buttons.values():
            button.hide()
            button.deleteLater()
        self.buttons = {each.name: ClassButton(each, self._holder) for each in classes}
        for name, button in self.buttons.items():
            button.clicked.connect(lambda _=False, name=name: self.chosen.emit(name))
        self._listed = list(self.buttons)
        self._arrange()

    def list_only(self, names: Sequence[str]) -> None:
        if names != self._listed:
            self._listed = names
            self._arrange()

    def mark(self, name: str | None) -> None:
        for each, button in self.buttons.items():
            button.setChecked(each == name)
        if name in self.buttons:
            self.ensureWidgetVisible(self.buttons[name], 0, 0)

    def flash(self, name: str) -> None:
        """Shows which class a key gave, now that its item has gone."""
        button = self.buttons[name]
        button.setDown(True)
        QTimer.singleShot(_FLASH_MS, button, lambda: button.setDown(False))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._arrange()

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
        for name, button in self.buttons.items():
            button.setVisible(name in self._listed)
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
