"""A visit to what the usual tour leaves out: the dialogs, the other ways of asking, and a growing source."""

import os
import shutil
from functools import partial
from pathlib import Path

import alapp
from tests.benchmarks.speed import projects
from tests.benchmarks.speed.processes import home
from tests.benchmarks.speed.visits import leave, new_user

_DIALOGS = (
    *("Export…", "Remove local traces…", "Edit classes…", "Find classes from clusters…", "Import labels…"),
    *("Problems with the data…", "Columns…", "Stream mode…", "Compare strategies…", "Goal…"),
    *("Costs and budget…", "Split the work…"),
)
_LOOK_SECONDS = 0.7
_PRESSES = 10


def visit(pool):
    path = Path(projects.copy(pool))
    os.sync()
    user = new_user(pool)
    user.open(path)
    user.seconds("loading", lambda: None, user.model_is_current)
    for title in _DIALOGS:
        look_at(user, title)
    project, waits = user.project, {}

    def answer_after(name, change, is_ready=user.model_is_current):
        user.seconds(name, partial(user.page.live.attempt, change), is_ready)
        waits[name] = max(user.answer(_PRESSES, action=name))

    answer_after("asking by BALD", partial(project.set_strategy, "bald"))
    answer_after("asking by blocks", partial(project.set_strategy, "cats"), project.blocks.views)
    answer_after("asking by Auto", partial(project.set_strategy, "auto"))
    answer_after("seeking the least cost", partial(project.set_goal, alapp.LeastCost()))
    answer_after("under a miss bound", partial(project.set_goal, alapp.MissBound(pool.classes[-1:], 0.1)))
    answer_after("with no goal", partial(project.set_goal, None))
    answer_after("streaming", partial(project.set_stream, 0.2))
    _grow(user)
    return leave(user, {"key": max(waits.values())})


def look_at(user, title):
    """Opens a dialog from its menu, and closes it again."""
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication

    from alapp.ui.shell.project_commands import WINDOW_COMMANDS

    [command] = (command for command in WINDOW_COMMANDS if command.title == title)
    if command.enabled(user.page):
        closer = QTimer(interval=round(1000 * _LOOK_SECONDS))
        closer.timeout.connect(lambda: (dialog := QApplication.activeModalWidget()) and dialog.reject())
        closer.start()
        user.seconds(f"in “{title}”", partial(command.run, user.page), lambda: True)
        closer.stop()
        user.regain_focus()


def _grow(user):
    """A row arrives in the stream's table."""
    project, source = user.project, Path(shutil.copy(user.pool.source, home()))
    user.page.live.run_task(user.window, "", partial(project.rescan, source))
    os.sync()
    user.seconds("relinking", lambda: None, user.model_is_current)
    with source.open("rb") as file:
        file.readline()
        row = file.readline()
    with source.open("ab") as file:
        file.write(row)
    user.seconds("taking in a row", lambda: None, lambda: len(project.data.pool) > user.pool.size)
    user.seconds("taking in a row", lambda: None, user.model_is_current)
