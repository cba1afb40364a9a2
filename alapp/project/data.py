"""Changes to the pool itself: rescanning, adding data, columns and labels from outside."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from alapp.core.arrays import NO_CLASS
from alapp.core.events import Event
from alapp.core.pictures import ImageSettings
from alapp.core.progress import Progress
from alapp.core.sources import Changes, Column
from alapp.core.text import tr
from alapp.pool import updating
from alapp.pool.existing import labels_in_column
from alapp.pool.pool import Pool
from alapp.project.answers import Answers, import_events
from alapp.project.class_list import definition
from alapp.project.ledger import Ledger
from alapp.project.pictures import any_answered_picture_changed
from alapp.project.snapshot import Snapshot
from alapp.project.workspace import Workspace


class Data:
    def __init__(self, workspace: Workspace, answers: Answers) -> None:
        self._workspace = workspace
        self._answers = answers
        self._rescanner = workspace.background.worker()
        workspace.analyser.on_replaced_picture = self._check_pictures
        self._check_pictures()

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

    def set_label_column(self, name: str) -> None:
        """Hide it from people and from the model. If it is the first, rows added later bring their labels."""
        pool, first = self.pool, self.pool.imports[0]
        columns = tuple(
            replace(column, role="ignored", learned=False, shown=False) if column.name == name else column
            for column in pool.columns
        )
        if first.options.label_column is None:
            first = replace(first, options=replace(first.options, label_column=name))
        self._workspace.set_pool(
            replace(pool, columns=columns, imports=(first, *pool.imports[1:])),
            analyse=pool.column(name).learned,
        )

    def set_image_settings(self, settings: ImageSettings) -> None:
        if settings != self.pool.image_settings:
            self._workspace.set_pool(replace(self.pool, image_settings=settings))

    def import_labels(self, names: Mapping[int, str]) -> int:
        """One step of undo. An item that already has a label keeps it. Returns how many were taken."""
        labels = self._workspace.ledger.labels
        taken = {item: name for item, name in names.items() if labels[item] == NO_CLASS}
        self._answers.take_in(taken)
        return len(taken)

    def _check_pictures(self) -> None:
        """An answer must not pass to another picture that has taken the file's place."""
        if self.pool.files and not self._workspace.store.read_only:
            snapshot = self._workspace.snapshot
            self._rescanner.submit(
                partial(_rescan_if_replaced, snapshot), partial(self._checked, snapshot.pool)
            )

    def _checked(self, before: Pool, update: updating.Update | None) -> None:
        if update is None:
            return
        if self.pool.roster is before.roster and self.pool.columns == before.columns:
            apply_update(self._workspace, update)
        else:
            self._check_pictures()


def _rescan_if_replaced(snapshot: Snapshot, progress: Progress) -> updating.Update | None:
    return updating.rescan(snapshot.pool, None, progress) if any_answered_picture_changed(snapshot) else None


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
    known = len(workspace.pool)
    if update.pool is not workspace.pool:
        imported = _labels_of_new_rows(update.pool, known, ledger)
        # A picture that was answered while the update was being made keeps the facts read then.
        facts = workspace.pool.files
        seen = {item: facts[item] for item in workspace.snapshot.answered.tolist() if item in facts}
        unsaid = seen.keys() - update.pool.files.keys()
        # A copy would forget what has been worked out about the pool.
        pool = replace(update.pool, files={**seen, **update.pool.files}) if unsaid else update.pool
        workspace.set_pool(pool, progress, events=[*flags, *imported])
    return update.changes


def _labels_of_new_rows(pool: Pool, first: int, ledger: Ledger) -> list[Event]:
    if pool.options.label_column is None or len(pool) == first:
        return []
    found = labels_in_column(pool, pool.options.label_column).names
    classes = ledger.classes.all
    events = import_events(pool, {item: name for item, name in found.items() if item >= first}, classes)
    # These labels cannot be undone, so undoing the step that added their class must not take it from them.
    lasting = (event for step in ledger.steps.values() if not step.undoable for event in step.events)
    at_risk = {event.class_id for event in events} - {event.class_id for event in lasting}
    return [*(definition(each) for each in classes if each.id in at_risk), *events]
