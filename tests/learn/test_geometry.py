import numpy as np
import pytest

from alapp.core.geometry import NeighbourIndex, nearest
from tests.learn.pools import clouds


def test_the_index_finds_nearly_all_neighbours_and_loses_no_small_far_cloud():
    centres = 4 * np.random.default_rng(0).standard_normal((12, 8))
    points, cloud = clouds([*centres, np.full(8, 30)], [*[500] * 12, 20])
    rows, anchors = points[::2], points[1::2]
    found, exact = NeighbourIndex.of(anchors).nearest(rows, 5), nearest(rows, anchors, 5)
    shared = np.array([len(np.intersect1d(*pair)) for pair in zip(found, exact, strict=True)])
    assert shared.mean() > 4.9 and (shared[cloud[::2] == 12] == 5).all()


@pytest.mark.parametrize("count", [1, 3, 40])
def test_the_index_serves_any_number_of_anchors(count):
    anchors = np.arange(count, dtype=float)[:, np.newaxis]
    assert NeighbourIndex.of(anchors).nearest(anchors, 1).ravel().tolist() == list(range(count))
