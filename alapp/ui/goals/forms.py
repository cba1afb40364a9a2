"""Layout that the goal and cost dialogs share."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

_INDENT = 24


def indented(*widgets: QWidget) -> QWidget:
    """What belongs to the choice above it."""
    group = QWidget()
    layout = QVBoxLayout(group)
    layout.setContentsMargins(_INDENT, 0, 0, 0)
    layout.setSpacing(6)
    for widget in widgets:
        layout.addWidget(widget)
    return group
