"""What a user does in the window. Each visit runs in a process of its own, and returns its figures."""

import gc
import os
import threading
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median

import numpy as np

import alapp
from alapp.jobs.memory import give_back
from tests.benchmarks.speed import projects
from tests.benchmarks.speed.processes import home, resident_bytes

# By then the model has reached its full size, so that further growth is not the model's.
_LONG_SESSION_LABELS = 2_000
_READINGS, _ANSWERS_BETWEEN_READINGS = 5, 30
_PRESSES_UNDER_A_GOAL = 30
_EASY_BOUND = 0.5
# Long enough for the event loop to turn between two keys.
_AT_ONCE = (0.001, 0.001)


def new_user(pool):
    # Qt stays out of the process that only prints the table.
    from tests.benchmarks.speed.user import User

    return User(pool)


def leave(user, figures):
    return {**figures, "close": user.close(), "stalls": dict(user.stalls), "peak": resident_bytes(peak=True)}


def _percentile(waits):
    return float(np.quantile(waits, 0.99))


def new_source(pool, answers, labels=projects.LABELS, pause=(0.03, 0.13)):
    """Import, answer while the features are still being made, and close in the middle of the work."""
    source, user = pool.source, new_user(pool)
    figures = {"open": user.open(source)}
    given = pool.answers(labels)
    given.pop(user.page.label.current.item, None)
    user.page.live.attempt(partial(user.project.answers.give, given))
    figures["key"] = _percentile(user.answer(answers, pause))
    return leave(user, figures)


def reopened(pool, labels, answers, search=None):
    """Reopen a project and answer. With something to `search` for, also go through the other views."""
    path = Path(projects.copy(pool, labels))
    colleague = None if search is None else projects.colleague(path, pool)
    # Or the first answer would wait for these fresh copies to reach the disk.
    os.sync()
    user, cached = new_user(pool), projects.cache_times()
    figures = {"open": user.open(path)}
    figures["model"] = figures["open"] + user.seconds("loading", lambda: None, user.model_is_current)
    figures["rewritten"] = len(projects.cache_times() - cached)
    figures["key"] = _percentile(user.answer(answers))
    learn = partial(user.seconds, "answering", partial(user.answer, 1, _AT_ONCE), user.model_is_current)
    figures["ranking"] = median(learn() for _ in range(3))
    figures["undo"] = median(_undo(user) for _ in range(3))
    if search is not None:
        _rest(user)
        figures |= {
            "idle": user.idle_share(2.5),
            "grid": _grid(user),
            "search": _search(user, search),
            "map": _map(user),
            "review": _review(user),
            "tour peak": resident_bytes(peak=True),
        }
        figures |= _chores(user, colleague)
    return leave(user, figures)


def _undo(user):
    [item] = user.project.answers.to_undo.items
    return user.seconds(
        "undoing",
        partial(user.press, "Ctrl+Z"),
        lambda: user.page.label.current.item == item and user.sees_an_item(),
    )


def _rest(user):
    """The whole pool is rescored in the first pause. Only after that is the background work done."""
    ranker = user.project._ranker
    with user.doing("rescoring in a pause"):
        user.until(lambda: ranker.is_current and ranker.latest.ranking.fair_sample.all())
        user.pause(0.5)


def _grid(user):
    """From confirming a page to the next one, fully painted."""
    from alapp.ui.grid.view import GridView

    with user.doing("opening the grid"):
        view = user.page.show_view(GridView)

        def is_painted():
            listing = view.listing
            in_view = min(len(listing.items), listing.lines_in_view * listing.shape.columns)
            return not view.pager.is_waiting and len(listing.seen) >= max(1, in_view)

        user.until(is_painted)
    pages = []
    for _ in range(5):
        user.until(view.confirm_button.isEnabled)
        before = user.project.answers.count
        pages.append(user.seconds("paging the grid", partial(user.press, "Return"), is_painted))
        assert user.project.answers.count > before
    return median(pages)


def _search(user, text):
    from alapp.ui.browse.view import BrowseView

    with user.doing("opening the browser"):
        user.press("Ctrl+F")
        view = user.window.findChild(BrowseView)
        user.until(lambda: len(view.listing.items) > 0)
    taken = user.seconds("searching", partial(user.type, text), lambda: view.listed.text == text)
    assert 0 < len(view.listing.items) < user.pool.size
    return taken


def _map(user):
    from alapp.ui.map.view import MapView

    def is_coloured():
        view = user.window.findChild(MapView)
        return view.canvas.map_layout is not None and view.final_labels.outcomes is not None

    taken = user.seconds("drawing the map", partial(user.page.show_view, MapView), is_coloured)
    # The dots are drawn a moment later.
    return taken + user.seconds("drawing the map", partial(user.pause, 0.1), lambda: True)


def _review(user):
    from alapp.ui.review.view import ReviewView

    show = partial(user.page.show_view, ReviewView)
    return user.seconds("reviewing", show, lambda: user.window.findChild(ReviewView).queue.items)


def _chores(user, colleague):
    """The jobs behind the dialogs, each until the window is free again, and answers under a goal."""
    from alapp.ui.label.view import LabelView

    user.seconds("returning", partial(user.page.show_view, LabelView), user.sees_an_item)
    project, live = user.project, user.page.live
    jobs = {
        "exporting": lambda progress: project.export(
            home() / "out.csv", with_predictions=True, progress=progress
        ),
        "merging": partial(project.merge, colleague),
        "rescanning": partial(project.rescan, None),
    }
    figures = {}
    for name, job in jobs.items():
        figures[name] = user.seconds(name, partial(live.run_task, user.window, name, job), lambda: True)
        user.regain_focus()
    with user.doing("setting a goal"):
        live.attempt(partial(project.set_goal, alapp.ErrorBound(0.05)))
        user.until(user.model_is_current)
    figures["goal key"] = _percentile(user.answer(_PRESSES_UNDER_A_GOAL))
    figures["audit key"] = max(_audit(user))
    if user.pool.kind != "pictures":
        add = partial(
            live.run_task, user.window, "adding", partial(project.add, replace(user.pool, size=1000).source)
        )
        figures["adding"] = user.seconds("adding rows", add, user.model_is_current)
    return figures


def _audit(user):
    """From setting a bound that is easy to prove, through the draw, to the certificate. Returns the waits."""
    project, waits = user.project, []
    with user.doing("setting a goal"):
        user.page.live.attempt(partial(project.set_goal, alapp.ErrorBound(_EASY_BOUND)))
        user.until(lambda: user.model_is_current() and project.goals.outlook().remaining is not None)
    while not project.goals.audits or project.goals.audits[-1].result != "passed":
        waits += user.answer(1, action="auditing")
    user.seconds("auditing", partial(user.pause, 1), user.model_is_current)
    return waits


def long_session(pool, answers):
    """What the process holds after a warm-up, and again after `answers` more."""
    from PySide6.QtCore import QObject

    path, user = Path(projects.copy(pool, _LONG_SESSION_LABELS)), new_user(pool)
    user.open(path)

    def reading():
        user.answer(_ANSWERS_BETWEEN_READINGS, _AT_ONCE)
        _rest(user)
        gc.collect()
        give_back()
        return resident_bytes(), len(user.window.findChildren(QObject)), threading.active_count()

    def holdings():
        # What the allocators keep comes and goes by tens of megabytes, and would hide a leak.
        return np.min([reading() for _ in range(_READINGS)], axis=0)

    before = holdings()
    waits = user.answer(answers, _AT_ONCE)
    figures = dict(zip(("bytes", "objects", "threads"), (holdings() - before).tolist(), strict=True))
    return leave(user, {**figures, "first": median(waits[:500]), "last": median(waits[-500:])})
