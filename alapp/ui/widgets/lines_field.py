"""A form's field for a few lines of plain text."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QPlainTextEdit, QSizePolicy


class LinesField(QPlainTextEdit):
    def __init__(self, name: str, lines: int) -> None:
        super().__init__(tabChangesFocus=True)
        self._lines = lines
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    @property
    def names(self) -> list[str]:
        """One on each line."""
        return [line.strip() for line in self.toPlainText().splitlines() if line.strip()]

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), self._lines * self.fontMetrics().height())

    def minimumSizeHint(self) -> QSize:
        return super().minimumSizeHint().boundedTo(self.sizeHint())
