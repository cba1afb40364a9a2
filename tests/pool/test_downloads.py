import pytest

from alapp.jobs.progress import Progress
from alapp.pool import downloads
from alapp.pool.folders import Lister
from alapp.pool.importing import intensity
from tests.samples import blob_table, colour_images, write_csv

SIZE = 1_200_000


def notice(source):
    return downloads.download_of(source, Lister(), Progress())


def test_a_table_tells_of_the_pictures_that_it_names_without_opening_any(tmp_path, monkeypatch):
    keys = list(colour_images(tmp_path / "squares", 8))
    for key in keys[-3:]:
        with (tmp_path / "squares" / key).open("ab") as file:
            file.truncate(SIZE)
    named = [*keys[:-1], keys[-2], "gone.png"]
    table = write_csv(tmp_path / "t.csv", [("picture", "n"), *((f"squares/{key}", 1) for key in named)])
    assert notice(table) == ""
    monkeypatch.setattr(downloads, "is_only_in_cloud", lambda status: status.st_size == SIZE)
    monkeypatch.setattr(intensity, "opened", lambda *_: pytest.fail("a picture was read"))
    assert notice(table).startswith("2 files (3 MB) are only in the cloud")


def test_other_tables_have_nothing_to_download(tmp_path):
    blob_table(tmp_path / "rows.csv", 20)
    (tmp_path / "broken.xlsx").write_text("no workbook")
    assert notice(tmp_path / "rows.csv") == notice(tmp_path / "broken.xlsx") == ""
