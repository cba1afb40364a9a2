"""The frames and layouts that dialogs share."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QDialog, QHBoxLayout, QLayout, QPushButton, QVBoxLayout, QWidget

from alapp.core.text import tr
from alapp.ui.base import plain
from alapp.ui.base.tasks import repaint

_INDENT = 24
_SCREEN_MARGIN = 12


class Dialog(QDialog):
    """A heading, a body and a row of buttons. Subclasses fill `body`, then call `add_buttons`."""

    _ROOM_ABOVE_BUTTONS = 0

    def __init__(self, title: str, parent: QWidget | None, heading: str = "") -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.body = QVBoxLayout(self)
        self.body.setContentsMargins(20, 20, 20, 20)
        self.body.setSpacing(10)
        self._heading = plain.label(heading or title, "title", wrap=True)
        self.body.addWidget(self._heading)

    def add_buttons(self, verb: str, *aside: QPushButton, cancellable: bool = True) -> None:
        self.go_ahead = plain.button(verb, self.accept, "primary")
        cancel = [plain.button(tr("Cancel"), self.reject)] if cancellable else []
        self.body.addSpacing(self._ROOM_ABOVE_BUTTONS)
        self.body.addLayout(side_by_side(*aside, None, *cancel, self.go_ahead))
        self.go_ahead.setDefault(True)

    def run(self) -> bool:
        # Building it and showing it are each a long step.
        repaint()
        accepted = self.exec() == QDialog.DialogCode.Accepted
        self.deleteLater()
        return accepted


class FormDialog(Dialog):
    """Holds no table, so it grows and shrinks with what it shows instead of being resized."""

    _ROOM_ABOVE_BUTTONS = 4

    def __init__(self, title: str, parent: QWidget | None) -> None:
        super().__init__(title, parent)
        self.body.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self._heading.setWordWrap(False)
        self._heading.setFixedWidth(self.fontMetrics().horizontalAdvance("n" * 68))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """It grows downwards, which would push its buttons off a small screen."""
        super().resizeEvent(event)
        if self.isVisible():
            room = self.screen().availableGeometry()
            if (overhang := self.geometry().bottom() + _SCREEN_MARGIN - room.bottom()) > 0:
                self.move(self.x(), max(room.top(), self.y() - overhang))


def side_by_side(*widgets: QWidget | None) -> QHBoxLayout:
    """`None` is a stretch of empty space."""
    layout = QHBoxLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    for widget in widgets:
        if widget is None:
            layout.addStretch()
        else:
            layout.addWidget(widget)
    return layout


def indented(*widgets: QWidget) -> QWidget:
    """What belongs to the choice above it."""
    group = QWidget()
    layout = QVBoxLayout(group)
    layout.setContentsMargins(_INDENT, 0, 0, 0)
    layout.setSpacing(6)
    for widget in widgets:
        layout.addWidget(widget)
    return group
