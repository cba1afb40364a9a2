"""Changes to the pool itself: rescanning, adding data, columns and labels from outside."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from alapp.core.arrays import NO_CLASS
from alapp.core.events import Event
from alapp.core.progress import Progress
from alapp.core.sources import Changes, Column, ImageSettings
from alapp.core.text import tr
from alapp.pool import updating
from alapp.pool.pool import Pool
from alapp.project.answers import Answers
from alapp.project.workspace import Workspace


class Data:
    def __init__(self, workspace: Workspace, answers: Answers) -> None:
        self._workspace = workspace
        self._answers = answers
        self._rescanner = workspace.background.worker()
        workspace.analyser.on_replaced_picture = self._rescan_in_background

    @property
    def pool(self) -> Pool:
        return self._workspace.pool

    def rescan(self, source: Path | None = None, progress: Progress | None = None) -> Changes:
        self._workspace.poll()
        return apply_update(self._workspace, updating.rescan(self.pool, source, progress), progress)

    def add(self, source: Path, progress: Progress | None = None) -> Changes:
        self._workspace.poll()
        return apply_update(self._workspace, updating.append(self.pool, source, progress), progress)

    def set_columns(self, columns: Sequence[Column]) -> None:
        """Change roles, and which columns are shown and learned from."""
        if tuple(columns) != self.pool.columns:
            relearn = [
                replace(new, shown=old.shown) for new, old in zip(columns, self.pool.columns, strict=True)
            ]
            self._workspace.set_pool(
                replace(self.pool, columns=tuple(columns)), analyse=tuple(relearn) != self.pool.columns
            )

    def set_image_settings(self, settings: ImageSettings) -> None:
        if settings != self.pool.image_settings:
            self._workspace.set_pool(replace(self.pool, image_settings=settings))

    def import_labels(self, names: Mapping[int, str]) -> int:
        """One step of undo. An item that already has a label keeps it. Returns how many were taken."""
        labels = self._workspace.ledger.labels
        taken = {item: name for item, name in names.items() if labels[item] == NO_CLASS}
        self._answers.give(taken, method="import")
        return len(taken)

    def _rescan_in_background(self) -> None:
        if not self._workspace.store.read_only:
            self._rescanner.submit(
                partial(updating.rescan, self.pool, None), partial(self._rescanned, self.pool)
            )

    def _rescanned(self, before: Pool, update: updating.Update) -> None:
        if self.pool.roster is not before.roster or self.pool.columns != before.columns:
            self._rescan_in_background()
        else:
            apply_update(self._workspace, update)


def apply_update(workspace: Workspace, update: updating.Update, progress: Progress | None = None) -> Changes:
    """An item whose content changed is flagged with its old label, which it does not inherit."""
    ledger = workspace.ledger
    flags = [
        Event(
            "flag",
            int(new),
            update.pool.key(new),
            text=tr("Changed since it was labeled {name}", name=ledger.classes.names[ledger.labels[old]]),
        )
        for new, old in update.replaced.items()
        if ledger.labels[old] != NO_CLASS
    ]
    if update.pool is not workspace.pool:
        workspace.set_pool(update.pool, progress)
    if flags:
        workspace.commit("rescan", flags, undoable=False)
    return update.changes
