"""A run small enough to follow by hand, and the outputs of the authors' released programs."""

from dataclasses import replace

import numpy as np
import pytest
from sklearn.datasets import load_iris

from alapp.acquire.blocks.choice import distribution_for
from alapp.acquire.blocks.plan import RECIPES
from alapp.acquire.blocks.tree import DensityRule
from tests.acquire.blocks.runs import Replay, alec_2017, published_tree, run

LINE = np.array([0, 1, 2, 3, 4, 10, 11, 12, 13, 14.5, 16, 30])[:, None]
LINE_TRUTH = np.array([0, 0, 0, 0, 0, 1, 1, 1, 1, 0, 0, 1])
LINE_TREE = published_tree(LINE, DensityRule("euclidean", "cutoff", 0.08))
ALEC_2017 = DensityRule("cityblock", "cutoff", 0.1)


@pytest.fixture
def load(shared_data):
    def read(name):
        table = np.loadtxt(shared_data / "small" / f"{name}.csv", delimiter=",", skiprows=1)
        return table[:, :-1], table[:, -1].astype(int)

    return read


def cats(tree, distribution):
    return Replay(tree, "cats", distribution_for("cats", {"distribution": distribution}, 2))


def test_the_tree_of_a_line():
    assert LINE_TREE.parents.tolist() == [1, 2, 2, 2, 3, 6, 3, 6, 7, 8, 9, 10]
    assert LINE_TREE.order.tolist() == [2, 6, 1, 3, 7, 8, 9, 0, 4, 5, 10, 11]


def test_whole_runs_on_a_line():
    assert run(Replay(LINE_TREE, "cadu"), LINE_TRUTH) == ([2, 6, 1, 7, 8, 9], 1, 8)
    assert run(cats(LINE_TREE, "uniform"), LINE_TRUTH) == ([2, 1, 6, 7, 8, 9, 5], 1, 9)
    assert run(cats(LINE_TREE, "v"), LINE_TRUTH) == ([2, 6, 7], 2, 11)
    assert run(cats(LINE_TREE, "mincurve"), LINE_TRUTH) == ([2, 6, 7], 2, 11)
    assert run(Replay(LINE_TREE, "alec"), LINE_TRUTH)[:2] == ([2, 6, 1, 7], 2)
    assert alec_2017(LINE_TREE, LINE_TRUTH, 2, 2, 6) == ([2, 1, 6, 7], 2)


@pytest.mark.parametrize(
    ("name", "ratio", "labels", "cost", "checksum"),
    [
        ("flame", 0.05, 34, 34, 3945),
        ("flame", 0.10, 34, 34, 3836),
        ("jain", 0.05, 46, 46, 8278),
        ("jain", 0.10, 50, 50, 7793),
        ("liver", 0.05, 169, 363, 28383),
        ("liver", 0.10, 160, 356, 28044),
    ],
)
def test_cadu_matches_the_released_java(load, name, ratio, labels, cost, checksum):
    points, truth = load(name)
    tree = published_tree(points, replace(RECIPES["cadu"], ratio=ratio))
    asked, _, total = run(Replay(tree, "cadu"), truth)
    assert (len(asked), total, sum(asked)) == (labels, cost, checksum)


def test_alec_2017_on_iris():
    points, truth = load_iris(return_X_y=True)
    tree = published_tree(points, ALEC_2017)
    questions = [17, 35, 63, 133, 54, 97, 77, 110, 126, 127, 124, 103, 86, 76, 111]
    assert alec_2017(tree, truth, 2, 2, 15) == (questions, 4)
    asked, errors = alec_2017(tree, truth, 3, 3, 20)
    assert (len(asked), errors) == (20, 2)


@pytest.mark.parametrize(("name", "budget", "errors"), [("flame", 24, 2), ("jain", 37, 97)])
def test_alec_2017_on_shapes(load, name, budget, errors):
    points, truth = load(name)
    asked, wrong = alec_2017(published_tree(points, ALEC_2017), truth, 2, 2, budget)
    assert (len(asked), wrong) == (4, errors)


def test_alec_on_iris():
    points, truth = load_iris(return_X_y=True)
    plan = Replay(published_tree(points, RECIPES["alec"]), "alec", mistakes=((0, 1, 1), (1, 0, 1), (1, 1, 0)))
    asked, errors, _ = run(plan, truth, budget=30)
    assert (len(asked), errors) == (27, 3)


@pytest.mark.parametrize(("name", "labels"), [("flame", 21), ("jain", 28)])
def test_alec_on_shapes(load, name, labels):
    points, truth = load(name)
    asked, errors, _ = run(Replay(published_tree(points, RECIPES["alec"]), "alec"), truth)
    assert (len(asked), errors) == (labels, 0)


@pytest.mark.parametrize(("name", "labels"), [("flame", [154, 34, 30, 21]), ("jain", [278, 65, 56, 41])])
def test_cats_under_each_model(load, name, labels):
    points, truth = load(name)
    tree = published_tree(points, RECIPES["cats"])
    for distribution, count in zip(("binomial", "uniform", "v", "mincurve"), labels, strict=True):
        asked, errors, cost = run(cats(tree, distribution), truth)
        assert (len(asked), errors, cost) == (count, 0, count)
