"""What each class means, beside the item: its description, keywords and examples."""

from dataclasses import replace

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from alapp.core.text import tr
from alapp.core.values import LabelClass
from alapp.project.review import Review
from alapp.ui.base import plain, theme
from alapp.ui.base.layouts import add_parts, vbox
from alapp.ui.items.kinds import kind_of
from alapp.ui.session.current_item import CurrentItem
from alapp.ui.session.live import LiveProject

_WIDTH = 230
_SIDE = 56
_EXAMPLES_ACROSS = 3
_EXCERPT = 120
_MOST_QUOTES = 3


class ClassGuide(plain.Panel):
    """Takes no room until some class has a description or an example."""

    def __init__(self, live: LiveProject, current: CurrentItem) -> None:
        super().__init__("card")
        self.setFixedWidth(_WIDTH)
        self.setAccessibleName(tr("Class guide"))
        self._live, self._current = live, current
        self._label_set = live.project
        self.wanted = True
        self._described: list[LabelClass] = []
        self._awaiting_picture: list[tuple[int, QPushButton]] = []
        self._scroll = plain.ScrollColumn()
        vbox(plain.label(tr("Class guide"), "muted"), self._scroll, on=self, margins=(12, 12, 2, 8), gap=12)
        live.changed.connect(self.refresh)
        current.moved.connect(self._follow_label_set)
        live.thumbnails.loaded.connect(self._fill_pictures)

    def toggle(self) -> None:
        self.wanted = not self.wanted
        self.refresh()

    def refresh(self) -> None:
        self._label_set = self._current.label_set
        review = Review(self._label_set)
        classes = (replace(each, examples=tuple(review.examples(each))) for each in self._label_set.classes)
        described = [each for each in classes if len(each.texts) > 1 or each.examples]
        self.setVisible(self.wanted and bool(described))
        if described == self._described:
            return
        self._described, self._awaiting_picture = described, []
        page = QWidget()
        layout = vbox(on=page, margins=(0, 0, 8, 0), gap=4)
        for each in described:
            layout.addWidget(_wrapped(each.name, "heading"))
            if each.description:
                layout.addWidget(_wrapped(each.description))
            if each.keywords:
                layout.addWidget(_wrapped(tr("Keywords: {words}", words=", ".join(each.keywords)), "muted"))
            for quote in each.quotes[:_MOST_QUOTES]:
                layout.addWidget(_example(quote))
            add_parts(layout, self._examples(each), 10)
        layout.addStretch()
        self._scroll.setWidget(page)
        page.setAutoFillBackground(False)
        self._fill_pictures()

    def _follow_label_set(self) -> None:
        if self._current.label_set is not self._label_set:
            self.refresh()

    def _examples(self, label_class: LabelClass) -> QGridLayout:
        items, grid = self._live.project.items, QGridLayout()
        grid.setSpacing(2)
        grid.setAlignment(Qt.AlignmentFlag.AlignLeft)
        for place, item in enumerate(label_class.examples):
            if kind_of(items).has_picture:
                button = plain.side_button("", lambda item=item: self._live.item_requested.emit(item))  # type: ignore[misc]
                button.setAccessibleName(items.key(item))
                button.setIconSize(QSize(_SIDE, _SIDE))
                button.setFixedSize(_SIDE + 6, _SIDE + 6)
                grid.addWidget(button, *divmod(place, _EXAMPLES_ACROSS))
                self._awaiting_picture.append((item, button))
            else:
                cells = sorted(items.row(item), key=lambda cell: cell[0].role != "text")
                text = " · ".join(cell[:_EXCERPT] for _, cell in cells[:_EXCERPT])
                grid.addWidget(_example(text), place, 0)
                grid.setAlignment(Qt.AlignmentFlag.AlignTop)
        return grid

    def _fill_pictures(self) -> None:
        waiting, self._awaiting_picture = self._awaiting_picture, []
        for item, button in waiting:
            if (picture := self._live.thumbnails.get(item, 2 * _SIDE)) and not picture.problem:
                button.setIcon(QPixmap.fromImage(picture.image))
            else:
                self._awaiting_picture.append((item, button))


def _example(text: str) -> QWidget:
    return _wrapped(tr("For example: {row}", row=text[:_EXCERPT] + "…" * (len(text) > _EXCERPT)), "muted")


def _wrapped(text: str, role: theme.Role | None = None) -> QWidget:
    label = plain.label(text, role, wrap=True)
    label.setMinimumWidth(1)
    return label
