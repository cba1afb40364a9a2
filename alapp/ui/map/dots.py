"""Draws up to millions of dots into a picture."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from alapp.core.arrays import Floats, Ints, Mask

# Qt draws prettier dots, but one at a time.
_MOST_ROUND_DOTS = 6_000
# The dots are shuffled, and more than this would only cover each other.
_MOST_IN_A_LAYER = 250_000
_MOST_RINGS = 2_000
_FORMAT = QImage.Format.Format_ARGB32_Premultiplied


@dataclass(frozen=True, eq=False)
class DotStyles:
    """How each dot looks."""

    shades: Ints
    """A position in `palette`, or -1 for a dot that is not drawn."""
    palette: list[QColor]
    ringed: Mask
    on_top: Mask


def draw_dots(
    across: Floats, down: Floats, styles: DotStyles, size: QSize, ratio: float, ring: QColor
) -> QImage:
    """`across` and `down` are in the widget's pixels. The fewer dots a layer has, the larger they are."""
    inside = (across >= 0) & (across < size.width()) & (down >= 0) & (down < size.height())
    inside &= styles.shades >= 0
    image = QImage(size.expandedTo(QSize(1, 1)) * ratio, _FORMAT)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

        def radius_for(dots: Ints, most: float = 5) -> float:
            return float(np.clip(0.16 * np.sqrt(size.width() * size.height() / max(len(dots), 1)), 1, most))

        def draw(dots: Ints, shades: Ints, palette: list[QColor], radius: float) -> None:
            places = np.array([across[dots], down[dots]], float) * ratio
            if len(dots) > _MOST_ROUND_DOTS:
                colours = np.array([colour.rgba() for colour in palette], np.uint32)[shades]
                painter.drawImage(0, 0, _stamped(places, colours, image.size(), radius * ratio))
                return
            used, counts = np.unique(shades, return_counts=True)
            for shade in used[np.argsort(-counts)].tolist():
                painter.setPen(QPen(palette[shade], 2 * radius * ratio, c=Qt.PenCapStyle.RoundCap))
                painter.drawPointsNp(*places[:, shades == shade].copy())

        radius = radius_for(everything := np.flatnonzero(inside))
        is_on_top = styles.on_top[everything]
        below, above = (everything[layer][:_MOST_IN_A_LAYER] for layer in (~is_on_top, is_on_top))
        draw(below, styles.shades[below], styles.palette, radius)
        draw(above, styles.shades[above], styles.palette, radius_for(above, max(radius, 2.5)))
        if len(ringed := everything[styles.ringed[everything]]) <= _MOST_RINGS:
            draw(ringed, np.zeros(len(ringed), int), [ring], max(radius, 2) + 1.2)
            draw(ringed, styles.shades[ringed], styles.palette, max(radius, 2))
    image.setDevicePixelRatio(ratio)
    return image


def _stamped(places: Floats, colours: NDArray[np.uint32], size: QSize, radius: float) -> QImage:
    """One dot survives at each pixel, so the work after the first step is bounded by the screen."""
    reach = int(radius)
    height, width = size.height() + 2 * reach + 1, size.width() + 2 * reach + 1
    across, down = places.astype(np.int32) + reach
    pixels = np.zeros(height * width, np.uint32)
    pixels[down * width + across] = colours
    centres = np.flatnonzero(pixels)
    colours = pixels[centres]
    offsets = [
        (x * x + y * y, y * width + x) for x in range(-reach, reach + 1) for y in range(-reach, reach + 1)
    ]
    for distance, offset in sorted(offsets, reverse=True):
        if distance <= radius * radius:
            pixels[centres + offset] = colours
    padded = QImage(pixels.data, width, height, 4 * width, _FORMAT)
    return padded.copy(reach, reach, size.width(), size.height())
