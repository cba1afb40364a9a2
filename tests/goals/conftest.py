import pytest

import alapp
from alapp.pool.reading import read_source
from tests.goals.work import CLASSES, Work
from tests.samples import blob_table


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
