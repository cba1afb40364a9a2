"""Rows for the forms of dialogs."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QSizePolicy, QWidget

from alapp.ui import plain


class PathRow(QWidget):
    """`choosers` maps each button's text to a file dialog, which returns an empty string if cancelled."""

    changed = Signal()

    def __init__(self, name: str, unset: str, choosers: Mapping[str, Callable[[], str]]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.path: Path | None = None
        self._text = plain.ElidedLabel("muted", Qt.TextElideMode.ElideMiddle)
        self._text.setText(unset)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self._text, 1)
        self._text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        for text, choose in choosers.items():
            button = plain.button(text, partial(self._choose, choose))
            button.setAccessibleDescription(name)
            row.addWidget(button)

    def set_path(self, path: Path) -> None:
        self.path = path
        self._text.setText(str(path))
        self.changed.emit()

    def _choose(self, choose: Callable[[], str]) -> None:
        if chosen := choose():
            self.set_path(Path(chosen))


def form_of(*fields: QWidget) -> QGridLayout:
    """Each field beside its accessible name, which lines up with the field's first line."""
    form = QGridLayout()
    form.setSpacing(10)
    form.setColumnStretch(1, 1)
    for row, field in enumerate(fields):
        name = plain.label(field.accessibleName())
        name.setContentsMargins(0, 7, 0, 0)
        form.addWidget(name, row, 0, Qt.AlignmentFlag.AlignTop)
        form.addWidget(field, row, 1)
    return form
