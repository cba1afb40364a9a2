import numpy as np
import pytest

from alapp.acquire.coverage import cover, look_alikes
from tests.learn.pools import clouds


@pytest.fixture
def six_clouds():
    """The points, the answered ones, which lie in clouds 0 and 1, and each point's cloud."""
    points, cloud = clouds(20 * np.eye(6), 60)
    points = points.astype(np.float32)
    return points, points[[np.argmax(cloud == 0), np.argmax(cloud == 1)]], cloud


def test_cover_goes_to_the_clouds_that_have_no_answer(six_clouds):
    points, answered, cloud = six_clouds
    assert sorted(cloud[cover(points, answered, 4)]) == [2, 3, 4, 5]


def test_look_alikes_are_pure_distinct_and_new(six_clouds):
    points, answered, cloud = six_clouds
    groups = look_alikes(points, answered, [5] * 4)
    assert sorted(cloud[group].tolist() for group in groups) == [[each] * 5 for each in (2, 3, 4, 5)]
    assert len(np.unique(groups)) == 20
