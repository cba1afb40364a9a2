import numpy as np
import pytest

import alapp
from alapp.pool.reading import read_source
from tests.project.work import CLASSES, Work
from tests.samples import answer, blob_table, write_csv


@pytest.fixture
def under_audit(tmp_path):
    """An open project whose audit has just begun, and the true class of each key."""
    truth = blob_table(tmp_path / "t.csv", rows=900)
    with alapp.Project.create(tmp_path / "t.alapp", tmp_path / "t.csv", classes=list("abc")) as project:
        project.set_goal(alapp.ErrorBound(0.1))
        while not len(project.model.hidden):
            assert answer(project, truth, 10)
        yield project, truth


@pytest.fixture
def start(tmp_path):
    """Opens a project on a table: three clouds of points, unless a source and its truth are given."""
    opened = []

    def open_project(goal=None, *, rows=400, spread=0.6, source=None, truth=None, classes=CLASSES, **options):
        name = tmp_path / f"pool{len(opened)}"
        if source is None:
            source = name.with_suffix(".csv")
            truth = blob_table(source, rows, spread)
        pool = read_source(source)
        project = alapp.Project.from_pool(
            name.with_suffix(".alapp"), pool, classes=classes, scratch=True, **options
        )
        opened.append(Work(project, truth, source))
        project.set_goal(goal)
        project.wait()
        return opened[-1]

    yield open_project
    for work in opened:
        work.project.close()


@pytest.fixture
def parts(start, tmp_path):
    """570 good parts and 30 cracks, some of which may look just like good ones."""

    def open_parts(goal, *, invisible=0):
        rng = np.random.default_rng(0)
        points = rng.normal(size=(600, 2))
        points[invisible:30] += (7, 0)
        source = write_csv(tmp_path / "parts.csv", [("x", "y"), *points.round(4).tolist()])
        truth = {str(n + 1): "crack" if n < 30 else "ok" for n in range(600)}
        return start(goal, source=source, truth=truth, classes=["ok", "crack"])

    return open_parts
