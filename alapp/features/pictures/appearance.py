"""Colour, texture and layout, which stand in when there is no pretrained encoder."""

import numpy as np
from PIL import Image

from alapp.core.arrays import Floats, Ints, Mask

SIDE = 96
BLOCKS = {"builtin": 226, "layout": 176}

_SCALES = (1, 2, 4)
_DIRECTIONS = 8
_CELLS = 4
_QUANTILES = np.array([0, 0.01, 0.1, 0.25, 0.5, 0.75, 0.9, 0.99, 1])
_RING = ((0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (2, 1), (2, 0), (1, 0))


def describe(picture: Image.Image) -> Floats:
    greys = [np.asarray(picture.convert("L").reduce(scale), np.float32) / 255 for scale in _SCALES]
    textures = [part for grey in greys for part in _texture(grey)]
    thumbnail = np.asarray(picture.reduce(SIDE // _CELLS)).ravel() / 255
    return np.concatenate([*_colour(picture.reduce(2)), *textures, thumbnail, _edge_layout(greys[1])])


def _colour(picture: Image.Image) -> list[Floats]:
    red, green, blue = np.asarray(picture, np.float32).reshape(-1, 3).T / 255
    hue, saturation, value = np.asarray(picture.convert("HSV"), np.int64).reshape(-1, 3).T
    opponents = ((red + green + blue) / 3, red - green, (red + green) / 2 - blue)
    return [
        *(_quantiles(channel) for channel in opponents),
        _shares(hue * 12 // 256, 12, saturation / 255),
        _shares(saturation // 64 * 4 + value // 64, 16),
    ]


def _texture(grey: Floats) -> list[Floats]:
    strength, direction = _edges(grey)
    neighbours = [grey[row : row + len(grey) - 2, column : column + len(grey) - 2] for row, column in _RING]
    differences = np.stack(neighbours) - grey[1:-1, 1:-1]
    return [
        np.sqrt(_quantiles(strength)),
        _shares(direction, _DIRECTIONS, strength / (strength.mean() + 1e-4)),
        np.sqrt(np.abs(differences[:4]).mean(axis=(1, 2))),
        np.sqrt(np.abs(differences[:4] + differences[4:]).mean(axis=(1, 2))),
        np.array([grey.std(), np.sqrt(np.abs(differences.mean(axis=0)).max())]),
        _patterns(differences > 0.004),
        _patterns(differences > 0.03),
        _patterns(differences < -0.03),
    ]


def _patterns(brighter: Mask) -> Floats:
    """Local binary patterns: how many neighbours form one arc, with a last bin for the broken rings."""
    changes = (brighter != np.roll(brighter, 1, axis=0)).sum(axis=0)
    return _shares(np.where(changes <= 2, brighter.sum(axis=0), len(_RING) + 1), len(_RING) + 2)


def _edge_layout(grey: Floats) -> Floats:
    strength, direction = _edges(grey)
    band = np.arange(len(grey)) * _CELLS // len(grey)
    cell = band[:, None] * _CELLS + band
    return _shares(
        cell * _DIRECTIONS + direction, _CELLS**2 * _DIRECTIONS, 4 * strength / (strength.mean() + 1e-4)
    )


def _edges(grey: Floats) -> tuple[Floats, Ints]:
    down, across = np.gradient(grey)
    direction = np.round(np.arctan2(down, across) / np.pi * _DIRECTIONS).astype(np.int64) % _DIRECTIONS
    return np.asarray(np.hypot(down, across)), direction


def _quantiles(values: Floats) -> Floats:
    return np.asarray(np.sort(values, axis=None)[(_QUANTILES * (values.size - 1)).astype(int)])


def _shares(bins: Ints, count: int, weights: Floats | None = None) -> Floats:
    """The square root of a histogram, in which plain distances compare well."""
    totals = np.bincount(bins.ravel(), None if weights is None else weights.ravel(), count)
    return np.sqrt(totals / bins.size)
