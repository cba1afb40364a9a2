"""The latest answers, newest first. A click opens one to be changed."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from alapp.core.text import tr, trn
from alapp.project.labeling.answers import RecentAnswer
from alapp.ui.base import plain, theme
from alapp.ui.base.layouts import hbox
from alapp.ui.base.tasks import after_painting
from alapp.ui.items import painting
from alapp.ui.items.kinds import kind_of
from alapp.ui.session.current_item import CurrentItem
from alapp.ui.session.live import LiveProject

_MOST_CHIPS = 12
_GAP = 4
_THUMBNAIL_SIDE = 64


class Chip(QPushButton):
    chosen = Signal(int)

    def __init__(self, live: LiveProject, parent: QWidget) -> None:
        super().__init__(parent)
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setProperty("role", "quiet")
        self._live = live
        self._has_picture = kind_of(live.project.items).has_picture
        self.answer = RecentAnswer(0, None)
        self._name = ""
        self.clicked.connect(lambda: self.chosen.emit(self.answer.item))

    def set_answer(self, answer: RecentAnswer) -> None:
        self.answer = answer
        self._name = answer.label.name if answer.label else tr("skipped")
        key = self._live.project.items.key(answer.item)
        text = tr("{key}: {name}. Click to change.", key=key, name=self._name)
        plain.set_tip(self, text)
        self.setAccessibleName(text)
        self.update()

    def nextCheckState(self) -> None:
        """Checked marks the current item."""

    def sizeHint(self) -> QSize:
        width = min(self.fontMetrics().horizontalAdvance(self._name), 110)
        return QSize(self._text_start() + width + 10, self.fontMetrics().height() + 20)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        label, colours, start = self.answer.label, theme.colours(), self._text_start()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            picture = (
                self._live.thumbnails.get(self.answer.item, _THUMBNAIL_SIDE) if self._has_picture else None
            )
            if picture is not None and not picture.problem:
                painting.thumbnail(painter, QRect(4, 4, self.height() - 8, self.height() - 8), picture)
            painter.setPen(QColor(label.colour if label else colours.muted))
            painter.setBrush(QColor(label.colour) if label else Qt.BrushStyle.NoBrush)
            painter.drawEllipse(QRectF(start - 13, self.height() / 2 - 4, 8, 8))
            room = self.rect().adjusted(start, 0, -6, 0)
            painting.write(painter, room, self._name, colours.text if label else colours.muted)

    def _text_start(self) -> int:
        return 21 + self._has_picture * (self.fontMetrics().height() + 14)


class RecentStrip(QWidget):
    def __init__(self, live: LiveProject, current: CurrentItem) -> None:
        super().__init__()
        self._live = live
        self._current = current
        self._caption = plain.label(role="muted")
        self._lane = QWidget()
        self._lane.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.chips = [Chip(live, self._lane) for _ in range(_MOST_CHIPS)]
        for chip in self.chips:
            chip.hide()
            chip.chosen.connect(current.open)
        self._lane.setFixedHeight(self.chips[0].sizeHint().height())
        self.skipped = plain.side_button("", current.revisit_skipped)
        plain.set_tip(self.skipped, tr("Go through skipped items"))
        hbox(self._caption, (self._lane, 1), self.skipped, on=self, margins=(2, 0, 0, 0))
        self._refresh_soon = after_painting(self, self._refresh)
        live.changed.connect(self._refresh_soon)
        current.moved.connect(self._refresh_soon)
        live.thumbnails.loaded.connect(self._repaint_chips)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh_soon()

    def _repaint_chips(self) -> None:
        self._lane.update()

    def _refresh(self) -> None:
        recent, skips = self._live.project.answers.recent(_MOST_CHIPS), len(self._current.skipped())
        self._caption.setText(
            tr("Recent") if recent else tr("Your answers appear here. Click one to change it.")
        )
        self.skipped.setText(trn("{count} skipped", "{count} skipped", skips))
        self.skipped.setVisible(skips > 0)
        if (layout := self.layout()) is not None:
            layout.activate()
        left = 0
        for chip, answer in zip(self.chips, recent, strict=False):
            chip.set_answer(answer)
            chip.setChecked(answer.item == self._current.item)
            chip.setGeometry(left, 0, chip.sizeHint().width(), self._lane.height())
            left += chip.width() + _GAP
            chip.setVisible(left - _GAP <= self._lane.width())
        for chip in self.chips[len(recent) :]:
            chip.hide()
