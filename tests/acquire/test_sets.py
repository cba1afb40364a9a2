"""Asking about items that have any number of classes."""

import numpy as np
import pytest

from alapp.acquire import reasons
from alapp.acquire.coverage import worth_a_page
from alapp.acquire.scores import SCORES
from alapp.core.label_space import ONE_CLASS, SEVERAL_CLASSES

MEMBERS = np.random.default_rng(0).random((5, 40, 3))


@pytest.mark.parametrize("name", ["entropy", "bald", "qbc-votes", "qbc-kl"])
def test_these_scores_add_up_over_the_classes(name):
    each = [SCORES[name](np.stack([yes, 1 - yes], axis=2), ONE_CLASS) for yes in np.moveaxis(MEMBERS, 2, 0)]
    assert SCORES[name](MEMBERS, SEVERAL_CLASSES) == pytest.approx(sum(each))


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("least-confidence", 0.568),
        ("expected-cost", 0.568),
        ("smallest-margin", 0.8),
        ("largest-margin", 0.2),
    ],
)
def test_worked_values(name, expected):
    assert SCORES[name](np.array([[[0.9, 0.4, 0.2]]]), SEVERAL_CLASSES) == pytest.approx([expected])


@pytest.mark.parametrize(
    ("chances", "expected"),
    [
        ({"card": 0.98, "fees": 0.45, "loan": 0.1}, "A close call on whether fees applies"),
        ({"card": 0.8, "fees": 0.01}, "card probably applies, but it may not"),
        ({"card": 0.2}, "card could apply"),
        ({}, "Picked at random"),
    ],
)
def test_the_reason_names_the_class_most_in_doubt(chances, expected):
    assert reasons.explain(reasons.SCORED, "auto", chances, multiple=True) == expected


@pytest.mark.parametrize("class_count", [1, 3])
def test_a_page_holds_distinct_items_even_if_no_class_is_likely(class_count):
    vectors = np.random.default_rng(0).normal(size=(40, 4))
    for probabilities in (MEMBERS[0, :, :class_count], np.zeros((40, class_count))):
        page = worth_a_page(
            vectors, vectors[:2], probabilities, np.zeros(class_count, int), 12, SEVERAL_CLASSES
        )
        assert len(set(page)) == 12
