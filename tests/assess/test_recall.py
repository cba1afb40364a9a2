import numpy as np
import pytest

from alapp.assess.recall import Scored, answers_until_quiet, fewest_rejects, find_chances


def chances_after(is_find, read, scores=None, thinning=1):
    """The items are in the order of their scores, and the first are read."""
    scores = -np.arange(len(is_find), dtype=float) if scores is None else scores
    rest = scores[read::thinning]
    answered, unread = Scored(scores[:read], np.ones(read)), Scored(rest, np.full(len(rest), thinning))
    return find_chances(answered, is_find[:read], unread) * thinning


def tapering(seed):
    return np.random.default_rng(seed).random(3000) < 1 / (1 + (np.arange(3000) / 80) ** 2)


@pytest.mark.parametrize("read", [150, 400])
def test_the_estimate_is_near_what_is_left(read):
    estimated, left = np.sum(
        [(chances_after(pool, read).sum(), pool[read:].sum()) for pool in map(tapering, range(10))], axis=0
    )
    assert 0.4 < estimated / left < 2


def test_a_sample_of_the_unread_items_gives_the_same_estimate():
    whole, sampled = (chances_after(tapering(0), 300, thinning=step).sum() for step in (1, 10))
    assert sampled == pytest.approx(whole, rel=0.1)


def test_little_is_left_of_a_class_that_stands_apart():
    assert chances_after(np.arange(1000) < 40, 100).sum() < 0.5


def test_a_model_that_cannot_tell_items_apart_expects_the_same_rate_to_go_on():
    chances = chances_after(np.arange(1000) % 10 == 0, 200, scores=np.zeros(1000))
    assert chances.sum() == pytest.approx(80, rel=0.25)


def test_a_higher_recall_needs_a_longer_search_and_a_large_pool_a_smaller_share():
    assert fewest_rejects(2000, 0.8) < fewest_rejects(2000, 0.95) < fewest_rejects(2000, 0.99) < 2000
    assert fewest_rejects(100_000, 0.95) < 5000


def test_a_search_does_not_end_in_a_fresh_run_of_finds():
    dry = [True] * 30 + [False] * 300
    assert answers_until_quiet(np.array([*dry, True]), 1_600, 0.95) == 0
    assert answers_until_quiet(np.array([*dry, True, False, True, False]), 1_600, 0.95) == 97
