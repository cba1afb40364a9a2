import numpy as np
import pytest

import alapp
from alapp.features import saved_views
from alapp.features.saved_views import fit_or_load_views, saved_views_path
from alapp.jobs.progress import Progress
from tests.samples import answer, blob_table


@pytest.fixture(autouse=True)
def builds(monkeypatch):
    """Every pool counts as large. Lists the times that views were built."""
    calls, build = [], saved_views.fit_views
    monkeypatch.setattr(saved_views, "FEWEST_WORTH_SAVING", 0)
    monkeypatch.setattr(saved_views, "fit_views", lambda *given: calls.append(1) or build(*given))
    return calls


def views(source, seed=0, nudge=0.0):
    numbers = np.random.default_rng(0).normal(size=(200, 3)).astype(np.float32)
    numbers[-1, -1] += nudge
    return fit_or_load_views(source, "table", {"numbers": numbers}, np.ones(200, bool), seed, Progress())[1]


def test_other_numbers_or_another_seed_build_anew(tmp_path, builds):
    first = views(tmp_path)
    assert np.array_equal(views(tmp_path).detail[:], first.detail[:]) and len(builds) == 1
    assert not np.array_equal(views(tmp_path, nudge=1).detail[:], first.detail[:]) and len(builds) == 2
    views(tmp_path, nudge=1, seed=1)
    assert len(builds) == 3


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:3000], lambda data: data[:3000] + bytes(99) + data[3099:]]
)
def test_a_damaged_file_is_built_again(tmp_path, builds, damage):
    first, path = views(tmp_path), saved_views_path(tmp_path)
    path.write_bytes(damage(path.read_bytes()))
    assert np.array_equal(views(tmp_path).main_view[:], first.main_view[:]) and len(builds) == 2


def test_reopening_builds_nothing_and_removing_traces_leaves_nothing(tmp_path, builds):
    source, path = tmp_path / "points.csv", tmp_path / "points.alapp"
    truth = blob_table(source)
    with alapp.Project.create(path, source, classes=list("abc")) as project:
        answer(project, truth, 10)
        asked = project.next(5)
    with alapp.Project.open(path) as project:
        project.wait()
        assert project.next(5) == asked and len(builds) == 1
        assert saved_views_path(source) in project.traces.features()
        project.traces.remove()
    assert not saved_views_path(source).exists()
