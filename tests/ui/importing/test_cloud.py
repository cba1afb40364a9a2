"""No test can make a real placeholder, so files of one size stand for them."""

from types import SimpleNamespace

import pytest

from alapp import Project
from alapp.core import files
from alapp.core.files import is_only_in_cloud
from alapp.pool import downloads, folders
from alapp.pool.pictures import decoding
from alapp.pool.sync import picture_changes
from alapp.ui.importing.dialog import import_source
from tests.samples import colour_images, write_csv

SIZE = 1_500_000


@pytest.fixture
def folder(tmp_path, monkeypatch):
    colour_images(folder := tmp_path / "OneDrive", count=6)
    for path in [*sorted(folder.rglob("*.png"))[:2], folder / "film.mp4"]:
        with path.open("ab") as file:
            file.truncate(SIZE)
    for module in (files, folders):
        monkeypatch.setattr(module, "HAS_CLOUD_FILES", True)
    for module in (downloads, folders, picture_changes):
        monkeypatch.setattr(module, "is_only_in_cloud", lambda status: status.st_size == SIZE)
    return folder


def test_placeholders_are_known_by_each_systems_mark():
    archived, kept_on_this_device, recalled = 0x20, 0x80000, 0x400000
    assert is_only_in_cloud(SimpleNamespace(st_file_attributes=archived | recalled))
    assert not is_only_in_cloud(SimpleNamespace(st_file_attributes=archived | kept_on_this_device))
    assert is_only_in_cloud(SimpleNamespace(st_flags=0x40000000))
    assert not is_only_in_cloud(SimpleNamespace())


def test_the_window_asks_before_it_reads_any(folder, messages, monkeypatch):
    monkeypatch.setattr(decoding, "thumbnail", lambda *_: pytest.fail("a picture was read"))
    messages.accept = False
    assert import_source(folder, None) is None
    [question] = messages
    assert question.startswith("2 files (3 MB) are only in the cloud")


def test_a_rescan_keeps_them_and_downloads_none(folder, tmp_path, monkeypatch):
    read, identify = [], picture_changes.identify
    monkeypatch.setattr(picture_changes, "identify", lambda path: read.append(path) or identify(path))
    with Project.create(tmp_path / "p.alapp", folder) as project:
        project.wait()
        assert "only in the cloud" in project.data.pool.problems[0].reason
        read.clear()
        project.rescan()
        assert project.data.pool.present.sum() == 6
    assert [path.stat().st_size == SIZE for path in read] == [False] * 4


def test_the_window_asks_before_it_reads_the_pictures_that_a_table_names(folder, messages):
    paths = [(path.relative_to(folder.parent).as_posix(),) for path in sorted(folder.rglob("*.png"))]
    write_csv(table := folder.parent / "photos.csv", [("photo",), *paths])
    messages.accept = False
    assert import_source(table, None) is None
    [question] = messages
    assert question.startswith("2 files (3 MB) are only in the cloud")
