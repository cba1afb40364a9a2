import pytest

import alapp
from tests.samples import answer, blob_table


@pytest.fixture
def under_audit(tmp_path):
    """An open project whose audit has just begun, and the true class of each key."""
    truth = blob_table(tmp_path / "t.csv", rows=900)
    with alapp.Project.create(tmp_path / "t.alapp", tmp_path / "t.csv", classes=list("abc")) as project:
        project.set_goal(alapp.ErrorBound(0.1))
        while not len(project.model.hidden):
            assert answer(project, truth, 10)
        yield project, truth
