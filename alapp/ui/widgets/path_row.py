"""A form's field for a path that is only ever chosen in a file dialog."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QWidget

from alapp.ui.base import plain


class PathRow(QWidget):
    """`choosers` maps each button's text to a file dialog, which returns `None` if cancelled."""

    changed = Signal()

    def __init__(self, name: str, unset: str, choosers: Mapping[str, Callable[[], Path | None]]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.path: Path | None = None
        self._text = plain.ElidedLabel("muted", Qt.TextElideMode.ElideMiddle)
        self._text.setText(unset)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self._text, 1)
        self._text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._buttons = [
            plain.button(text, partial(self._choose, choose)) for text, choose in choosers.items()
        ]
        for button in self._buttons:
            button.setAccessibleDescription(name)
            row.addWidget(button)

    def set_path(self, path: Path) -> None:
        self.path = path
        self._text.setText(str(path))
        for button in self._buttons:
            button.setAccessibleDescription(f"{self.accessibleName()}\n{path}")
        self.changed.emit()

    def _choose(self, choose: Callable[[], Path | None]) -> None:
        if chosen := choose():
            self.set_path(chosen)
