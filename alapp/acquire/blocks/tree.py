"""The density tree: each point hangs from its nearest denser neighbour, and density peaks come first."""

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
class Recipe:
    """How distance and density are measured. The kernel's radius is `ratio` times the pool's diameter."""

    metric: Literal["euclidean", "cityblock", "quick"]
    """`quick` is Euclidean by a matrix product: many times faster, but rounding breaks exact ties."""
    kernel: Literal["cutoff", "gaussian"]
    ratio: float
    counts_itself: bool = False


@dataclass(frozen=True, eq=False)
class DensityTree:
    """`order` lists the points by priority. The root comes first, and is its own master."""

    masters: Ints
    order: Ints


def density_tree(points: Floats, recipe: Recipe, progress: Progress) -> DensityTree:
    """The exact tree of a small pool, or a sampled one. Points come in a random order, and may be moved."""
    if len(points) <= EXACT_LIMIT:
        return exact_tree(points, recipe, _radius(points, recipe, progress), progress)
    recipe = replace(recipe, metric="quick")
    points -= points[:_LANDMARKS].mean(axis=0)
    return sampled_tree(points, recipe, _radius(points, recipe, progress), progress)


def exact_tree(points: Floats, recipe: Recipe, radius: float, progress: Progress) -> DensityTree:
    densities, _ = _densities(points, len(points), recipe, radius, progress)
    by_density = np.argsort(-densities, kind="stable")
    places = np.arange(len(points))
    nearest, gaps = _nearest_denser(points, by_density, places, places, recipe, progress)
    return _assemble(densities, by_density, nearest, gaps)


def sampled_tree(points: Floats, recipe: Recipe, radius: float, progress: Progress) -> DensityTree:
    """Linear in the pool's size. The first points are landmarks, which measure density and mark out cells.

    Most points find their master in their own cell. Those of highest priority search the whole pool.
    """
    densities, cells = _densities(points, _LANDMARKS, recipe, radius, progress)
    by_density = np.argsort(-densities, kind="stable")
    cells, search = cells[by_density], partial(_nearest_denser, points, by_density)
    by_cell = np.argsort(cells, kind="stable")
    _, starts = np.unique(cells[by_cell], return_index=True)
    nearest, gaps = np.zeros(len(points), np.int64), np.zeros(len(points))
    for cell in np.split(by_cell, starts[1:]):
        nearest[cell], gaps[cell] = search(cell, cell[:_LANDMARKS], recipe, progress)
    # The cells' peaks have no master yet, and the points that seem most isolated may have one next door.
    priorities = gaps * (densities[by_density] + np.finfo(np.float32).tiny)
    doubtful = np.sort(np.argsort(-priorities, kind="stable")[: 3 * _LANDMARKS])
    everyone = np.arange(len(points))
    nearest[doubtful], gaps[doubtful] = search(doubtful, everyone, recipe, progress)
    return _assemble(densities, by_density, nearest, gaps)


def _radius(points: Floats, recipe: Recipe, progress: Progress) -> float:
    sample = points[:1000]
    distances = np.concatenate([chunk.ravel() for _, chunk in _distances(sample, sample, recipe, progress)])
    apart = distances[distances > 0]
    if not len(apart):
        return 1.0
    # A share of the diameter holds nobody in many dimensions, and everybody beside a far outlier.
    return float(np.clip(recipe.ratio * apart.max(), *np.quantile(apart, [0.1, 0.4])))


def _distances(
    points: Floats, others: Floats, recipe: Recipe, progress: Progress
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
    points: Floats, landmarks: int, recipe: Recipe, radius: float, progress: Progress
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
    points: Floats, by_density: Ints, seekers: Ints, candidates: Ints, recipe: Recipe, progress: Progress
) -> tuple[Ints, Floats]:
    """For each seeker, the nearest candidate before it. Both are ascending places in `by_density`."""
    nearest, gaps = seekers.copy(), np.full(len(seekers), np.inf)
    for start in range(0, len(candidates), _LANDMARKS):
        if len(candidates) == len(points):
            _report(progress, len(points) + start, len(points))
        batch = candidates[start : start + _LANDMARKS]
        later = np.flatnonzero(seekers > batch[0])
        seeking, others = (points[by_density[places]] for places in (seekers[later], batch))
        for rows, distances in _distances(seeking, others, recipe, progress):
            these = later[rows]
            distances[batch >= seekers[these, None]] = np.inf
            gap = distances.min(axis=1)
            closer = gap < gaps[these]
            nearest[these[closer]], gaps[these[closer]] = batch[distances.argmin(axis=1)[closer]], gap[closer]
    return nearest, gaps


def _report(progress: Progress, done: int, points: int) -> None:
    """The long steps are two passes over the points: one for their densities, one for their masters."""
    progress.report(tr("Grouping the items into blocks"), 50 * done // points, 100)


def _assemble(densities: Floats, by_density: Ints, nearest: Ints, gaps: Floats) -> DensityTree:
    masters, priorities = np.empty_like(by_density), np.full(len(densities), np.inf)
    masters[by_density] = by_density[nearest]
    priorities[by_density[1:]] = densities[by_density[1:]] * gaps[1:]
    return DensityTree(masters, np.argsort(-priorities, kind="stable"))
