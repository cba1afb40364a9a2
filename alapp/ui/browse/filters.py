"""The row of controls that make up a search."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from alapp.core.text import tr, tr_later
from alapp.project.explore.search import Order, Search, Show
from alapp.ui.base import plain
from alapp.ui.base.layouts import hbox
from alapp.ui.base.tasks import Deferred
from alapp.ui.items.kinds import kind_of
from alapp.ui.items.painting import swatch
from alapp.ui.session.live import LiveProject

_TYPING_PAUSE_MS = 200
_WIDEST_CHOICE = 220
_SHOWN = {
    Show.ALL: tr_later("All items"),
    Show.UNANSWERED: tr_later("No answer yet"),
    Show.ANSWERED: tr_later("Answered by a person"),
    Show.IMPORTED: tr_later("Imported labels"),
    Show.COPIES: tr_later("Copies of answered items"),
    Show.MACHINE: tr_later("Labeled by the model"),
    Show.SKIPPED: tr_later("Skipped"),
    Show.FLAGGED: tr_later("Flagged"),
    Show.NOTED: tr_later("With a note"),
    Show.DISPUTED: tr_later("Disputed"),
    Show.UNREADABLE: tr_later("Cannot be read"),
}
_ORDERS = {
    Order.SOURCE: tr_later("Original order"),
    Order.LEAST_SURE: tr_later("Least sure first"),
    Order.SUREST: tr_later("Surest first"),
    Order.NEWEST: tr_later("Newest answer first"),
}


class Filters(QWidget):
    changed = Signal()

    def __init__(self, live: LiveProject) -> None:
        super().__init__()
        self._project = live.project
        kind = kind_of(live.project.items)
        self.text = plain.named(QLineEdit(clearButtonEnabled=True), tr("Search"))
        self.text.setPlaceholderText(tr(kind.search_prompt))
        self._typing = Deferred(self, self.changed.emit, _TYPING_PAUSE_MS)
        self.text.textChanged.connect(self._typed)
        self._row = hbox((self.text, 1), on=self)
        self.classes = self._chooser(tr("Filter by class"))
        self.shown = self._chooser(tr("Filter by kind of label"))
        self.batches = self._chooser(tr("Filter by import"))
        self.orders = self._chooser(tr("Order"))
        for show, title in _SHOWN.items():
            if kind.has_picture or show is not Show.UNREADABLE:
                self.shown.addItem(tr(title), show)
        for order, title in _ORDERS.items():
            self.orders.addItem(tr(title), order)
        self.refresh()
        for chooser in (self.classes, self.shown, self.batches, self.orders):
            chooser.currentIndexChanged.connect(self.changed)

    def search(self, like: tuple[int, ...]) -> Search:
        choices = (self.classes, self.shown, self.batches, self.orders)
        class_id, show, batch, order = (chooser.currentData() for chooser in choices)
        return Search(self.text.text().strip(), class_id, show, batch, order, like)

    def clear(self) -> None:
        with QSignalBlocker(self):
            self.text.clear()
            self._typing.stop()
            for chooser in (self.classes, self.shown, self.batches):
                chooser.setCurrentIndex(0)
        self.changed.emit()

    def refresh(self) -> None:
        """The filter on a class follows it through a rename or a merge."""
        classes, batches = self._project.snapshot.classes, self._project.data.pool.batch_names
        place = classes.position(self.classes.currentData())
        _fill(
            self.classes,
            tr("All classes"),
            [(c.name, c.id, c.colour) for c in classes.all],
            -1 if place is None else place,
        )
        place = self.batches.currentIndex() - 1
        _fill(self.batches, tr("All imports"), [(name, at, "") for at, name in enumerate(batches)], place)
        self.batches.setVisible(len(batches) > 1)

    def _chooser(self, name: str) -> QComboBox:
        chooser = plain.named(QComboBox(maxVisibleItems=16), name)
        chooser.setMaximumWidth(_WIDEST_CHOICE)
        chooser.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        chooser.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._row.addWidget(chooser)
        return chooser

    def _typed(self) -> None:
        self._typing.start()


def _fill(chooser: QComboBox, everything: str, choices: Sequence[tuple[str, int, str]], place: int) -> None:
    if chooser.property("choices") == repr(choices):
        return
    chooser.setProperty("choices", repr(choices))
    with QSignalBlocker(chooser):
        chooser.clear()
        chooser.addItem(everything, None)
        for name, value, colour in choices:
            chooser.addItem(swatch(colour) if colour else QIcon(), name, value)
        chooser.setCurrentIndex(max(0, place + 1))
