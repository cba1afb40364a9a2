"""Draws up to millions of dots into a picture."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from alapp.core.arrays import Floats, Ints, Mask

# Qt draws prettier dots, but one at a time.
_MOST_ROUND_DOTS = 6_000
_MOST_RINGS = 2_000


@dataclass(frozen=True, eq=False)
class Inks:
    """How each dot looks. A later shade is drawn over an earlier one only where `on_top` says so."""

    shades: Ints
    """A position in `palette`, or -1 for a dot that is not drawn."""
    palette: list[QColor]
    ringed: Mask
    on_top: Mask


def draw_dots(across: Floats, down: Floats, inks: Inks, size: QSize, ratio: float, ring: QColor) -> QImage:
    """`across` and `down` are in the widget's pixels."""
    width, height = max(1, round(size.width() * ratio)), max(1, round(size.height() * ratio))
    inside = (
        (across >= 0) & (across < size.width()) & (down >= 0) & (down < size.height()) & (inks.shades >= 0)
    )
    dots = np.r_[np.flatnonzero(inside & ~inks.on_top), np.flatnonzero(inside & inks.on_top)]
    radius = float(np.clip(0.16 * np.sqrt(size.width() * size.height() / max(len(dots), 1)), 1, 5))
    pixels = np.zeros((height, width), np.uint32)
    if len(dots) > _MOST_ROUND_DOTS:
        colours = np.array([colour.rgba() for colour in inks.palette], np.uint32)[inks.shades[dots]]
        pixels = _stamped(across[dots] * ratio, down[dots] * ratio, colours, pixels.shape, radius * ratio)
    image = QImage(pixels.data, width, height, 4 * width, QImage.Format.Format_ARGB32_Premultiplied).copy()
    image.setDevicePixelRatio(ratio)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

        def draw(some: Ints, colour: QColor, radius: float) -> None:
            painter.setPen(QPen(colour, 2 * radius, c=Qt.PenCapStyle.RoundCap))
            painter.drawPointsNp(across[some].astype(float), down[some].astype(float))  # type: ignore[arg-type]

        def draw_in_colour(some: Ints, radius: float) -> None:
            for shade in np.unique(inks.shades[some]).tolist():
                draw(some[inks.shades[some] == shade], inks.palette[shade], radius)

        if len(dots) <= _MOST_ROUND_DOTS:
            draw_in_colour(dots[~inks.on_top[dots]], radius)
            draw_in_colour(dots[inks.on_top[dots]], radius)
        if 0 < len(ringed := dots[inks.ringed[dots]]) <= _MOST_RINGS:
            draw(ringed, ring, max(radius, 2) + 1.2)
            draw_in_colour(ringed, max(radius, 2))
    return image


def _stamped(
    across: Floats, down: Floats, colours: NDArray[np.uint32], shape: tuple[int, ...], radius: float
) -> NDArray[np.uint32]:
    """One dot survives at each pixel, so the work after the first step is bounded by the screen."""
    reach = int(radius)
    height, width = shape[0] + 2 * reach + 1, shape[1] + 2 * reach + 1
    pixels = np.zeros(height * width, np.uint32)
    pixels[(down.astype(np.int32) + reach) * width + across.astype(np.int32) + reach] = colours
    centres = np.flatnonzero(pixels)
    colours = pixels[centres]
    offsets = [
        (x * x + y * y, y * width + x) for x in range(-reach, reach + 1) for y in range(-reach, reach + 1)
    ]
    for distance, offset in sorted(offsets, reverse=True):
        if distance <= radius * radius:
            pixels[centres + offset] = colours
    return pixels.reshape(height, width)[reach : reach + shape[0], reach : reach + shape[1]].copy()
