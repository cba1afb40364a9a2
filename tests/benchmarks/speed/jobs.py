"""The jobs beyond plain labeling, through the API, the window and the commands, at two sizes."""

import os
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

import alapp
from tests.benchmarks.speed import projects
from tests.benchmarks.speed.commands import run_alapp
from tests.benchmarks.speed.inputs import Input
from tests.benchmarks.speed.modes import look_at
from tests.benchmarks.speed.processes import apart, home, seconds
from tests.benchmarks.speed.results import Row, duration, stalls, timed
from tests.benchmarks.speed.visits import leave, new_user

POOLS = Input("mixed", 200_000), Input("texts", 20_000), Input("bursts", 20_000)
_DIALOGS = ("Export…", "Groups…", "Goal…", "Your own vectors…", "Find classes from clusters…")
_PRESSES, _SAMPLE_ANSWERS, _VECTOR_WIDTH = 10, 100, 256


def rows():
    for pool in POOLS:
        size, usual = f"{pool.size:,} {pool.kind}", replace(pool, size=pool.size // 10)
        for timer in (time_api, time_commands):
            large, small = apart(timer, pool), apart(timer, usual)
            for name, taken in large.items():
                yield Row(f"{name}, {size}", duration(taken), f"{usual.size:,}: {duration(small[name])}")
        figures = apart(visit, pool, window=True)
        yield timed(f"The slowest key press after any of these jobs, {size}", figures["key"], 0.1)
        yield timed(f"The Results tab, {size}", figures["results"])
        yield stalls(f"these jobs and their dialogs, {size}", figures["stalls"])


def _answer(project, pool, count):
    for _ in range(count):
        [query] = project.next()
        project.label(query.key, pool.classes[pool.truth[query.item % pool.size]])


def _jobs(project, pool):
    """In order, as each builds on the last. Each is timed up to a ranking that allows for it."""
    size = pool.size if pool.has_pictures else pool.size + pool.size // 10
    np.save(home() / "own.npy", replace(pool, size=size).vectors(_VECTOR_WIDTH))
    by = {"mixed": "site", "bursts": "folder", "texts": "batch"}[pool.kind]
    grouping = {"Setting groups": partial(project.set_groups, "made")}
    return {
        **({} if pool.has_pictures else _batch_jobs(project, pool)),
        "Asking most likely first": partial(project.set_goal, alapp.FindAll(pool.classes[-1:])),
        "Drawing a sample for shares": partial(project.set_goal, alapp.ShareBound(0.02)),
        f"{_SAMPLE_ANSWERS} answers of that sample": partial(_answer, project, pool, _SAMPLE_ANSWERS),
        "Shares": project.shares,
        "Shares by group": partial(project.shares, by=by),
        "Dropping the goal": partial(project.set_goal, None),
        **(grouping if pool.kind == "mixed" else {}),
        "Estimating the accuracy": project.model.estimated_accuracy,
        "A split export": partial(
            project.export, home() / "split.csv", with_predictions=True, split=(0.8, 0.1, 0.1)
        ),
        "Saving the model": partial(project.save_model, home() / "kept.alapp-model"),
        "Adding a label set": partial(project.add_label_set, "more", classes=["a", "b"], multiple=True),
        "Setting own vectors": partial(project.set_vectors, home() / "own.npy"),
    }


def _batch_jobs(project, pool):
    """Not for pictures, where the time would be the encoder's."""
    return {
        "Adding a batch of a tenth": partial(project.add, replace(pool, size=pool.size // 10).source),
        "A goal for that batch": partial(project.set_goal, alapp.ErrorBound(0.3), batch=1),
        "That batch's report": partial(project.exports.report, home() / "report.html", batch=1),
    }


def time_api(pool):
    with alapp.Project.open(projects.copy(pool)) as project:
        project.wait()
        jobs = _jobs(project, pool).items()
        return {name: seconds(lambda job=job: (job(), project.wait(), project.next())) for name, job in jobs}


def time_commands(pool):
    project, model = projects.copy(pool), home() / "kept.alapp-model"
    arguments = {
        "shares": [project],
        "groups": [project],
        "export": [project, home() / "out.csv", "--with-predictions", "--split", "0.8,0.1,0.1"],
        "keep": [project, model],
        **({} if pool.has_pictures else {"predict": [model, pool.source, home() / "predicted.csv"]}),
    }
    return {f"`alapp {name}`": seconds(partial(run_alapp, name, *rest)) for name, rest in arguments.items()}


def visit(pool):
    from alapp.ui.label.view import LabelView
    from alapp.ui.results.view import ResultsView

    path, user = Path(projects.copy(pool)), new_user(pool)
    waits = []
    user.open(path)
    user.seconds("loading", lambda: None, user.model_is_current)
    jobs = _jobs(user.project, pool)
    os.sync()
    for name, job in jobs.items():
        run = partial(user.page.live.run_task, user.window, name, lambda _, job=job: job())
        user.seconds(name, run, user.model_is_current)
        user.regain_focus()
        if name in ("Asking most likely first", "Drawing a sample for shares", "Setting groups"):
            waits += user.answer(_PRESSES, action=f"answering after: {name}")
    with user.doing("opening Results"):
        view = user.page.show_view(ResultsView)
    results = user.seconds("opening Results", lambda: None, lambda: view.shares is not None)
    user.seconds("returning", partial(user.page.show_view, LabelView), user.sees_an_item)
    for title in _DIALOGS:
        look_at(user, title)
    return leave(user, {"key": max(waits), "results": results})
