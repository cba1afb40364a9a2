import numpy as np
import pytest

from alapp.acquire.stream import WINDOW, Gate

RNG = np.random.default_rng(0)
SCORES = {
    "steady": RNG.random(1000),
    "falling": np.linspace(1, 0, 1000),
    "rising": np.linspace(0, 1, 1000),
    "all equal": np.zeros(1000),
    "two values": (RNG.random(1000) < 0.03).astype(float),
    "no model": [None] * 1000,
    "a late model": [None] * 300 + list(RNG.random(700)),
}


def decide_all(scores, share):
    gate = Gate(share, 0, [])
    return [gate.decide(item, score) for item, score in enumerate(scores)]


@pytest.mark.parametrize("share", [0.01, 0.1, 0.5, 0.95, 1])
@pytest.mark.parametrize("kind", SCORES)
def test_the_share_holds_within_a_point(kind, share):
    asked = sum(decision.asked for decision in decide_all(SCORES[kind], share))
    assert abs(asked - 1000 * share) <= 10


def test_high_scores_are_asked_and_a_few_others_by_chance():
    asked = [decision for decision in decide_all(SCORES["steady"], 0.2) if decision.asked]
    assert np.median([decision.score for decision in asked]) > 0.85
    lucky = [decision for decision in asked if decision.by_chance]
    assert 5 < len(lucky) < 35
    assert min(decision.score for decision in lucky) < 0.3


def test_a_gate_resumes_from_its_recent_decisions():
    whole = decide_all(SCORES["steady"], 0.1)
    resumed = Gate(0.1, 0, whole[500 - WINDOW : 500])
    assert [resumed.decide(item, SCORES["steady"][item]) for item in range(500, 1000)] == whole[500:]
