"""Lays vectors out in two dimensions so that neighbours stay together.

A sample of landmarks is arranged by attraction along its neighbour graph and repulsion between random
pairs, with the forces of LargeVis and UMAP. Every other item is then placed among its nearest landmarks.
Points are complex numbers, which halves the array work.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from alapp.core.arrays import Floats, Ints
from alapp.core.geometry import NeighbourIndex, nearest
from alapp.core.packing import PackedRows
from alapp.core.text import tr
from alapp.jobs.parallel import parallel_map
from alapp.jobs.progress import Progress

type Points = NDArray[np.complexfloating[Any, Any]]

_LANDMARKS = 4_000
_DIMENSIONS = 40
_NEIGHBOURS = 12
_ROUNDS = 300
_NEGATIVE_SAMPLES = 12
_ITEMS_AT_ONCE = 16_384
_ASPECT_RATIO = 1.8


def flatten(vectors: PackedRows, items: Ints, seed: int, progress: Progress) -> Points:
    """A point for each of `items`, within the unit square."""
    rng = np.random.default_rng(seed % 2**32)
    chosen = rng.permutation(len(items))[:_LANDMARKS]
    progress.report(tr("Finding neighbours"))
    sample = vectors[items[chosen]]
    centre = sample.mean(axis=0)
    sample -= centre
    axes = np.linalg.eigh(sample.T @ sample)[1][:, ::-1][:, :_DIMENSIONS].copy()
    landmarks = sample @ axes
    neighbours = nearest(landmarks, landmarks, _NEIGHBOURS + 1)
    gaps = landmarks[neighbours] - landmarks[:, np.newaxis]
    neighbours = np.take_along_axis(neighbours, np.vecdot(gaps, gaps).argsort(), 1)
    arranged = _arrange(landmarks, neighbours, rng, progress)
    points = np.empty(len(items), np.complex64)
    if len(items) > len(chosen):
        index = NeighbourIndex.of(landmarks)

        def place(start: int) -> Points:
            rows = (vectors[items[start : start + _ITEMS_AT_ONCE]] - centre) @ axes
            return _place(rows, index.nearest(rows, 1)[:, 0], landmarks, neighbours, arranged)

        starts = range(0, len(items), _ITEMS_AT_ONCE)
        for start, placed in zip(starts, parallel_map(place, starts), strict=True):
            progress.report(tr("Placing items on the map"), start, len(items))
            points[start : start + _ITEMS_AT_ONCE] = placed
        # Without this, items that share their landmarks would line up between them.
        spacing = np.median(np.abs(arranged[neighbours[:, 1:]] - arranged[:, None]).min(axis=1))
        points += spacing * _noise(len(items), rng)
    points[chosen] = arranged
    return _fit_to_screen(points)


def _arrange(landmarks: Floats, neighbours: Ints, rng: np.random.Generator, progress: Progress) -> Points:
    count = len(landmarks)
    points = landmarks[:, 0] + 1j * landmarks[:, min(1, landmarks.shape[1] - 1)]
    points = (4 * points / max(float(points.std()), 1e-9) + 0.1 * _noise(count, rng)).astype(np.complex64)
    pulls = (1 / np.sqrt(np.arange(neighbours.shape[1]) + 1)).astype(np.float32)
    ends = neighbours.ravel()
    for done in range(_ROUNDS):
        if done % 10 == 0:
            progress.report(tr("Arranging the map"), done, _ROUNDS)
        gaps = points[neighbours] - points[:, None]
        pull = gaps * (pulls / (1 + _squared(gaps)))
        pulled_back = np.bincount(ends, pull.real.ravel(), count) + 1j * np.bincount(
            ends, pull.imag.ravel(), count
        )
        gaps = points[:, None] - points[rng.integers(count, size=(count, _NEGATIVE_SAMPLES))]
        lengths = _squared(gaps)
        push = (gaps * (1 / ((0.02 + lengths) * (1 + lengths)))).sum(axis=1)
        step = 0.25 * (1 - done / _ROUNDS) + 0.005
        points += step * (pull.sum(axis=1) - pulled_back + 4 * push)
    return np.asarray(points)


def _place(rows: Floats, anchors: Ints, landmarks: Floats, neighbours: Ints, arranged: Points) -> Points:
    """The nearest landmark's own neighbours stand in for the next nearest."""
    around = neighbours[anchors]
    gaps = (rows - landmarks[each] for each in around.T)
    distances = np.column_stack([np.vecdot(gap, gap) for gap in gaps]) + 1e-9
    # A neighbour that the map put far away must not drag the item into the empty space between.
    weights = (distances.min(axis=1, keepdims=True) / distances) ** 2
    weights /= (1 + _squared(arranged[around] - arranged[anchors, None])) ** 2
    return np.asarray((arranged[around] * weights).sum(axis=1) / weights.sum(axis=1))


def _fit_to_screen(points: Points) -> Points:
    """Rotated, and stretched a little, to fill a wide screen."""
    points = points - points.mean()
    points *= np.exp(-0.5j * np.angle((points * points).sum()))
    points.real *= np.clip(
        _ASPECT_RATIO * np.ptp(points.imag) / max(float(np.ptp(points.real)), 1e-9), 1, 1.4
    )
    points -= complex(points.real.min(), points.imag.min())
    return np.asarray(points / max(float(points.real.max()), float(points.imag.max()), 1e-9))


def _squared(gaps: Points) -> Floats:
    return np.asarray(gaps.real**2 + gaps.imag**2)


def _noise(count: int, rng: np.random.Generator) -> Points:
    return rng.standard_normal(2 * count, np.float32).view(np.complex64)
