"""The list of the grid: groups under their class, tick boxes, and a record of what has been seen."""

from collections import defaultdict
from itertools import groupby

import numpy as np
from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPen

from alapp.core.arrays import Ints
from alapp.core.text import tr
from alapp.core.values import LabelClass
from alapp.project.explore.draft import Draft, Grouping
from alapp.ui.base import theme, wording
from alapp.ui.item_list.item_list import ItemList
from alapp.ui.items import painting
from alapp.ui.session.live import LiveProject

_SHARE_IN_VIEW = 0.8


class PageItems(ItemList):
    seen_more = Signal()

    def __init__(self, live: LiveProject) -> None:
        super().__init__(live, browsing=False)
        self.setAccessibleName(tr("The items on this page"))
        self.draft = Draft(())
        self.seen: set[int] = set()
        """The items that have been painted, in view and with their pictures."""
        self._on_heading = False

    def set_draft(self, draft: Draft, empty_text: str = "") -> None:
        self.draft, self.seen = draft, set()
        self.set_items(np.array(draft.items, np.int64), empty_text)
        self.move_to(self._next_without_class(0))

    def target(self) -> Ints:
        """The cursor stands for its whole group on a heading, and in a group that has no name yet."""
        if self.selected.any() or self.place is None:
            return super().target()
        item = self.draft.items[self.place]
        unnamed = self.draft.group_of[item].kind is Grouping.LOOK_ALIKES and self.draft.lacks_class(item)
        return self._group_of(self.place) if unnamed or self._on_heading else super().target()

    def name(self, class_id: int) -> bool:
        """Give the target this class. Returns whether there was a target."""
        if not (items := self.items[self.target()].tolist()):
            return False
        was_unnamed = any(map(self.draft.lacks_class, items))
        self.draft.name(items, class_id)
        self._move_on(advance=was_unnamed)
        return True

    def toggle_class(self, name: str) -> bool:
        """Add the class to the target, or take it away if all have it. The cursor stays, for further ones."""
        classes, items = self.live.project.classes, self.items[self.target()].tolist()
        now = {item: {each.name for each in classes.members(self.draft.class_of(item))} for item in items}
        change = set.difference if all(name in names for names in now.values()) else set.union
        changed: dict[int, list[int]] = defaultdict(list)
        for item, names in now.items():
            if (label := classes.combined(change(names, {name}))) is not None:
                changed[label.id].append(item)
        for class_id, alike in changed.items():
            self.draft.name(alike, class_id)
        if len(items) > 1:
            self.select(np.flatnonzero(np.isin(self.items, items)))
        self.refresh()
        return bool(items)

    def toggle(self) -> bool:
        """Untick the target, or tick it again. In a group without a name, only the item at the cursor."""
        if not (items := self.items[self.target() if self._on_heading else super().target()].tolist()):
            return False
        self.draft.toggle(items)
        self._move_on(advance=all(self.draft.class_of(item) is None for item in items))
        return True

    def select_group(self) -> None:
        if self.place is not None:
            self.select(self._group_of(self.place))

    def move_to(self, place: int | None) -> None:
        self._on_heading = False
        super().move_to(place)

    def point_at(self, place: int | None, point: QPoint) -> None:
        was_on_heading = self._on_heading
        self._on_heading = place is not None and self._is_on_heading(place, point)
        # Off the list, the first item without a class is the target, so that the class buttons have one.
        super().point_at(self._next_without_class(0) if place is None else place, point)
        if self._on_heading or place is None:
            self.preview.dismiss()
        if self._on_heading != was_on_heading:
            self.refresh()

    def click(self, place: int, point: QPoint, modifiers: Qt.KeyboardModifier) -> None:
        if self._is_on_tick(place, point):
            self.draft.toggle([self.draft.items[place]])
            self.selected[place] = False
            self.refresh()
        elif self._on_heading:
            self.select(self._group_of(place), keep=bool(modifiers & Qt.KeyboardModifier.ControlModifier))
        else:
            super().click(place, point, modifiers)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if (place := self.place_at(point)) is not None and self._is_on_tick(place, point):
            self.mousePressEvent(event)
        else:
            super().mouseDoubleClickEvent(event)

    def caption(self, item: int) -> str:
        label, confidence = self._label(self.draft.class_of(item)), self.draft.confidences.get(item)
        if self.draft.is_left_out(item):
            return tr("Left out")
        if label is None:
            return tr("No class yet")
        if confidence is None or self.draft.class_of(item) != self.draft.group_of[item].class_id:
            return label.name
        return wording.suggestion(label.name, confidence)

    def paint_items(self, painter: QPainter, places: range) -> None:
        draft, columns, known = self.draft, self.shape.columns, len(self.seen)

        def run_of(place: int) -> tuple[int, int]:
            return id(draft.group_of[draft.items[place]]), place // columns if self.delegate.is_tiled else 0

        for _, run in groupby(places, run_of):
            self._paint_band(painter, list(run))
        target = set(self.target().tolist())
        # Backwards, since the picture that was asked for last is decoded first.
        for place in reversed(places):
            self._paint_item(painter, place, place in target)
        if len(self.seen) > known:
            self.seen_more.emit()

    def _paint_band(self, painter: QPainter, run: list[int]) -> None:
        colours, item = theme.colours(), self.draft.items[run[0]]
        label, kind = self._label(self.draft.group_class(item)), self.draft.group_of[item].kind
        first, last = self.cell(run[0]), self.cell(run[-1])
        band, tag = first.united(last).adjusted(2, 2, -2, -2), self.delegate.parts(first).tag
        if self.delegate.is_tiled:
            tag.setRight(self.delegate.parts(last).tag.right())
        else:
            band.setRight(tag.right() + 2)
            tag.moveTop(max(tag.top(), min(self.shape.top, last.top())))
        if label is not None:
            painting.fill(painter, band, theme.tinted(label.colour, 0.24), 7)
            answered = kind is Grouping.ANSWERED
            painting.keyed_name(
                painter, tag, label, tr("{name} (answered)", name=label.name) if answered else label.name
            )
            return
        painting.fill(painter, band, colours.sunken, 7)
        headings = {Grouping.LOOK_ALIKES: tr("Look-alikes"), Grouping.AUDITED: tr("Sample: no hints")}
        painting.write(painter, tag, headings.get(kind, tr("No suggestion")), colours.muted)

    def _paint_item(self, painter: QPainter, place: int, is_target: bool) -> None:
        item, parts = self.draft.items[place], self.parts(place)
        left_out, label = self.draft.is_left_out(item), self._label(self.draft.class_of(item))
        painter.setOpacity(0.3 if left_out else 1)
        shown = self.delegate.paint(painter, item, parts.body, self.horizontalScrollBar().value())
        painter.setOpacity(1)
        in_view = parts.body.intersected(self.viewport().rect().adjusted(0, self.shape.top, 0, 0))
        if shown and in_view.height() >= _SHARE_IN_VIEW * parts.body.height():
            self.seen.add(item)
        if label is not None and self.draft.is_fixed(item) and not left_out:
            if self.delegate.is_tiled:
                painter.setPen(QPen(QColor(label.colour), 4))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(parts.body.adjusted(1, 1, -1, -1), 3, 3)
            painting.pill(painter, parts.mark, label.name, label.colour, solid=True)
        elif not self.delegate.is_tiled and item in self.draft.confidences:
            suggestion_stands = self.draft.class_of(item) == self.draft.group_of[item].class_id
            text = wording.percent(self.draft.confidences[item]) if suggestion_stands else ""
            painting.write(painter, parts.mark, text, theme.colours().muted)
        painting.badges(painter, parts.badges, self.live.project.items, item)
        if is_target:
            self.paint_cursor(painter, place)
        if left_out or place == self.place or not self.delegate.is_tiled:
            painting.tick(painter, parts.tick, ticked=not left_out)

    def _move_on(self, *, advance: bool) -> None:
        self.selected[:] = False
        self.preview.dismiss()
        if advance and (waiting := self._next_without_class(self.place or 0)) is not None:
            self.move_to(waiting)
        self.refresh()

    def _next_without_class(self, start: int) -> int | None:
        places = (*range(start, len(self.items)), *range(start))
        return next((place for place in places if self.draft.lacks_class(self.draft.items[place])), None)

    def _group_of(self, place: int) -> Ints:
        return np.flatnonzero(np.isin(self.items, self.draft.followers(self.draft.items[place])))

    def _is_on_heading(self, place: int, point: QPoint) -> bool:
        parts = self.parts(place)
        return point.y() < parts.body.top() - 2 if self.delegate.is_tiled else point.x() < parts.tick.left()

    def _is_on_tick(self, place: int, point: QPoint) -> bool:
        return self.parts(place).tick.contains(point)

    def _label(self, class_id: int | None) -> LabelClass | None:
        return self.live.project.classes.with_id(class_id)
