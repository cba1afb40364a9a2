"""Line charts as inline SVG."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from xml.etree.ElementTree import Element, SubElement

import numpy as np

from alapp.core.arrays import Floats

_WIDTH, _HEIGHT = 720, 250
_LEFT, _RIGHT, _TOP, _BOTTOM = 70, 686, 34, 206
_LEGEND_STEP = 210
_TICKS = 5
# Styled by attributes, which survive being pasted into a document or printed by a converter.
_GRID = {"stroke": "#888888", "stroke-opacity": "0.3"}
_LINES = (
    {"stroke": "#009e73", "stroke-width": "2.5"},
    {"stroke": "#2f7de1", "stroke-width": "2", "stroke-dasharray": "7 4"},
    {"stroke": "#e69f00", "stroke-width": "2", "stroke-dasharray": "2 3"},
)


@dataclass(frozen=True, eq=False)
class Curves:
    """Up to three lines over one axis of counts. No value is negative, and NaN leaves a point out."""

    title: str
    note: str
    axis_title: str
    axis: Floats
    lines: Mapping[str, Floats]


def draw_curves(curves: Curves) -> Element:
    svg = Element("svg", {"viewBox": f"0 0 {_WIDTH} {_HEIGHT}", "role": "img", "aria-label": curves.title})
    across = _ticks(max(float(curves.axis.max()), _TICKS))
    up = _ticks(float(np.nanmax([*curves.lines.values()])))

    def x_of(values: Floats) -> Floats:
        return np.interp(values, (0, across[-1]), (_LEFT, _RIGHT))

    def y_of(values: Floats) -> Floats:
        return np.interp(values, (0, up[-1]), (_BOTTOM, _TOP))

    for tick, y in zip(up, y_of(up), strict=True):
        _line(svg, _GRID, f"{_LEFT},{y:.1f} {_RIGHT},{y:.1f}")
        _text(svg, f"{tick:,.10g}", _LEFT - 8, y + 4, "end")
    for tick, x in zip(across, x_of(across), strict=True):
        _text(svg, f"{tick:,.10g}", x, _BOTTOM + 18, "middle")
    _text(svg, curves.axis_title, (_LEFT + _RIGHT) / 2, _HEIGHT - 6, "middle")
    for number, (name, values) in enumerate(curves.lines.items()):
        known = np.isfinite(values)
        points = zip(x_of(curves.axis[known]), y_of(values[known]), strict=True)
        _line(svg, _LINES[number], " ".join(f"{x:.1f},{y:.1f}" for x, y in points))
        left = _LEFT + number * _LEGEND_STEP
        _line(svg, _LINES[number], f"{left},12 {left + 24},12")
        _text(svg, name, left + 30, 16, "start")
    return svg


def _ticks(highest: float) -> Floats:
    """Round values from zero to at least `highest`."""
    rough = (highest or 1.0) / _TICKS
    power = 10 ** math.floor(math.log10(rough))
    step = power * next(factor for factor in (1, 2, 5, 10) if factor * power >= rough * (1 - 1e-9))
    return np.arange(max(math.ceil(highest / step), 1) + 1) * float(step)


def _line(svg: Element, style: Mapping[str, str], points: str) -> None:
    SubElement(svg, "polyline", {**style, "fill": "none", "points": points})


def _text(svg: Element, text: str, x: float, y: float, anchor: str) -> None:
    SubElement(svg, "text", {"x": f"{x:.1f}", "y": f"{y:.1f}", "text-anchor": anchor}).text = text
