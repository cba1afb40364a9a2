import numpy as np
import pytest

from alapp.assess import stopping
from alapp.assess.audit import RowCounts
from alapp.assess.bounds import most_wrong_left
from alapp.assess.estimates import Calibration, calibrate, learning_pace
from alapp.assess.planning import ErrorChances, exact_sample, plan_audit
from alapp.core.label_space import ONE_CLASS

RISK = 0.025


def plan_for(chances, *, found=None, limit=0.02, risk=RISK, to_confirm=0):
    counts = RowCounts(300, len(chances), found)
    doubts = ErrorChances(np.sort(chances)[::-1], np.ones(len(chances)), np.ones(len(chances)), to_confirm)
    plan = plan_audit(doubts, counts, limit, risk, learned=300, pace=0.0)
    return plan, counts


def test_a_good_model_is_audited_at_once_with_a_sample_that_can_pass():
    plan, counts = plan_for(np.full(10_000, 0.003))
    size = exact_sample(plan, counts, 0.02, RISK)
    assert plan.before == 0
    assert size == pytest.approx(plan.sample, rel=0.05)
    assert counts.share(most_wrong_left(10_000, size, plan.tolerated, RISK)) <= 0.02


def test_a_worse_model_or_a_later_attempt_needs_a_larger_sample():
    first = plan_for(np.full(10_000, 0.002))[0].sample
    assert plan_for(np.full(10_000, 0.009))[0].sample > first
    assert plan_for(np.full(10_000, 0.002), risk=RISK / 8)[0].sample > first


def test_doubtful_items_come_before_the_audit():
    plan, _ = plan_for(np.r_[np.full(500, 0.5), np.full(10_000, 0.001)])
    assert 200 < plan.before < 550
    assert plan.sample > 0


def test_guesses_leave_nearly_everything_to_people():
    assert plan_for(np.full(5_000, 0.5))[0].answers > 4_750


def test_so_few_rows_that_all_may_be_wrong_need_no_sample():
    plan, counts = plan_for(np.full(5, 0.5))
    assert (plan.answers, exact_sample(plan, counts, 0.02, RISK)) == (0, 0)


def test_a_miss_bound_confirms_first_and_is_cheaper_with_more_finds():
    chances = np.r_[np.full(40, 0.9), np.full(10_000, 0.0001)]
    few, many = (plan_for(chances, found=found, limit=0.1, to_confirm=40)[0] for found in (20, 280))
    assert min(few.before, many.before) >= 40
    assert few.sample > 2 * many.sample


def test_calibration_follows_the_mistakes_that_were_seen():
    rng = np.random.default_rng(0)
    doubts, probe = rng.uniform(0.01, 0.5, 4_000), np.array([0.05, 0.3])
    for truth in (Calibration(), Calibration(1.3, -0.5), Calibration(0.6, 0.4)):
        fitted = calibrate(doubts, rng.random(4_000) < truth(doubts))
        assert fitted(probe) == pytest.approx(truth(probe), rel=0.3)


def test_mistakes_on_items_that_the_model_was_sure_of_raise_every_doubt():
    fitted = calibrate(np.full(300, 1e-5), np.arange(300) < 15)
    assert 0.02 < fitted(np.array([1e-5]))[0] < 0.06


def test_corrected_rows_still_add_up_and_keep_their_proportions():
    corrected = Calibration(1.0, -1.0).corrected(np.array([[0.1, 0.7, 0.2], [1.0, 0.0, 0.0]]))
    assert corrected.sum(axis=1) == pytest.approx([1, 1])
    assert corrected[0, 1] > 0.7
    assert corrected[0, 2] == pytest.approx(2 * corrected[0, 0])


def test_the_pace_is_the_power_by_which_uncertainty_falls():
    learned = np.arange(100.0, 200)
    assert learning_pace(learned, learned**-0.7) == pytest.approx(0.7)
    assert learning_pace(learned, learned) == 0
    assert learning_pace(learned[:3], learned[:3]) == learning_pace(learned / 5, learned) > 0


def test_the_cheapest_class_is_not_always_the_likeliest():
    probabilities = np.array([[0.8, 0.2], [0.99, 0.01]])
    assert list(ONE_CLASS.cheapest(probabilities, np.array([[0, 1], [20, 0]])).classes) == [1, 0]
    assert list(ONE_CLASS.cheapest(probabilities[:, ::-1], np.zeros((2, 2))).classes) == [1, 1]


def test_a_label_pays_by_what_it_settles_or_by_what_it_teaches():
    price = np.ones(1)
    assert stopping.label_pays(np.array([1.6]), price, teaching=0)
    assert not stopping.label_pays(np.array([0.4]), price, teaching=0)
    assert stopping.label_pays(np.array([0.4]), price, float(stopping.teaching_value(40_000, 200, 0.5)))
    assert stopping.label_pays(np.zeros(1), np.zeros(1), teaching=0)
