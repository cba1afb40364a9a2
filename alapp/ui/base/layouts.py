"""Box layouts, written as the list of their parts."""

from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLayout, QVBoxLayout, QWidget

type Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | int | None
"""A widget or layout, alone or with its stretch factor; a gap in pixels; or `STRETCH`."""
type Margins = tuple[int, int, int, int] | None
"""Left, top, right and bottom. `None` keeps the style's own."""

STRETCH = None
_NO_MARGINS = (0, 0, 0, 0)


def hbox(
    *parts: Part, on: QWidget | None = None, margins: Margins = _NO_MARGINS, gap: int = -1
) -> QBoxLayout:
    return _box(QHBoxLayout() if on is None else QHBoxLayout(on), parts, margins, gap)


def vbox(
    *parts: Part, on: QWidget | None = None, margins: Margins = _NO_MARGINS, gap: int = -1
) -> QBoxLayout:
    return _box(QVBoxLayout() if on is None else QVBoxLayout(on), parts, margins, gap)


def add_parts(layout: QBoxLayout, *parts: Part) -> None:
    for part in parts:
        content, stretch = part if isinstance(part, tuple) else (part, 0)
        if content is None:
            layout.addStretch()
        elif isinstance(content, int):
            layout.addSpacing(content)
        elif isinstance(content, QLayout):
            layout.addLayout(content, stretch)
        else:
            layout.addWidget(content, stretch)


def _box(layout: QBoxLayout, parts: tuple[Part, ...], margins: Margins, gap: int) -> QBoxLayout:
    if margins is not None:
        layout.setContentsMargins(*margins)
    layout.setSpacing(gap)
    add_parts(layout, *parts)
    return layout
