"""A tab for each label set, with its answer to the item on screen."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QTabBar

from alapp.core.text import tr
from alapp.project.state.ledger import State
from alapp.ui.base import plain, wording
from alapp.ui.session.current_item import CurrentItem
from alapp.ui.session.live import LiveProject

_LONGEST_ANSWER = 36


class SetTabs(QTabBar):
    """Takes no room in a project with one label set."""

    def __init__(self, live: LiveProject, current: CurrentItem) -> None:
        super().__init__(expanding=False)
        self.setAccessibleName(tr("Label sets"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._live, self._current = live, current
        self.currentChanged.connect(self._turn)

    def refresh(self) -> None:
        every, item = list(self._live.project.label_sets.values()), self._current.item
        self.setVisible(len(every) > 1 and item is not None)
        if self.isHidden() or item is None:
            return
        with QSignalBlocker(self):
            while self.count() != len(every):
                self.addTab("") if self.count() < len(every) else self.removeTab(0)
            for place, each in enumerate(every):
                skipped = tr("skipped") if each.items.state(item) == State.SKIPPED else ""
                said = wording.shortened(
                    label.name if (label := each.items.label(item)) else skipped, _LONGEST_ANSWER
                )
                text = tr("{label_set}: {text}", label_set=each.name, text=said) if said else each.name
                self.setTabText(place, plain.literal(text))
            self.setCurrentIndex(every.index(self._current.label_set))

    def _turn(self, place: int) -> None:
        self._current.turn_to(list(self._live.project.label_sets.values())[place])
