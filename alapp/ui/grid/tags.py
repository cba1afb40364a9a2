"""The small painted marks that say which class an item has."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from alapp.core.values import LabelClass
from alapp.project.items import Items
from alapp.ui import theme

_BADGE = 20
_TICK = 16
_LINE = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine


def tinted(colour: str, strength: float) -> QColor:
    tint = QColor(colour)
    tint.setAlphaF(strength)
    return tint


def fill(painter: QPainter, area: QRect | QRectF, colour: QColor | str, radius: float = 5) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(area, radius, radius)


def write(painter: QPainter, area: QRect, text: str, colour: QColor | str, *, keep_end: bool = False) -> None:
    """One line, shortened to fit."""
    mode = Qt.TextElideMode.ElideLeft if keep_end else Qt.TextElideMode.ElideRight
    painter.setPen(QColor(colour))
    painter.drawText(
        area, _LINE, painter.fontMetrics().elidedText(" ".join(text.split()), mode, area.width())
    )


def keyed_name(painter: QPainter, area: QRect, label: LabelClass, text: str) -> None:
    """The class's key on its colour, then `text`."""
    side = painter.fontMetrics().height() - 1
    cap = QRect(area.left(), area.center().y() - side // 2 + 1, side, side)
    fill(painter, cap if label.key else cap.adjusted(2, 2, -2, -2), label.colour, 4)
    painter.setPen(theme.ink_on(QColor(label.colour)))
    painter.drawText(cap, Qt.AlignmentFlag.AlignCenter, label.key.upper())
    write(painter, area.adjusted(side + 5, 0, 0, 0), text, theme.colours().text)


def pill(painter: QPainter, area: QRect, text: str, colour: str, *, solid: bool) -> None:
    """Solid for what a person said, and pale for what the machine suggests."""
    metrics = painter.fontMetrics()
    height = metrics.height() + 2
    width = min(area.width(), metrics.horizontalAdvance(text) + 14)
    shape = QRect(area.left(), area.center().y() - height // 2 + 1, width, height)
    fill(painter, shape, colour if solid else tinted(colour, 0.22), height / 2)
    write(
        painter,
        shape.adjusted(6, 0, -4, 0),
        text,
        theme.ink_on(QColor(colour)) if solid else theme.colours().text,
    )


def badges(painter: QPainter, area: QRect, items: Items, item: int) -> None:
    """The item's flag and note, from the right."""
    colours = theme.colours()
    badge = QRect(area.right() - _BADGE - 1, area.center().y() - _BADGE // 2 + 1, _BADGE, _BADGE)
    for icon, remark, colour in (
        ("flag", items.flag(item), colours.warning_soft),
        ("note", items.note(item), colours.surface),
    ):
        if remark:
            fill(painter, badge, colour)
            theme.icon(icon).paint(painter, badge.adjusted(2, 2, -2, -2))
            badge.translate(-_BADGE - 2, 0)


def tick(painter: QPainter, area: QRect, *, ticked: bool) -> None:
    """A tick box in the middle of `area`, edged so that it shows on any picture."""
    colours, box = theme.colours(), QRect(0, 0, _TICK, _TICK)
    box.moveCenter(area.center())
    painter.setPen(QColor(colours.surface if ticked else colours.muted))
    painter.setBrush(QColor(theme.LIGHT.accent if ticked else colours.surface))
    painter.drawRoundedRect(box, 4, 4)
    if ticked:
        theme.icon("tick").paint(painter, box.adjusted(1, 1, -1, -1))


def percent(confidence: float) -> str:
    """Rounded down, so that only certainty reads as 100%."""
    return f"{int(confidence * 100)}%"
