"""Made-up files whose decoders load late and by name, so that a bundle can lack them unnoticed."""

from pathlib import Path

import numpy as np
import tifffile
from imagecodecs import jpeg2k_encode, png_encode
from pydicom import Dataset, FileMetaDataset, uid
from pydicom.encaps import encapsulate


def scientific_pictures(folder: Path) -> Path:
    folder.mkdir()
    bands = np.random.default_rng(0).integers(4_096, size=(16, 16, 5), dtype=np.uint16)
    for compression in ("lzw", "zlib", "zstd"):
        path = folder / f"{compression}.tif"
        tifffile.imwrite(
            path, bands, photometric="minisblack", planarconfig="contig", compression=compression
        )
    (folder / "deep.png").write_bytes(png_encode(bands[..., :3].copy()))
    scan = Dataset()
    scan.file_meta = FileMetaDataset()
    scan.SOPClassUID = uid.SecondaryCaptureImageStorage
    scan.set_pixel_data(bands[..., 0].copy(), "MONOCHROME2", 16)
    scan.PixelData = encapsulate([bytes(jpeg2k_encode(bands[..., 0].copy(), codecformat="J2K"))])
    scan.file_meta.TransferSyntaxUID = uid.JPEG2000Lossless
    scan.save_as(folder / "scan.dcm", enforce_file_format=True)
    return folder
