import numpy as np
import pytest

from alapp.core.sources import ReadOptions
from alapp.pool.reading import read_source
from alapp.pool.saving import pack, unpack
from alapp.pool.sync.sharing import subset, without_own_paths
from alapp.pool.sync.updating import append, rescan, source_stamp
from tests.pool.as_read import rows, said
from tests.pool.painted import hashed, paint


def paths(pool, root):
    return [pool.image_path(item).resolve().relative_to(root).as_posix() for item in pool.order]


@pytest.fixture
def cameras(tmp_path):
    for number, name in enumerate(("hill/1", "hill/2", "pond/1")):
        (tmp_path / "all" / name).mkdir(parents=True)
        paint(tmp_path / "all" / name, a=number)
    return ["all/hill/1/a.bmp", "all/hill/2/a.bmp", "all/pond/1/a.bmp"]


@pytest.mark.parametrize(
    "text",
    [
        "file,dir\na.bmp,all/hill/1\na.bmp,all/hill/2\na.bmp,all/pond/1\n",
        "dir,file\nhill\\1\\,a.bmp\nhill\\2\\,a.bmp\npond\\1\\,a.bmp\n",
        "site,camera,file\nhill,1,a.bmp\nhill,2,a.bmp\npond,1,a.bmp\n",
        "dir,file\nE:/trip/all/hill/1,a.bmp\nE:/trip/all/hill/2,a.bmp\nE:/trip/all/pond/1,a.bmp\n",
        "file\n/Volumes/x/hill/1/a.bmp\n/Volumes/x/hill/2/a.bmp\n/Volumes/x/pond/1/a.bmp\n",
        "dir,file\n{0}/all/hill/1,a.bmp\n{0}/all/hill/2,a.bmp\n{0}/all/pond/1,a.bmp\n",
    ],
)
def test_a_path_split_over_columns(saved, tmp_path, cameras, text):
    pool = read_source(saved(text.format(tmp_path)))
    assert paths(pool, tmp_path) == cameras
    assert paths(unpack(*pack(pool), {}, tmp_path), tmp_path) == cameras


def test_a_split_path_in_rescans_and_shares(saved, tmp_path, cameras):
    text = "dir,file,n\nhill/1,a.bmp,1\nhill/2,a.bmp,2\n"
    pool = hashed(read_source(saved(text), ReadOptions(ignore=("dir",))))
    saved("dir,file,n\npond/1,a.bmp,3\nhill/2,a.bmp,2\nhill/1,a.bmp,1\n")
    update = rescan(pool)
    assert (update.changes.added, update.changes.changed) == (("pond/1/a.bmp",), ())
    share = without_own_paths(subset(update.pool, np.array([1, 2])), tmp_path)
    share = rescan(unpack(*pack(share), share.files, tmp_path)).pool
    assert (share.cells.column_names, sorted(paths(share, tmp_path))) == (["file", "n"], cameras[1:])


def test_names_that_several_folders_hold_are_not_guessed(saved, tmp_path):
    for name in ("east", "west"):
        paint(tmp_path / name, a=1, b=2)
    pool = read_source(saved("file,n\na.bmp,1\nb.bmp,2\n"))
    assert pool.kind == "table"
    assert "Both east and west" in said(pool)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("metadata.csv", "state,file_name\nbent,./b.bmp\nsound,a.bmp\nlost,z.bmp\n"),
        ("Metadata.csv", "file_name,state\nB,bent\na,sound\nz,lost\n"),
        (
            "metadata.jsonl",
            '{"file_name": "a.bmp", "state": "sound"}\n{"file_name": "b.bmp", "state": "bent"}\n'
            '{"file_name": "z"}',
        ),
    ],
)
def test_metadata_gives_the_pictures_its_columns(tmp_path, name, text):
    folder = paint(tmp_path / "parts", a=1, b=2, c=3)
    (folder / name).write_text(text)
    pool = read_source(folder)
    assert (pool.kind, pool.keys.to_pylist()) == ("images", ["a.bmp", "b.bmp", "c.bmp"])
    assert pool.cells["state"].to_pylist() == ["sound", "bent", None]
    assert [problem.where for problem in pool.problems] == [name, "c.bmp"]
    assert read_source(folder, ReadOptions(image_column="")).columns == ()


def test_metadata_in_subfolders_rescans_and_shares(tmp_path):
    root = tmp_path / "set"
    root.mkdir()
    for number, part in enumerate(("test", "train")):
        (paint(root / part, a=number) / "metadata.csv").write_text(f"file_name,size\na.bmp,{number}\n")
    pool = hashed(read_source(root))
    assert rows(pool) == [["test/a.bmp", "a.bmp", "0"], ["train/a.bmp", "a.bmp", "1"]]
    stamp = source_stamp(pool)
    paint(root / "train", b=7)
    assert source_stamp(pool) != stamp
    update = rescan(pool, settled_only=True)
    assert (update.changes.added, update.changes.missing) == (("train/b.bmp",), ())
    assert append(update.pool, paint(tmp_path / "more", c=9)).changes.added == ("c.bmp",)
    share = without_own_paths(subset(update.pool, np.array([1])), tmp_path)
    share = rescan(unpack(*pack(share), share.files, tmp_path)).pool
    assert paths(share, tmp_path) == ["set/train/a.bmp"]


@pytest.mark.parametrize("text", ["file_name,box\na.bmp,1\na.bmp,2\n", "camera,lens\nX,50\n", ""])
def test_metadata_that_does_not_fit_is_named(tmp_path, text):
    folder = paint(tmp_path / "parts", a=1, b=2)
    (folder / "metadata.csv").write_text(text)
    pool = read_source(folder)
    assert (len(pool), pool.columns, [problem.where for problem in pool.problems]) == (
        2,
        (),
        ["metadata.csv"],
    )


def test_a_table_with_another_name_is_pointed_out(tmp_path):
    folder = paint(tmp_path / "parts", a=1, b=2)
    (folder / "states.csv").write_text("file,state\na.bmp,bent\n")
    assert "states.csv: This table was not read" in said(read_source(folder))


@pytest.mark.parametrize("start", ["", "E:/trip/"])
@pytest.mark.parametrize("beside", [False, True])
@pytest.mark.parametrize("absent", [1, 400])
def test_rows_of_an_absent_folder_get_no_other_picture(saved, tmp_path, start, beside, absent):
    paint(tmp_path / "east", a=1, b=2)
    if beside:
        paint(tmp_path, a=3, b=4)
    sites = [f"west{number}" for number in range(absent)]
    sites.insert(0 if start else 7, "east")
    pool = read_source(saved("site,file\n" + "".join(f"{start}{s},{n}.bmp\n" for s in sites for n in "ab")))
    assert [path for path in paths(pool, tmp_path) if (tmp_path / path).exists()] == [
        "east/a.bmp",
        "east/b.bmp",
    ]


def test_a_number_finds_its_folder_with_leading_zeros(saved, tmp_path):
    for name in ("007", "012"):
        paint(tmp_path / name, a=1)
    assert paths(read_source(saved("plot,file\n7,a.bmp\n12,a.bmp\n")), tmp_path) == ["007/a.bmp", "012/a.bmp"]


def test_full_paths_whose_ends_are_ambiguous_are_not_guessed(saved, tmp_path):
    paint(tmp_path / "raw", a=1)
    pool = read_source(saved("file,n\nE:/may/raw/a.bmp,1\nE:/june/raw/a.bmp,2\n"))
    assert pool.kind == "table"
    assert "Its full paths" in said(pool)


def test_a_metadata_id_stays_as_it_was(tmp_path):
    folder = paint(tmp_path / "parts", a=1, b=2)
    (folder / "metadata.csv").write_text("part,state\nb,bent\na,sound\n")
    pool = hashed(read_source(folder))
    assert rows(pool) == rows(rescan(pool).pool) == [["a.bmp", "a", "sound"], ["b.bmp", "b", "bent"]]
    (folder / "metadata.csv").write_text("part,state\nb.bmp,bent\n")
    assert read_source(folder).cells.column_names == ["part", "state"]
