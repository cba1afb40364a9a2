import os

import pytest

from alapp.features.analysis import analyse
from alapp.features.encoders.catalogue import ENCODERS
from alapp.features.pictures import passes
from alapp.jobs.progress import Progress
from alapp.pool.reading import read_source

# Looked up at import, before each test gets an empty home of its own.
INSTALLED = {encoder.name: encoder.locate() for encoder in ENCODERS}


@pytest.fixture
def shelf():
    """The folder of the real installed encoders. The product does not see it."""
    if None in INSTALLED.values():
        pytest.skip("run 'alapp models fetch' to test the pretrained encoders")
    return next(iter(INSTALLED.values())).parent


@pytest.fixture
def pretrained(shelf, monkeypatch):
    """Without the further looks at pictures, which are slow."""
    monkeypatch.setenv("ALAPP_MODELS", os.fspath(shelf))
    monkeypatch.setattr(passes, "MOST_FOR_FURTHER_LOOKS", 0)
    return shelf


@pytest.fixture
def analysed():
    """Call with a source or a pool. Returns its final analysis."""

    def run(source, progress=None):
        pool = read_source(source) if isinstance(source, os.PathLike) else source
        *early, last = analyse(pool, 0, progress or Progress())
        assert last.final and not any(analysis.final for analysis in early)
        return last

    return run
