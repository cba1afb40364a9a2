"""DICOM, through pydicom, shown as the file says that it should be."""

import warnings
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray
from PIL import Image, UnidentifiedImageError
from pydicom import Dataset, dcmread, uid
from pydicom.pixels.decoders.base import get_decoder
from pydicom.pixels.processing import apply_color_lut, apply_modality_lut, apply_voi_lut
from pydicom.pixels.utils import pixel_array

from alapp.core.text import tr
from alapp.pool.pictures.decoders import dicom_codecs
from alapp.pool.pictures.decoders.pages import Bands, UnsupportedPicture, check_area, unknown_compression

# Few scanners keep to the standard in every field.
warnings.filterwarnings("ignore", module=r"pydicom\.")
for _syntax in dicom_codecs.DECODER_DEPENDENCIES:
    get_decoder(_syntax).add_plugin(dicom_codecs.NAME, (dicom_codecs.__name__, "decode_frame"))

_PIXELS = ("PixelData", "FloatPixelData", "DoubleFloatPixelData")


class DicomPages:
    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        # Older files start without the standard's preamble.
        self._data = data = dcmread(file, defer_size="1 MB", force=True)
        if not any(name in data for name in _PIXELS):
            if "Rows" in data and "DoseUnits" not in data:
                raise EOFError
            if data.preamble is None and "SOPClassUID" not in data:
                raise UnidentifiedImageError
            raise UnsupportedPicture(
                tr("This DICOM file holds no picture, but a report, a plan or the like.")
            )
        self._is_regular = data.preamble is not None and bool(data.file_meta.get("TransferSyntaxUID"))
        if not data.file_meta.get("TransferSyntaxUID"):
            implicit, little_endian = data.original_encoding
            explicit = uid.ExplicitVRLittleEndian if little_endian else uid.ExplicitVRBigEndian
            data.file_meta.TransferSyntaxUID = uid.ImplicitVRLittleEndian if implicit else explicit
        self._syntax = data.file_meta.TransferSyntaxUID

    @property
    def count(self) -> int:
        return max(1, int(self._data.get("NumberOfFrames") or 1))

    def has_bands(self) -> bool:
        return self._is_grey() and self._window(0) is None

    def read(self, page: int, side: int) -> Image.Image | Bands:
        data, stored = self._data, self._frame(page)
        if data.PhotometricInterpretation == "PALETTE COLOR":
            colours = apply_color_lut(stored, data)[..., :3]
            # Tables of 8-bit colours are often stored in 16-bit entries.
            return _picture(colours / (257 if colours.max() > 255 else 1))
        if not self._is_grey():
            return _picture(stored * (255 / (2**data.BitsStored - 1)))
        values = stored
        rescale = self._for_frame("PixelValueTransformationSequence", page)
        if rescale.get("ModalityLUTSequence") or None not in map(
            rescale.get, ("RescaleSlope", "RescaleIntercept")
        ):
            values = apply_modality_lut(stored, rescale)
        inverted = (
            data.PhotometricInterpretation == "MONOCHROME1" or data.get("PresentationLUTShape") == "INVERSE"
        )
        if (window := self._window(page)) is not None:
            levels = _windowed(values, window)
            return _picture(255 - levels if inverted else levels)
        if data.BitsAllocated == 1:
            return _picture(stored * 255)
        depth = "uint8" if stored.dtype == np.uint8 and np.array_equal(values, stored) else "float32"
        if isinstance(padding := data.get("PixelPaddingValue"), int):
            values = np.where(stored == np.array(padding).astype(stored.dtype), np.nan, values)
        return Bands(values[None], depth, inverted=inverted)

    def _is_grey(self) -> bool:
        return str(self._data.PhotometricInterpretation).startswith("MONOCHROME")

    def _frame(self, page: int) -> NDArray[Any]:
        data, syntax = self._data, self._syntax
        try:
            is_decodable = get_decoder(syntax).is_available
        except NotImplementedError:
            is_decodable = False
        if not is_decodable:
            raise unknown_compression("DICOM", syntax.name)
        check_area(data.Rows, data.Columns, data.SamplesPerPixel * data.BitsAllocated // 8)
        plugin = dicom_codecs.NAME if syntax in dicom_codecs.DECODER_DEPENDENCIES else ""
        # From the file, pydicom reads the one frame and not the whole film.
        by_frame = self.count > 1 and self._is_regular and not syntax.is_deflated
        return pixel_array(self._file if by_frame else data, index=page, decoding_plugin=plugin)

    def _for_frame(self, group: str, page: int) -> Dataset:
        """Enhanced files keep a setting for each frame or for all; the others keep it at the top."""
        for name, at in (("PerFrameFunctionalGroupsSequence", page), ("SharedFunctionalGroupsSequence", 0)):
            frames = self._data.get(name) or ()
            if at < len(frames) and (found := frames[at].get(group)):
                return Dataset(found[0])
        return self._data

    def _window(self, page: int) -> Dataset | None:
        """The first window or look-up table, if the file has a usable one."""
        window = self._for_frame("FrameVOILUTSequence", page)
        if window.get("VOILUTSequence") and window.VOILUTSequence[0].get("LUTData"):
            return window
        if window.get("WindowCenter") is None or window.get("WindowWidth") is None:
            return None
        centre, width = (
            np.ravel(window.get(name)).astype(float)[0] for name in ("WindowCenter", "WindowWidth")
        )
        if not width > 0:
            return None
        # pydicom fits its result to the stored bits, so a data set of 8 bits gets screen levels.
        plain = Dataset()
        plain.PhotometricInterpretation, plain.BitsStored, plain.PixelRepresentation = "MONOCHROME2", 8, 0
        plain.WindowCenter, plain.WindowWidth = centre, width
        plain.VOILUTFunction = window.get("VOILUTFunction") or ("LINEAR" if width > 1 else "LINEAR_EXACT")
        return plain


def _windowed(values: NDArray[Any], window: Dataset) -> NDArray[Any]:
    if not window.get("VOILUTSequence"):
        with np.errstate(over="ignore"):
            return np.asarray(np.nan_to_num(apply_voi_lut(values, window)))
    entries, first, _bits = window.VOILUTSequence[0].LUTDescriptor
    # Many tables declare more bits than their entries use.
    top = apply_voi_lut(np.arange(first, first + (entries or 2**16)), window).max()
    return np.asarray(apply_voi_lut(np.rint(values).astype(np.int64), window) * (255 / max(1, int(top))))


def _picture(levels: NDArray[Any]) -> Image.Image:
    return Image.fromarray(levels.clip(0, 255).round().astype(np.uint8))
