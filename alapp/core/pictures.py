"""Which files are pictures, and how a project decodes them."""

from dataclasses import astuple, dataclass
from typing import Literal

type Range = tuple[float, float]
"""The values that are shown as black and as full brightness."""

DICOM_SUFFIXES = (".dcm", ".dicom", ".ima")
TIFF_SUFFIXES = (".tif", ".tiff")
PICTURE_SUFFIXES = (
    *(".jpg", ".jpeg", ".jpe", ".jfif", ".png", *TIFF_SUFFIXES, ".webp", ".bmp", ".gif"),
    *(".heic", ".heif", ".hif", ".avif", ".pbm", ".pgm", ".ppm", *DICOM_SUFFIXES),
)
UNREAD_PICTURE_SUFFIXES = (
    *(".nii", ".czi", ".nd2", ".jp2", ".jxl", ".psd", ".svg"),
    *(".dng", ".cr2", ".nef", ".arw"),
)


@dataclass(frozen=True)
class ImageSettings:
    """How every picture of a project is decoded."""

    page: int | Literal["max", "mean"] = 0
    """The page of a multi-page file to learn from, or a projection of all pages."""
    intensity_range: Range | None = None
    """For 16-bit and float pictures in grey or colour."""
    band_ranges: tuple[tuple[str, tuple[Range, ...]], ...] = ()
    """A range for each band, for the kinds of picture whose bands do not all use `intensity_range`."""
    uses_metadata: bool = True
    """Whether channels, extra bands, no-data values and colour profiles are used.

    It is off in projects of format 1, so that pictures still look as they did when they were labeled.
    """

    @property
    def recipe(self) -> str:
        """Part of the key of cached features: it differs whenever the decoded pictures may."""
        return repr(astuple(self) if self.uses_metadata or self.band_ranges else astuple(self)[:2])
