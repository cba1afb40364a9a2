import tracemalloc

import numpy as np
import pytest

from alapp.acquire.blocks.partition import SKIPPED, UNLABELED
from alapp.acquire.blocks.plan import RECIPES, block_labels, questions_in_turn
from alapp.acquire.blocks.tree import density_tree
from alapp.core.errors import Cancelled
from alapp.jobs.progress import Progress
from tests.acquire.blocks.runs import Replay, run

EQUAL_COSTS = ((0, 4, 4), (4, 0, 4), (4, 4, 0))

pytestmark = pytest.mark.parametrize("strategy", RECIPES)


def clouds(count, spread, dimensions=2):
    rng = np.random.default_rng(0)
    truth = rng.integers(3, size=count)
    return 6 * np.eye(3, dimensions)[truth] + rng.normal(0, spread, (count, dimensions)), truth


def start(strategy, points):
    return Replay(density_tree(points, RECIPES[strategy], Progress()), strategy, mistakes=EQUAL_COSTS)


def standing(plan):
    return [
        (each.members.tolist(), each.counts, each.wanted.tolist(), each.given) for each in plan.statuses()
    ]


def test_any_history_of_changes_ends_where_a_fresh_replay_does(strategy):
    points, truth = clouds(150, 2.5)
    tree = density_tree(points, RECIPES[strategy], Progress())
    plan, rng = Replay(tree, strategy, mistakes=EQUAL_COSTS), np.random.default_rng(1)
    answers = np.full(len(truth), UNLABELED)
    for _ in range(250):
        questions = list(questions_in_turn(plan.statuses()))
        point = questions[0][0] if questions and rng.random() < 0.6 else rng.integers(len(truth))
        answers[point] = rng.choice(
            [truth[point], rng.integers(3), SKIPPED, UNLABELED], p=[0.6, 0.1, 0.1, 0.2]
        )
        plan.partition.update(answers)
        fresh = Replay(tree, strategy, mistakes=EQUAL_COSTS)
        fresh.partition.update(answers)
        assert standing(plan) == standing(fresh)
        assert all(answers[asked] == UNLABELED for asked, _ in questions_in_turn(plan.statuses()))
    assert len(plan.statuses()) > 5


def test_a_volunteered_label_reopens_its_closed_block(strategy):
    points, truth = clouds(300, 0.5)
    plan = start(strategy, points)
    asked, errors, _ = run(plan, truth)
    assert errors == 0
    answers = np.full(len(truth), UNLABELED)
    answers[asked] = truth[asked]
    before = standing(plan)
    odd = plan.statuses()[0].members[30]
    answers[odd] = (truth[odd] + 1) % 3
    plan.partition.update(answers)
    assert len(plan.statuses()) > len(before)
    answers[odd] = UNLABELED
    plan.partition.update(answers)
    assert standing(plan) == before


def test_skipping_everything_closes_the_blocks_without_a_label(strategy):
    plan = start(strategy, clouds(20, 1)[0])
    plan.partition.update(np.full(20, SKIPPED))
    assert list(questions_in_turn(plan.statuses())) == []
    assert (block_labels(plan.statuses())[0] == UNLABELED).all()


def test_a_block_gives_no_label_while_it_is_open(strategy):
    plan = start(strategy, clouds(60, 1)[0])
    answers = np.full(60, UNLABELED)
    answers[next(questions_in_turn(plan.statuses()))[0]] = 2
    plan.partition.update(answers)
    assert {verdict.given for verdict in plan.statuses()} == {2}
    assert (block_labels(plan.statuses())[0] == UNLABELED).all()


@pytest.mark.parametrize("count", [1, 2, 3, 40, 5200])
def test_identical_points_finish(strategy, count):
    asked, errors, _ = run(start(strategy, np.ones((count, 2))), np.ones(count, int))
    assert errors == 0
    assert len(set(asked)) == len(asked) > 0


def test_a_large_pool_takes_little_memory_and_few_labels(strategy):
    points, truth = clouds(20_000, 0.7, dimensions=8)
    tracemalloc.start()
    plan = start(strategy, points.astype(np.float32))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 50e6
    asked, errors, _ = run(plan, truth)
    assert len(asked) < 1000
    assert errors < 20


def test_building_the_tree_can_be_cancelled(strategy):
    progress = Progress()
    progress.cancel()
    with pytest.raises(Cancelled):
        density_tree(clouds(50, 1)[0], RECIPES[strategy], progress)
