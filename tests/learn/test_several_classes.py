import numpy as np
import pytest
from sklearn.metrics import f1_score

from alapp.acquire.strategies import STRATEGIES
from alapp.assess.suspects import doubts, likeliest_to_have
from alapp.core.label_space import SEVERAL_CLASSES
from alapp.learn import gaussian_process
from alapp.learn.decision import best_thresholds
from alapp.project.model.ranking import rank
from tests.learn.pools import calibration_error, set_request, table

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture(scope="module")
def pool():
    """Four overlapping classes of falling size, with blurred edges. Many items have none."""
    rng = np.random.default_rng(0)
    points = rng.normal(size=(1200, 4))
    return table(points), points + rng.normal(0, 0.2, points.shape) > [0, 0.5, 1, 1.3]


def decided(ranking):
    return ranking.model.decide(ranking.probabilities).members(ranking.probabilities.shape[1])


@pytest.mark.parametrize("most_centres", [1500, 150])
def test_sets_are_learned_and_their_confidence_is_calibrated(pool, monkeypatch, most_centres):
    monkeypatch.setattr(gaussian_process, "MOST_CENTRES", most_centres)
    features, truth = pool
    ranking = rank(features, set_request(truth, np.arange(200)))
    given, truth = decided(ranking), truth[ranking.scored]
    assert f1_score(truth, given, average="macro") > 0.8
    assert np.mean(~given[~truth.any(axis=1)].any(axis=1)) > 0.7
    confidence = SEVERAL_CLASSES.chances(ranking.probabilities, ranking.model.decide(ranking.probabilities))
    assert calibration_error(confidence, (given == truth).all(axis=1)) < 0.08


def test_one_class_alone_is_learned(pool):
    features, truth = pool
    ranking = rank(features, set_request(truth[:, :1], np.arange(40)))
    assert f1_score(truth[ranking.scored, 0], decided(ranking)[:, 0]) > 0.85


def test_a_class_without_examples_is_given_to_nobody(pool):
    features, truth = pool
    ranking = rank(features, set_request(np.pad(truth, ((0, 0), (0, 2))), np.arange(40)))
    assert not decided(ranking)[:, 4:].any() and decided(ranking)[:, :2].any(axis=0).all()


@pytest.mark.parametrize("class_count", [0, 1, 3])
def test_there_is_no_model_while_every_answer_is_none_of_these(pool, class_count):
    ranking = rank(pool[0], set_request(np.zeros((1200, class_count), bool), np.arange(15)))
    assert ranking.model is None and len(ranking.queue)


def test_no_other_threshold_has_a_higher_expected_f1():
    chances = np.random.default_rng(0).beta([0.2, 1], [3, 1], (2000, 2))
    given = best_thresholds(np.full(2, 3.0), chances, np.ones(2000)).decide(chances)

    def expected_f1(given):
        return 2 * (3 + (given * chances).sum(axis=0)) / (6 + chances.sum(axis=0) + given.sum(axis=0))

    others = np.max([expected_f1(chances > cut) for cut in np.linspace(0, 1, 101)], axis=0)
    assert (expected_f1(given) > others - 1e-4).all() and chances[given[:, 0], 0].min() < 0.3


@pytest.mark.parametrize("strategy", [name for name, each in STRATEGIES.items() if not each.uses_blocks])
@pytest.mark.parametrize("class_count", [1, 4])
@pytest.mark.parametrize("has_goal", [False, True])
def test_every_strategy_asks_distinct_open_items(pool, strategy, class_count, has_goal):
    features, truth = pool
    request = set_request(
        truth[:, :class_count], np.arange(30), strategy=strategy, has_goal=has_goal, sought=(0,)
    )
    ranking = rank(features, request)
    assert len(set(ranking.queue)) == 60 and ranking.queue.min() >= 30
    assert np.isfinite(ranking.scores).all() and np.ptp(ranking.scores) > 0


def test_auto_beats_random(pool):
    features, truth = pool

    def quality(strategy):
        answered = []
        for _ in range(11):
            ranking = rank(features, set_request(truth, answered, strategy=strategy))
            answered += ranking.queue[:10].tolist()
        return f1_score(truth[ranking.scored], decided(ranking), average="macro")

    assert quality("auto") > quality("random")


def test_a_wrongly_absent_class_is_doubted_first(pool):
    features, truth = pool
    sure = rank(features, set_request(truth, np.arange(200))).model.held_out[:, 1].argmax()
    said = truth.copy()
    said[sure, 1] = False
    request = set_request(said, np.arange(200))
    items, _, rivals = doubts(rank(features, request).model, request.labels, SEVERAL_CLASSES)
    assert (sure, 1) in zip(items[:3], rivals[:3], strict=True)


def test_older_answers_do_not_starve_a_late_class_and_those_that_have_it_are_found(pool):
    features, truth = pool
    older, said = np.arange(200), truth.copy()
    said[older, 1] = False
    steps = {"decided_at": (np.arange(1200) >= 200).astype(int), "added_at": np.array([0, 1, 0, 0])}
    denied, aware = (rank(features, set_request(said, np.arange(270), **extra)) for extra in ({}, steps))
    scores = [f1_score(truth[each.scored, 1], decided(each)[:, 1]) for each in (denied, aware)]
    assert scores[1] > max(0.7, scores[0] + 0.1)
    assert truth[likeliest_to_have(aware.model, 1, older)[:20], 1].mean() > 0.8


def test_the_first_example_of_a_late_class_does_not_give_it_to_everything(pool):
    features, truth = pool
    first = 200 + truth[200:, 3].argmax()
    said = truth.copy()
    said[:200, 3] = False
    steps = {"decided_at": (np.arange(1200) >= 200).astype(int), "added_at": np.array([0, 0, 0, 1])}
    ranking = rank(features, set_request(said, np.r_[:200, first], **steps))
    assert decided(ranking)[:, 3].mean() < 0.3
