"""TIFF files with many bands, channels or more than 8 bits, through tifffile."""

import logging
from contextlib import suppress
from functools import cached_property
from typing import Any, BinaryIO, cast

import numpy as np
from numpy.typing import NDArray
from PIL import Image, UnidentifiedImageError
from tifffile import EXTRASAMPLE, PHOTOMETRIC, TiffFile, TiffFileError, TiffPage

from alapp.pool.pictures.decoders.common import CommonPages
from alapp.pool.pictures.decoders.pages import (
    Bands,
    check_area,
    upright,
    with_gaps,
    with_mask_shown,
    without_fill,
)
from alapp.pool.pictures.decoders.tiff_channels import ChannelPages, channel_pages
from alapp.pool.pictures.decoders.tiff_compression import PILLOW_DECODES, decompressing

# It reports each odd tag, and a file that cannot be decoded gets its own message.
logging.getLogger("tifffile").setLevel(logging.CRITICAL)

_MEASURED = (PHOTOMETRIC.MINISBLACK, PHOTOMETRIC.MINISWHITE, PHOTOMETRIC.RGB)


def open_tiff(file: BinaryIO, *, uses_metadata: bool) -> TiffPages | ChannelPages | CommonPages:
    """Pillow keeps the everyday kinds, since it converts palettes, CMYK and Lab."""
    try:
        # An item is one file, so the others that OME metadata names are not opened.
        tiff = TiffFile(file, _multifile=False)
        first = tiff.pages.first
    except TiffFileError, IndexError:
        return CommonPages(file, uses_metadata=uses_metadata)
    if uses_metadata and (channels := channel_pages(tiff)):
        return channels
    is_deep_colour = first.photometric == PHOTOMETRIC.RGB and first.bitspersample > 8
    if not (_holds_bands(first) if uses_metadata else is_deep_colour and first.samplesperpixel == 3):
        with suppress(UnidentifiedImageError):
            return CommonPages(file, uses_metadata=uses_metadata)
    return TiffPages(tiff, uses_metadata=uses_metadata)


def _holds_bands(page: TiffPage) -> bool:
    if page.photometric not in _MEASURED:
        return False
    has_more = page.samplesperpixel > (3 if page.photometric == PHOTOMETRIC.RGB else 1)
    return (
        has_more
        or page.compression not in PILLOW_DECODES
        or cast(np.dtype[Any], page.dtype) not in (np.uint8, np.bool_)
    )


class TiffPages:
    def __init__(self, tiff: TiffFile, *, uses_metadata: bool) -> None:
        self._tiff, self._uses_metadata = tiff, uses_metadata

    @cached_property
    def _pages(self) -> list[TiffPage]:
        pages = [page.aspage() for page in self._tiff.pages]
        # Previews, overviews and masks are no pages of their own.
        full = [page for page in pages if not (page.is_reduced or page.is_mask)]
        return full if full and self._uses_metadata else pages

    @property
    def count(self) -> int:
        return len(self._pages)

    def has_bands(self) -> bool:
        return True

    def read(self, page: int, side: int) -> Image.Image | Bands:
        first = self._tiff.pages.first
        stored = first if page == 0 and not first.is_reduced else self._pages[page]
        check_area(
            stored.imagelength, stored.imagewidth, stored.nbytes // stored.imagelength // stored.imagewidth
        )
        # Shaped (planar bands, depth, height, width, interleaved bands).
        with decompressing(stored):
            planes = stored.asarray(squeeze=False, maxworkers=1)[:, 0]
        values = np.moveaxis(planes, 3, 1).reshape(-1, *planes.shape[1:3])
        values = upright(values, stored.tags.valueof("Orientation"))
        is_colour = stored.photometric in (PHOTOMETRIC.RGB, PHOTOMETRIC.YCBCR) and len(values) >= 3
        depth, opacity = values.dtype.name, None
        if stored.extrasamples and stored.extrasamples[-1] != EXTRASAMPLE.UNSPECIFIED and len(values) > 1:
            full = np.iinfo(values.dtype).max if values.dtype.kind in "iu" else 1
            if _is_transparency(values[-1], full):
                values, opacity = values[:-1], (values[-1] / np.float32(full)).astype(np.float32)
        if self._uses_metadata and depth == "uint8" and len(values) == 1:
            values = with_mask_shown(values)
        elif self._uses_metadata and "GDAL_NODATA" not in stored.tags:
            values = without_fill(values)
        if "GDAL_NODATA" in stored.tags:
            # A map's value for no data, such as -9999, must not set the range.
            values = with_gaps(values, values == stored.nodata)
        return Bands(
            values,
            depth,
            is_colour,
            opacity,
            inverted=stored.photometric == PHOTOMETRIC.MINISWHITE and len(values) == 1,
            profile=stored.iccprofile,
        )


def _is_transparency(band: NDArray[Any], full: int) -> bool:
    """Many programs mark any fourth band as transparency, be it near infrared or a stain."""
    opaque = np.count_nonzero(band == full)
    return bool(opaque and opaque + np.count_nonzero(band == 0) > 0.75 * band.size)
