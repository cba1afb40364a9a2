"""A decoded page as the small RGB picture that people and the features see."""

import colorsys
import io
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageCms

from alapp.core.arrays import Floats
from alapp.core.pictures import ImageSettings, Range
from alapp.pool.pictures.decoders.pages import Bands, Tint, size_within
from alapp.pool.pictures.ranges import (
    EIGHT_BITS,
    band_ranges,
    covering,
    measure,
    on_other_scales,
    value_range,
)

# On grey, both black and white drawings stay visible.
_BACKGROUND = (200, 200, 200, 255)
# People with red-green colour blindness can tell these two apart.
_GREEN_AND_MAGENTA = ((0, 1, 0), (1, 0, 1))


def reduced(page: Image.Image | Bands, side: int, settings: ImageSettings) -> Image.Image | Bands:
    """No larger than `side`: an RGB picture, or else bands of floats."""
    if isinstance(page, Bands):
        shrink = _shrunk_around_gaps if settings.uses_metadata else _shrunk_values
        return replace(
            page,
            values=np.stack([shrink(band, side) for band in page.values]),
            opacity=None if page.opacity is None else _shrunk_values(page.opacity, side),
        )
    profile = page.info.get("icc_profile") if settings.uses_metadata else None
    if page.has_transparency_data:
        return _on_background(_in_srgb(_shrunk(page.convert("RGBA"), side), profile))
    is_ready = page.mode in ("RGB", "L") or (page.mode == "CMYK" and profile)
    return _in_srgb(_shrunk(page if is_ready else page.convert("RGB"), side), profile).convert("RGB")


def rendered(bands: Bands, settings: ImageSettings) -> Image.Image:
    levels = np.stack([_levels(*pair) for pair in zip(bands.values, _ranges(bands, settings), strict=True)])
    if bands.inverted:
        levels = np.where(np.isnan(bands.values), 0, 255 - levels)
    picture = Image.fromarray(np.moveaxis(_mixed(levels, bands), 0, 2).round().astype(np.uint8))
    if bands.is_colour and settings.uses_metadata:
        picture = _in_srgb(picture, bands.profile)
    if bands.opacity is None:
        return picture
    picture.putalpha(Image.fromarray(_levels(bands.opacity, (0, 1)).round().astype(np.uint8)))
    return _on_background(picture)


def _ranges(bands: Bands, settings: ImageSettings) -> Sequence[Range]:
    """Those of the project. A picture of a kind or scale that it has none for is judged by itself."""
    recorded = dict(settings.band_ranges).get(bands.kind)
    given = EIGHT_BITS if bands.depth == "uint8" else settings.intensity_range
    if (
        settings.uses_metadata
        and bands.depth != "uint8"
        and (usual := covering(recorded) if recorded else given)
    ):
        own = value_range(np.moveaxis(bands.values, 0, 2))
        if own[0] < own[1] and on_other_scales(own, usual):
            recorded = given = None
    if recorded:
        return recorded
    shared = [given or value_range(np.moveaxis(bands.values[: bands.shared], 0, 2))] * bands.shared
    if len(bands.values) == bands.shared and (given or not bands.is_colour or not settings.uses_metadata):
        return shared
    return band_ranges([measure(bands)], shared)


def _levels(values: Floats, limits: Range) -> Floats:
    low, high = limits
    if high <= low:
        low, high = low - 1, high + 1
    with np.errstate(over="ignore", invalid="ignore"):
        return np.nan_to_num((values - low) * (255 / (high - low))).clip(0, 255)


def _mixed(levels: Floats, bands: Bands) -> Floats:
    """Red, green and blue levels, to which every band adds."""
    if len(levels) == bands.shared:
        return np.broadcast_to(levels, (3, *levels.shape[1:]))
    if bands.is_colour:
        # Further bands lighten the colours, by half at the most.
        return np.asarray(levels[:3] + (255 - levels[:3]) * levels[3:].mean(axis=0) / 510)
    tints = np.array(bands.tints or _spectrum(len(levels)), np.float32)
    # A plain sum would turn white where a few bands are bright, and hide the rest.
    return np.asarray(np.einsum("bc,bhw->chw", tints / np.maximum(tints.sum(axis=0), 1), levels))


def _spectrum(count: int) -> Sequence[Tint]:
    if count == 2:
        return _GREEN_AND_MAGENTA
    return [colorsys.hsv_to_rgb(band / count, 1, 1) for band in range(count)]


def _shrunk(picture: Image.Image, side: int) -> Image.Image:
    size = size_within(picture.size, side)
    return (
        picture if size == picture.size else picture.resize(size, Image.Resampling.BILINEAR, reducing_gap=2)
    )


def _shrunk_values(band: NDArray[Any], side: int) -> Floats:
    with np.errstate(over="ignore"):
        return np.asarray(_shrunk(Image.fromarray(np.ascontiguousarray(band, np.float32)), side))


def _shrunk_around_gaps(band: NDArray[Any], side: int) -> Floats:
    """One pixel without data would otherwise blank all those that it is averaged with."""
    if band.dtype.kind != "f" or (known := np.isfinite(band)).all():
        return _shrunk_values(band, side)
    with np.errstate(invalid="ignore", divide="ignore"):
        return _shrunk_values(np.where(known, band, 0), side) / _shrunk_values(known, side)


def _on_background(picture: Image.Image) -> Image.Image:
    return Image.alpha_composite(Image.new("RGBA", picture.size, _BACKGROUND), picture).convert("RGB")


def _in_srgb(picture: Image.Image, profile: object) -> Image.Image:
    transform = _to_srgb(profile, picture.mode) if profile and isinstance(profile, bytes) else None
    return picture if transform is None else transform.apply(picture)


@lru_cache(maxsize=16)
def _to_srgb(profile: bytes, mode: str) -> ImageCms.ImageCmsTransform | None:
    """`None` if there is nothing to convert, or the profile is damaged or for another mode."""
    try:
        source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        if (source.profile.profile_description or "").startswith("sRGB IEC"):
            return None
        # Without its cache, several threads may use one transform.
        return ImageCms.buildTransform(
            source,
            ImageCms.createProfile("sRGB"),
            mode,
            "RGBA" if mode == "RGBA" else "RGB",
            flags=ImageCms.Flags.NOCACHE,
        )
    except OSError, ImageCms.PyCMSError:
        return None
