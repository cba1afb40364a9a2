"""Exact values, worked out with fractions from the definitions, and the CATS authors' quota tables."""

from fractions import Fraction
from itertools import product
from math import comb, perm

import numpy as np
import pytest

from alapp.acquire.blocks.choice import distribution_for
from alapp.acquire.blocks.models import Binomial, DrawnShape, Shaped, Uniform, mincurve_shape, v_shape
from alapp.acquire.blocks.quota import BlockCosts, best_count
from alapp.core.errors import AlappError

MODELS = {
    "uniform": Uniform(),
    "half": Binomial((0.5, 0.5)),
    "most": Binomial((0.8, 0.2)),
    "v": Shaped(v_shape),
    "mincurve": Shaped(mincurve_shape),
    "rising": Shaped(DrawnShape((1, 2, 3, 4, 5))),
}
THREE_CLASS_COSTS = ((0, 2, 5), (4, 0, 1), (3, 6, 0))


def exact(text):
    return pytest.approx(float(Fraction(text)), rel=1e-12)


def share(model, size, hits, misses):
    left = size - hits - misses
    return (hits + left * MODELS[model].chances(size, (hits, misses))[0]) / size


def economy(model, mistake, label=1):
    return BlockCosts(MODELS[model], label, ((0, mistake), (mistake, 0)))


def total_cost(prices, size, given, bought):
    return prices.label * bought + prices.mistakes_left(size, given, bought)


@pytest.mark.parametrize(
    ("model", "size", "hits", "misses", "whole", "unlabeled"),
    [
        ("uniform", 10, 0, 0, "1/2", "1/2"),
        ("uniform", 10, 1, 0, "7/10", "2/3"),
        ("uniform", 10, 3, 0, "43/50", "4/5"),
        ("uniform", 10, 3, 1, "7/10", "2/3"),
        ("uniform", 100, 5, 0, "121/140", "6/7"),
        ("half", 10, 3, 0, "13/20", "1/2"),
        ("half", 10, 3, 1, "3/5", "1/2"),
        ("most", 10, 0, 3, "14/25", "4/5"),
        ("most", 10, 2, 1, "19/25", "4/5"),
        ("v", 2, 1, 0, "1", "1"),
        ("v", 10, 1, 0, "4/5", "7/9"),
        ("v", 10, 3, 0, "11/12", "37/42"),
        ("v", 10, 3, 1, "39/50", "4/5"),
        ("v", 11, 1, 0, "96/121", "17/22"),
        ("v", 11, 2, 2, "1/2", "1/2"),
        ("v", 100, 5, 0, "186161/206300", "175846/195985"),
        ("mincurve", 4, 1, 0, "4571/4904", "1115/1226"),
        ("mincurve", 10, 1, 0, "193613/224330", "19020/22433"),
        ("mincurve", 10, 3, 0, "18291963/19044850", "12578508/13331395"),
        ("mincurve", 10, 3, 1, "5092629/7528870", "472328/752887"),
        ("rising", 4, 0, 0, "2/3", "2/3"),
        ("rising", 4, 1, 0, "13/16", "3/4"),
        ("rising", 4, 0, 1, "3/8", "1/2"),
    ],
)
def test_expected_shares(model, size, hits, misses, whole, unlabeled):
    assert MODELS[model].chances(size, (hits, misses))[0] == exact(unlabeled)
    assert share(model, size, hits, misses) == exact(whole)


@pytest.mark.parametrize(
    ("model", "posterior"),
    [
        ("uniform", ["1/10", "1/5", "3/10", "2/5"]),
        ("v", ["1/12", "0", "1/4", "2/3"]),
        ("mincurve", ["71/2452", "30/613", "213/2452", "512/613"]),
    ],
)
def test_the_chances_chain_into_the_whole_posterior(model, posterior):
    found = np.zeros(4)
    for draws in product((0, 1), repeat=3):
        counts, chance = [1, 0], 1.0
        for drawn in draws:
            chance *= MODELS[model].chances(4, tuple(counts))[drawn]
            counts[drawn] += 1
        found[counts[0] - 1] += chance
    assert found.tolist() == [exact(value) for value in posterior]


@pytest.mark.parametrize(
    ("model", "size", "mistake", "label", "count", "cost"),
    [
        ("uniform", 10, 2, 1, 3, "29/5"),
        ("uniform", 10, 4, 1, 5, "55/7"),
        ("uniform", 100, 2, 1, 12, "172/7"),
        ("uniform", 100, 3, 1, 15, "30"),
        ("uniform", 100, 4, 1, 18, "172/5"),
        ("uniform", 10, 1, 5, 0, "5"),
        ("uniform", 3, 100, 1, 3, "3"),
        ("v", 10, 3, 1, 2, "38/7"),
        ("v", 10, 4, 1, 3, "19/3"),
        ("v", 11, 4, 1, 3, "5389/783"),
        ("mincurve", 10, 4, 1, 3, "8725003/1904485"),
        ("half", 10, 4, 1, 10, "10"),
        ("half", 10, 2, 1, 0, "10"),
        ("uniform", 500, 4, 0, 500, "0"),
        ("v", 2, 4, 0, 1, "0"),
    ],
)
def test_quotas(model, size, mistake, label, count, cost):
    prices = economy(model, mistake, label)
    assert best_count(prices, size, 0) == count
    assert total_cost(prices, size, 0, count) == exact(cost)


@pytest.mark.parametrize(
    ("model", "shares", "quotas"),
    [
        ("uniform", (0.9166675, 0.999002994012, 0.738095714286), ((1412, 2824.429986), (1998, 3994.004))),
        ("v", (0.930720351863, 0.999004984048, 0.756937888239), ((1410, 2822.429979), (1996, 3992.005999))),
        (
            "mincurve",
            (0.961461789997, 0.999022157359, 0.723393570043),
            ((1393, 2804.85928), (1978, 3974.473711)),
        ),
    ],
)
def test_a_block_of_a_million(model, shares, quotas):
    size = 1_000_000
    found = [share(model, size, *counts) for counts in ((10, 0), (1000, 0), (30, 10))]
    assert found == pytest.approx(shares, abs=2e-12)
    for mistake, (count, cost) in zip((2, 4), quotas, strict=True):
        assert best_count(economy(model, mistake), size, 0) == count
        assert total_cost(economy(model, mistake), size, 0, count) == pytest.approx(cost, abs=1e-6)


def test_a_curve_fitted_to_purities_serves_as_a_general_shape():
    squared = (2 * np.array([0.55, 0.65, 0.75, 0.85, 0.95]) - 1) ** 2
    fitted = np.polynomial.polynomial.polyfit(squared, np.array([3, 4, 3, 2, 8]) / 40, 3)
    assert fitted == pytest.approx([0.075977, 0.309771, -1.599225, 1.736111], abs=1e-6)
    heights = np.polynomial.polynomial.polyval(np.linspace(-1, 1, 11) ** 2, fitted)
    model = distribution_for("cats", {"distribution": "general", "shape": heights.tolist()}, 2)
    weights = heights * [perm(total, 3) for total in range(11)]
    assert model.chances(10, (3, 0))[0] == pytest.approx(weights @ (np.arange(11) - 3) / 7 / weights.sum())


@pytest.mark.parametrize(
    ("model", "mistake", "counts"),
    [
        ("uniform", 2, [3, 5, 8, 12, 18]),
        ("v", 2, [2, 3, 5, 10, 16]),
        ("mincurve", 2, [2, 3, 6, 8, 11]),
        ("uniform", 4, [5, 7, 12, 18, 26, 43]),
        ("v", 4, [3, 5, 10, 16, 24, 41]),
        ("mincurve", 4, [3, 5, 8, 11, 15, 24]),
    ],
)
def test_the_authors_quota_tables(model, mistake, counts):
    sizes = (10, 20, 50, 100, 200, 500)[: len(counts)]
    assert [best_count(economy(model, mistake), size, 0) for size in sizes] == counts


@pytest.mark.parametrize("classes", [2, 4])
@pytest.mark.parametrize(
    "shape", [v_shape, mincurve_shape, DrawnShape((1, 0, 9, 0, 0.01)), DrawnShape((1, 3, 0))]
)
def test_the_search_finds_what_a_full_scan_finds(shape, classes):
    for size, mistake in product((1, 4, 37, 400), (1, 4, 60)):
        prices = BlockCosts(Shaped(shape), 1, tuple(map(tuple, mistake * (1 - np.eye(classes)))))
        least = min(total_cost(prices, size, 0, bought) for bought in range(size + 1))
        assert total_cost(prices, size, 0, best_count(prices, size, 0)) == pytest.approx(least)


def test_three_classes_under_the_uniform_model():
    prices = BlockCosts(Uniform(), 1, THREE_CLASS_COSTS)
    chances = prices.model.chances(100, (2, 1, 0))
    assert chances == pytest.approx([1 / 2, 1 / 3, 1 / 6])
    assert chances @ np.array(prices.mistakes) == pytest.approx([11 / 6, 2, 17 / 6])
    assert prices.cheapest_class(100, (2, 1, 0)) == 0
    for given, (count, cost) in enumerate([(24, "1180/27"), (26, "1346/29"), (22, "1018/25")]):
        assert best_count(prices, 100, given) == count
        assert total_cost(prices, 100, given, count) == exact(cost)


def test_three_classes_under_the_v_model():
    assert MODELS["v"].chances(6, (2, 0, 0)) == pytest.approx([63 / 80, 17 / 160, 17 / 160])
    assert MODELS["v"].chances(6, (2, 1, 0)) == pytest.approx([161 / 255, 64 / 255, 2 / 17])


def test_binomial_weights_as_a_general_shape_give_the_binomial_model():
    heights = tuple(comb(10, total) * 0.8**total * 0.2 ** (10 - total) for total in range(11))
    assert Shaped(DrawnShape(heights)).chances(10, (2, 1)) == pytest.approx([0.8, 0.2])


def test_labels_that_the_prior_rules_out_fall_back_to_the_uniform_model():
    only_pure = Shaped(DrawnShape((1, 0, 0, 0, 1)))
    assert only_pure.chances(4, (2, 1)) == pytest.approx([3 / 5, 2 / 5])


def test_a_prior_far_from_the_labels_still_counts():
    at_most_half = Shaped(DrawnShape((1, 0, 0)))
    assert at_most_half.chances(100_000, (500, 0))[0] == pytest.approx(0.495, abs=0.003)


@pytest.mark.parametrize("name", ["General", "BINOMIAL", "uniform", "V", "MinCurve"])
@pytest.mark.parametrize("classes", [2, 3, 12])
def test_every_model_gives_a_distribution(name, classes):
    chances = distribution_for("cats", {"distribution": name}, classes).chances(
        50, (3, 1, *[0] * (classes - 2))
    )
    assert chances.min() > 0
    assert chances.sum() == pytest.approx(1)


@pytest.mark.parametrize(
    ("strategy", "options"),
    [
        ("cats", {"distribution": "normal"}),
        ("cats", {"distribution": "v", "shape": [1, 2]}),
        ("alec", {"distribution": "v"}),
        *(("cats", {"distribution": "binomial", "p": p}) for p in (0, 1, "half", float("nan"))),
        *(
            ("cats", {"distribution": "general", "shape": shape})
            for shape in ([], [1], [0, 0], [1, -1], [1, float("inf")], [1, "2"], "12")
        ),
    ],
)
def test_bad_options_are_refused(strategy, options):
    with pytest.raises(AlappError):
        distribution_for(strategy, options, 2)
