"""Places the label view's parts, and turns key presses into answers."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QSplitter, QStackedLayout, QWidget

from alapp.core.text import tr, tr_later
from alapp.core.values import Answer
from alapp.project.state.ledger import State
from alapp.ui.base import plain, preferences
from alapp.ui.base.commands import Command, is_typing, run_key
from alapp.ui.base.keyboard import DELETE_KEYS
from alapp.ui.base.layouts import hbox, vbox
from alapp.ui.base.tasks import after_painting, repaint
from alapp.ui.classes.answer_bar import AnswerBar
from alapp.ui.classes.groups import GroupsDialog
from alapp.ui.items.kinds import kind_of
from alapp.ui.label.burst_strip import BurstStrip
from alapp.ui.label.class_guide import ClassGuide
from alapp.ui.label.item_card import ItemCard, NoQuestionCard
from alapp.ui.label.picture_panel import PicturePanel
from alapp.ui.label.recent_strip import RecentStrip
from alapp.ui.label.set_tabs import SetTabs
from alapp.ui.label.side_panel import SidePanel
from alapp.ui.session.current_item import CurrentItem
from alapp.ui.session.live import LiveProject

_PREFETCHED = 4
_ZOOM_STEP = 1.5
_PAN_STEP = 0.2


class LabelView(QWidget):
    """It keeps the focus itself. Since it is no text field, an input method leaves its keys alone."""

    export_requested = Signal()

    def __init__(self, live: LiveProject, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("Label one item at a time"))
        self._live = live
        self.current = CurrentItem(live, self)
        self.item = ItemCard(live)
        self.burst = BurstStrip(live, self.current, self.item)
        self.no_question = NoQuestionCard(live, self.current, self.export_requested.emit)
        self.guide = ClassGuide(live, self.current)
        self.reason = plain.ElidedLabel("muted")
        self._back = plain.side_button(tr("Back (Esc)"), self.current.resume)
        self._groups = plain.side_button(tr("Start from clusters…"), lambda: GroupsDialog(live, self).run())
        self.whole_group = QCheckBox()
        self.whole_group.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        tip = tr(
            "Your next answer also goes to the open items of this item's group. An audit still checks them."
        )
        plain.set_tip(self.whole_group, tip)
        self.answers = AnswerBar(live, self.reason, self._back, self._groups, self.whole_group)
        self.sets = SetTabs(live, self.current)
        self.recent = RecentStrip(live, self.current)
        repaint()
        self.side = SidePanel(live, self.current)
        repaint()
        self._stage = QStackedLayout()
        self._splitter = QSplitter(childrenCollapsible=False, handleWidth=12)
        self._place_parts()

        self.answers.chosen.connect(self.answer)
        self.answers.relisted.connect(
            after_painting(self, lambda: self.guide.favour(self.answers.favourites))
        )
        self.answers.skipped.connect(self.skip)
        self.answers.typing_ended.connect(self.setFocus)
        self.item.typing_ended.connect(self.setFocus)
        self.current.moved.connect(self._show_item)
        live.changed.connect(self._describe)
        if kind_of(live.project.items).has_picture:
            prefetch_soon = after_painting(self, self._prefetch)
            self.current.moved.connect(prefetch_soon)
            live.ranked.connect(self._prefetch)
            live.ranked.connect(self.burst.refresh)
            live.audit_changed.connect(self.burst.refresh)
        self.guide.refresh()
        self.current.resume()

    def answer(self, name: Answer) -> None:
        """Only what has been painted can be labeled, so a key pressed too early labels nothing unseen."""
        self._leave_text_field()
        if self.current.query is None or not self.item.is_painted:
            return
        if self.whole_group.isChecked():
            saved = self.current.answer_group(name, self)
        else:
            saved = (self.burst if self.burst.is_on else self.current).answer(name)
        if saved:
            self.answers.buttons.flash(name)

    def take_guess(self) -> None:
        """The guess that the chart shows, even if a newer ranking has just arrived."""
        bars = self.side.probabilities.bars.bars
        if self.answers.has_ticks:
            self.answers.tick(bar.name for bar in bars if bar.length > 0.5)
        elif self.current.label_set.classes.named(bars[0].name):
            self.answer(bars[0].name)

    def skip(self) -> None:
        self._leave_text_field()
        if self.current.query is not None:
            self.current.skip(self.burst.ticked if self.burst.is_on else ())

    def turn_page(self, step: int) -> None:
        (self.burst.turn if self.burst.is_on else self.item.turn_page)(step)

    def find_similar(self) -> None:
        self._live.similar_requested.emit(self.current.item)

    def toggle_charts(self) -> None:
        self.side.setVisible(self.side.isHidden())
        preferences.remember("charts", "hidden" if self.side.isHidden() else "")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not is_typing():
            event.setAccepted(self.answers.take_key(event) or run_key(event, LABEL_COMMANDS, self))

    def _leave_text_field(self) -> None:
        """A click on a button in the middle of a note saves the note, and gives the keys back."""
        if is_typing():
            self.setFocus()

    def _place_parts(self) -> None:
        # From the outside in: a widget's style is worked out again each time that an ancestor moves.
        vbox(self._splitter, on=self, margins=(12, 0, 12, 8))
        self._splitter.addWidget(work := QWidget())
        top = hbox(self.guide, (self._stage, 1), self.burst, gap=12)
        vbox((top, 1), self.sets, self.answers, self.recent, on=work, margins=(0, 12, 0, 0), gap=8)
        self._stage.addWidget(self.item)
        self._stage.addWidget(self.no_question)
        repaint()
        self._splitter.addWidget(self.side)
        self._splitter.setStretchFactor(0, 1)
        self._splitter.setSizes([900, 320])
        self._splitter.restoreState(preferences.layout("label-splitter"))
        self._splitter.splitterMoved.connect(self._remember_split)
        self.side.setHidden(preferences.text("charts") == "hidden")

    def _remember_split(self) -> None:
        preferences.remember("label-splitter", self._splitter.saveState())

    def _show_item(self) -> None:
        # It holds for one answer, so that a habit cannot label group after group unseen.
        self.whole_group.setChecked(False)
        self.burst.forget_question()
        self.item.show_item(self.current.item, self.current.label_set, self.current.found_words)
        self._stage.setCurrentWidget(self.no_question if self.current.query is None else self.item)
        self.answers.setVisible(self.current.query is not None)
        self._back.setVisible(self.current.is_browsing)
        self._describe()

    def _describe(self) -> None:
        self.sets.refresh()
        self.burst.refresh()
        if (query := self.current.query) is None:
            self.no_question.refresh()
            return
        label_set = self.current.label_set
        items, is_own = label_set.items, label_set is self._live.project
        label = items.label(query.item)
        self.answers.show_item(query.item, label_set)
        self._groups.setVisible(is_own and not len(label_set.classes))
        self._offer_group(len(label_set.answers.rest_of_group(query.item)))
        if not len(label_set.classes):
            text = tr("There are no classes yet. Type a name for what you see.")
        elif label is not None and label_set.multiple:
            text = tr("Labeled {name}. Change the ticks if need be, then confirm.", name=label.name)
        elif label is not None and items.is_by_burst(query.item):
            text = tr(
                "Labeled {name} with its burst. Choose that class to confirm it, or another.", name=label.name
            )
        elif label is not None and items.is_by_group(query.item):
            text = tr(
                "Labeled {name} with its group. Choose that class to confirm it, or another.", name=label.name
            )
        elif label is not None and items.state(query.item) == State.IMPORTED:
            text = tr(
                "Imported as {name}, and not checked yet. Choose that class to confirm it, or another.",
                name=label.name,
            )
        elif label is not None:
            text = tr("Labeled {name}. Choose another class to change it.", name=label.name)
        elif items.state(query.item) == State.CONFLICT:
            votes = (
                tr("{person} said {name}", person=who, name=name)
                for who, name in items.votes(query.item).items()
            )
            text = tr("Your answer settles this one: {votes}", votes=" · ".join(votes))
        elif not is_own:
            text = tr("The same item, for “{label_set}”", label_set=label_set.name)
        else:
            text = (
                query.reason
                if self.current.is_browsing
                else tr("Why it is asked: {reason}", reason=query.reason)
            )
        self.reason.setText(text)

    def _offer_group(self, others: int) -> None:
        self.whole_group.setText(tr("Whole group ({count:,} more)", count=others))
        self.whole_group.setVisible(others > 0)
        if not others:
            self.whole_group.setChecked(False)

    def _prefetch(self) -> None:
        if self.isVisible():
            upcoming = [query.item for query in self._live.next(_PREFETCHED)]
            self.item.picture.prefetch([*upcoming[:2], *self.burst.ticked, *upcoming[2:]])


def _has_item(view: LabelView) -> bool:
    return view.current.query is not None


def _has_picture(view: LabelView) -> bool:
    return not view.item.picture.view.shown.isNull()


# No key here is a bare letter or digit: those belong to the classes.
ITEM_COMMANDS: tuple[Command[LabelView], ...] = (
    Command(tr_later("Skip"), LabelView.skip, ("Space",), _has_item),
    Command(
        tr_later("Take the model's guess"),
        LabelView.take_guess,
        ("Shift+Return", "Shift+Enter"),
        lambda view: view.side.probabilities.bars.isVisible(),
    ),
    Command(
        tr_later("Confirm the ticked classes"),
        lambda view: view.answers.confirm(),
        ("Return", "Enter"),
        lambda view: view.answers.confirm_button.isVisible(),
    ),
    Command(
        tr_later("Next label set for this item"),
        lambda view: view.current.turn_to_next_set(),
        ("Ctrl+Right",),
        lambda view: view.sets.isVisible(),
    ),
    Command(
        tr_later("Answer for the whole burst or group"),
        lambda view: (view.burst.whole if view.burst.isVisible() else view.whole_group).toggle(),
        ("Ctrl+U",),
        lambda view: view.burst.isVisible() or view.whole_group.isVisible(),
    ),
    Command(
        tr_later("Leave this frame out, or put it back"),
        lambda view: view.burst.toggle_large(),
        ("Backspace",),
        lambda view: view.burst.is_on,
    ),
    Command(tr_later("Find a class"), lambda view: view.answers.find_class(), ("/",)),
    Command(tr_later("Add a class"), lambda view: view.answers.add(), ("Ctrl+N",)),
    Command(tr_later("Flag this item"), lambda view: view.item.toggle_flag(), ("Ctrl+B",), _has_item),
    Command(tr_later("Write a note"), lambda view: view.item.edit_note(), ("Ctrl+T",), _has_item),
    Command(
        tr_later("Take this answer away"),
        lambda view: view.current.clear(),
        DELETE_KEYS,
        lambda v: v.current.is_handled,
    ),
    Command(tr_later("More like this"), LabelView.find_similar, ("Ctrl+L",), _has_item),
    Command(tr_later("Why this one?"), lambda view: view.item.toggle_reasons(), ("?",), _has_item),
    Command(tr_later("Keywords…"), lambda view: view.item.edit_keywords(), ("Ctrl+Shift+K",), _has_item),
    Command(tr_later("Larger text"), lambda v: v.item.row.resize_text(1), ("Ctrl++", "Ctrl+="), repeats=True),
    Command(tr_later("Smaller text"), lambda v: v.item.row.resize_text(-1), ("Ctrl+-",), repeats=True),
    Command(tr_later("Earlier answer"), lambda view: view.current.step_through_recent(1), ("Left",)),
    Command(tr_later("Later answer"), lambda view: view.current.step_through_recent(-1), ("Right",)),
    Command(
        tr_later("Go through skipped items"),
        lambda view: view.current.revisit_skipped(),
        ("Ctrl+J",),
        lambda view: len(view.current.skipped()) > 0,
    ),
    Command(
        tr_later("Back to the questions"),
        lambda view: view.current.resume(),
        ("Esc",),
        lambda v: v.current.is_browsing,
    ),
)


def _on_picture(
    title: str, keys: tuple[str, ...], run: Callable[[PicturePanel], object]
) -> Command[LabelView]:
    return Command(title, lambda view: run(view.item.picture), keys, _has_picture, repeats=True)


PICTURE_COMMANDS: tuple[Command[LabelView], ...] = (
    _on_picture(tr_later("Zoom in"), ("+", "="), lambda panel: panel.view.zoom_by(_ZOOM_STEP)),
    _on_picture(tr_later("Zoom out"), ("-",), lambda panel: panel.view.zoom_by(1 / _ZOOM_STEP)),
    _on_picture(tr_later("Brighter"), ("]",), lambda panel: panel.tones.nudge(brightness=1)),
    _on_picture(tr_later("Darker"), ("[",), lambda panel: panel.tones.nudge(brightness=-1)),
    _on_picture(tr_later("More contrast"), (".",), lambda panel: panel.tones.nudge(contrast=1)),
    _on_picture(tr_later("Less contrast"), (",",), lambda panel: panel.tones.nudge(contrast=-1)),
    _on_picture(tr_later("Reset zoom, brightness and contrast"), ("Home",), lambda panel: panel.reset()),
    Command(tr_later("Next page or frame"), lambda view: view.turn_page(1), ("PgDown",), repeats=True),
    Command(tr_later("Previous page or frame"), lambda view: view.turn_page(-1), ("PgUp",), repeats=True),
)


def _scroll(title: str, across: int, down: int, *keys: str) -> Command[LabelView]:
    return Command(
        title, lambda v: v.item.scroll_by(across * _PAN_STEP, down * _PAN_STEP), keys, repeats=True
    )


MOVING_COMMANDS = (
    _scroll(tr_later("Scroll up"), 0, -1, "Up", "Shift+Up"),
    _scroll(tr_later("Scroll down"), 0, 1, "Down", "Shift+Down"),
    _scroll(tr_later("Scroll left"), -1, 0, "Shift+Left"),
    _scroll(tr_later("Scroll right"), 1, 0, "Shift+Right"),
)
LABEL_COMMANDS = (*ITEM_COMMANDS, *PICTURE_COMMANDS, *MOVING_COMMANDS)
