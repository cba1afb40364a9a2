"""The one picture decoder, shared by the viewer, the thumbnails and the features."""

import hashlib
import io
import sys
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import numpy as np
import pi_heif
from numpy.typing import NDArray
from PIL import Image, ImageOps, UnidentifiedImageError

from alapp.core.arrays import Floats
from alapp.core.errors import AlappError
from alapp.core.pictures import ImageSettings
from alapp.core.sources import FileFact
from alapp.core.text import tr
from alapp.pool.cells import spread
from alapp.pool.limits import MAX_PIXELS

pi_heif.register_heif_opener()
# Pillow warns above this number, and refuses above twice as many.
Image.MAX_IMAGE_PIXELS = MAX_PIXELS // 2
warnings.filterwarnings("ignore", module=r"PIL\.")

# Pillow picks a decoder by content, and some of its others start outside programs.
_FORMATS = ("JPEG", "PNG", "TIFF", "WEBP", "BMP", "GIF", "HEIF", "AVIF", "PPM")
_DEEP_MODES = ("I", "F", "I;16", "I;16L", "I;16B", "I;16N")
_OUTLIER_SHARE = 0.0005
_RANGE_PIXELS = 60_000_000
_RANGE_PAGES = 8
_OTHER_BYTE = {
    "RGB;16B": "RGB;16L",
    "RGB;16L": "RGB;16B",
    "RGB;16N": "RGB;16B" if sys.byteorder == "little" else "RGB;16L",
}


class UnreadablePicture(AlappError):
    """`reason` is the message without the file's name."""

    def __init__(self, path: Path, reason: str) -> None:
        super().__init__(tr("{file}: {reason}", file=path.name, reason=reason))
        self.reason = reason


def decode(path: Path, side: int, settings: ImageSettings, page: int | None = None) -> Image.Image:
    """The upright RGB picture, no larger than `side`. `page` overrides the project's page or projection."""
    choice = settings.page if page is None else page
    with _opened(path) as image:
        if isinstance(choice, str) and _pages(image) > 1:
            picture = _project(path, image, side, choice)
        else:
            if isinstance(choice, int) and choice:
                image.seek(min(choice, _pages(image) - 1))
            picture = _reduced(path, image, side)
        return picture if isinstance(picture, Image.Image) else _stretch(picture, settings.intensity_range)


def page_count(path: Path) -> int:
    with _opened(path) as image:
        return _pages(image)


def identify(path: Path) -> FileFact:
    """The file's size, time and content hash. It is not decoded, and an OSError passes through."""
    status = path.stat()
    with path.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()[:32]
    return FileFact(status.st_size, status.st_mtime_ns, digest)


def thumbnail(path: Path, side: int, settings: ImageSettings) -> bytes:
    """A small PNG file."""
    buffer = io.BytesIO()
    decode(path, side, settings).save(buffer, "PNG", compress_level=1)
    return buffer.getvalue()


def intensity_ranges(paths: Sequence[Path]) -> dict[Path, tuple[float, float]]:
    """The darkest and brightest values of the 16-bit and float pictures, for as many as take a moment."""
    ranges: dict[Path, tuple[float, float]] = {}
    pixels = 0
    for path in paths:
        with suppress(UnreadablePicture), _opened(path) as image:
            # The pages of a stack may be channels that differ widely in brightness.
            for page in spread(_pages(image), _RANGE_PAGES):
                image.seek(int(page))
                if (values := _deep_values(path, image)) is None:
                    break
                limits = (*_value_range(values), *ranges.get(path, ()))
                ranges[path] = min(limits), max(limits)
                pixels += values.size
        if pixels > _RANGE_PIXELS:
            break
    return ranges


@contextmanager
def _opened(path: Path) -> Iterator[Image.Image]:
    try:
        with path.open("rb") as file:
            yield Image.open(file, formats=_FORMATS)
    except Exception as error:  # Decoders raise nearly every type for a damaged file.
        raise UnreadablePicture(path, _reason(error)) from error


def _reason(error: Exception) -> str:
    if isinstance(error, Image.DecompressionBombError | MemoryError):
        return tr("It is too large: the limit is {limit} megapixels. Shrink it.", limit=MAX_PIXELS // 10**6)
    if isinstance(error, FileNotFoundError | IsADirectoryError):
        return tr("The file is not there. Put it back, or rescan the data.")
    if isinstance(error, UnidentifiedImageError):
        return tr("It is not a picture of a kind that alapp reads. Save it again as PNG, JPEG or TIFF.")
    if isinstance(error, OSError) and error.strerror:
        return tr("It cannot be opened: {why}.", why=error.strerror)
    return tr("The picture is damaged or cut off. Replace it with a good copy.")


def _pages(image: Image.Image) -> int:
    # The further frames of a phone's JPEG are previews and depth maps.
    return 1 if image.format == "MPO" else int(getattr(image, "n_frames", 1))


def _reduced(path: Path, image: Image.Image, side: int) -> Image.Image | Floats:
    """The current page, upright and shrunk: an RGB picture, or its values if they have more than 8 bits."""
    if (values := _deep_values(path, image)) is not None:
        bands = np.moveaxis(np.atleast_3d(values), 2, 0)
        return np.dstack(
            [np.asarray(_shrunk(Image.fromarray(band.astype(np.float32)), side)) for band in bands]
        )
    if image.format in ("JPEG", "MPO"):
        image.draft(None, _size_within(image, side))
    picture = _upright(image)
    if not picture.has_transparency_data:
        return _shrunk(picture if picture.mode in ("RGB", "L") else picture.convert("RGB"), side).convert(
            "RGB"
        )
    picture = _shrunk(picture.convert("RGBA"), side)
    # On grey, both black and white drawings stay visible.
    return Image.alpha_composite(Image.new("RGBA", picture.size, (200, 200, 200, 255)), picture).convert(
        "RGB"
    )


def _upright(image: Image.Image) -> Image.Image:
    image.load()
    ImageOps.exif_transpose(image, in_place=True)
    return image


def _size_within(image: Image.Image, side: int) -> tuple[int, int]:
    scale = min(1, side / max(image.size))
    return max(1, round(image.width * scale)), max(1, round(image.height * scale))


def _shrunk(picture: Image.Image, side: int) -> Image.Image:
    size = _size_within(picture, side)
    return (
        picture if size == picture.size else picture.resize(size, Image.Resampling.BILINEAR, reducing_gap=2)
    )


def _deep_values(path: Path, image: Image.Image) -> NDArray[Any] | None:
    """The current page's values, if they have more than 8 bits. Call it before the page is loaded."""
    if image.mode in _DEEP_MODES:
        return np.asarray(_upright(image))
    tiles = getattr(image, "tile", ())
    layouts = [tile.args if isinstance(tile.args, str) else (tile.args or [""])[0] for tile in tiles]
    if image.format not in ("PNG", "TIFF") or not tiles or not _OTHER_BYTE.keys() >= set(layouts):
        return None
    # Pillow keeps only the high byte of 16-bit colour, which leaves 12-bit cameras nearly black.
    # Decoding again with the byte order reversed gives the low byte.
    with path.open("rb") as file:
        low = Image.open(file, formats=_FORMATS)
        low.seek(image.tell())
        low.tile = [
            tile._replace(
                args=_OTHER_BYTE[layout] if image.format == "PNG" else (_OTHER_BYTE[layout], *tile.args[1:])
            )
            for tile, layout in zip(tiles, layouts, strict=True)
        ]
        return np.asarray(np.asarray(_upright(image), np.uint16) << 8 | np.asarray(_upright(low)))


def _project(path: Path, image: Image.Image, side: int, how: str) -> Image.Image | Floats:
    """The brightest or the mean value of each pixel, over the pages that are shaped like the first."""
    first = _reduced(path, image, side)
    total, count = np.asarray(first, np.float32), 1
    for number in range(1, _pages(image)):
        image.seek(number)
        page = np.asarray(_reduced(path, image, side), np.float32)
        if page.shape == total.shape:
            total = np.fmax(total, page) if how == "max" else total + page
            count += 1
    values = total if how == "max" else total / count
    return Image.fromarray(values.round().astype(np.uint8)) if isinstance(first, Image.Image) else values


def _value_range(values: NDArray[Any]) -> tuple[float, float]:
    """The darkest and brightest values, leaving out a few dead or hot pixels."""
    sample = values.ravel()[:: values.size // 1_000_000 | 1]
    sample = np.sort(sample[np.isfinite(sample)])
    if not sample.size:
        return 0.0, 1.0
    outliers = int(np.ceil(sample.size * _OUTLIER_SHARE)) if sample.size >= 16 else 0
    low, high = float(sample[outliers]), float(sample[-1 - outliers])
    return (low, high) if low < high else (float(sample[0]), float(sample[-1]))


def _stretch(values: Floats, limits: tuple[float, float] | None) -> Image.Image:
    low, high = limits or _value_range(values)
    if high <= low:
        low, high = low - 1, high + 1
    with np.errstate(over="ignore", invalid="ignore"):
        levels = np.nan_to_num((values - low) * (255 / (high - low)))
    return Image.fromarray(
        np.broadcast_to(levels.clip(0, 255).round().astype(np.uint8), (*levels.shape[:2], 3))
    )
