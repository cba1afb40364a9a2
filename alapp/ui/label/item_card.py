"""The current item with its flag and its note, and the card shown while there is nothing to ask."""

import re
from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QMenu

from alapp.core.goals.definitions import ShareBound
from alapp.core.text import tr, trn
from alapp.project.project import Project
from alapp.ui.base import plain
from alapp.ui.base.layouts import STRETCH, hbox, vbox
from alapp.ui.items.kinds import kind_of
from alapp.ui.label.highlights import Highlight, keyword_highlights
from alapp.ui.label.keywords import KeywordsDialog, offer_keyword
from alapp.ui.label.picture_panel import PicturePanel
from alapp.ui.label.reasons import ReasonsPanel
from alapp.ui.label.row_card import RowCard
from alapp.ui.methods.stream import StreamDialog
from alapp.ui.session.current_item import CurrentItem
from alapp.ui.session.live import LiveProject

# A few lines stay in view, so that the eye keeps its place.
_SCREENFUL = 0.9


class ItemCard(plain.Panel):
    typing_ended = Signal()

    def __init__(self, live: LiveProject) -> None:
        super().__init__("card")
        self._live = live
        self._label_set = live.project
        self._found_words: re.Pattern[str] | None = None
        self._items = live.project.items
        self._kind = kind_of(self._items)
        self._item: int | None = None
        self._cells: object = None
        self.is_painted = False
        self.picture = PicturePanel(live)
        self.row = RowCard()
        (self.picture.view if self._kind.has_picture else self.row).painted.connect(self._mark_painted)
        self.row.menu_opening.connect(self._extend_menu)
        self.reasons = ReasonsPanel(live, self)
        self.reasons.changed.connect(self._mark)
        self.why_button = plain.side_button(tr("Why this one?"), self.toggle_reasons)
        plain.set_tip(self.why_button, tr("Show what drove the model's guess"))
        self._text_buttons = (
            plain.side_button(tr("Keywords…"), self.edit_keywords),
            plain.named(plain.side_button("A−", lambda: self.row.resize_text(-1)), *[tr("Smaller text")] * 2),
            plain.named(plain.side_button("A+", lambda: self.row.resize_text(1)), *[tr("Larger text")] * 2),
        )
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
            self.why_button,
            *self._text_buttons,
            self.picture,
            self._flag,
            note_button,
            margins=(6, 0, 0, 0),
            gap=2,
        )
        body = hbox((self.picture.view, 3), (self.row, 2))
        vbox(header, (body, 1), self.reasons, self.note, on=self, margins=(10, 6, 10, 10), gap=4)
        self.picture.setVisible(self._kind.has_picture)
        self.picture.view.setVisible(self._kind.has_picture)
        live.changed.connect(self._refresh)

    def show_item(
        self, item: int | None, label_set: Project | None = None, found_words: re.Pattern[str] | None = None
    ) -> None:
        """The keywords and the reasons are those of `label_set`, or else of the page's own."""
        label_set, self._found_words = label_set or self._live.project, found_words
        if item != self._item or label_set is not self._label_set:
            self._label_set = label_set
            self.reasons.dismiss()
        if item == self._item:
            self._refresh()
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
        self.row.scroll_by(down)

    def turn_page(self, step: int) -> None:
        if self._kind.has_picture:
            self.picture.turn_page(step)
        else:
            self.row.scroll_by(step * _SCREENFUL)

    def toggle_reasons(self) -> None:
        if self._item is not None:
            self.reasons.toggle(self._label_set, self._item)

    def edit_keywords(self) -> None:
        if len(self._label_set.classes):
            KeywordsDialog(self._live, self._label_set, self).run()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.note.hasFocus() and event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.note.setModified(False)
            self.typing_ended.emit()
            self._refresh()
        else:
            event.ignore()

    def _mark_painted(self) -> None:
        self.is_painted = True

    def _extend_menu(self, menu: QMenu, selected: str) -> None:
        offer_keyword(menu, self._live, self._label_set, selected)

    def _highlights(self) -> list[Highlight]:
        found = [Highlight(self._found_words)] if self._found_words else []
        return [*found, *keyword_highlights(self._label_set.classes), *self.reasons.highlights]

    def _mark(self) -> None:
        self.row.set_highlights(self._highlights())
        self.picture.view.outline(self.reasons.region)

    def _save_note(self) -> None:
        if (item := self._item) is not None and self.note.isModified():
            self.note.setModified(False)
            self._live.attempt(lambda: self._live.project.answers.set_note(item, self.note.text()))

    def _refresh(self) -> None:
        if (item := self._item) is None:
            return
        flag = self._items.flag(item)
        title, cells = self._kind.title(item), self._items.row(item)
        if self._kind.has_picture and [column.name for column, _ in cells] == [
            self._live.project.data.pool.group_column
        ]:
            # One short value is not worth a panel beside the picture.
            title, cells = tr("{name}  ·  Group {group}", name=title, group=cells[0][1] or "–"), []
        self._name.setText(title)
        self._flag.setChecked(bool(flag))
        self._flag_reason.setText(flag)
        if not self.note.isModified():
            self.note.setText(self._items.note(item))
            self.note.setVisible(bool(self.note.text()) or self.note.hasFocus())
        if cells != self._cells:
            self._cells = cells
            self.row.set_row(cells, self._highlights())
            self.row.setVisible(bool(cells) or not self._kind.has_picture)
        self._mark()
        has_text = any(column.role == "text" for column, _ in cells)
        for button in self._text_buttons:
            button.setVisible(has_text)
        self._text_buttons[0].setEnabled(len(self._label_set.classes) > 0)


class NoQuestionCard(plain.Panel):
    def __init__(self, live: LiveProject, current: CurrentItem, export: Callable[[], object]) -> None:
        super().__init__("card")
        self._live = live
        self.title = plain.label(role="title", wrap=True)
        self.detail = plain.placeholder()
        self._skipped = plain.side_button("", current.revisit_skipped, None)
        self.stream_button = plain.side_button(
            tr("Stream mode…"), lambda: StreamDialog(live, self).run(), None
        )
        self._export = plain.side_button(tr("Export…"), export, "primary")
        self.results = plain.side_button(tr("Show the shares"), live.results_requested.emit, "primary")
        buttons = hbox(STRETCH, self._export, self.results, self._skipped, self.stream_button, STRETCH)
        self.title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        vbox(STRETCH, self.title, self.detail, buttons, STRETCH, on=self, margins=(80, 20, 80, 20), gap=14)

    def refresh(self) -> None:
        title, detail = why_no_question(self._live.project)
        self.title.setText(title)
        self.detail.setText(detail)
        about_shares = isinstance(self._live.project.goals.goal, ShareBound)
        self.results.setVisible(about_shares and not self._live.project.settings.person)
        self._export.setVisible(self.results.isHidden())
        skips = self._live.project.status().skipped
        self._skipped.setText(trn("See the skipped item", "Go through {count} skipped items", skips))
        self._skipped.setVisible(skips > 0)
        self.stream_button.setVisible(self._live.project.stream.settings is not None)


def why_no_question(project: Project) -> tuple[str, str]:
    """A title, and a sentence on what to do next."""
    status = project.status()
    if status.remaining and not project.costs.affordable([int(project.snapshot.askable.argmax())]):
        return tr("The budget is used up"), tr("Export now, or raise the budget to go on.")
    if project.stream.settings is not None:
        return tr("Waiting for new items"), tr("The next question appears here as soon as it arrives.")
    others = (each for each in project.label_sets.values() if each is not project)
    if not status.remaining and (unfinished := next((each for each in others if each.next()), None)):
        return tr("“{label_set}” has no questions left", label_set=project.name), tr(
            "“{label_set}” is not finished. To go on with it, choose it in the list at the top.",
            label_set=unfinished.name,
        )
    if not status.remaining:
        title = (
            tr("No questions are left")
            if status.skipped or status.unreadable
            else tr("Every item is labeled")
        )
        if project.settings.person:
            return title, tr(
                "Close the project, and send its file back to whoever split the work: {path}",
                path=project.path,
            )
        return title, tr("Your answers are saved in the project. Export them to use them elsewhere.")
    if project.blocks.is_judging and project.blocks.answers_left():
        return tr("Working it out…"), ""
    if isinstance(project.goals.goal, ShareBound):
        return tr("No questions are left"), tr("The shares are under Results.")
    return tr("The goal is reached"), tr("Export to get a label for every item.")
