import os
from pathlib import Path

import pytest

import alapp
from tests.samples import COLOURS, blob_table, colour_images

# Runs without a screen; under Xvfb the real xcb plugin is used.
if not os.environ.get("DISPLAY") and not os.environ.get("WAYLAND_DISPLAY"):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

# Tests run side by side, where each process's BLAS threads would spin against the others'.
os.environ["OPENBLAS_NUM_THREADS"] = os.environ["OMP_NUM_THREADS"] = "1"

SHARED_DATA = Path(__file__).resolve().parents[2] / "shared" / "data"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Windows on one screen take the keyboard from each other, so one process runs them all."""
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent / "ui"):
            item.add_marker(pytest.mark.xdist_group("window"))


@pytest.fixture(autouse=True)
def private_home(tmp_path_factory, monkeypatch):
    """Keeps caches, backups and preferences out of the real user's folders. No encoder is installed here."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("ALAPP_HOME", str(home))
    monkeypatch.delenv("ALAPP_MODELS", raising=False)
    return home


@pytest.fixture
def shared_data():
    """Public data sets that sit beside the checkout, where they are present."""
    if not SHARED_DATA.is_dir():
        pytest.skip("the public data sets are not beside this checkout")
    return SHARED_DATA


@pytest.fixture
def table_project(tmp_path):
    """An open project on three clouds of points, and the true class of each key."""
    truth = blob_table(tmp_path / "points.csv")
    with alapp.Project.create(
        tmp_path / "points.alapp", tmp_path / "points.csv", classes=list("abc")
    ) as project:
        yield project, truth


@pytest.fixture
def image_project(tmp_path):
    """An open project on coloured squares, and the true class of each key."""
    truth = colour_images(tmp_path / "squares")
    with alapp.Project.create(tmp_path / "squares.alapp", tmp_path / "squares", classes=COLOURS) as project:
        yield project, truth
