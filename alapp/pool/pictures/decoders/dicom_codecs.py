"""A pydicom plugin for the compressions that hospital archives use and Pillow lacks."""

import imagecodecs
from pydicom import uid
from pydicom.pixels.decoders.base import DecodeRunner

NAME = "imagecodecs"
_CODECS = {
    **dict.fromkeys((uid.JPEGExtended12Bit, uid.JPEGLossless, uid.JPEGLosslessSV1), "JPEG"),
    **dict.fromkeys(uid.JPEGLSTransferSyntaxes, "JPEGLS"),
    **dict.fromkeys((uid.JPEG2000Lossless, uid.JPEG2000), "JPEG2K"),
    **dict.fromkeys((uid.HTJ2KLossless, uid.HTJ2KLosslessRPCL, uid.HTJ2K), "JPEG2K"),
}
DECODER_DEPENDENCIES = dict.fromkeys(_CODECS, (NAME,))


def is_available(syntax: uid.UID) -> bool:
    return bool(getattr(imagecodecs, _CODECS[syntax]).available)


def decode_frame(data: bytes, runner: DecodeRunner) -> bytes:
    codec = _CODECS[runner.transfer_syntax]
    if codec == "JPEG":
        # Asking for the colour space that is stored leaves any conversion to pydicom.
        space = "RGB" if runner.samples_per_pixel == 3 else None
        values = imagecodecs.jpeg_decode(data, colorspace=space, outcolorspace=space)
    elif codec == "JPEGLS":
        values = imagecodecs.jpegls_decode(data, planar=False)
    else:
        values = imagecodecs.jpeg2k_decode(data, planar=False)
        if runner.photometric_interpretation in ("YBR_ICT", "YBR_RCT"):
            runner.set_option("photometric_interpretation", "RGB")
    runner.set_option("planar_configuration", 0)
    return values.astype(runner.pixel_dtype).tobytes()
