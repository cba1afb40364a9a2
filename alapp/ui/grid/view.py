"""The Grid tab: fix the odd ones on a page, and confirm the rest with one key."""

from functools import partial

from PySide6.QtCore import QEvent, QPoint, Qt, QTimer
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QWidget

from alapp.core.arrays import Ints
from alapp.core.text import tr, tr_later, trn
from alapp.project.explore.draft import Grouping
from alapp.ui.base import plain, wording
from alapp.ui.base.commands import Command, is_typing, run_key
from alapp.ui.base.keyboard import DELETE_KEYS
from alapp.ui.base.layouts import hbox, vbox
from alapp.ui.base.tasks import Deferred
from alapp.ui.classes.answer_bar import AnswerBar
from alapp.ui.grid.page_items import PageItems
from alapp.ui.grid.pager import Pager
from alapp.ui.item_list.controls import ITEM_COMMANDS, LIST_COMMANDS, SizeControl, claims_key, context_menu
from alapp.ui.items import painting
from alapp.ui.label.item_card import why_no_question
from alapp.ui.session.live import LiveProject

# Nobody can check a page faster, so a bounced key must not confirm it.
_DEBOUNCE_MS = 300
_LONGEST_NAME = 40


class GridView(QWidget):
    def __init__(self, live: LiveProject, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAccessibleName(tr("Label a page at a time"))
        self._live = live
        self.listing = PageItems(live)
        self.sizes = SizeControl(self.listing, "grid")
        self.pager = Pager(live, lambda: (self.listing.lines_in_view, self.listing.shape.columns), self)
        self.title = plain.label(role="heading")
        self.hint = plain.ElidedLabel("muted")
        self.confirm_button = plain.side_button("", self.confirm, "primary")
        # Steady, so that the count does not push its neighbours about.
        self.confirm_button.setMinimumWidth(self.fontMetrics().horizontalAdvance(_confirming(888)) + 36)
        self._back = plain.side_button(tr("Back to the questions (Esc)"), self._leave_chosen)
        self._previous = plain.side_button(tr("Previous page"), lambda: self.turn(-1))
        self._next = plain.side_button(tr("Next page"), lambda: self.turn(1))
        plain.set_tip(self._next, tr("Next page, without confirming"))
        self._none = plain.side_button(tr("None of these"), self.name_none, None)
        self.answers = AnswerBar(live, self.hint, self._back, self._none, collects=False)
        self.answers.skip_button.setText(tr("Leave out (Space)"))
        plain.set_tip(self.answers.skip_button, tr("Not sure? An item left out gets no answer."))
        self._come_back_soon = Deferred(self, self._come_back)
        self._debounce = QTimer(self, singleShot=True, interval=_DEBOUNCE_MS)
        self._place_parts()
        self.setFocusProxy(self.listing)

        self.answers.chosen.connect(self.name)
        self.answers.skipped.connect(self.leave_out)
        self.answers.typing_ended.connect(self.setFocus)
        self.listing.opened.connect(live.item_requested)
        self.listing.menu_requested.connect(self._show_menu)
        self.listing.target_changed.connect(self._describe)
        self.listing.target_changed.connect(self.pager.keep_fixes)
        self.pager.turned.connect(self.pager.keep_fixes)
        self.listing.seen_more.connect(self._describe, Qt.ConnectionType.QueuedConnection)
        self.sizes.slider.valueChanged.connect(self.pager.refit)
        self._debounce.timeout.connect(self._describe)
        self.pager.turned.connect(self._show_page)
        live.follow(self._follow_project)
        self._describe()

    @property
    def allows_none(self) -> bool:
        return self._live.project.multiple

    def open_items(self, items: Ints) -> None:
        """Once the tab has its size, which decides how many fit on a page."""
        if self.pager.page.chosen is None or self._may_drop_page():
            QTimer.singleShot(0, self, partial(self.pager.open, items))

    def name(self, name: str) -> None:
        project = self._live.project
        label = project.classes.named(name)
        if label is not None and (
            self.listing.toggle_class(name) if project.multiple else self.listing.name(label.id)
        ):
            self.answers.buttons.flash(name)
        else:
            self._ask_for_target()

    def name_none(self) -> None:
        label = self._live.project.classes.combined(())
        if label is None or not self.listing.name(label.id):
            self._ask_for_target()

    def leave_out(self) -> None:
        if not self.listing.toggle():
            self._ask_for_target()

    def skip(self) -> None:
        """At once, as its own step. An answer that stands is left alone."""
        live = self._live
        items = self.listing.items[self.listing.target()].tolist()
        if items := [item for item in items if live.project.items.label(item) is None]:
            live.attempt(lambda: live.project.answers.skip(items))

    def confirm(self) -> None:
        draft, seen = self.listing.draft, set(self.listing.seen)
        answers = list(draft.answers(seen))
        if not self.confirm_button.isEnabled() or not self._live.may_spend(self, answers):
            return
        unreadable = {
            item for item in draft.items if item not in seen and self.listing.delegate.is_unreadable(item)
        }
        unseen = len(draft.items) - len(seen) - len(unreadable)
        if self.pager.confirm(seen, unreadable) and answers:
            saved = trn("Saved {count} answer.", "Saved {count} answers.", len(answers))
            rest = tr("{saved} Items that were out of view are still here.", saved=saved)
            self._live.announced.emit(rest if unseen else saved)

    def turn(self, pages: int) -> None:
        if self.listing.draft.items and self._may_drop_page():
            self.pager.turn(pages)

    def go_back(self) -> None:
        if self.listing.selected.any():
            self.listing.clear_selection()
        elif self.pager.page.chosen is not None:
            self._leave_chosen()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and self._undoes_a_fix(event):
            event.accept()
            return True
        return claims_key(event, GRID_COMMANDS) or super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._undoes_a_fix(event):
            self.listing.draft.undo()
            self.listing.refresh()
        elif not is_typing() and not self.answers.take_key(event):
            event.setAccepted(run_key(event, GRID_COMMANDS, self))

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._come_back_soon.ask()

    def _place_parts(self) -> None:
        top = hbox(
            (self.title, 1),
            self.sizes,
            16,
            self._previous,
            self._next,
            self.confirm_button,
            margins=(2, 0, 0, 0),
        )
        vbox(top, (self.listing, 1), self.answers, on=self, margins=(12, 8, 12, 8), gap=6)

    def _undoes_a_fix(self, event: QEvent) -> bool:
        is_undo = isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Undo)
        return is_undo and self.listing.draft.is_touched and not is_typing()

    def _come_back(self) -> None:
        if self.isVisible():
            self.pager.come_back()

    def _follow_project(self) -> None:
        if self.isVisible():
            self.pager.follow_project()
            self.listing.arrange()

    def _show_page(self) -> None:
        page = self.pager.page
        if self.pager.is_waiting:
            empty = tr("Choosing the next page…")
        elif page.chosen is not None:
            empty = tr("None of the chosen items can be shown.")
        else:
            empty = "" if page.draft.items else "\n\n".join(why_no_question(self._live.project))
        self._debounce.start()
        self.listing.set_draft(page.draft, empty)
        if page.chosen is not None:
            self.listing.delegate.prefetch(page.chosen[page.end : 2 * page.end - page.start].tolist())

    def _describe(self) -> None:
        page, draft, seen = self.pager.page, self.listing.draft, self.listing.seen
        count = len(draft.answers(seen))
        undecided = any(map(draft.lacks_class, draft.items))
        moves_on = bool(seen) and not count and not undecided
        self.confirm_button.setEnabled((count > 0 or moves_on) and not self._debounce.isActive())
        self.confirm_button.setText(tr("Go on (Enter)") if moves_on else _confirming(count))
        self._back.setVisible(page.chosen is not None)
        self._none.setVisible(self._live.project.multiple)
        self._previous.setVisible(page.chosen is not None)
        self._previous.setEnabled(page.start > 0)
        self._next.setEnabled(bool(draft.items))
        self.title.setText(self._title())
        self.hint.setText(self._hint())

    def _title(self) -> str:
        page, kinds = self.pager.page, {group.kind for group in self.listing.draft.groups}
        if page.chosen is not None and len(page.chosen):
            places = {"first": page.start + 1, "last": page.end, "total": len(page.chosen)}
            return tr(
                "Your selection: {first} to {last} of {total}", **{k: f"{v:,}" for k, v in places.items()}
            )
        if Grouping.AUDITED in kinds:
            return tr("Random sample: give each item its class")
        if Grouping.LOOK_ALIKES in kinds:
            return tr("Name each set of look-alikes")
        return (
            tr("Give each item its class")
            if Grouping.LOOSE in kinds
            else tr("Fix the odd ones, then confirm")
        )

    def _hint(self) -> str:
        if not self.listing.draft.items:
            return ""
        if not len(self._live.project.classes):
            return tr("There are no classes yet. Type a name for what you see.")
        if self._live.project.multiple:
            return tr("A class key adds that class to the outlined items, or takes it away.")
        if (count := len(self.listing.target())) > 1:
            return tr("Choose a class for the {count} outlined items.", count=count)
        if count:
            return tr("Choose a class for the outlined item.")
        return tr("Point at a wrong item, or reach it with the arrow keys, and press its class key.")

    def _ask_for_target(self) -> None:
        if self.listing.draft.items:
            self._live.announced.emit(tr("First point at an item, or select some."))

    def _leave_chosen(self) -> None:
        if self._may_drop_page():
            self.pager.resume()

    def _may_drop_page(self) -> bool:
        question = tr("The classes that you chose in the grid are not confirmed yet. Discard them?")
        return not self.listing.draft.has_choices or plain.confirm(self, question, tr("Discard"))

    def _show_menu(self, at: QPoint) -> None:
        menu = context_menu(self, (LEAVE_OUT, SKIP, *ITEM_COMMANDS))
        below_classes = menu.insertSeparator(menu.actions()[0])
        for label in self._live.project.classes:
            name = plain.literal(wording.shortened(label.name, _LONGEST_NAME))
            action = QAction(painting.swatch(label.colour), f"{name}\t{label.key.upper()}", menu)
            action.triggered.connect(lambda _=False, chosen=label.name: self.name(chosen))
            menu.insertAction(below_classes, action)
        menu.popup(at)


def _confirming(count: int) -> str:
    return tr("Confirm {count} (Enter)", count=f"{count:,}")


LEAVE_OUT: Command[GridView] = Command(tr_later("Leave out, or tick again"), GridView.leave_out, ("Space",))
SKIP: Command[GridView] = Command(tr_later("Skip for now"), GridView.skip, DELETE_KEYS)
GRID_COMMANDS: tuple[Command[GridView], ...] = (
    Command(tr_later("Confirm the page"), GridView.confirm, ("Return", "Enter")),
    LEAVE_OUT,
    SKIP,
    Command(tr_later("None of these"), GridView.name_none, ("Backspace",), lambda view: view.allows_none),
    Command(tr_later("Select all under this heading"), lambda view: view.listing.select_group(), (".",)),
    Command(tr_later("Find a class"), lambda view: view.answers.find_class(), ("/",)),
    Command(tr_later("Add a class"), lambda view: view.answers.add(), ("Ctrl+N",)),
    Command(tr_later("Next page, without confirming"), lambda view: view.turn(1), ("PgDown",)),
    Command(
        tr_later("Previous page"),
        lambda view: view.turn(-1),
        ("PgUp",),
        lambda view: view.pager.page.start > 0,
    ),
    Command(tr_later("Clear the selection, or go back"), GridView.go_back, ("Esc",)),
    *LIST_COMMANDS,
    *ITEM_COMMANDS,
)
