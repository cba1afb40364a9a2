"""The ranges of values that a project's 16-bit, float and multi-band pictures are shown in."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from alapp.core.pictures import DICOM_SUFFIXES, TIFF_SUFFIXES, ImageSettings, Range
from alapp.core.sources import Problem
from alapp.core.text import tr
from alapp.pool.pictures.decoders.pages import Bands
from alapp.pool.pictures.decoding import UnreadablePicture, opened
from alapp.pool.pictures.dicom_files import NO_SUFFIX
from alapp.pool.pictures.ranges import (
    EIGHT_BITS,
    BandStatistics,
    band_ranges,
    covering,
    measure,
    on_other_scales,
    value_range,
)
from alapp.pool.pool import Pool
from alapp.pool.values.cells import spread, suffix_pattern

_SAMPLED_FILES = 48
_SAMPLED_PAGES = 8
_SAMPLED_VALUES = 60_000_000
_NEARLY_BLACK = 0.01
_NARROW_TYPE = 1 / 8


@dataclass(frozen=True)
class _SampledPage:
    path: Path
    kind: str
    depth: str
    shared: int
    limits: Range | None
    """Of its grey or colour bands, if they have more than 8 bits."""
    measures: list[BandStatistics]


def with_intensity_range(pool: Pool) -> Pool:
    """Ranges are never changed once set, since pictures must keep looking as they did when labeled."""
    settings = pool.image_settings
    if settings.intensity_range or settings.band_ranges:
        return pool
    pages = [page for paths in _sample(pool) for page in _sampled_pages(paths, settings)]
    by_file, by_kind = defaultdict(list), defaultdict(list)
    for page in pages:
        if page.limits:
            by_file[page.path].append(page.limits)
        by_kind[page.kind].append(page)
    files = {path: covering(limits) for path, limits in by_file.items()}
    overall = covering(list(files.values())) if files else None
    by_depth = _narrow_types(pages, overall) if overall and settings.uses_metadata else {}
    apart = {page.path for page in pages if page.depth in by_depth}
    if overall and settings.uses_metadata:
        apart |= {path for path, own in files.items() if own[0] < own[1] and on_other_scales(own, overall)}
    notes = list(_black_pictures({path: own for path, own in files.items() if path not in apart}))
    if apart:
        reason = tr("It is on another scale than the other pictures, so it is shown in a range of its own.")
        notes.append(Problem(min(apart).name, reason))
    recorded = []
    for kind, (first, *others) in by_kind.items():
        shared = (
            by_depth.get(first.depth, overall) if overall and first.limits else EIGHT_BITS,
        ) * first.shared
        ranges = (
            band_ranges([page.measures for page in (first, *others)], shared) if first.measures else shared
        )
        if ranges != shared or first.depth in by_depth:
            recorded.append((kind, ranges))
        if ranges[: first.shared] != shared:
            reason = tr(
                "A colour channel of this and similar pictures is much dimmer than the others, "
                "so it is shown brighter than it was measured."
            )
            notes.append(Problem(first.path.name, reason))
    if not overall and not recorded:
        return pool
    settings = replace(settings, intensity_range=overall, band_ranges=tuple(recorded))
    return replace(pool, image_settings=settings, notes=(*pool.notes, *notes))


def _narrow_types(pages: list[_SampledPage], overall: Range) -> dict[str, Range]:
    """The ranges of the number types whose pictures would all be nearly blank in the overall one."""
    limits = defaultdict(list)
    for page in pages:
        if page.limits:
            limits[page.depth].append(page.limits)
    ranges = {depth: covering(each) for depth, each in limits.items()}
    least = _NARROW_TYPE * (overall[1] - overall[0])
    return {depth: (low, high) for depth, (low, high) in ranges.items() if 0 < high - low < least}


def _sample(pool: Pool) -> Iterator[list[Path]]:
    present = np.flatnonzero(pool.present)
    dicom = f"{suffix_pattern(DICOM_SUFFIXES)}|{NO_SUFFIX}"
    for pattern in (suffix_pattern((*TIFF_SUFFIXES, ".pgm")), suffix_pattern((".png",)), dicom):
        items = pool.item_kind.with_files(present, pattern)
        # Shuffled, since decoding stops at `_SAMPLED_VALUES`.
        chosen = np.random.default_rng(0).permutation(items[spread(len(items), _SAMPLED_FILES)])
        yield [pool.image_path(item) for item in chosen]


def _sampled_pages(paths: list[Path], settings: ImageSettings) -> list[_SampledPage]:
    sampled, values = [], 0
    for path in paths:
        with suppress(UnreadablePicture), opened(path, settings) as pages:
            # The pages of a stack may differ widely in brightness.
            for number in spread(pages.count, _SAMPLED_PAGES) if pages.has_bands() else ():
                if isinstance(page := pages.read(int(number), 1), Bands):
                    is_deep = page.shared and page.depth != "uint8"
                    limits = value_range(np.moveaxis(page.values[: page.shared], 0, 2)) if is_deep else None
                    measures = measure(page) if len(page.values) > 1 else []
                    sampled.append(_SampledPage(path, page.kind, page.depth, page.shared, limits, measures))
                    values += page.values.size
        if values > _SAMPLED_VALUES:
            break
    return sampled


def _black_pictures(files: dict[Path, Range]) -> Iterator[Problem]:
    if not files:
        return
    low, high = covering(list(files.values()))
    dimmest = min(files, key=lambda path: files[path][1])
    if files[dimmest][1] - low < _NEARLY_BLACK * (high - low):
        yield Problem(dimmest.name, tr("It looks black beside the brightest pictures."))
