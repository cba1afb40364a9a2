"""The list of the browser: each item with its class, its flag and its note."""

import numpy as np
from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter

from alapp.core.arrays import Ints
from alapp.core.text import tr
from alapp.project.state.ledger import State
from alapp.ui.base import theme, wording
from alapp.ui.item_list.item_list import ItemList
from alapp.ui.items import painting
from alapp.ui.session.final_labels import FinalLabels
from alapp.ui.session.live import LiveProject


class SearchResults(ItemList):
    def __init__(self, live: LiveProject, final_labels: FinalLabels) -> None:
        super().__init__(live, browsing=True)
        self.setAccessibleName(tr("The items found"))
        self._final_labels = final_labels

    def replace_items(self, items: Ints, empty_text: str) -> None:
        """For the same search, so the selection, the cursor and the place in the list stay."""
        if np.array_equal(items, self.items):
            self.empty_text = empty_text
            self.arrange()
            return
        selected = np.zeros(len(self.live.project.data.pool), bool)
        selected[self.items[self.selected]] = True
        scrolled = self.verticalScrollBar().value()
        cursor = np.flatnonzero(items == (-1 if self.place is None else self.items[self.place]))
        self.set_items(items, empty_text)
        self.move_to(int(cursor[0]) if len(cursor) else None)
        self.verticalScrollBar().setValue(scrolled)
        self.select(np.flatnonzero(selected[items]))

    def toggle_selected(self) -> None:
        if self.place is not None:
            self.selected[self.place] ^= True
            self.refresh()

    def step_screens(self, screens: int) -> None:
        bar = self.verticalScrollBar()
        if self.place is None:
            bar.setValue(bar.value() + screens * bar.pageStep())
        else:
            self.step(screens * self.lines_in_view * self.shape.columns)

    def caption(self, item: int) -> str:
        return self._final_labels.caption(item)

    def paint_items(self, painter: QPainter, places: range) -> None:
        # Backwards, since the picture that was asked for last is decoded first.
        for place in reversed(places):
            item, parts = int(self.items[place]), self.parts(place)
            self.delegate.paint(painter, item, parts.body, self.horizontalScrollBar().value())
            self._paint_class(painter, item, parts.tag)
            painting.badges(painter, parts.badges, self.live.project.items, item)
            if self.selected[place] or place == self.place:
                self.paint_cursor(painter, place)

    def _paint_class(self, painter: QPainter, item: int, area: QRect) -> None:
        label, confidence = self._final_labels.label_of(item)
        if label is None:
            if self.live.project.items.state(item) in (State.SKIPPED, State.CONFLICT):
                painting.write(painter, area, self.caption(item), theme.colours().warning)
            return
        is_narrow = area.width() <= painter.fontMetrics().horizontalAdvance("0" * 15)
        if confidence is not None and not (self.delegate.is_tiled and is_narrow):
            text = wording.percent(confidence)
            width = painter.fontMetrics().horizontalAdvance(text) + 2
            painting.write(painter, area.adjusted(area.width() - width, 0, 0, 0), text, theme.colours().muted)
            area = area.adjusted(0, 0, -width - 4, 0)
        painting.pill(painter, area, label.name, label.colour, solid=confidence is None)
