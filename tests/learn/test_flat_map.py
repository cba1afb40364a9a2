import numpy as np
import pytest

from alapp.core.geometry import squared_distances
from alapp.jobs.progress import Progress
from alapp.learn.flat_map import flatten


def test_neighbours_stay_together_beyond_the_landmarks():
    rng = np.random.default_rng(0)
    clouds = rng.integers(12, size=20_000)
    vectors = (3 * rng.normal(size=(12, 30))[clouds] + rng.normal(size=(20_000, 30))).astype(np.float32)
    points = flatten(vectors, np.arange(20_000), 0, Progress())
    flat = np.c_[points.real, points.imag].astype(float)
    nearest = squared_distances(flat[:300], flat[300:]).argmin(axis=1)
    assert (clouds[:300] == clouds[300:][nearest]).mean() > 0.97


@pytest.mark.parametrize("shape", [(1, 4), (2, 1), (50, 3), (5_000, 1)])
def test_tiny_and_featureless_pools_get_a_place(shape):
    points = flatten(np.zeros(shape, np.float32), np.arange(shape[0]), 0, Progress())
    assert len(points) == shape[0] and (np.abs(points - (0.5 + 0.5j)) < 0.71).all()
