"""The pool laid out as a map."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from alapp.core.arrays import Floats, Ints
from alapp.core.geometry import squared_distances
from alapp.jobs.progress import Progress
from alapp.learn.flat_map import flatten
from alapp.project.workspace import Workspace

_SEARCHED = 100_000
_COMPARED = 300
_NEIGHBOURHOOD = 0.08


@dataclass(frozen=True, eq=False)
class MapLayout:
    """Where each of `items` lies in the unit square. They are shuffled, so that none is always on top."""

    items: Ints
    across: Floats
    down: Floats

    def heart(self, groups: Ints, group: int) -> tuple[float, float] | None:
        """Where a group is densest. Its mean might fall between two of its islands."""
        members = np.flatnonzero(groups[:_SEARCHED] == group)[:_COMPARED]
        if not len(members):
            return None
        points = np.c_[self.across[members], self.down[members]]
        company = np.exp(-squared_distances(points, points) / _NEIGHBOURHOOD**2).sum(axis=1)
        across, down = points[company.argmax()].tolist()
        return across, down


def mapping(workspace: Workspace) -> Callable[[Progress], MapLayout] | None:
    """A job for any thread that maps the analysed items. `None` until there are some."""
    features, seed = workspace.analyser.features, workspace.settings.seed
    if features is None:
        return None
    items = np.flatnonzero(features.ready & workspace.pool.usable[: len(features.ready)])

    def draw_up(progress: Progress) -> MapLayout:
        points = flatten(features.main_view, items, seed, progress)
        order = np.random.default_rng(0).permutation(len(items))
        return MapLayout(
            items[order], points.real[order].astype(np.float32), points.imag[order].astype(np.float32)
        )

    return draw_up if len(items) else None
