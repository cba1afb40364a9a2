"""OME-TIFF and ImageJ files, which store each channel of a picture as a page of its own."""

import math
from contextlib import suppress
from typing import Any
from xml.etree import ElementTree

import numpy as np
from numpy.typing import NDArray
from tifffile import TiffFile, TiffPageSeries

from alapp.pool.pictures.decoders.pages import Bands, Tint, check_area, without_fill
from alapp.pool.pictures.decoders.tiff_compression import decompressing

_MOST_BANDS_LAST = 16


def channel_pages(tiff: TiffFile) -> ChannelPages | None:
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
    """One page for each depth, time and position, with all its channels."""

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
        with decompressing(series.keyframe):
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
