"""The small drawings that the views share: thumbnails, class marks, ticks, frames and lines of text."""

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPen, QPixmap

from alapp.core.text import tr
from alapp.core.values import LabelClass
from alapp.project.explore.items import Items
from alapp.ui.base import theme
from alapp.ui.session.pictures import Picture

_BADGE = 20
_TICK = 16
_LINE = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine


def fill(painter: QPainter, area: QRect | QRectF, colour: QColor | str, radius: float = 5) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(area, radius, radius)


def frame(painter: QPainter, area: QRect, edge: str) -> None:
    """A card, with its edge on whole pixels."""
    painter.setPen(QColor(edge))
    painter.setBrush(QColor(theme.colours().surface))
    painter.drawRoundedRect(area.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)


def message(painter: QPainter, area: QRect, text: str, colour: str) -> None:
    """Wrapped and centred, in place of what cannot be shown."""
    margin = area.width() // 16
    painter.setPen(QColor(colour))
    painter.drawText(
        area.adjusted(margin, 0, -margin, 0), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, text
    )


def thumbnail(painter: QPainter, area: QRect, picture: Picture | None, *, problem: str | None = None) -> bool:
    """Never cropped, since a defect may sit at the edge. Returns whether there was a picture to show.

    `problem` replaces the usual words for an unreadable one.
    """
    if picture is None or picture.problem:
        fill(painter, area, theme.colours().sunken, 2)
        if picture is not None:
            words = tr("Cannot be read") if problem is None else problem
            message(painter, area, words, theme.colours().warning)
        return False
    target = QRect(QPoint(), picture.image.size().scaled(area.size(), Qt.AspectRatioMode.KeepAspectRatio))
    target.moveCenter(area.center())
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(target, picture.image)
    return True


def swatch(colour: str) -> QIcon:
    """A dot for lists and menus. One in the background's own colour becomes a ring."""
    colours, pixmap = theme.colours(), QPixmap(64, 64)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(colours.text if colour == colours.surface else colour), 5))
        painter.setBrush(QColor(colour))
        painter.drawEllipse(10, 10, 44, 44)
    icon = QIcon(pixmap)
    # A selected row would tint it.
    icon.addPixmap(pixmap, QIcon.Mode.Selected)
    return icon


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
    painter.setPen(theme.text_colour_on(QColor(label.colour)))
    painter.drawText(cap, Qt.AlignmentFlag.AlignCenter, label.key.upper())
    write(painter, area.adjusted(side + 5, 0, 0, 0), text, theme.colours().text)


def pill(painter: QPainter, area: QRect, text: str, colour: str, *, solid: bool) -> None:
    """Solid for what a person said, and pale for what the machine suggests."""
    metrics = painter.fontMetrics()
    height = metrics.height() + 2
    width = min(area.width(), metrics.horizontalAdvance(text) + 14)
    shape = QRect(area.left(), area.center().y() - height // 2 + 1, width, height)
    fill(painter, shape, colour if solid else theme.tinted(colour, 0.22), height / 2)
    write(
        painter,
        shape.adjusted(6, 0, -4, 0),
        text,
        theme.text_colour_on(QColor(colour)) if solid else theme.colours().text,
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
