"""A number that the user types, with room beneath it to say what is wrong."""

import math

from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QLineEdit, QWidget

from alapp.core.text import tr
from alapp.ui.base import plain
from alapp.ui.base.layouts import STRETCH, Part, hbox, vbox


class AmountField(QWidget):
    """A spin box would swallow bad input in silence, so this is a line of text."""

    def __init__(
        self, name: str, value: float | None, *beside: QWidget, before: QWidget | None = None
    ) -> None:
        super().__init__()
        self.edit = plain.named(QLineEdit("" if value is None else written(value)), name)
        self.edit.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.edit.setFixedWidth(self.fontMetrics().horizontalAdvance("0" * 12))
        self.edit.textChanged.connect(self.clear_message)
        self.message = plain.label(role="warning", wrap=True)
        self.message.hide()

        parts: list[Part] = [self.edit, *beside]
        row = hbox(*parts, STRETCH, gap=8) if before is None else hbox((before, 1), *parts, gap=8)
        vbox(row, self.message, on=self, gap=2)

    @property
    def value(self) -> float | None:
        """`None` unless the text is a number, zero or more."""
        return parsed(self.edit.text())

    def checked_value(self) -> float | None:
        """As `value`, with a message at the field if there is none."""
        if (value := self.value) is None:
            self.complain(tr("Enter a number, zero or more, such as {example}.", example=written(2.5)))
        return value

    def complain(self, message: str) -> None:
        self.message.setText(message)
        self.message.show()
        self.edit.setAccessibleDescription(message)
        self.edit.setFocus()
        self.edit.selectAll()

    def clear_message(self) -> None:
        self.message.clear()
        self.message.hide()
        self.edit.setAccessibleDescription("")


def parsed(text: str) -> float | None:
    value, is_number = _locale().toDouble(text.strip())
    return abs(value) if is_number and 0 <= value < math.inf else None


def written(value: float) -> str:
    return _locale().toString(value, "g", 12)


def _locale() -> QLocale:
    # "1,500" means different amounts to different people, so it is refused rather than guessed at.
    locale = QLocale()
    locale.setNumberOptions(
        QLocale.NumberOption.OmitGroupSeparator | QLocale.NumberOption.RejectGroupSeparator
    )
    return locale
