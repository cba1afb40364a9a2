"""Chooses how the next question is picked, at any moment."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QPainter, QWheelEvent
from PySide6.QtWidgets import QComboBox, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from alapp.acquire.strategies import STRATEGIES
from alapp.core.text import tr
from alapp.ui.base import plain, theme
from alapp.ui.session.live import LiveProject
from alapp.ui.widgets.tables import Index

_SUMMARY = Qt.ItemDataRole.AccessibleDescriptionRole


class StrategyChooser(QComboBox):
    def __init__(self, live: LiveProject) -> None:
        super().__init__(maxVisibleItems=len(STRATEGIES))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._live = live
        self.setAccessibleName(tr("How questions are chosen"))
        self.setItemDelegate(_TwoLines(self))
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.activated.connect(self._choose)
        live.changed.connect(self._show_current)
        self._show_current()

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 16)
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling past must not change the strategy."""
        event.ignore()

    def _choose(self) -> None:
        project, name = self._live.project, self.currentData()
        if name != project.settings.strategy:
            if self._live.attempt(lambda: project.set_strategy(name)):
                self._live.announced.emit(tr(STRATEGIES[name].summary))
            self._show_current()

    def _show_current(self) -> None:
        if len(offered := self._live.project.strategies) != self.count():
            self.clear()
            for row, each in enumerate(offered):
                self.addItem(tr(each.title), each.name)
                self.setItemData(row, tr(each.summary), _SUMMARY)
                self.setItemData(row, plain.tooltip(tr(each.formula)), Qt.ItemDataRole.ToolTipRole)
        strategy = STRATEGIES[self._live.project.settings.strategy]
        self.setCurrentIndex(self.findData(strategy.name))
        self.setMinimumWidth(max(140, self.fontMetrics().horizontalAdvance(self.currentText()) + 48))
        plain.set_tip(self, f"{tr(strategy.summary)}\n{tr(strategy.formula)}")


class _TwoLines(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        metrics = option.fontMetrics
        return QSize(metrics.horizontalAdvance(index.data(_SUMMARY)) + 24, 2 * metrics.height() + 12)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        colours, lines = theme.colours(), option.rect.adjusted(12, 5, -12, -5)
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, QColor(colours.accent_soft))
        painter.setPen(QColor(colours.muted))
        painter.drawText(lines, Qt.AlignmentFlag.AlignBottom, index.data(_SUMMARY))
        painter.drawText(lines, Qt.AlignmentFlag.AlignRight, index.data(Qt.ItemDataRole.UserRole))
        font = painter.font()
        font.setBold(True)
        painter.setFont(font)
        painter.setPen(QColor(colours.text))
        painter.drawText(lines, Qt.AlignmentFlag.AlignTop, index.data())
        painter.restore()
