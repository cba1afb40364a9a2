"""What each class means, beside the item: its description, keywords and examples."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from alapp.core.text import tr
from alapp.core.values import LabelClass
from alapp.project.project import Project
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
_MOST_UNSORTED = 10
_FAVOURITES = 6


class ClassGuide(plain.Panel):
    """Takes no room until some class has a description or an example."""

    def __init__(self, live: LiveProject, current: CurrentItem) -> None:
        super().__init__("card")
        self.setFixedWidth(_WIDTH)
        self.setAccessibleName(tr("Class guide"))
        self._live, self._current = live, current
        self._favourites: Sequence[str] = ()
        self.wanted = True
        self._described: list[LabelClass] = []
        self._awaiting_picture: list[tuple[int, QPushButton]] = []
        self._scroll = plain.ScrollColumn()
        vbox(plain.label(tr("Class guide"), "muted"), self._scroll, on=self, margins=(12, 12, 2, 8), gap=12)
        live.changed.connect(self.refresh)
        live.thumbnails.loaded.connect(self._fill_pictures)

    def toggle(self) -> None:
        self.wanted = not self.wanted
        self.refresh()

    def favour(self, names: Sequence[str]) -> None:
        """Of a long codebook, show only the first few of these."""
        self._favourites = names
        self.refresh()

    def refresh(self) -> None:
        label_set, every = self._current.label_set, self._live.project.label_sets.values()
        # It keeps its room for every label set, so that the item does not jump.
        self.setVisible(self.wanted and any(map(_described_classes, every)))
        review, classes = Review(label_set), _described_classes(label_set)
        if len(classes) > _MOST_UNSORTED and self._favourites:
            by_name = {each.name: each for each in classes}
            classes = [by_name[name] for name in self._favourites if name in by_name][:_FAVOURITES]
        described = [replace(each, examples=tuple(review.examples(each))) for each in classes]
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


def _described_classes(label_set: Project) -> list[LabelClass]:
    return [each for each in label_set.classes if len(each.texts) > 1 or Review(label_set).examples(each)]


def _example(text: str) -> QWidget:
    return _wrapped(tr("For example: {row}", row=text[:_EXCERPT] + "…" * (len(text) > _EXCERPT)), "muted")


def _wrapped(text: str, role: theme.Role | None = None) -> QWidget:
    # A zero-width space lets a long name_like_this wrap.
    label = plain.label(text.replace("_", "_\u200b"), role, wrap=True)
    label.setMinimumWidth(1)
    return label
