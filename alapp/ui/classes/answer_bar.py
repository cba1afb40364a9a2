"""The class buttons, and the one text field that finds a class or names a new one."""

import unicodedata
from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from alapp.core.text import tr
from alapp.ui.base import plain
from alapp.ui.base.layouts import hbox, vbox
from alapp.ui.classes.buttons import ClassButtons
from alapp.ui.session.live import LiveProject

_DIGIT_KEYS = 9
_FIELD_WIDTH = 230
_CHORD = (
    Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
)


def folded(text: str) -> str:
    """Also turns the full-width digits and letters of a Chinese input method into plain ones."""
    return unicodedata.normalize("NFKC", text).casefold()


def matching(names: Sequence[str], typed: str) -> list[str]:
    """Best first: the name itself, names that start so, names with a word that starts so, then the rest."""
    wanted = folded(typed).strip()

    def closeness(name: str) -> tuple[bool, ...]:
        text = folded(name)
        return name != typed, text != wanted, not text.startswith(wanted), f" {wanted}" not in text

    return sorted((name for name in names if wanted in folded(name)), key=closeness) if wanted else [*names]


class AnswerBar(QWidget):
    chosen = Signal(str)
    skipped = Signal()
    typing_ended = Signal()

    def __init__(self, live: LiveProject, caption: QWidget, *beside: QWidget) -> None:
        super().__init__()
        self._live = live
        self._classes = live.project.classes
        self._adding = False
        self._matches: list[str] = []
        self._place = 0
        self._present_answer: str | None = None
        self.buttons = ClassButtons()
        self.buttons.chosen.connect(self._choose)
        self.field = QLineEdit()
        self.field.setFixedWidth(_FIELD_WIDTH)
        self.field.textChanged.connect(self._filter)
        self._add = plain.side_button(tr("Add a class"), self.add)
        self.skip_button = plain.side_button(tr("Skip (Space)"), self.skipped.emit, None)
        plain.set_tip(self.skip_button, tr("Not sure? Skipped items wait in a list of their own."))
        top = hbox((caption, 1), *beside, self.field, self._add, self.skip_button, margins=(2, 0, 0, 0))
        vbox(top, self.buttons, on=self, gap=8)
        live.changed.connect(self._refresh)
        self._refresh()

    @property
    def finds_by_typing(self) -> bool:
        return len(self._classes) > _DIGIT_KEYS or not len(self._classes)

    def class_for_key(self, text: str) -> str | None:
        return next((each.name for each in self._classes if each.key and each.key == folded(text)), None)

    def take_key(self, event: QKeyEvent) -> bool:
        """A bare letter or digit chooses its class, or starts to spell one. A key held down does neither."""
        typed = event.text().strip()
        if not typed.isalnum() or event.modifiers() & _CHORD:
            return False
        if not event.isAutoRepeat():
            if (name := self.class_for_key(typed)) is not None:
                self.chosen.emit(name)
            elif self.finds_by_typing:
                self.find_class(typed)
        return True

    def mark_answer(self, name: str | None) -> None:
        self._present_answer = name
        if not self.field.text():
            self.buttons.mark(name)

    def find_class(self, typed: str = "") -> None:
        self._start_typing(typed, adding=False)

    def add(self) -> None:
        """A search that matched no class becomes the new name."""
        if self.field.text().strip() and not self._matches:
            self._add_typed()
        else:
            self._start_typing(self.field.text(), adding=True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Gets the keys that the text field has no use for."""
        key = event.key()
        if not self.field.hasFocus():
            event.ignore()
        elif key == Qt.Key.Key_Escape:
            self._stop_typing()
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Down) and self._matches:
            self._place = (self._place + (1 if key == Qt.Key.Key_Down else -1)) % len(self._matches)
            self.buttons.mark(self._matches[self._place])
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat():
            self._accept_typed()

    @property
    def _names_a_class(self) -> bool:
        return self._adding or not len(self._classes)

    def _accept_typed(self) -> None:
        if not self.field.text().strip():
            self._stop_typing()
        elif self._names_a_class:
            self._add_typed()
        elif self._matches:
            self._choose(self._matches[self._place])
        else:
            self._start_typing(self.field.text(), adding=True)
            self._live.announced.emit(tr("No class has that name. Press Enter again to add it."))

    def _add_typed(self) -> None:
        name = self.field.text()
        if self._live.attempt(lambda: self._classes.add(name)):
            self._stop_typing()
            added = self._classes[-1]
            if added.key:
                self._live.announced.emit(
                    tr("Added {name}. Its key is {key}.", name=added.name, key=added.key)
                )

    def _choose(self, name: str) -> None:
        self._stop_typing()
        self.chosen.emit(name)

    def _start_typing(self, typed: str, *, adding: bool) -> None:
        self._adding = adding
        self.field.show()
        self.field.setFocus()
        self.field.setText(typed)
        self._filter()
        self._refresh()

    def _stop_typing(self) -> None:
        self._adding = False
        self.typing_ended.emit()
        self.field.clear()
        self._refresh()

    def _filter(self) -> None:
        typed = "" if self._names_a_class else self.field.text()
        self._matches, self._place = matching(self._classes.names, typed), 0
        self.buttons.list_only(self._matches)
        self.buttons.mark(next(iter(self._matches), None) if typed else self._present_answer)

    def _refresh(self) -> None:
        self.buttons.set_classes(list(self._classes))
        prompt = tr("Name a class, then Enter") if self._names_a_class else tr("Type to find a class")
        self.field.setPlaceholderText(prompt)
        self.field.setAccessibleName(prompt)
        self.field.setVisible(self.finds_by_typing or self._adding or self.field.hasFocus())
