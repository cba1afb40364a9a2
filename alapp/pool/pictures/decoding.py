"""The one way to decode a picture, shared by the viewer, the thumbnails and the features."""

import hashlib
import io
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

import numpy as np
from PIL import Image, UnidentifiedImageError

from alapp.core.errors import AlappError
from alapp.core.pictures import DICOM_SUFFIXES, ImageSettings
from alapp.core.sources import FileFact
from alapp.core.text import tr
from alapp.pool.limits import MAX_PIXELS
from alapp.pool.pictures.decoders.common import CommonPages
from alapp.pool.pictures.decoders.pages import Bands, PictureFile, UnsupportedPicture
from alapp.pool.pictures.dicom_files import START_BYTES, starts_as_dicom
from alapp.pool.pictures.rendering import reduced, rendered

_DEFAULTS = ImageSettings()
_TIFF_STARTS = (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")


class UnreadablePicture(AlappError):
    """`reason` is the message without the file's name."""

    def __init__(self, path: Path, reason: str) -> None:
        super().__init__(tr("{file}: {reason}", file=path.name, reason=reason))
        self.reason = reason


def decode(path: Path, side: int, settings: ImageSettings, page: int | None = None) -> Image.Image:
    """The upright RGB picture, no larger than `side`. `page` overrides the project's page or projection."""
    choice = settings.page if page is None else page
    with opened(path, settings) as pages:
        if isinstance(choice, str):
            picture = _projected(pages, side, settings, choice)
        else:
            picture = reduced(pages.read(choice and min(choice, pages.count - 1), side), side, settings)
        return rendered(picture, settings) if isinstance(picture, Bands) else picture


def page_count(path: Path, settings: ImageSettings = _DEFAULTS) -> int:
    with opened(path, settings) as pages:
        return pages.count


def identify(path: Path) -> FileFact:
    """The file's size, time and content hash. It is not decoded, and an OSError passes through."""
    status = path.stat()
    with path.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()[:32]
    return FileFact(status.st_size, status.st_mtime_ns, digest)


def thumbnail(path: Path, side: int, settings: ImageSettings) -> bytes:
    """A small PNG file."""
    buffer = io.BytesIO()
    decode(path, side, settings).save(buffer, "PNG", compress_level=1, icc_profile=None)
    return buffer.getvalue()


@contextmanager
def opened(path: Path, settings: ImageSettings) -> Iterator[PictureFile]:
    """Whatever fails while it is open becomes an `UnreadablePicture`."""
    try:
        with path.open("rb") as file:
            yield _pages(file, path, settings)
    except Exception as error:  # Decoders raise nearly every type for a damaged file.
        raise UnreadablePicture(path, _reason(error)) from error


def _pages(file: BinaryIO, path: Path, settings: ImageSettings) -> PictureFile:
    """Chosen by content. The libraries for DICOM and TIFF are slow to import, so they load on first use."""
    start = file.read(START_BYTES)
    file.seek(0)
    is_tiff = start.startswith(_TIFF_STARTS)
    # DICOM's preamble may hold a TIFF header, and older files have no preamble.
    if starts_as_dicom(start) or (path.suffix.lower() in DICOM_SUFFIXES and not is_tiff):
        from alapp.pool.pictures.decoders.dicom import DicomPages

        return DicomPages(file)
    if is_tiff:
        from alapp.pool.pictures.decoders.tiff import open_tiff

        return open_tiff(file, uses_metadata=settings.uses_metadata)
    return CommonPages(file, uses_metadata=settings.uses_metadata)


def _reason(error: Exception) -> str:
    if isinstance(error, UnsupportedPicture):
        return str(error)
    if isinstance(error, Image.DecompressionBombError | MemoryError):
        return tr("It is too large: the limit is {limit} megapixels. Shrink it.", limit=MAX_PIXELS // 10**6)
    if isinstance(error, FileNotFoundError | IsADirectoryError):
        return tr("The file is not there. Put it back, or rescan the data.")
    if isinstance(error, UnidentifiedImageError):
        return tr("It is not a picture of a kind that alapp reads. Save it again as PNG, JPEG or TIFF.")
    if isinstance(error, OSError) and error.strerror:
        return tr("It cannot be opened: {why}.", why=error.strerror)
    return tr("The picture is damaged or cut off. Replace it with a good copy.")


def _projected(pages: PictureFile, side: int, settings: ImageSettings, how: str) -> Image.Image | Bands:
    """The brightest or the mean value of each pixel, over the pages that are shaped like the first."""
    each = (reduced(pages.read(number, side), side, settings) for number in range(pages.count))
    first = next(each)
    total, count = _values(first), 1
    brightest = np.fmin if isinstance(first, Bands) and first.inverted else np.fmax
    for values in map(_values, each):
        if values.shape == total.shape:
            total = brightest(total, values) if how == "max" else total + values
            count += 1
    values = total if how == "max" else total / count
    if isinstance(first, Bands):
        return replace(first, values=values)
    return Image.fromarray(values.round().astype(np.uint8))


def _values(page: Image.Image | Bands) -> np.ndarray:
    return np.asarray(page.values if isinstance(page, Bands) else page, np.float32)
