"""Choosing the values that each band shows as black and as full brightness."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from alapp.core.pictures import Range
from alapp.pool.pictures.decoders.pages import Bands

EIGHT_BITS: Range = (0.0, 255.0)
_OUTLIER_SHARE = 0.0005
_MEASURED_SIDE = 1024
_BLOCK = 4
_MOST_CONTRAST = 10_000
_FRACTIONS_TOP = 2
_COUNTS_TOP = 100
# The narrowest range, in standard deviations of the noise, so that noise does not cover the other bands.
_WIDTH_WITH_DETAIL = 16
_WIDTH_WITHOUT_DETAIL = 64
# A colour channel's top, as a share of the brightest one's, below which it is black to the eye or merely dim.
_BLACK_SHARE = 1 / 32
_DIM_SHARE = 1 / 4


@dataclass(frozen=True)
class BandStatistics:
    """One band of one page."""

    low: float
    high: float
    noise: float
    has_detail: bool
    """Whether it shows more than noise."""
    has_own_detail: bool
    """Whether that is not in the other colours too, as it would be in a photo."""


def value_range(values: NDArray[Any]) -> Range:
    """The darkest and brightest values, leaving out a few dead or hot pixels."""
    sample = values.ravel()[:: values.size // 1_000_000 | 1]
    sample = np.sort(sample[np.isfinite(sample)])
    if not sample.size:
        return 0.0, 1.0
    outliers = int(np.ceil(sample.size * _OUTLIER_SHARE)) if sample.size >= 16 else 0
    low, high = float(sample[outliers]), float(sample[-1 - outliers])
    return (low, high) if low < high else (float(sample[0]), float(sample[-1]))


def covering(ranges: Sequence[Range]) -> Range:
    return min(low for low, _ in ranges), max(high for _, high in ranges)


def on_other_scales(one: Range, other: Range) -> bool:
    """Fractions beside counts, or further apart than one camera's dim and bright pictures."""
    small, large = sorted(max(map(abs, limits)) for limits in (one, other))
    return small > 0 and (
        large > _MOST_CONTRAST * small or (small <= _FRACTIONS_TOP and large >= _COUNTS_TOP)
    )


def measure(bands: Bands) -> list[BandStatistics]:
    step = -(-max(bands.values.shape[1:]) // _MEASURED_SIDE)
    limits, noises, blocks = [], [], []
    for band in bands.values[:, ::step, ::step]:
        values = np.where(np.isfinite(band), band, np.nan).astype(np.float64)
        limits.append(value_range(values))
        steps = np.abs(np.diff(values[::_BLOCK], axis=1))
        steps = steps[np.isfinite(steps)]
        # For normal noise, the median step between neighbours is close to its standard deviation.
        # It is zero where few photons were counted.
        noises.append(float(np.median(steps) or steps.mean()) if steps.size else 0.0)
        blocks.append(_block_means(values))
    measures = []
    for at, (means, noise) in enumerate(zip(blocks, noises, strict=True)):
        has_detail = bool(np.abs(means).max(initial=0) > 2 * noise)
        is_own = (
            has_detail
            and (bands.is_colour or len(blocks) == 3)
            and at < 3
            and _is_unexplained(blocks[:3], at)
        )
        measures.append(BandStatistics(*limits[at], noise, has_detail, is_own))
    return measures


def _block_means(values: NDArray[Any]) -> NDArray[Any]:
    """Around their own mean. Averaging weakens noise and keeps detail."""
    rows, columns = (size // _BLOCK for size in values.shape)
    blocks = values[: rows * _BLOCK, : columns * _BLOCK].reshape(rows, _BLOCK, columns, _BLOCK)
    means = blocks.mean(axis=(1, 3)).ravel()
    known = means[np.isfinite(means)]
    return np.nan_to_num(means - (known.mean() if known.size else 0))


def _is_unexplained(colours: Sequence[NDArray[Any]], at: int) -> bool:
    others = np.column_stack([means for number, means in enumerate(colours) if number != at])
    rest = colours[at] - others @ np.linalg.lstsq(others, colours[at])[0]
    return bool(rest @ rest > 0.5 * (colours[at] @ colours[at]))


def band_ranges(pages: Sequence[Sequence[BandStatistics]], shared: Sequence[Range]) -> tuple[Range, ...]:
    """For pages of one kind. The first bands keep their `shared` range unless it would hide them."""
    bands = list(zip(*pages, strict=True))
    # ImageJ stores a 16-bit colour photo as three channels, which must stay on one scale.
    if not shared and len(bands) == 3 and all(_is_photo_colour(band, bands) for band in bands):
        return (covering([(page.low, page.high) for band in bands for page in band]),) * 3
    colours = bands[: len(shared)]
    return tuple(
        shared[at]
        if at < len(shared) and (shared[at] == EIGHT_BITS or not _is_dim(band, colours))
        else _own(band)
        for at, band in enumerate(bands)
    )


def _own(band: Sequence[BandStatistics]) -> Range:
    low, high = covering([(page.low, page.high) for page in band])
    width = _WIDTH_WITH_DETAIL if any(page.has_detail for page in band) else _WIDTH_WITHOUT_DETAIL
    high = max(high, low + width * float(np.median([page.noise for page in band])))
    return low, high if high > low else low + 1


def _is_stain(band: Sequence[BandStatistics]) -> bool:
    return 2 * sum(page.has_own_detail for page in band) >= sum(page.has_detail for page in band)


def _is_photo_colour(band: Sequence[BandStatistics], colours: Sequence[Sequence[BandStatistics]]) -> bool:
    return not _is_stain(band) and not _is_dim(band, colours)


def _is_dim(band: Sequence[BandStatistics], colours: Sequence[Sequence[BandStatistics]]) -> bool:
    if not any(page.has_detail for page in band):
        return False
    low, high = covering([(page.low, page.high) for colour in colours for page in colour])
    black = min(low, 0)
    top = max(page.high for page in band)
    return top - black < (_DIM_SHARE if _is_stain(band) else _BLACK_SHARE) * (high - black)
