"""The frame that the goal, cost and certificate dialogs share."""

from PySide6.QtWidgets import QDialog, QHBoxLayout, QLayout, QPushButton, QVBoxLayout, QWidget

from alapp.core.text import tr
from alapp.ui import plain

_INDENT = 24


class FormDialog(QDialog):
    """Subclasses fill `body`, then call `add_buttons`. It grows and shrinks with what it shows."""

    def __init__(self, title: str, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.body = QVBoxLayout(self)
        self.body.setContentsMargins(20, 20, 20, 20)
        self.body.setSpacing(10)
        self.body.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        heading = plain.label(title, "title")
        heading.setFixedWidth(self.fontMetrics().horizontalAdvance("n" * 68))
        self.body.addWidget(heading)

    def add_buttons(self, verb: str, *, aside: QPushButton | None = None, cancellable: bool = True) -> None:
        self.go_ahead = plain.button(verb, self.accept, "primary")
        row = QHBoxLayout()
        if aside is not None:
            row.addWidget(aside)
        row.addStretch()
        if cancellable:
            row.addWidget(plain.button(tr("Cancel"), self.reject))
        row.addWidget(self.go_ahead)
        self.body.addSpacing(4)
        self.body.addLayout(row)
        self.go_ahead.setDefault(True)

    def run(self) -> None:
        self.exec()
        self.deleteLater()


def indented(*widgets: QWidget) -> QWidget:
    """What belongs to the choice above it."""
    group = QWidget()
    layout = QVBoxLayout(group)
    layout.setContentsMargins(_INDENT, 0, 0, 0)
    layout.setSpacing(6)
    for widget in widgets:
        layout.addWidget(widget)
    return group
