"""The current item: its name, its picture or row or both, its flag and its note."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from alapp.core.text import tr
from alapp.ui.base import plain
from alapp.ui.base.layouts import hbox, vbox
from alapp.ui.items.kinds import kind_of
from alapp.ui.label.picture_panel import PicturePanel
from alapp.ui.label.row_card import RowCard
from alapp.ui.session.live import LiveProject


class ItemCard(plain.Panel):
    typing_ended = Signal()

    def __init__(self, live: LiveProject) -> None:
        super().__init__("card")
        self._live = live
        self._items = live.project.items
        self._kind = kind_of(self._items)
        self._item: int | None = None
        self._cells: object = None
        self.is_painted = False
        self.picture = PicturePanel(live)
        self.row = RowCard()
        (self.picture.view if self._kind.has_picture else self.row).painted.connect(self._mark_painted)
        self._name = plain.ElidedLabel("muted", Qt.TextElideMode.ElideMiddle)
        self._flag_reason = plain.ElidedLabel("warning")
        self._flag = plain.icon_button("flag", tr("Flag this item"), self.toggle_flag)
        self._flag.setCheckable(True)
        self.note = QLineEdit(placeholderText=tr("A note on this item. Enter saves it."))
        self.note.setAccessibleName(tr("Note"))
        self.note.editingFinished.connect(self._save_note)

        note_button = plain.icon_button("note", tr("Write a note"), self.edit_note)
        header = hbox(
            (self._name, 1),
            self._flag_reason,
            self.picture,
            self._flag,
            note_button,
            margins=(6, 0, 0, 0),
            gap=2,
        )
        body = hbox((self.picture.view, 3), (self.row, 2))
        vbox(header, (body, 1), self.note, on=self, margins=(10, 6, 10, 10), gap=4)
        self.picture.setVisible(self._kind.has_picture)
        self.picture.view.setVisible(self._kind.has_picture)
        live.changed.connect(self._refresh)

    def show_item(self, item: int | None) -> None:
        if item == self._item:
            return
        self._save_note()
        self._item, self._cells, self.is_painted = item, None, False
        if self._kind.has_picture:
            self.picture.show_item(item)
        self._refresh()

    def toggle_flag(self) -> None:
        if (item := self._item) is not None:
            reason = "" if self._items.flag(item) else tr("Flagged")
            self._live.attempt(lambda: self._live.project.answers.set_flag(item, reason))
            self._refresh()

    def edit_note(self) -> None:
        self.note.show()
        self.note.setFocus()

    def scroll_by(self, across: float, down: float) -> None:
        """By a share of what is in view."""
        self.picture.view.pan(across, down)
        bar = self.row.verticalScrollBar()
        bar.setValue(bar.value() + round(down * bar.pageStep()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.note.hasFocus() and event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.note.setModified(False)
            self.typing_ended.emit()
            self._refresh()
        else:
            event.ignore()

    def _mark_painted(self) -> None:
        self.is_painted = True

    def _save_note(self) -> None:
        if (item := self._item) is not None and self.note.isModified():
            self.note.setModified(False)
            self._live.attempt(lambda: self._live.project.answers.set_note(item, self.note.text()))

    def _refresh(self) -> None:
        if (item := self._item) is None:
            return
        flag = self._items.flag(item)
        self._name.setText(self._kind.title(item))
        self._flag.setChecked(bool(flag))
        self._flag_reason.setText(flag)
        if not self.note.isModified():
            self.note.setText(self._items.note(item))
            self.note.setVisible(bool(self.note.text()) or self.note.hasFocus())
        if (cells := self._items.row(item)) != self._cells:
            self._cells = cells
            self.row.set_row(cells)
            self.row.setVisible(bool(cells) or not self._kind.has_picture)
