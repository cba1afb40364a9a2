import pytest

from alapp.core.sources import ReadOptions
from alapp.pool.reading import read_source
from tests.pool.painted import hashed, paint
from tests.samples import write_csv


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8", name="table.csv"):
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode(encoding))
        return tmp_path / name

    return save


@pytest.fixture
def sheet(saved):
    """Saves a table that is written on one line, with spaces between its rows."""
    return lambda text, name="sheet.csv": saved(text.replace(" ", "\n"), name=name)


@pytest.fixture
def table(tmp_path):
    def read(options=None, **columns):
        path = write_csv(tmp_path / "table.csv", [columns, *zip(*columns.values(), strict=True)])
        return read_source(path, options or ReadOptions())

    return read


@pytest.fixture
def pictures(tmp_path):
    return hashed(read_source(paint(tmp_path / "photos", a=1, b=2, c=3)))
