"""TIFF files with many bands, channels or more than 8 bits, through tifffile."""

import logging
import math
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import Any, BinaryIO, cast
from xml.etree import ElementTree

import numpy as np
from numpy.typing import NDArray
from PIL import Image, UnidentifiedImageError
from tifffile import (
    COMPRESSION,
    EXTRASAMPLE,
    PHOTOMETRIC,
    TIFF,
    TiffFile,
    TiffFileError,
    TiffPage,
    TiffPageSeries,
)

from alapp.pool.pictures.decoders.common import CommonPages
from alapp.pool.pictures.decoders.pages import (
    Bands,
    Tint,
    check_area,
    unknown_compression,
    upright,
    with_gaps,
    with_mask_shown,
    without_fill,
)

# It reports each odd tag, and a file that cannot be decoded gets its own message.
logging.getLogger("tifffile").setLevel(logging.CRITICAL)

_MEASURED = (PHOTOMETRIC.MINISBLACK, PHOTOMETRIC.MINISWHITE, PHOTOMETRIC.RGB)
_MOST_BANDS_LAST = 16
_PILLOW_DECODES = {
    COMPRESSION[name]
    for name in (
        *("NONE", "CCITTRLE", "CCITTFAX3", "CCITTFAX4", "LZW", "OJPEG", "JPEG"),
        *("ADOBE_DEFLATE", "DEFLATE", "PACKBITS", "THUNDERSCAN"),
    )
}


def open_tiff(file: BinaryIO, *, uses_metadata: bool) -> TiffPages | ChannelPages | CommonPages:
    """Pillow keeps the everyday kinds, since it converts palettes, CMYK and Lab."""
    try:
        # An item is one file, so the others that OME metadata names are not opened.
        tiff = TiffFile(file, _multifile=False)
        first = tiff.pages.first
    except TiffFileError, IndexError:
        return CommonPages(file, uses_metadata=uses_metadata)
    if uses_metadata and (channels := _channel_pages(tiff)):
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
        or page.compression not in _PILLOW_DECODES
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
        with _decompressing(stored):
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


def _channel_pages(tiff: TiffFile) -> ChannelPages | None:
    """`None` unless the file says that its pages are channels."""
    if not (tiff.is_ome or tiff.is_imagej or tiff.is_shaped) or not tiff.series:
        return None
    first = tiff.series[0]
    if "C" not in _axes(first) or any(page is None for page in first.pages):
        return None
    return ChannelPages(tiff, [each for each in tiff.series if "C" in _axes(each)])


def _axes(series: TiffPageSeries) -> str:
    # An array of (height, width, bands) that was saved from Python without naming its axes.
    if series.axes == "QYX" and series.shape[2] <= _MOST_BANDS_LAST < min(series.shape[:2]):
        return "YXC"
    return series.axes


class ChannelPages:
    """OME-TIFF and ImageJ files, which store channels as pages. Here a page has all its channels."""

    def __init__(self, tiff: TiffFile, series: list[TiffPageSeries]) -> None:
        self._tiff = tiff
        self._places = [(each, at) for each in series for at in range(math.prod(_sizes(each, "CYXS", False)))]

    @property
    def count(self) -> int:
        return len(self._places)

    def has_bands(self) -> bool:
        return True

    def read(self, page: int, side: int) -> Bands:
        series, at = self._places[page]
        axes, shape = _axes(series), series.shape
        height, width = shape[axes.index("Y")], shape[axes.index("X")]
        check_area(height, width, math.prod(_sizes(series, "CS", True)) * series.dtype.itemsize)
        place = iter(np.unravel_index(at, _sizes(series, "CYXS", False) or [1]))
        index = tuple(slice(None) if axis in "CYXS" else next(place) for axis in axes)
        with _decompressing(series.keyframe):
            values = self._values(series, index)
        kept = [axis for axis in axes if axis in "CYXS"]
        values = values.reshape(_sizes(series, "CYXS", True))
        values = np.moveaxis(values, (kept.index("Y"), kept.index("X")), (-2, -1)).reshape(-1, height, width)
        return Bands(without_fill(values), values.dtype.name, tints=self._tints(len(values)))

    def _values(self, series: TiffPageSeries, index: tuple[slice | np.intp, ...]) -> NDArray[Any]:
        """Reads as little of the rest as the layout allows."""
        shape, outer = series.shape, series.ndim - series.keyframe.ndim
        if _axes(series).index("C") < outer and len(series.pages) == math.prod(shape[:outer]):
            numbers = np.arange(len(series.pages)).reshape(shape[:outer])[index[:outer]]
            return series.asarray(key=numbers.ravel().tolist(), maxworkers=1)
        # ImageJ lists only the first page of a stack of over 4 GB.
        if series.dataoffset is not None:
            stored = series.dtype.newbyteorder(self._tiff.byteorder)
            mapped = self._tiff.filehandle.memmap_array(stored, shape, series.dataoffset)
            return np.array(mapped[index], series.dtype)
        check_area(1, 1, series.nbytes)
        return series.asarray(maxworkers=1)[index]

    def _tints(self, count: int) -> tuple[Tint, ...]:
        """Empty unless each channel has a colour, and they can all be seen and told apart."""
        colours = []
        with suppress(KeyError, ValueError, IndexError, ElementTree.ParseError):
            if self._tiff.is_ome:
                channels = ElementTree.fromstring(self._tiff.ome_metadata or "").findall(".//{*}Channel")
                # Red, green, blue and opacity, packed into one signed number.
                packed = [int(channel.get("Color", -1)) % 2**32 for channel in channels[:count]]
                colours = [tuple(number.to_bytes(4)[:3]) for number in packed]
            else:
                colours = [
                    tuple(table[:, -1].tolist()) for table in (self._tiff.imagej_metadata or {})["LUTs"]
                ]
        if not len(set(colours)) == len(colours) == count or min(map(max, colours)) < 64:
            return ()
        return tuple((red / 255, green / 255, blue / 255) for red, green, blue in colours)


def _sizes(series: TiffPageSeries, axes: str, among: bool) -> list[int]:
    """The lengths of these axes, or else of all the others."""
    return [size for axis, size in zip(_axes(series), series.shape, strict=True) if (axis in axes) == among]


@contextmanager
def _decompressing(page: TiffPage) -> Iterator[None]:
    """Names a compression that tifffile does not know, or whose codec the bundle leaves out."""
    name = getattr(page.compression, "name", str(page.compression))
    if page.compression not in TIFF.DECOMPRESSORS:
        raise unknown_compression("TIFF", name)
    try:
        yield
    except ImportError as error:
        raise unknown_compression("TIFF", name) from error
