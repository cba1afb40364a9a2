import os
import time

import pytest
from PIL import Image

from alapp.core.errors import AlappError
from alapp.jobs.progress import Progress
from alapp.pool.folders import Lister
from alapp.pool.reading import read_source


def test_a_folder_is_listed_in_natural_order_without_its_clutter(tmp_path):
    keys = ["2.png", "10.PNG", "a/1.jpg", "B/1.png", "细胞 é/1.png"]
    for name in [*keys, "._2.png", ".cache/3.png", "__MACOSX/4.png", "Thumbs.db", "notes.txt"]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        Image.new("RGB", (8, 8)).save(tmp_path / name, "PNG")
    if os.name != "nt":
        (tmp_path / "a" / "loop").symlink_to(tmp_path)
        (tmp_path / "0 link").symlink_to(tmp_path / "B")
        (tmp_path / "up").symlink_to(tmp_path.parent)
        (tmp_path / "self.png").symlink_to(tmp_path / "self.png")
        os.mkfifo(tmp_path / "pipe.png")
    pool = read_source(tmp_path)
    assert (pool.kind, pool.keys.to_pylist(), pool.problems) == ("images", keys, ())


def test_an_empty_or_absent_folder_is_refused_by_name(tmp_path):
    for folder in (tmp_path, tmp_path / "absent"):
        with pytest.raises(AlappError, match=folder.name):
            read_source(folder)


@pytest.mark.parametrize("age", [0, 60])
def test_a_previewed_folder_is_listed_again_if_it_may_have_changed(tmp_path, age):
    (tmp_path / "inner").mkdir()
    (tmp_path / "inner" / "a.png").touch()
    for folder in (tmp_path, tmp_path / "inner"):
        os.utime(folder, (time.time() - age,) * 2)
    lister = Lister()
    first = lister(tmp_path, Progress())
    assert (lister(tmp_path, Progress()) is first) == bool(age)
    (tmp_path / "inner" / "b.png").touch()
    assert lister(tmp_path, Progress()).paths.to_pylist() == ["inner/a.png", "inner/b.png"]
