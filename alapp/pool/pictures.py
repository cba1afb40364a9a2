"""The one picture decoder, shared by the viewer, the thumbnails and the features."""

import hashlib
import io
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np
import pi_heif
from PIL import Image, ImageOps, ImageSequence, UnidentifiedImageError

from alapp.core.arrays import Floats
from alapp.core.errors import AlappError
from alapp.core.sources import FileFact, ImageSettings
from alapp.core.text import tr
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
            picture = _project(image, side, choice)
        else:
            if isinstance(choice, int) and choice:
                image.seek(min(choice, _pages(image) - 1))
            picture = _reduced(image, side)
        return _stretch(picture, settings.intensity_range) if picture.mode == "F" else picture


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


def intensity_range(paths: Sequence[Path]) -> tuple[float, float] | None:
    """One black and one white value for the 16-bit and float pictures among `paths`, if there are any."""
    ranges, pixels = [], 0
    for path in paths:
        with suppress(UnreadablePicture), _opened(path) as image:
            if image.mode not in _DEEP_MODES:
                continue
            # The middle of a stack is usually its brightest part.
            for page in sorted({0, _pages(image) // 2}):
                image.seek(page)
                ranges.append(_value_range(np.asarray(image)))
                pixels += image.width * image.height
        if pixels > _RANGE_PIXELS:
            break
    return (min(low for low, _ in ranges), max(high for _, high in ranges)) if ranges else None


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


def _reduced(image: Image.Image, side: int) -> Image.Image:
    """The current page, upright and shrunk: RGB, or F if it has more than 8 bits."""
    if image.format in ("JPEG", "MPO") and (scale := side / max(image.size)) < 1:
        image.draft(None, (max(1, round(image.width * scale)), max(1, round(image.height * scale))))
    image.load()
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode in _DEEP_MODES:
        picture = Image.fromarray(np.asarray(image, np.float32))
    elif image.has_transparency_data:
        picture = image.convert("RGBA")
    else:
        picture = image if image.mode in ("RGB", "L") else image.convert("RGB")
    if (scale := side / max(picture.size)) < 1:
        size = (max(1, round(picture.width * scale)), max(1, round(picture.height * scale)))
        picture = picture.resize(size, Image.Resampling.BILINEAR, reducing_gap=2)
    if picture.mode == "RGBA":
        # On grey, both black and white drawings stay visible.
        picture = Image.alpha_composite(Image.new("RGBA", picture.size, (200, 200, 200, 255)), picture)
    return picture if picture.mode == "F" else picture.convert("RGB")


def _project(image: Image.Image, side: int, how: str) -> Image.Image:
    """The brightest or the mean value of each pixel, over the pages that are shaped like the first."""
    pages = (np.asarray(_reduced(page.copy(), side), np.float32) for page in ImageSequence.Iterator(image))
    total, count = next(pages), 1
    for page in pages:
        if page.shape == total.shape:
            total = np.fmax(total, page) if how == "max" else total + page
            count += 1
    values = total if how == "max" else total / count
    return Image.fromarray(values if values.ndim == 2 else values.round().astype(np.uint8))


def _value_range(values: Floats) -> tuple[float, float]:
    """The darkest and brightest values, leaving out a few dead or hot pixels."""
    sample = values.ravel()[:: values.size // 1_000_000 | 1]
    sample = np.sort(sample[np.isfinite(sample)])
    if not sample.size:
        return 0.0, 1.0
    outliers = int(np.ceil(sample.size * _OUTLIER_SHARE)) if sample.size >= 16 else 0
    low, high = float(sample[outliers]), float(sample[-1 - outliers])
    return (low, high) if low < high else (float(sample[0]), float(sample[-1]))


def _stretch(picture: Image.Image, limits: tuple[float, float] | None) -> Image.Image:
    values = np.asarray(picture)
    low, high = limits or _value_range(values)
    if high <= low:
        low, high = low - 1, high + 1
    with np.errstate(over="ignore", invalid="ignore"):
        levels = np.nan_to_num((values - low) * (255 / (high - low)))
    return Image.fromarray(levels.clip(0, 255).round().astype(np.uint8)).convert("RGB")
