"""The whole loop on made-up pools that are known to defeat plain uncertainty sampling."""

import numpy as np
import pytest

from alapp.acquire import reasons
from alapp.core.errors import Cancelled
from alapp.jobs.progress import Progress
from alapp.project.model import ranking as ranking_module
from alapp.project.model.ranking import rank
from tests.learn.pools import answers, calibration_error, clouds, finished, request, rounds, table

pytestmark = pytest.mark.filterwarnings("error")


def test_the_first_questions_cover_every_cluster():
    points, truth = clouds(8 * np.eye(8), [200, 100, 50, 50, 30, 30, 20, 20])
    assert len(set(truth[rank(table(points), request(answers(truth, []), 8)).queue[:10]])) == 8


@pytest.mark.parametrize("batch", [2, 10])
def test_a_distinct_class_at_one_percent_turns_up_in_half_the_answers_that_random_needs(batch):
    needed = []
    for seed in range(3):
        centres = np.random.default_rng(seed).normal(0, 1, (6, 20))
        centres[5] *= 1.6
        points, truth = clouds(centres, [198] * 5 + [10], seed=seed)
        seen = (labels for labels, _ in rounds(table(points), truth, 100, batch, seed=seed) if 5 in labels)
        needed.append(np.count_nonzero(next(seen, truth) >= 0))
    assert np.mean(needed) < 1001 / 11 / 2


def test_both_kinds_of_a_rare_defect_are_found_and_predicted():
    points, cloud = clouds([(0, 0, 0, 0), (5, 0, 0, 0), (0, 0, -5, 0)], [980, 10, 10])
    *_, last = rounds(table(points), (cloud > 0).astype(int), 60)
    given = finished(*last)
    assert given[cloud == 1].mean() >= 0.8 and given[cloud == 2].mean() >= 0.8
    assert given[cloud == 0].mean() < 0.01


@pytest.mark.parametrize("strategy", ["auto", "entropy", "smallest-margin"])
def test_near_copies_on_a_boundary_do_not_fill_the_queue(strategy):
    points, cloud = clouds([(-2, 0), (2, 0), (0, 0), (0, 14)], [200, 200, 100, 30])
    points[cloud == 2] *= 0.01
    labels = answers(cloud, np.flatnonzero(cloud < 2)[:30])
    asked = cloud[rank(table(points), request(labels, 2, strategy=strategy)).queue[:10]]
    assert np.count_nonzero(asked == 2) <= 4 and 3 in asked


def test_under_a_goal_a_large_group_of_copies_is_asked_first():
    points, truth = clouds([(0, 0), (2, 0)], 150)
    copies = np.where(np.arange(300) == 77, 2000, 1)
    ranking = rank(table(points), request(answers(truth, np.arange(20)), 2, copies=copies, has_goal=True))
    assert ranking.queue[0] == 77


@pytest.fixture(scope="module")
def overlapping():
    points, cloud = clouds(np.random.default_rng(0).normal(0, 1.4, (8, 8)), 150)
    return table(points), cloud % 4


def test_probabilities_are_honest_after_200_chosen_answers(overlapping):
    features, truth = overlapping
    errors = []
    for seed in range(3):
        *_, (_, ranking) = rounds(features, truth, 200, batch=20, seed=seed)
        right = ranking.probabilities.argmax(axis=1) == truth[ranking.scored]
        errors.append(calibration_error(ranking.probabilities.max(axis=1), right))
    assert np.mean(errors) <= 0.05, errors


def test_auto_beats_random_when_one_answer_in_twenty_is_wrong(overlapping):
    features, truth = overlapping
    said = np.where(np.arange(len(truth)) % 20 == 0, (truth + 1) % 4, truth)
    auto, random = (
        np.mean(finished(*list(rounds(features, said, 140, 20, strategy=strategy))[-1]) != truth)
        for strategy in ("auto", "random")
    )
    assert auto < 0.8 * random


def test_a_large_pool_is_shortlisted_from_the_carried_and_a_fair_sample(overlapping, monkeypatch):
    monkeypatch.setattr(ranking_module, "_FRESH", 200)
    monkeypatch.setattr(ranking_module, "_CARRIED", 50)
    features, truth = overlapping
    whole = rank(features, request(answers(truth, np.arange(30)), 4, whole_pool=True))
    assert len(whole.scored) == len(truth) - 30 and whole.fair_sample.all()

    labels = answers(truth, [*range(30), whole.carry[0]])
    short = rank(features, request(labels, 4, carried=whole.carry))
    assert len(short.scored) <= 250 and np.count_nonzero(short.fair_sample) == 200
    assert set(whole.carry) - set(short.scored) == {whole.carry[0]}


def test_a_sweep_of_the_whole_pool_can_be_cancelled():
    points, truth = clouds([[0, 0], [4, 4]], [100, 100])
    progress = Progress()
    progress.cancel()
    with pytest.raises(Cancelled):
        rank(table(points), request(answers(truth, range(20)), 2, whole_pool=True), progress)


@pytest.mark.parametrize("has_goal", [False, True])
def test_a_class_with_one_example_gets_a_share_of_the_questions_unless_costs_decide(has_goal):
    points, truth = clouds([(0, 0, 0), (1, 0, 0), (0, 7, 0)], [600, 600, 8])
    labels = answers(truth, [*np.flatnonzero(truth < 2)[:59], np.flatnonzero(truth == 2)[0]])
    ranking = rank(table(points), request(labels, 3, has_goal=has_goal))
    sought = ranking.queue[:20][np.array(ranking.queue_reasons[:20]) == reasons.SCARCE]
    assert truth[sought].tolist() == ([] if has_goal else [2] * 4)


def test_a_row_of_the_common_class_with_a_value_typical_of_another_is_asked():
    points, truth = clouds([(0, 0, 0, 0), (12, 6, 0, 0), (0, 0, 9, 0)], [1500, 60, 2], spread=0.5)
    hidden = np.flatnonzero(truth == 0)[-1]
    points[hidden, 1] = 6
    known = [*np.flatnonzero(truth == 0)[:30], *np.flatnonzero(truth == 1)[:28], *np.flatnonzero(truth == 2)]
    ranking = rank(table(points), request(answers(truth, known), 3))
    assert ranking.queue[ranking.queue_reasons.index(reasons.MISFIT)] == hidden
