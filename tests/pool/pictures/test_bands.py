from functools import partial

import numpy as np
import pytest
import tifffile

from alapp.core.pictures import ImageSettings
from alapp.pool.pictures.decoding import UnreadablePicture, decode, page_count
from alapp.pool.reading import read_source

SIDE = 96
OLDER = ImageSettings(uses_metadata=False)
RAMP = np.tile(np.linspace(0.2, 1, SIDE), (SIDE, 1))


def spot(number):
    """A square in a place of its own."""
    mask = np.zeros((SIDE, SIDE), bool)
    top, left = 8 + number // 4 * 22, 8 + number % 4 * 22
    mask[top : top + 12, left : left + 12] = True
    return mask


def stains(*brightness, kind=np.uint16):
    """One band for each brightness, with a spot of its own on a noisy ground."""
    noise = np.random.default_rng(0).normal(0, 0.01, (len(brightness), SIDE, SIDE))
    bands = [(0.1 + 0.8 * spot(at) + noise[at]) * top for at, top in enumerate(brightness)]
    return np.stack(bands).astype(kind)


def shown(path):
    return np.asarray(decode(path, SIDE, read_source(path.parent).image_settings), float)


def contrast(picture, number):
    return picture[spot(number)].mean(axis=0) - picture[spot(15)].mean(axis=0)


def save_colour(path, bands, **options):
    tifffile.imwrite(path, np.moveaxis(bands, 0, 2), photometric="rgb", **options)


LAYOUTS = {
    "planar": (0, {"photometric": "minisblack", "planarconfig": "separate", "compression": "lzw"}),
    "interleaved": (2, {"photometric": "minisblack", "planarconfig": "contig", "compression": "zstd"}),
    "tiled": (2, {"photometric": "minisblack", "planarconfig": "contig", "tile": (32, 32), "byteorder": ">"}),
    "ome": (
        0,
        {"ome": True, "photometric": "minisblack", "metadata": {"axes": "CYX"}, "compression": "zlib"},
    ),
    "imagej": (0, {"imagej": True, "metadata": {"axes": "CYX"}}),
    "one listed page": (0, {"imagej": True, "truncate": True, "byteorder": ">", "metadata": {"axes": "CYX"}}),
    "array": (2, {"photometric": "minisblack"}),
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    ("kind", "brightness"),
    [(np.uint16, (60000, 90)), (np.float32, (1, 1e-3, 50, 7, 1e4)), (np.uint8, (250, 40, 100) * 3)],
)
def test_every_band_is_seen(tmp_path, layout, kind, brightness):
    axis, options = LAYOUTS[layout]
    tifffile.imwrite(tmp_path / "a.tif", np.moveaxis(stains(*brightness, kind=kind), 0, axis), **options)
    picture = shown(tmp_path / "a.tif")
    assert min(contrast(picture, band).max() for band in range(len(brightness))) > 45
    assert page_count(tmp_path / "a.tif") == 1


@pytest.mark.parametrize("mark", ["unspecified", "unassalpha"])
@pytest.mark.parametrize(("kind", "top"), [(np.uint8, 250), (np.uint16, 4000)])
def test_an_infrared_band_is_seen_even_if_it_is_marked_as_transparency(tmp_path, mark, kind, top):
    save_colour(tmp_path / "a.tif", stains(*[top] * 4, kind=kind), extrasamples=[mark])
    picture = shown(tmp_path / "a.tif")
    assert [contrast(picture, band).argmax() for band in range(3)] == [0, 1, 2]
    assert min(contrast(picture, band).max() for band in range(4)) > 80


@pytest.mark.parametrize(("kind", "top"), [(np.uint8, 250), (np.uint16, 4000)])
def test_real_transparency_is_grey(tmp_path, kind, top):
    bands = stains(*[top] * 4, kind=kind)
    bands[3] = ~spot(5) * np.iinfo(kind).max
    save_colour(tmp_path / "a.tif", bands, extrasamples=["unassalpha"])
    picture = shown(tmp_path / "a.tif")
    assert (picture[spot(5)] == 200).all()
    assert contrast(picture, 0)[0] > 180


@pytest.mark.parametrize("dim", [100, 2000, 8000])
def test_a_dim_stain_is_brightened_alike_in_all_pictures(tmp_path, dim):
    save_colour(tmp_path / "strong.tif", stains(50000, 40000, dim))
    save_colour(tmp_path / "weak.tif", stains(50000, 40000, dim / 3))
    strong, weak = (contrast(shown(tmp_path / name), 2)[2] for name in ("strong.tif", "weak.tif"))
    assert strong > 200
    assert weak == pytest.approx(strong / 3, rel=0.1)
    (note,) = read_source(tmp_path).problems
    assert "channel" in note.reason


@pytest.mark.parametrize("cast", [(1, 0.9, 0.8), (1, 0.5, 0.1), (0.05, 0.3, 1)])
@pytest.mark.parametrize("save", [save_colour, partial(tifffile.imwrite, imagej=True)])
def test_a_photo_with_a_strong_cast_keeps_its_colours(tmp_path, cast, save):
    scene = RAMP * ~spot(5)
    noise = np.random.default_rng(0).uniform(0, 100, (3, SIDE, SIDE))
    save(tmp_path / "a.tif", (np.multiply.outer(cast, scene) * 60000 + noise).astype(np.uint16))
    np.testing.assert_allclose(shown(tmp_path / "a.tif"), np.multiply.outer(scene, cast) * 255, atol=2)


@pytest.mark.parametrize("compression", ["webp", "lerc", "jpeg2000"])
def test_eight_bit_colour_in_a_newer_compression(tmp_path, compression):
    save_colour(tmp_path / "a.tif", bands := stains(250, 90, 20, kind=np.uint8), compression=compression)
    np.testing.assert_array_equal(shown(tmp_path / "a.tif"), np.moveaxis(bands, 0, 2))


def test_an_empty_channel_stays_dark(tmp_path):
    bands = stains(50000, 50000, 0)
    bands[2] = np.random.default_rng(0).normal(100, 5, (SIDE, SIDE))
    tifffile.imwrite(tmp_path / "a.tif", bands, imagej=True, metadata={"axes": "CYX"})
    assert shown(tmp_path / "a.tif")[..., 2].mean() < 20


def test_channels_have_the_colours_that_the_file_gives_them(tmp_path):
    ramp, dark = np.arange(256, dtype=np.uint8), np.zeros(256, np.uint8)
    tables = [np.stack([dark, dark, ramp]), np.stack([ramp, dark, dark])]
    tifffile.imwrite(
        tmp_path / "a.tif", stains(900, 900), imagej=True, metadata={"axes": "CYX", "LUTs": tables}
    )
    colours = {"axes": "CYX", "Channel": {"Color": [0x0000FFFF, 0xFF0000FF - 2**32]}}
    tifffile.imwrite(tmp_path / "b.ome.tif", stains(900, 900), metadata=colours)
    for name in ("a.tif", "b.ome.tif"):
        lit = [(contrast(shown(tmp_path / name), band) > 100).tolist() for band in (0, 1)]
        assert lit == [[False, False, True], [True, False, False]]


@pytest.mark.parametrize(("axes", "options"), [("ZCYX", {"imagej": True}), ("CZYX", {"ome": True})])
def test_the_depths_of_a_stack_are_its_pages(tmp_path, axes, options):
    stack = np.zeros((5, 2, SIDE, SIDE), np.uint16)
    stack[1, 0], stack[4, 1] = spot(0) * 900, spot(1) * 900
    path = tmp_path / "a.tif"
    tifffile.imwrite(
        path, stack if axes == "ZCYX" else stack.swapaxes(0, 1), metadata={"axes": axes}, **options
    )
    settings = read_source(tmp_path).image_settings
    seen = [
        [bool(contrast(np.asarray(decode(path, SIDE, settings, page), float), at).any()) for at in (0, 1)]
        for page in (0, 1, 4)
    ]
    assert seen == [[False, False], [True, False], [False, True]]
    projection = np.asarray(decode(path, SIDE, ImageSettings("max")), float)
    assert min(contrast(projection, at).max() for at in (0, 1)) > 200
    assert page_count(path) == 5


def test_an_older_project_still_shows_channels_as_grey_pages(tmp_path):
    tifffile.imwrite(tmp_path / "a.tif", stains(900, 900), imagej=True, metadata={"axes": "CYX"})
    picture = np.asarray(decode(tmp_path / "a.tif", SIDE, OLDER, page=1), float)
    assert (contrast(picture, 1) > 200).all()
    assert (contrast(picture, 0) < 5).all()
    assert page_count(tmp_path / "a.tif", OLDER) == 2


@pytest.mark.parametrize("gap", [-9999, np.nan])
def test_gaps_in_a_map_neither_set_the_range_nor_spread(tmp_path, gap):
    heights = np.where(np.random.default_rng(0).random(RAMP.shape) < 0.2, gap, RAMP)
    tifffile.imwrite(tmp_path / "a.tif", heights, extratags=[(42113, "s", 0, str(gap), True)])
    picture = np.asarray(decode(tmp_path / "a.tif", 8, read_source(tmp_path).image_settings))
    np.testing.assert_allclose(picture[4, :, 0], np.linspace(16, 239, 8), atol=6)


@pytest.mark.parametrize("orientation", range(1, 9))
def test_deep_pictures_are_turned_as_eight_bit_ones_are(tmp_path, orientation):
    values = np.arange(24).reshape(4, 6) * 10
    for name, kind in (("plain.tif", np.uint8), ("deep.tif", np.uint16)):
        tifffile.imwrite(tmp_path / name, values.astype(kind), extratags=[(274, "H", 1, orientation, True)])
    plain, deep = (
        decode(tmp_path / name, 6, ImageSettings(0, (0, 255))) for name in ("plain.tif", "deep.tif")
    )
    np.testing.assert_array_equal(plain, deep)


@pytest.mark.parametrize(
    ("tags", "words"),
    [
        ({"Compression": 32809}, "THUNDERSCAN"),
        ({"ImageWidth": 30000, "ImageLength": 30000}, "megapixels"),
        ({"ImageWidth": 16000, "ImageLength": 16000}, "smaller tiles"),
    ],
)
def test_what_cannot_be_decoded_is_refused_with_its_cause(tmp_path, tags, words):
    tifffile.imwrite(
        tmp_path / "a.tif", stains(*[900] * 5), photometric="minisblack", planarconfig="separate"
    )
    with tifffile.TiffFile(tmp_path / "a.tif", mode="r+") as file:
        for name, value in tags.items():
            file.pages.first.tags[name].overwrite(value)
    with pytest.raises(UnreadablePicture, match=words):
        decode(tmp_path / "a.tif", 32, ImageSettings())


@pytest.mark.parametrize("fill", [-9999, np.finfo(np.float32).min])
def test_an_untagged_value_for_no_data_does_not_set_the_range(tmp_path, fill):
    tifffile.imwrite(tmp_path / "a.tif", np.where(spot(0), fill, RAMP).astype(np.float32))
    assert np.ptp(shown(tmp_path / "a.tif")[-1]) > 240


@pytest.mark.parametrize("compression", [None, "zstd"])
def test_a_mask_is_visible_and_a_dark_photo_stays_dark(tmp_path, compression):
    tifffile.imwrite(tmp_path / "mask.tif", spot(5).astype(np.uint8), compression=compression)
    night = np.random.default_rng(0).integers(0, 6, (SIDE, SIDE), np.uint8)
    tifffile.imwrite(tmp_path / "night.tif", night, compression=compression)
    assert (shown(tmp_path / "mask.tif").max(), shown(tmp_path / "night.tif").max()) == (255, 5)
    assert np.max(decode(tmp_path / "mask.tif", SIDE, OLDER)) == 1


@pytest.mark.parametrize(("top", "kind"), [(1, np.float32), (1e-6, np.float32), (900, np.uint16)])
def test_a_picture_on_another_scale_has_its_own_range(tmp_path, top, kind):
    tifffile.imwrite(tmp_path / "other.tif", (RAMP * top).astype(kind))
    for name, counts in (("bright", 50_000), ("dim", 300)):
        tifffile.imwrite(tmp_path / f"{name}.tif", (RAMP * counts).astype(np.float32))
    assert np.ptp(shown(tmp_path / "other.tif")) > 240
    assert shown(tmp_path / "dim.tif").max() < 5
    older = ImageSettings(0, (0, 50_000), uses_metadata=False)
    assert np.max(decode(tmp_path / "other.tif", SIDE, older)) < 6
