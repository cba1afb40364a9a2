"""Any sequence of label, skip, undo, redo and reopen agrees with a list of states and a cursor."""

import random

import pytest

import alapp
from alapp.project.state.ledger import State
from tests.samples import blob_table


@pytest.mark.parametrize("seed", range(6))
def test_the_project_agrees_with_a_simple_model(tmp_path, seed):
    keys = list(blob_table(tmp_path / "points.csv", rows=8))
    project = alapp.Project.create(tmp_path / "p.alapp", tmp_path / "points.csv", classes=["a"])
    states, now, rng = [({}, ("a",), 0, 0)], 0, random.Random(seed)
    for _ in range(60):
        action = rng.choices(["label", "skip", "undo", "redo", "reopen"], [8, 3, 6, 4, 1])[0]
        verdicts, classes, cost, seconds = states[now]
        key, name = rng.choice(keys), rng.choice("abcd")
        if action == "label":
            project.label(key, name, seconds=2)
            after = ({**verdicts, key: name}, tuple(dict.fromkeys((*classes, name))), cost + 1, seconds + 2)
            states, now = [*states[: now + 1], after], now + 1
        elif action == "skip":
            project.skip(key, seconds=1)
            states, now = [*states[: now + 1], ({**verdicts, key: None}, classes, cost, seconds + 1)], now + 1
        elif action == "undo":
            assert project.undo() == (now > 0)
            now = max(0, now - 1)
        elif action == "redo":
            assert project.redo() == (now < len(states) - 1)
            now = min(len(states) - 1, now + 1)
        else:
            project.close()
            project = alapp.Project.open(tmp_path / "p.alapp")
        verdicts, classes, cost, seconds = states[now]
        assert project.labels() == {key: name for key, name in verdicts.items() if name}
        skipped = {project.items.key(item) for item in project.items.in_state(State.SKIPPED)}
        assert skipped == {key for key, name in verdicts.items() if name is None}
        assert {query.key for query in project.next(9)} == set(keys) - set(verdicts)
        assert (project.classes.names, project.status().cost, project.status().seconds) == (
            classes,
            cost,
            seconds,
        )
    project.close()
