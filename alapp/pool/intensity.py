"""The range of values that a project's 16-bit and float pictures are shown in."""

from dataclasses import replace

import numpy as np

from alapp.core.sources import Problem
from alapp.core.text import tr
from alapp.pool.cells import matches, spread
from alapp.pool.folders import suffix_pattern
from alapp.pool.pictures import intensity_ranges
from alapp.pool.pool import Pool

_RANGE_SAMPLE = 48
_NEARLY_BLACK = 0.01


def with_intensity_range(pool: Pool) -> Pool:
    """Records the range of 16-bit and float pictures, once: labels were given with it on screen."""
    if pool.kind == "table" or pool.image_settings.intensity_range:
        return pool
    names = pool.cells[pool.image_column] if pool.image_column else pool.keys
    paths = []
    for suffixes in ((".tif", ".tiff", ".pgm"), (".png",)):
        items = np.flatnonzero(matches(names, suffix_pattern(suffixes)) & pool.present)
        # Shuffled, since only as many are decoded as fit in a moment.
        chosen = np.random.default_rng(0).permutation(items[spread(len(items), _RANGE_SAMPLE)])
        paths += [pool.image_path(item) for item in chosen]
    if not (ranges := intensity_ranges(paths)):
        return pool
    low, high = min(low for low, _ in ranges.values()), max(high for _, high in ranges.values())
    notes = pool.notes
    dimmest = min(ranges, key=lambda path: ranges[path][1])
    if ranges[dimmest][1] - low < _NEARLY_BLACK * (high - low):
        reason = tr(
            "It looks black beside the brightest pictures. "
            "If they are on different scales, give each kind its own project."
        )
        notes += (Problem(dimmest.name, reason),)
    return replace(
        pool, image_settings=replace(pool.image_settings, intensity_range=(low, high)), notes=notes
    )
