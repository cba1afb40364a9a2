"""Blocks until the background has caught up with every change."""

import time

from alapp.core.text import tr
from alapp.jobs.progress import Progress
from alapp.project.workspace import Workspace

_REPORT_SECONDS = 0.1
_PATIENCE_SECONDS = 0.6
_LOOK_SECONDS = 0.01


def catch_up(workspace: Workspace, progress: Progress) -> None:
    """Raises the background's failure, if there was one. Cancelling leaves the background running."""
    background, analyser = workspace.background, workspace.analyser
    workspace.poll()
    if not analyser.finished and not analyser.worker.busy:
        analyser.restart()
    elif not workspace.ranker.is_current and not workspace.ranker.worker.busy:
        # The last attempt failed.
        workspace.ranker.request()
    while True:
        # Asked before polling: a worker posts its result first, and only then turns idle.
        worker = background.busy_worker()
        arrived = workspace.poll()
        if failure := workspace.take_failure() or (arrived and analyser.paused):
            raise failure
        if worker is None and not arrived:
            break
        if worker is not None:
            stage = analyser.worker.stage or worker.stage
            progress.report(*((tr("Learning"),) if stage is None else (stage.title, stage.done, stage.total)))
            (analyser.worker if analyser.worker.busy else worker).wait(_REPORT_SECONDS)
    workspace.ranker.settle()


def await_first_model(workspace: Workspace) -> None:
    """A reopened project has no guesses or charts until its model is back, which mostly takes a moment."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while workspace.ledger.answer_count and workspace.ranker.latest is None and time.monotonic() < deadline:
        worker = workspace.background.busy_worker()
        if not workspace.poll() and worker is None:
            return
        if worker is not None:
            worker.wait(_LOOK_SECONDS)
