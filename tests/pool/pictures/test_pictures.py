import re
import struct
import zlib

import numpy as np
import pytest
from imagecodecs import cms_profile, png_encode
from PIL import Image

from alapp.core.pictures import ImageSettings
from alapp.core.sources import ReadOptions
from alapp.pool.inspection import inspect_source
from alapp.pool.pictures.decoding import decode, page_count
from alapp.pool.reading import read_source
from tests.samples import write_csv

PLAIN = ImageSettings()


def png(width, height, depth, lines):
    """An RGB file, which Pillow cannot write with 16 bits."""
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", width, height, depth, 2, 0, 0, 0),
        b"IDAT": zlib.compress(lines),
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        for kind, data in chunks.items()
    )


def shown(pool, key):
    return np.asarray(decode(pool.image_path(pool.find(key)), 500, pool.image_settings))


def test_unreadable_pictures_are_listed_with_reasons(tmp_path):
    Image.effect_noise((64, 64), 50).save(tmp_path / "A.JPG")
    (tmp_path / "cut.jpg").write_bytes((tmp_path / "A.JPG").read_bytes()[:900])
    (tmp_path / "huge.png").write_bytes(png(20_000, 20_000, 8, b""))
    (tmp_path / "script.png").write_text("%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 0 0 8 8\n")
    (tmp_path / "scan.nii").touch()
    reasons = {problem.where: problem.reason for problem in inspect_source(tmp_path, ReadOptions()).problems}
    assert reasons.keys() == {"cut.jpg", "huge.png", "script.png", "scan.nii"}
    assert "cut off" in reasons["cut.jpg"]
    assert "300 megapixels" in reasons["huge.png"]
    assert "not a picture" in reasons["script.png"]


@pytest.mark.parametrize("suffix", [".jpg", ".tif", ".png", ".webp"])
def test_pictures_are_upright_and_reduced(tmp_path, suffix):
    picture, exif = Image.new("RGB", (400, 200)), Image.Exif()
    picture.paste("white", (0, 0, 200, 200))
    exif[0x0112] = 6
    picture.save(tmp_path / f"a{suffix}", exif=exif)
    upright = np.asarray(decode(tmp_path / f"a{suffix}", 40, PLAIN))
    assert upright.shape == (40, 20, 3)
    assert upright[:15].min() > 240 > 15 > upright[25:].max()


@pytest.mark.parametrize(("kind", "scale"), [(np.uint16, 1), (np.float32, 1e-5), (np.int32, 100)])
def test_deep_pictures_share_one_range_that_a_hot_pixel_does_not_set(tmp_path, kind, scale):
    values = np.linspace(300, 4000, 1024).reshape(32, 32)
    Image.fromarray((values / 3 * scale).astype(kind)).save(tmp_path / "dim.tif")
    values[0, 0] = 65535
    Image.fromarray((values * scale).astype(kind)).save(tmp_path / "bright.tif")
    pool = read_source(tmp_path)
    bright, dim = shown(pool, "bright.tif"), shown(pool, "dim.tif")
    assert bright[0, 0].min() == 255
    assert bright.std() > 60
    assert 60 < dim.max() < 100


def test_pictures_on_different_scales_are_pointed_out(tmp_path):
    values = np.linspace(0, 1, 64, dtype=np.float32).reshape(8, 8)
    Image.fromarray(values).save(tmp_path / "unit.tif")
    Image.fromarray(values * 60_000).save(tmp_path / "counts.tif")
    assert [problem.where for problem in read_source(tmp_path).problems] == ["unit.tif"]


def test_twelve_bit_colour_keeps_its_shades(tmp_path):
    values = np.linspace(0, 4000, 20 * 20 * 3).reshape(20, 60).astype(">u2")
    (tmp_path / "a.png").write_bytes(png(20, 20, 16, b"".join(b"\0" + line.tobytes() for line in values)))
    np.testing.assert_allclose(
        shown(read_source(tmp_path), "a.png").ravel(), values.ravel() * 255.0 / 4000, atol=2
    )


@pytest.mark.parametrize("ink", ["black", "white"])
def test_a_drawing_on_nothing_stays_visible(tmp_path, ink):
    picture = Image.new("RGBA", (8, 8))
    picture.paste(ink, (0, 0, 4, 8))
    picture.save(tmp_path / "a.png")
    assert np.ptp(decode(tmp_path / "a.png", 8, PLAIN)) > 50


@pytest.mark.parametrize(
    "odd",
    [(282, 2, 3, b"96\0\0"), (282, 3, 3, bytes(4)), (282, 5, 2, b"\x08\0\0\0"), (271, 4, 1, b"\1\0\0\0")],
    ids=["resolution as text", "three resolutions", "two fractions", "maker as a number"],
)
def test_a_jpeg_with_an_odd_tag_is_read_upright(tmp_path, odd):
    picture = Image.new("RGB", (40, 20))
    picture.paste("white", (0, 0, 20, 20))
    picture.save(tmp_path / "a.jpg")
    tags = sorted([(274, 3, 1, b"\6\0\0\0"), odd])
    exif = b"Exif\0\0II*\0\x08\0\0\0\2\0" + b"".join(struct.pack("<HHI4s", *tag) for tag in tags) + bytes(32)
    plain = (tmp_path / "a.jpg").read_bytes()
    (tmp_path / "a.jpg").write_bytes(
        plain[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + plain[2:]
    )
    upright = np.asarray(decode(tmp_path / "a.jpg", 40, PLAIN))
    assert upright.shape == (40, 20, 3)
    assert upright[:15].min() > 240 > 15 > upright[25:].max()


@pytest.mark.parametrize("bands", [2, 4])
def test_twelve_bits_with_transparency_keep_their_shades(tmp_path, bands):
    values = np.tile(np.linspace(0, 4000, 32).astype(np.uint16)[:, None], (32, 1, bands))
    values[:8, :, -1], values[8:, :, -1] = 0, 65535
    (tmp_path / "a.png").write_bytes(png_encode(values))
    picture = shown(read_source(tmp_path), "a.png")
    assert (picture[:8] == 200).all()
    np.testing.assert_allclose(picture[20, :, 0], np.linspace(0, 255, 32), atol=1)


def test_a_colour_profile_is_applied_unless_it_is_damaged_or_the_project_is_older(tmp_path):
    primaries = [0.64, 0.33, 1, 0.3, 0.6, 1, 0.15, 0.06, 1]
    linear = cms_profile("rgb", whitepoint=[0.3127, 0.329, 1], primaries=primaries, gamma=1.0)
    for name, profile in (("linear.png", linear), ("damaged.png", linear[:60])):
        Image.new("RGB", (4, 4), (55, 55, 55)).save(tmp_path / name, icc_profile=profile)
    older = ImageSettings(uses_metadata=False)
    assert decode(tmp_path / "linear.png", 4, PLAIN).getpixel((0, 0)) == pytest.approx((128,) * 3, abs=2)
    assert decode(tmp_path / "linear.png", 4, older).getpixel((0, 0)) == (55, 55, 55)
    assert decode(tmp_path / "damaged.png", 4, PLAIN).getpixel((0, 0)) == (55, 55, 55)


def test_stored_settings_keep_the_name_of_their_cached_features():
    assert ImageSettings("max", (1.0, 9.0), uses_metadata=False).recipe == "('max', (1.0, 9.0))"
    assert PLAIN.recipe != ImageSettings(uses_metadata=False).recipe


def test_pages_and_projections(tmp_path):
    path = tmp_path / "stack.tif"
    first, *rest = (Image.new("L", (8, 8), level) for level in (10, 200, 90))
    first.save(path, save_all=True, append_images=rest)
    levels = [decode(path, 8, ImageSettings(page)).getpixel((0, 0))[0] for page in (0, 1, 7, "max", "mean")]
    assert levels == [10, 200, 90, 200, 100]
    assert decode(path, 8, ImageSettings("max"), page=0).getpixel((0, 0))[0] == 10
    assert page_count(path) == inspect_source(tmp_path, ReadOptions(), quick=True).pages == 3


@pytest.mark.parametrize("start", ["", "photos/", "photos\\"])
def test_a_table_of_picture_paths_is_a_picture_pool(tmp_path, start):
    (tmp_path / "photos").mkdir()
    Image.new("RGB", (8, 8)).save(tmp_path / "photos" / "a.png")
    path = write_csv(tmp_path / "list.csv", [("file", "mass"), (f"{start}a.png", 3), (f"{start}gone.png", 4)])
    pool = read_source(path)
    assert (pool.kind, pool.image_path(0), pool.row(0)[1][1]) == (
        "images",
        tmp_path / "photos" / "a.png",
        "3",
    )
    assert [problem.where for problem in inspect_source(path, ReadOptions()).problems] == [pool.key(1)]
    assert read_source(path, ReadOptions(image_column="")).kind == "table"


def test_public_pictures(shared_data):
    formats = shared_data / "formats"
    for folder in ("tiff", "heic", "jpeg", "webp", "other", "pngsuite"):
        problems = inspect_source(formats / folder, ReadOptions()).problems
        assert [
            problem for problem in problems if not re.search("looks black|another scale", problem.reason)
        ] == []
    for path in (formats / "tiff").glob("1*"):
        assert np.ptp(decode(path, 64, PLAIN)) > 100, path.name
    turned = [
        np.asarray(decode(path, 30, PLAIN), float) for path in (formats / "exif_orientation").glob("L*")
    ]
    assert len(turned) == 8
    assert max(np.abs(picture - turned[0]).mean() for picture in turned) < 5
