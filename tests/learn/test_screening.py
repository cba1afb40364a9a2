import numpy as np
import pytest

from alapp.learn import screening
from tests.learn.pools import answers, clouds, request, table

POINTS, TRUTH = clouds([(0, 0), (2.5, 0)], [540, 60])
FEATURES = table(POINTS)


def fitted(answered):
    return screening.fit_screener(FEATURES, request(answers(TRUTH, answered), 2, sought=(1,)), lambda: None)


def test_a_held_out_score_is_what_the_item_would_get_without_its_answer():
    answered = np.arange(200)
    screener = fitted(answered)
    for place in (0, 1, -1):
        item = screener.trained_on[[place]]
        without = fitted(np.setdiff1d(answered, item)).scores(item)[0]
        assert screener.held_out[place] == pytest.approx(without, abs=0.015)


def test_answers_beyond_those_fitted_are_still_scored(monkeypatch):
    monkeypatch.setattr(screening, "_MOST_FITTED", 20)
    screener = fitted(np.arange(400))
    assert sorted(screener.trained_on) == list(range(400))
    finds, rejects = (screener.held_out[TRUTH[screener.trained_on] == side] for side in (1, 0))
    assert np.mean(finds[:, np.newaxis] > rejects) > 0.85


def test_rejects_alone_teach_nothing():
    assert fitted(np.flatnonzero(TRUTH == 0)[:30]) is None
