"""Which library decodes a TIFF page's compression, if any."""

from collections.abc import Iterator
from contextlib import contextmanager

from tifffile import COMPRESSION, TIFF, TiffPage

from alapp.pool.pictures.decoders.pages import unknown_compression

PILLOW_DECODES = {
    COMPRESSION[name]
    for name in (
        *("NONE", "CCITTRLE", "CCITTFAX3", "CCITTFAX4", "LZW", "OJPEG", "JPEG"),
        *("ADOBE_DEFLATE", "DEFLATE", "PACKBITS", "THUNDERSCAN"),
    )
}


@contextmanager
def decompressing(page: TiffPage) -> Iterator[None]:
    """Names a compression that tifffile does not know, or whose codec the bundle leaves out."""
    name = getattr(page.compression, "name", str(page.compression))
    if page.compression not in TIFF.DECOMPRESSORS:
        raise unknown_compression("TIFF", name)
    try:
        yield
    except ImportError as error:
        raise unknown_compression("TIFF", name) from error
