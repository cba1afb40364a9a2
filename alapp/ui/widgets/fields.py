"""The fields that forms are made of."""

import math
import re
from collections.abc import Callable, Container, Iterable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QLocale, QSize, Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QLineEdit,
    QListWidget,
    QPlainTextEdit,
    QSizePolicy,
    QWidget,
)

from alapp.core.text import tr
from alapp.ui.base import plain
from alapp.ui.base.layouts import STRETCH, Part, hbox, vbox
from alapp.ui.widgets.dialogs import FormDialog


class Form(QFormLayout):
    def add(self, title: str, field: QWidget) -> None:
        # Qt sets a label at the top of a padded field, above the field's own text.
        label = plain.label(title)
        label.setMinimumHeight(field.sizeHint().height())
        label.setBuddy(field)
        self.addRow(label, field)


class Choice(QComboBox):
    """A drop-down list of Python values."""

    def __init__(self, choices: Iterable[tuple[str, Any]] = ()) -> None:
        super().__init__()
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(14)
        self._values: list[Any] = []
        self.offer(choices)

    def offer(self, choices: Iterable[tuple[str, Any]], chosen: Any = None) -> None:
        """Replaces the list. Like `choose`, it does not emit `activated`."""
        pairs = list(choices)
        self._values = [value for _, value in pairs]
        self.clear()
        self.addItems([title for title, _ in pairs])
        self.choose(chosen)

    def choose(self, value: Any) -> None:
        self.setCurrentIndex(self._values.index(value) if value in self._values else 0)

    @property
    def value(self) -> Any:
        return self._values[self.currentIndex()] if self._values else None


def ask_choice(
    title: str, question: str, choice: Choice, hint: str, verb: str, parent: QWidget | None
) -> bool:
    """Returns whether the user went ahead, which they cannot while the value is `None`."""
    dialog = FormDialog(title, parent)
    form = Form()
    form.add(question, choice)
    dialog.add(form)
    dialog.add(plain.label(hint, "muted", wrap=True))
    dialog.add_buttons(verb)
    dialog.go_ahead.setEnabled(choice.value is not None)
    choice.currentIndexChanged.connect(lambda: dialog.go_ahead.setEnabled(choice.value is not None))
    return dialog.run()


class TickList(QListWidget):
    """Python values, of which any number can be ticked."""

    def __init__(self, name: str, choices: Iterable[tuple[str, Any]], ticked: Container[Any] = ()) -> None:
        super().__init__()
        self.setAccessibleName(name)
        # Rows that are measured before the style sheet applies stay cramped.
        self.ensurePolished()
        self._values: list[Any] = []
        for title, value in choices:
            self.addItem(title)
            self._values.append(value)
        self.tick_only(ticked)

    @property
    def ticked(self) -> list[Any]:
        rows = enumerate(self._values)
        return [value for row, value in rows if self.item(row).checkState() == Qt.CheckState.Checked]

    def tick_only(self, values: Container[Any]) -> None:
        for row, value in enumerate(self._values):
            self.item(row).setCheckState(
                Qt.CheckState.Checked if value in values else Qt.CheckState.Unchecked
            )

    def limit_height(self, rows: int) -> None:
        """Part of one more row shows that the list scrolls."""
        in_view = min(max(self.count(), 1), rows) + 0.4
        self.setFixedHeight(round(in_view * max(self.sizeHintForRow(0), self.fontMetrics().height())))


class PathField(QWidget):
    """A path to type, with a button that asks for one. `ask` is given the path so far."""

    def __init__(self, path: Path, ask: Callable[[str], str]) -> None:
        super().__init__()
        self.edit = QLineEdit(str(path))
        self._ask = ask
        self.setFocusProxy(self.edit)
        hbox(self.edit, plain.button(tr("Choose…"), self._choose), on=self)

    def path(self, folder: Path) -> Path:
        """A bare name lies in `folder`."""
        path = Path(self.edit.text().strip())
        # A tilde that names no user's home is part of the name.
        with suppress(RuntimeError):
            path = path.expanduser()
        return folder / path

    def _choose(self) -> None:
        if name := self._ask(self.edit.text()):
            self.edit.setText(name)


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


class PathRow(QWidget):
    """`choosers` maps each button's text to a file dialog, which returns `None` if cancelled."""

    changed = Signal()

    def __init__(self, name: str, unset: str, choosers: Mapping[str, Callable[[], Path | None]]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.path: Path | None = None
        self._text = plain.ElidedLabel("muted", Qt.TextElideMode.ElideMiddle)
        self._text.setText(unset)
        row = hbox((self._text, 1), on=self)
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


def several_classes_box() -> QCheckBox:
    box = QCheckBox(tr("An item can have more than one class"))
    plain.set_tip(box, tr("Such as the themes of an answer. It may also have none of them."))
    return box


def listed_names(text: str) -> list[str]:
    """Names that were typed on one line."""
    return [name.strip() for name in re.split("[,;，、；]", text) if name.strip()]
