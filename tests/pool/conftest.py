import pytest


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8", name="table.csv"):
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode(encoding))
        return tmp_path / name

    return save
