"""The density tree: a point's parent is its nearest denser neighbour, and density peaks come first."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

import numpy as np
from scipy.spatial.distance import cdist

from alapp.core.arrays import Floats, Ints
from alapp.core.text import tr
from alapp.jobs.progress import Progress

EXACT_LIMIT = 5000
_LANDMARKS = 2000
_DISTANCES_AT_ONCE = 500_000
_TERMS_AT_ONCE = 30_000_000


@dataclass(frozen=True)
class DensityRule:
    """How distance and density are measured. The kernel's radius is `ratio` times the pool's diameter."""

    metric: Literal["euclidean", "cityblock", "quick"]
    """`quick` is Euclidean by a matrix product: many times faster, but rounding breaks exact ties."""
    kernel: Literal["cutoff", "gaussian"]
    ratio: float
    counts_itself: bool = False


@dataclass(frozen=True, eq=False)
class DensityTree:
    """`order` lists the points by priority. The root comes first, and is its own parent."""

    parents: Ints
    order: Ints


def density_tree(points: Floats, recipe: DensityRule, progress: Progress, radius: float = 0.0) -> DensityTree:
    """Exact for a small pool, and linear in the size of a large one, which is centred in place.

    Points come in a random order, since the first are the landmarks that measure a large pool's density.
    """
    count = len(points)
    if sampled := count > EXACT_LIMIT:
        recipe = replace(recipe, metric="quick")
        points -= points[:_LANDMARKS].mean(axis=0)
    radius = radius or _radius(points, recipe, progress)
    densities, cells = _densities(points, _LANDMARKS if sampled else count, recipe, radius, progress)
    by_density = np.argsort(-densities, kind="stable")
    densities, cells = densities[by_density], cells[by_density]
    search = partial(_nearest_denser, points, by_density, recipe=recipe, progress=progress)
    nearest, gaps, unsure = np.zeros(count, np.int64), np.zeros(count), np.arange(count)
    if sampled:
        # Most points find their parent among those that share their nearest landmark.
        by_cell = np.argsort(cells, kind="stable")
        for cell in np.split(by_cell, np.flatnonzero(np.diff(cells[by_cell])) + 1):
            nearest[cell], gaps[cell] = search(cell, cell[:_LANDMARKS])
        # The cells' peaks have none yet, and the points that seem most isolated may have one in another cell.
        isolation = gaps * (densities + np.finfo(np.float32).tiny)
        unsure = np.sort(np.argsort(-isolation, kind="stable")[: 3 * _LANDMARKS])
    nearest[unsure], gaps[unsure] = search(unsure, np.arange(count))
    parents, priorities = np.empty_like(by_density), np.full(count, np.inf)
    parents[by_density], priorities[by_density[1:]] = by_density[nearest], densities[1:] * gaps[1:]
    return DensityTree(parents, np.argsort(-priorities, kind="stable"))


def _radius(points: Floats, recipe: DensityRule, progress: Progress) -> float:
    sample = points[:1000]
    distances = np.concatenate([chunk.ravel() for _, chunk in _distances(sample, sample, recipe, progress)])
    apart = distances[distances > 0]
    if not len(apart):
        return 1.0
    # A fixed share of the diameter covers no point in many dimensions, and every point given a far outlier.
    return float(np.clip(recipe.ratio * apart.max(), *np.quantile(apart, [0.1, 0.4])))


def _distances(
    points: Floats, others: Floats, recipe: DensityRule, progress: Progress
) -> Iterator[tuple[slice, Floats]]:
    quick = recipe.metric == "quick"
    step = _DISTANCES_AT_ONCE if quick else min(_DISTANCES_AT_ONCE, _TERMS_AT_ONCE // points.shape[1])
    step = max(16, step // len(others))
    lengths = np.einsum("ij,ij->i", others, others)
    for start in range(0, len(points), step):
        progress.check()
        rows = slice(start, start + step)
        if quick:
            squared = -2 * points[rows] @ others.T
            squared += lengths
            squared += np.einsum("ij,ij->i", points[rows], points[rows])[:, None]
            yield rows, np.sqrt(np.maximum(squared, 0, out=squared), out=squared)
        else:
            yield rows, cdist(points[rows], others, recipe.metric)


def _densities(
    points: Floats, landmarks: int, recipe: DensityRule, radius: float, progress: Progress
) -> tuple[Floats, Ints]:
    """Each point's density among the first `landmarks` points, and the nearest of those."""
    densities, nearest = np.zeros(len(points)), np.zeros(len(points), np.int64)
    for rows, distances in _distances(points, points[:landmarks], recipe, progress):
        _report(progress, rows.start, len(points))
        nearest[rows] = distances.argmin(axis=1)
        np.fill_diagonal(distances[:, rows], np.inf)
        near = distances < radius if recipe.kernel == "cutoff" else np.exp(-((distances / radius) ** 2))
        densities[rows] = near.sum(axis=1)
    return densities + recipe.counts_itself, nearest


def _nearest_denser(
    points: Floats, by_density: Ints, queries: Ints, candidates: Ints, recipe: DensityRule, progress: Progress
) -> tuple[Ints, Floats]:
    """For each query, the nearest candidate before it. Both are ascending places in `by_density`."""
    nearest, gaps = queries.copy(), np.full(len(queries), np.inf)
    for start in range(0, len(candidates), _LANDMARKS):
        if len(candidates) == len(points):
            _report(progress, len(points) + start, len(points))
        batch = candidates[start : start + _LANDMARKS]
        later = np.flatnonzero(queries > batch[0])
        own, others = (points[by_density[places]] for places in (queries[later], batch))
        for rows, distances in _distances(own, others, recipe, progress):
            these = later[rows]
            distances[batch >= queries[these, None]] = np.inf
            gap = distances.min(axis=1)
            closer = gap < gaps[these]
            nearest[these[closer]], gaps[these[closer]] = batch[distances.argmin(axis=1)[closer]], gap[closer]
    return nearest, gaps


def _report(progress: Progress, done: int, points: int) -> None:
    """The long steps are two passes over the points: one for their densities, one for their parents."""
    progress.report(tr("Grouping the items into blocks"), 50 * done // points, 100)
