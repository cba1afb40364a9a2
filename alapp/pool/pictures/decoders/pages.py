"""What every decoder returns, and the steps that they share."""

from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from alapp.core.arrays import Floats
from alapp.core.text import tr
from alapp.pool.limits import MAX_PIXELS

type Tint = tuple[float, float, float]

# As much as the largest picture takes in 16-bit colour.
_MAX_BYTES = 6 * MAX_PIXELS
_USUAL_NO_DATA = (-999, -9999, -32767, -32768, -99999, -999999)
MOST_MASK_CLASSES = 15


@dataclass(frozen=True)
class Bands:
    """A page of measured values, which need a range before they can be shown."""

    values: NDArray[Any]
    """Shaped (bands, height, width). NaN stands for no data."""
    depth: str
    """The name of the type that the file stores them in."""
    is_colour: bool = False
    """Whether the first three are red, green and blue."""
    opacity: Floats | None = None
    inverted: bool = False
    """Whether the lowest value is white."""
    tints: tuple[Tint, ...] = ()
    """The colours that the file gives its channels."""
    profile: bytes | None = None

    @property
    def kind(self) -> str:
        """Pictures of one kind share their ranges. It is stored in projects."""
        return f"{len(self.values)} {'colour' if self.is_colour else 'bands'} {self.depth}"

    @property
    def shared(self) -> int:
        """How many of the first bands are grey or colour, and so belong on one scale."""
        return 3 if self.is_colour else int(len(self.values) == 1)


class PictureFile(Protocol):
    """An open picture file."""

    @property
    def count(self) -> int: ...

    def has_bands(self) -> bool:
        """Whether the first page comes as `Bands`. It is answered without decoding."""

    def read(self, page: int, side: int) -> Image.Image | Bands:
        """The upright page. A decoder may save time by reducing it, but not to less than `side`."""


class UnsupportedPicture(Exception):
    """The reason, worded for the user, why a file that may be sound is not decoded."""


def check_area(height: int, width: int, bytes_per_pixel: int) -> None:
    if height * width > MAX_PIXELS:
        raise Image.DecompressionBombError
    if height * width * bytes_per_pixel > _MAX_BYTES:
        raise UnsupportedPicture(
            tr("Its bands hold more than {limit:g} GB. Cut it into smaller tiles.", limit=_MAX_BYTES / 1e9)
        )


def unknown_compression(kind: str, compression: str) -> UnsupportedPicture:
    return UnsupportedPicture(
        tr(
            "This {kind} file uses the compression “{compression}”, which alapp cannot decode. "
            "Export it again without compression.",
            kind=kind,
            compression=compression,
        )
    )


def upright(values: NDArray[Any], orientation: object) -> NDArray[Any]:
    """Turns the last two axes as the orientation tag of TIFF and EXIF says."""
    if orientation in (5, 6, 7, 8):
        values = values.swapaxes(-1, -2)
    if orientation in (2, 3, 6, 7):
        values = values[..., ::-1]
    return values[..., ::-1, :] if orientation in (3, 4, 7, 8) else values


def without_fill(values: NDArray[Any]) -> NDArray[Any]:
    """Many maps mark no data by a usual number far below all the rest, and have no tag that says so."""
    if values.dtype.kind not in "if":
        return values
    low = float(np.fmin.reduce(values, axis=None))
    if low not in _USUAL_NO_DATA and not low < -1e30:
        return values
    gaps = values == low
    return values if (~gaps & (values < low / 2)).any() else with_gaps(values, gaps)


def with_gaps(values: NDArray[Any], gaps: NDArray[np.bool_]) -> NDArray[Any]:
    return np.where(gaps, np.float32("nan"), values.astype(np.float32)) if gaps.any() else values


def with_mask_shown(values: NDArray[Any]) -> NDArray[Any]:
    """8-bit grey, stretched if it holds a mask's class numbers. Unlike a dark photo, a mask has no noise."""
    top = int(values.max())
    if not 0 < top <= MOST_MASK_CLASSES or values.min():
        return values
    is_noisy = np.count_nonzero(np.diff(values)) > values.size / 5
    return values if top > 1 and is_noisy else values * np.uint8(255 // top)


def size_within(size: tuple[int, int], side: int) -> tuple[int, int]:
    scale = min(1, side / max(size))
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))
