"""What every strategy must do, however little there is to go on."""

import numpy as np
import pytest

from alapp.acquire.queues import LENGTH
from alapp.acquire.reasons import explain
from alapp.acquire.strategies import STRATEGIES, is_auto
from alapp.project.model.ranking import rank
from tests.learn.pools import answers, clouds, request, table

pytestmark = [pytest.mark.parametrize("strategy", STRATEGIES), pytest.mark.filterwarnings("error")]

POINTS, TRUTH = clouds([(0, 0), (3, 0), (0, 3)], 30)
FEATURES = table(POINTS)
A, B, C = (np.flatnonzero(index == TRUTH) for index in range(3))
EVERYTHING = np.arange(len(TRUTH))
CASES = {
    "no labels": (FEATURES, [], True),
    "one class": (FEATURES, A[:12], True),
    "one example each": (FEATURES, [A[0], B[0]], True),
    "a new class": (FEATURES, [*A[:8], *B[:8], C[0]], True),
    "one item left": (FEATURES, EVERYTHING[1:], True),
    "all answered": (FEATURES, EVERYTHING, True),
    "all identical": (table(np.ones_like(POINTS)), EVERYTHING[:20], True),
    "all identical, no labels": (table(np.ones_like(POINTS)), [], True),
    "all skipped": (FEATURES, EVERYTHING[:20], False),
    "half analysed": (table(POINTS, EVERYTHING % 2 == 0), EVERYTHING[:20], True),
    "nothing analysed": (table(POINTS, EVERYTHING < 0), EVERYTHING[:20], True),
}


@pytest.mark.parametrize("case", CASES)
def test_the_queue_is_full_distinct_askable_and_repeatable(strategy, case):
    features, answered, open_to_questions = CASES[case]
    labels = answers(TRUTH, list(answered))
    asking = request(labels, 4, strategy=strategy, sought=(1,), askable=(labels < 0) & open_to_questions)
    ranking = rank(features, asking)

    assert len(set(ranking.queue)) == len(ranking.queue) == min(LENGTH, asking.askable.sum())
    assert asking.askable[ranking.queue].all()
    assert np.array_equal(ranking.queue, rank(features, asking).queue)
    assert np.isfinite(ranking.queue_scores).all() and np.isfinite(ranking.scores).all()
    assert (ranking.queue_scores[:1] >= ranking.queue_scores).all()
    assert all(explain(code, strategy, {"a": 0.6, "b": 0.4}) for code in ranking.queue_reasons)
    assert (ranking.model is None) == (len(set(labels[features.ready]) - {-1}) < 2)
    assert ranking.probabilities.shape == (len(ranking.scored), 4)
    assert ranking.probabilities.sum(axis=1) == pytest.approx(1, abs=1e-5)
    assert not ranking.probabilities[:, 3].any()


def test_the_top_score_comes_first(strategy):
    ranking = rank(FEATURES, request(answers(TRUTH, EVERYTHING[:20]), 3, strategy=strategy, sought=(1,)))
    assert ranking.queue_scores[0] == pytest.approx(ranking.scores.max())
    if not is_auto(strategy):
        assert ranking.queue_scores == pytest.approx(
            ranking.scores[np.searchsorted(ranking.scored, ranking.queue)]
        )


def test_the_seed_chooses_among_identical_items(strategy):
    features, labels = CASES["all identical"][0], answers(TRUTH, EVERYTHING[:20])
    firsts = {rank(features, request(labels, 3, strategy=strategy, seed=seed)).queue[0] for seed in range(4)}
    assert len(firsts) > 1
