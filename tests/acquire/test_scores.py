import numpy as np
import pytest
from skactiveml import pool as peer

from alapp import AlappError, acquisition_scores
from alapp.acquire import scores
from alapp.acquire.draws import best_first, lottery

MEMBERS = np.random.default_rng(0).dirichlet([0.7] * 4, (5, 40))


@pytest.mark.parametrize(
    ("name", "members", "expected"),
    [
        ("entropy", [(1, 0)], 0),
        ("entropy", [(0.9, 0.1)], 0.469),
        ("entropy", [(0.5, 0.5)], 1),
        ("entropy", [(0.125,) * 8], 3),
        ("entropy", [(0.99, 0.01), (0.01, 0.99)], 1),
        ("qbc-votes", [(0.6, 0.4), (0.9, 0.1), (0.2, 0.8)], 4),
        ("qbc-votes", [(0.6, 0.4), (0.9, 0.1), (0.7, 0.3)], 0),
        ("bald", [(0.5, 0.5), (0.5, 0.5)], 0),
        ("bald", [(0.99, 0.01), (0.01, 0.99)], 0.9192),
        ("least-confidence", [(0.5, 0.3, 0.2)], 0.5),
        ("smallest-margin", [(0.5, 0.3, 0.2)], 0.8),
        ("largest-margin", [(0.5, 0.3, 0.2)], 0.7),
        ("expected-cost", [(0.5, 0.3, 0.2)], 0.5),
    ],
)
def test_worked_values(name, members, expected):
    assert acquisition_scores(name, [[member] for member in members]) == pytest.approx([expected], abs=1e-4)


@pytest.mark.parametrize(
    ("name", "method", "to_our_unit"),
    [
        ("entropy", "entropy", 1 / np.log(2)),
        ("least-confidence", "least_confident", 1),
        ("smallest-margin", "margin_sampling", 1),
    ],
)
def test_uncertainty_agrees_with_scikit_activeml(name, method, to_our_unit):
    theirs = peer.uncertainty_scores(MEMBERS.mean(axis=0), method=method)
    assert acquisition_scores(name, MEMBERS) == pytest.approx(theirs * to_our_unit)


def test_bald_agrees_with_scikit_activeml():
    ours = acquisition_scores("bald", MEMBERS) * np.log(2)
    assert ours == pytest.approx(peer.average_kl_divergence(MEMBERS.copy()), abs=1e-5)
    assert ours == pytest.approx(peer.batch_bald(MEMBERS.copy(), 1, random_state=0)[0], abs=1e-5)


def test_expected_cost_agrees_with_scikit_activeml_and_divides_by_the_price():
    costs, prices = np.arange(16.0).reshape(4, 4) * (1 - np.eye(4)), np.linspace(1, 3, 40)
    theirs = peer.uncertainty_scores(MEMBERS.mean(axis=0), cost_matrix=costs)
    assert scores.expected_cost(MEMBERS, costs, prices) == pytest.approx(theirs / prices)


def test_kl_is_the_sum_over_ordered_pairs():
    plain = sum((one * np.log2(one / other)).sum(axis=1) for one in MEMBERS for other in MEMBERS)
    assert acquisition_scores("qbc-kl", MEMBERS) == pytest.approx(plain)


@pytest.mark.parametrize("name", scores.SCORES)
def test_edge_shapes_and_certain_members_give_finite_scores(name):
    assert np.isfinite(acquisition_scores(name, [[(1, 0)], [(0, 1)]])).all()
    assert np.isfinite(acquisition_scores(name, [[(1,)]])).all()
    assert acquisition_scores(name, np.zeros((2, 0, 3))).shape == (0,)


@pytest.mark.parametrize(
    "wrong", [[[0.5, 0.5]], [[[0.5, 0.4]]], [[[1.5, -0.5]]], [[[np.nan, 1]]], [[[1], [1, 0]]], "text", None]
)
def test_bad_probabilities_are_refused(wrong):
    with pytest.raises(AlappError, match="probabilities"):
        acquisition_scores("entropy", wrong)


def test_an_unknown_name_lists_the_known_ones():
    with pytest.raises(AlappError, match="smallest-margin"):
        acquisition_scores("margin", MEMBERS)


def test_ties_follow_the_seed_and_not_the_file_order():
    items, level = np.arange(1000), np.ones(1000)
    first, other = (best_first(items, level, 100, seed) for seed in (0, 1))
    assert np.array_equal(first, best_first(items, level, 100, 0))
    assert len(set(first) & set(other)) < 30 and 400 < first.mean() < 600
    assert np.array_equal(lottery(items, 0)[500:], lottery(items[500:], 0))
