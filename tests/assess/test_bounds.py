from fractions import Fraction
from math import comb

import numpy as np
import pytest

from alapp import AlappError, ErrorBound, MissBound
from alapp.assess.audit import RowCounts, are_errors, draw, labels_to_freeze
from alapp.assess.bounds import most_wrong_left, risk_of_attempt, smallest_sample
from alapp.core.goals.audits import Claim
from alapp.core.goals.wording import percent
from alapp.core.label_space import ONE_CLASS
from alapp.core.labels import Labels


def exact_chance(rows, wrong, sample, found):
    return Fraction(comb(wrong, found) * comb(rows - wrong, sample - found), comb(rows, sample))


@pytest.mark.parametrize(("rows", "sample"), [(12, 5), (60, 25), (60, 59), (150, 40)])
def test_the_bound_covers_every_true_count_and_no_lower_one_would(rows, sample):
    risk = 0.024
    bounds = [found + most_wrong_left(rows, sample, found, risk) for found in range(sample + 1)]
    for wrong in range(rows + 1):
        too_low = [found for found in range(sample + 1) if bounds[found] < wrong]
        assert sum(exact_chance(rows, wrong, sample, found) for found in too_low) <= risk
    for found, bound in enumerate(bounds):
        assert sum(exact_chance(rows, bound, sample, each) for each in range(found + 1)) > risk


def test_more_errors_never_lower_the_bound():
    bounds = [most_wrong_left(2_000, 150, found, 0.025) for found in range(151)]
    assert bounds == sorted(bounds)


@pytest.mark.parametrize("case", [(10_000, 0, 200), (10_000, 3, 200), (300, 1, 6), (100, 0, 0), (50, 0, 49)])
def test_the_smallest_sample_passes_and_one_fewer_does_not(case):
    rows, found, allowed = case
    size = smallest_sample(rows, found, allowed, 0.025)
    assert (
        most_wrong_left(rows, size, found, 0.025) <= allowed < most_wrong_left(rows, size - 1, found, 0.025)
    )


def test_all_attempts_together_spend_no_more_than_the_risk():
    error, miss = Claim(0.1, 0.95), Claim(0.1, 0.95, (1,))
    for claims, first in (
        ([error] * 30, [0.025, 0.0125]),
        ([miss] * 15, [0.04, 0.008]),
        ([miss, error] * 8, [0.04, 0.005]),
        ([error, miss] * 8, [0.025, 0.02]),
    ):
        risks = [risk_of_attempt(claim, claims[:place]) for place, claim in enumerate(claims)]
        assert risks[:2] == pytest.approx(first)
        assert sum(risks) < 1 - 0.95


@pytest.mark.parametrize("limit", [0.01, 0.02, 0.07, 0.1, 0.29, 1 / 3])
def test_the_allowed_count_is_the_largest_within_the_limit(limit):
    for size in range(1, 400):
        for counts in (RowCounts(size // 3, size - size // 3, None), RowCounts(size, 1_000, size)):
            allowed = int(counts.allowed(limit))
            assert counts.share(allowed) <= limit < counts.share(allowed + 1)


def test_each_row_is_as_likely_to_be_drawn_and_attempts_differ():
    draws = [draw(40, 10, seed, 1) for seed in range(-1_000, 1_000)]
    assert all(len(set(each)) == 10 for each in draws)
    assert np.abs(np.bincount(np.concatenate(draws)) - 500).max() < 80
    assert list(draw(1_000, 10, 0, 1)) == list(draw(1_000, 10, 0, 1)) != list(draw(1_000, 10, 0, 2))


def test_a_missing_answer_is_an_error_and_a_miss_bound_counts_only_misses():
    frozen, answers = np.array([0, 0, 0, 0]), np.array([0, 1, 2, -1])
    frozen, answers = Labels.single(frozen), Labels.single(answers)
    assert list(are_errors(frozen, answers, [])) == [False, True, True, True]
    assert list(are_errors(frozen, answers, [2])) == [False, False, True, True]


def test_the_machine_never_gives_a_class_that_must_not_be_missed():
    probabilities, costs = np.array([[0.1, 0.3, 0.6]]), 1 - np.eye(3)
    assert labels_to_freeze(ONE_CLASS, probabilities, costs, []).classes[0] == 2
    assert labels_to_freeze(ONE_CLASS, probabilities, costs, [2]).classes[0] == 1


def test_a_shown_bound_is_rounded_up():
    assert [percent(share) for share in (0.02, 0.019901, 0.0, 1.0, 0.07)] == ["2%", "2%", "0%", "100%", "7%"]
    assert percent(0.012341) == "1.24%"


@pytest.mark.parametrize("bad", [0, 1, 2, -0.1, float("nan"), "0.02", None, True])
def test_a_bad_limit_or_confidence_is_refused(bad):
    for make in (ErrorBound, lambda value: ErrorBound(0.02, value), lambda value: MissBound(["a"], value)):
        with pytest.raises(AlappError):
            make(bad)


def test_a_miss_bound_takes_one_name_or_several():
    assert MissBound("crack", 0.1) == MissBound(["crack", "crack"], 0.1)
    for bad in ([], None, [1]):
        with pytest.raises(AlappError, match="at least one class"):
            MissBound(bad, 0.1)
