import subprocess
import sys

import imagecodecs
import numpy as np
import pytest
from pydicom import Dataset, FileMetaDataset, uid
from pydicom.encaps import encapsulate

from alapp import Project
from alapp.core.pictures import ImageSettings
from alapp.pool.pictures.decoding import UnreadablePicture, decode, page_count
from alapp.pool.reading import read_source

STEPS = np.array([[0, 1000, 1100, 1200, 3000]] * 4, np.uint16)
SOFT_TISSUE = {
    "RescaleSlope": 1,
    "RescaleIntercept": -1000,
    "WindowCenter": [100, 0],
    "WindowWidth": [400, 9],
}
IN_WINDOW = [0, 64, 128, 192, 255]


def item(**fields):
    data = Dataset()
    data.update(fields)
    return data


def scan(values, colours="MONOCHROME2", **fields):
    data = item(SOPClassUID=uid.SecondaryCaptureImageStorage, **fields)
    data.set_pixel_data(values, colours, 8 if values.itemsize == 1 else 12)
    return data


@pytest.fixture
def path(tmp_path):
    return tmp_path / "scan.dcm"


def first_row(data, path, page=0):
    data.save_as(path, enforce_file_format=True)
    return np.asarray(decode(path, 64, ImageSettings(page)))[0]


def compressed(data, syntax, frame):
    data.file_meta.TransferSyntaxUID, data.PixelData = syntax, encapsulate([bytes(frame)])
    data["PixelData"].VR = "OB"
    return data


def test_values_are_rescaled_and_shown_in_the_first_window(path):
    assert first_row(scan(STEPS, **SOFT_TISSUE), path)[:, 0].tolist() == IN_WINDOW


@pytest.mark.parametrize("window", [SOFT_TISSUE, {}, {"WindowCenter": 0, "WindowWidth": 0}])
def test_monochrome1_shows_low_values_as_white(path, window):
    plain, inverted = (
        first_row(scan(STEPS, kind, **window), path) for kind in ("MONOCHROME2", "MONOCHROME1")
    )
    assert (plain[0, 0], plain[-1, 0]) == (0, 255)
    np.testing.assert_allclose(inverted, 255 - plain, atol=1)


def test_a_look_up_table_is_applied(path):
    table = item(LUTDescriptor=[4, 1, 16])
    table.add_new("LUTData", "US", [0, 100, 200, 1000])
    data = scan(np.array([[0, 2, 3, 4, 900]], np.uint16), VOILUTSequence=[table])
    np.testing.assert_allclose(first_row(data, path)[:, 0], [0, 25.5, 51, 255, 255], atol=1)


def test_scans_without_a_window_share_a_range_that_padding_does_not_set(tmp_path):
    for name, top in (("dim.dcm", 300), ("bright.dcm", 900)):
        data = scan(np.array([[-2000, 0, top]], np.int16))
        data.add_new("PixelPaddingValue", "SS", -2000)
        data.save_as(tmp_path / name, enforce_file_format=True)
    settings = read_source(tmp_path).image_settings
    assert np.asarray(decode(tmp_path / "dim.dcm", 8, settings))[0, :, 0].tolist() == [0, 0, 85]


@pytest.mark.parametrize(("colours", "red"), [("RGB", (254, 0, 0)), ("YBR_FULL", (76, 85, 255))])
def test_colour(path, colours, red):
    np.testing.assert_allclose(
        first_row(scan(np.full((2, 2, 3), red, np.uint8), colours), path)[0], (254, 0, 0), atol=1
    )


def test_frames_are_pages_with_their_own_settings(path):
    shared = item(FrameVOILUTSequence=[item(WindowCenter=100, WindowWidth=400)])
    frames = [
        item(PixelValueTransformationSequence=[item(RescaleSlope=1, RescaleIntercept=shift)])
        for shift in (-5000, -1000)
    ]
    data = scan(
        np.stack([STEPS] * 2),
        SharedFunctionalGroupsSequence=[shared],
        PerFrameFunctionalGroupsSequence=frames,
    )
    assert [first_row(data, path, page)[:, 0].tolist() for page in (0, 1, "max")] == [
        [0] * 5,
        *[IN_WINDOW] * 2,
    ]
    assert page_count(path) == 2


@pytest.mark.parametrize(
    ("syntax", "encode"),
    [
        (
            uid.JPEGLosslessSV1,
            lambda values: imagecodecs.jpeg_encode(values, lossless=True, bitspersample=12),
        ),
        (uid.JPEGLSLossless, imagecodecs.jpegls_encode),
        (
            uid.JPEG2000Lossless,
            lambda values: imagecodecs.jpeg2k_encode(values, codecformat="j2k", bitspersample=12),
        ),
    ],
)
def test_the_compressions_of_archives(path, syntax, encode):
    data = compressed(scan(STEPS, **SOFT_TISSUE), syntax, encode(STEPS))
    assert first_row(data, path)[:, 0].tolist() == IN_WINDOW


def test_an_older_file_without_a_preamble(path):
    data = scan(STEPS, **SOFT_TISSUE)
    data.file_meta = FileMetaDataset()
    data.save_as(path, implicit_vr=True, little_endian=True)
    assert np.asarray(decode(path, 8, ImageSettings()))[0, :, 0].tolist() == IN_WINDOW


def test_a_disc_whose_files_have_no_suffix(tmp_path):
    disc = tmp_path / "disc"
    keys = ["series/1.2.840.7", "series/IM0001"]
    (disc / "series").mkdir(parents=True)
    for shift, name in enumerate((*keys, "DICOMDIR")):
        scan(STEPS + shift).save_as(disc / name, enforce_file_format=True)
    (disc / "AUTORUN").write_text("viewer")
    pool = read_source(disc)
    assert (pool.keys.to_pylist(), pool.image_settings.intensity_range) == (keys, (0, 3001))
    with Project.create(tmp_path / "p.alapp", disc, classes=["clear"]) as project:
        project.label(keys[1], "clear")
        assert not project.rescan().missing
        project.export(tmp_path / "out")
    assert (tmp_path / "out/clear/IM0001").read_bytes() == (disc / keys[1]).read_bytes()


def test_refusals_name_their_cause(path):
    with pytest.raises(UnreadablePicture, match=r"DICOM .*MPEG-4 AVC/H\.264"):
        first_row(compressed(scan(STEPS), uid.MPEG4HP41, b"film"), path)
    report = item(SOPClassUID=uid.BasicTextSRStorage, SOPInstanceUID="1.2.3")
    report.file_meta = FileMetaDataset(item(TransferSyntaxUID=uid.ExplicitVRLittleEndian))
    with pytest.raises(UnreadablePicture, match="holds no picture"):
        first_row(report, path)
    first_row(scan(STEPS), path)
    path.write_bytes(path.read_bytes()[:-10])
    with pytest.raises(UnreadablePicture, match="cut off"):
        decode(path, 8, ImageSettings())


def test_the_slow_libraries_wait_for_a_file_that_needs_them():
    code = "import sys, alapp.pool.reading; print({'pydicom', 'tifffile', 'imagecodecs'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
