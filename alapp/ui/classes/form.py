"""One class's name, colour, key, description, keywords and examples. Each change is stored as it is made."""

from dataclasses import replace
from string import ascii_lowercase
from typing import Any

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QColorDialog, QComboBox, QLineEdit, QToolButton, QWidget

from alapp.core.text import tr
from alapp.core.values import LabelClass
from alapp.project.review import Review
from alapp.project.state.new_classes import new_classes
from alapp.ui.base import plain
from alapp.ui.base.layouts import STRETCH, hbox, vbox
from alapp.ui.items import painting
from alapp.ui.items.gallery import Gallery
from alapp.ui.session.live import LiveProject
from alapp.ui.widgets.fields import Form, LinesField, listed_names

_KEYS = "1234567890" + ascii_lowercase
_CANDIDATES = 36
_SWATCH = 22
_USUAL_COLOURS = 12


class ClassForm(QWidget):
    def __init__(self, live: LiveProject) -> None:
        super().__init__()
        self._live = live
        self._class: LabelClass | None = None
        self.name = plain.named(QLineEdit(), tr("Name"))
        self.name.editingFinished.connect(self.store_typing)
        self.key = plain.named(QComboBox(maxVisibleItems=14), tr("Key"))
        self.key.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.key.setMinimumContentsLength(14)
        plain.set_tip(self.key, tr("Pressing it gives this class. A key in use moves to this class."))
        self.key.activated.connect(lambda: self._edit(key=self.key.currentData()))
        usual = [each.colour for each in new_classes(map(str, range(_USUAL_COLOURS)), ())]
        self.swatches = {colour: self._swatch(colour, number) for number, colour in enumerate(usual, 1)}
        self._other_colour = plain.side_button(tr("Other…"), self._pick_colour)
        self._other_colour.setAccessibleName(tr("Another colour"))
        self.description = LinesField(tr("Description"), 3)
        self.description.setPlaceholderText(
            tr("What belongs in this class, and what does not. Shown while labeling.")
        )
        self.description.installEventFilter(self)
        self.keywords = QLineEdit(
            placeholderText=tr("Words that point to this class, with commas between them")
        )
        self.keywords.setAccessibleName(tr("Keywords"))
        self.keywords.editingFinished.connect(self.store_typing)
        self.quotes = LinesField(tr("Quotes"), 2)
        self.quotes.setPlaceholderText(tr("Typical wordings, one on each line"))
        self.quotes.installEventFilter(self)
        self.examples = Gallery(live, tr("Examples"))
        self.examples.toggled.connect(lambda: self._edit(examples=tuple(self.examples.ticked())))
        self._place_parts()

    def show_class(self, shown: LabelClass) -> None:
        before, self._class = self._class, shown
        is_same = before is not None and before.id == shown.id
        if not (is_same and self.name.isModified()):
            self.name.setText(shown.name)
            self.name.setCursorPosition(0)
        if not (is_same and self.description.document().isModified()):
            self.description.setPlainText(shown.description)
        if not (is_same and self.keywords.isModified()):
            self.keywords.setText(", ".join(shown.keywords))
        if not (is_same and self.quotes.document().isModified()):
            self.quotes.setPlainText("\n".join(shown.quotes))
        for colour, swatch in self.swatches.items():
            swatch.setChecked(colour == shown.colour)
        self._list_keys(shown)
        review = Review(self._live.project)
        examples, candidates = review.examples(shown), review.answered_as(shown.name)[:_CANDIDATES]
        # Ticking one must not shuffle the others under the pointer.
        listed = self.examples.items if is_same and set(candidates) <= set(self.examples.items) else []
        offered = dict.fromkeys([*examples, *candidates])
        self.examples.show_items(
            list(dict.fromkeys([*(item for item in listed if item in offered), *offered])),
            tr("Once items have this class, you can tick some as examples."),
            ticked=examples,
            implied=shown.name,
        )

    def store_typing(self) -> None:
        typed: dict[str, object] = {}
        if self.name.isModified():
            typed["name"] = self.name.text()
        if self.description.document().isModified():
            typed["description"] = self.description.toPlainText()
        if self.keywords.isModified():
            typed["keywords"] = listed_names(self.keywords.text())
        if self.quotes.document().isModified():
            typed["quotes"] = self.quotes.names
        # First, since a message about a bad name takes the focus, which would store it again.
        self.name.setModified(False)
        self.keywords.setModified(False)
        self.description.document().setModified(False)
        self.quotes.document().setModified(False)
        if typed:
            self._edit(**typed)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            self.store_typing()
        return False

    def _edit(self, **changes: Any) -> None:
        self.store_typing()
        if (old := self._class) is not None:
            edited = replace(old, **changes)
            if not self._live.attempt(lambda: self._live.project.classes.edit(edited)):
                self.show_class(old)

    def _list_keys(self, shown: LabelClass) -> None:
        owners = {each.key: each.name for each in self._live.project.classes if each != shown}
        self.key.clear()
        self.key.addItem(tr("No key"), "")
        for key in _KEYS:
            in_use = tr("{key} (now {name})", key=key.upper(), name=owners.get(key))
            self.key.addItem(in_use if key in owners else key.upper(), key)
        self.key.setCurrentIndex(self.key.findData(shown.key))

    def _swatch(self, colour: str, number: int) -> QToolButton:
        swatch = plain.named(QToolButton(), tr("Colour {number}", number=number))
        swatch.setCheckable(True)
        swatch.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        swatch.setIcon(painting.swatch(colour))
        swatch.setIconSize(QSize(_SWATCH, _SWATCH))
        swatch.setFixedSize(_SWATCH + 10, _SWATCH + 10)
        swatch.setStyleSheet("padding: 0")
        swatch.clicked.connect(lambda: self._edit(colour=colour))
        return swatch

    def _pick_colour(self) -> None:
        if self._class is not None:
            picked = QColorDialog.getColor(QColor(self._class.colour), self, tr("Another colour"))
            if picked.isValid():
                self._edit(colour=picked.name())

    def _place_parts(self) -> None:
        naming, colours = QWidget(), QWidget()
        hbox(self.name, 10, plain.label(tr("Key")), self.key, on=naming)
        hbox(*self.swatches.values(), self._other_colour, STRETCH, on=colours, gap=1)
        form = Form()
        form.add(tr("Name"), naming)
        form.add(tr("Colour"), colours)
        form.add(tr("Description"), self.description)
        form.add(tr("Keywords"), self.keywords)
        form.add(tr("Quotes"), self.quotes)
        vbox(
            form,
            6,
            plain.label(tr("Examples: tick the items to show while labeling")),
            (self.examples, 1),
            on=self,
        )
