"""Which files are pictures, and how a project decodes them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, Self

PICTURE_SUFFIXES = (
    *(".jpg", ".jpeg", ".jpe", ".jfif", ".png", ".tif", ".tiff", ".webp", ".bmp", ".gif"),
    *(".heic", ".heif", ".hif", ".avif", ".pbm", ".pgm", ".ppm"),
)
UNREAD_PICTURE_SUFFIXES = (
    *(".dcm", ".nii", ".czi", ".nd2", ".jp2", ".jxl", ".psd", ".svg"),
    *(".dng", ".cr2", ".nef", ".arw"),
)


@dataclass(frozen=True)
class ImageSettings:
    """How every picture of a project is decoded."""

    page: int | Literal["max", "mean"] = 0
    """The page of a multi-page file to learn from, or a projection of all pages."""
    intensity_range: tuple[float, float] | None = None
    """The values that 16-bit and float pictures show as black and white."""

    def as_json(self) -> dict[str, Any]:
        """This is a stored format."""
        return {"page": self.page, "intensity_range": self.intensity_range}

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Self:
        limits = stored["intensity_range"]
        return cls(stored["page"], limits and tuple(limits))
