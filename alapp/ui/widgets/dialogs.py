"""The frames that dialogs share, and the indicator of a view's background work."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QDialog, QLayout, QPushButton, QWidget

from alapp.core.text import tr
from alapp.jobs.progress import Stage
from alapp.ui.base import plain
from alapp.ui.base.layouts import STRETCH, Part, add_parts, hbox, vbox
from alapp.ui.base.tasks import BackgroundJob, repaint, show_stage

_INDENT = 24
_SCREEN_MARGIN = 12
_CHECK_MS = 300


class Dialog(QDialog):
    """A heading, a body and a row of buttons. Subclasses `add` to the body, then call `add_buttons`."""

    _ROOM_ABOVE_BUTTONS = 0

    def __init__(self, title: str, parent: QWidget | None, heading: str = "") -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self._heading = plain.label(heading or title, "title", wrap=True)
        self.body = vbox(self._heading, on=self, margins=(20, 20, 20, 20), gap=10)

    def add(self, *parts: Part) -> None:
        add_parts(self.body, *parts)

    def add_buttons(self, verb: str, *aside: QPushButton, cancellable: bool = True) -> None:
        self.go_ahead = plain.button(verb, self.accept, "primary")
        cancel = [plain.button(tr("Cancel"), self.reject)] if cancellable else []
        self.body.addSpacing(self._ROOM_ABOVE_BUTTONS)
        self.body.addLayout(hbox(*aside, STRETCH, *cancel, self.go_ahead))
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


def indented(*widgets: QWidget) -> QWidget:
    """What belongs to the choice above it."""
    group = QWidget()
    vbox(*widgets, on=group, margins=(_INDENT, 0, 0, 0), gap=6)
    return group


class JobProgress(QWidget):
    cancelled = Signal()

    def __init__(self, *jobs: BackgroundJob) -> None:
        super().__init__()
        self._jobs = jobs
        self._title = plain.label(role="muted")
        self._bar = plain.progress_bar(tr("Progress"), 120)
        self.cancel_button = plain.side_button(tr("Cancel"), self._cancel)
        hbox(self._title, self._bar, self.cancel_button, on=self)
        self._timer = QTimer(self, interval=_CHECK_MS)
        self._timer.timeout.connect(self._check)
        for job in jobs:
            job.progressed.connect(self._show_stage)
        self.hide()

    def _show_stage(self, stage: Stage) -> None:
        self._title.setText(stage.title)
        show_stage(self._bar, stage)
        if not self._timer.isActive():
            self._timer.start()

    def _check(self) -> None:
        self.setVisible(running := any(job.running for job in self._jobs))
        if not running:
            self._timer.stop()

    def _cancel(self) -> None:
        for job in self._jobs:
            job.cancel()
        self._check()
        self.cancelled.emit()
