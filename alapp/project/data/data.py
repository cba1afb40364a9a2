"""Changes to the pool itself: rescanning, adding data, columns and labels from outside."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from alapp.core.arrays import NO_CLASS, Mask
from alapp.core.events import Event
from alapp.core.pictures import ImageSettings
from alapp.core.sources import Changes, Column
from alapp.core.text import tr
from alapp.jobs.progress import Progress
from alapp.pool.pool import Pool
from alapp.pool.sync import updating
from alapp.project.data.addition_preview import Addition, preview
from alapp.project.data.pictures import any_picture_changed
from alapp.project.data.source_labels import follow_source_labels
from alapp.project.labeling.answers import Answers
from alapp.project.state.ledger import State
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

    def preview_addition(self, source: Path, progress: Progress | None = None) -> Addition:
        """Changes nothing. Pass the result to `take_addition`."""
        self._workspace.poll()
        return preview(self.pool, updating.append(self.pool, source, progress))

    def take_addition(self, addition: Addition, source: Path, progress: Progress | None = None) -> Changes:
        """The source is read again if the pool has changed since the preview."""
        self._workspace.poll()
        if self.pool is not addition.before:
            return self.add(source, progress)
        return apply_update(self._workspace, addition.update, progress)

    def set_columns(self, columns: Sequence[Column]) -> None:
        """Change roles, and which columns are shown and learned from."""
        pairs = list(zip(columns, self.pool.columns, strict=True))
        changed = tuple(replace(new, ever_shown=old.ever_shown or new.shown) for new, old in pairs)
        if changed != self.pool.columns:
            relearn = any(
                replace(new, shown=old.shown, ever_shown=old.ever_shown) != old for new, old in pairs
            )
            self._workspace.set_pool(replace(self.pool, columns=changed), analyse=relearn)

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
        state = self._workspace.ledger.recorded_state
        labeled = (State.ANSWERED, State.IMPORTED, State.CONFLICT)
        taken = {item: name for item, name in names.items() if state(item) not in labeled}
        self._answers.take_in(taken)
        return len(taken)

    def earlier_answers(self) -> dict[int, str]:
        """What each changed item that is still open was labeled before. `import_labels` takes them over."""
        ledger, askable = self._workspace.ledger, self._workspace.snapshot.askable
        flags = ledger.remarks("flag").items()
        positions = {item: ledger.classes.position(flag.class_id) for item, flag in flags if askable[item]}
        return {item: ledger.classes.names[at] for item, at in positions.items() if at != NO_CLASS}

    def catch_changed_pictures(
        self, labeled: Mask, progress: Progress, *, thorough: bool, gone_too: bool
    ) -> bool:
        """Rescans if a `labeled` picture was replaced. False if so, in a project that may only be read."""
        pool, items = self.pool, np.flatnonzero(labeled).tolist()
        if not any_picture_changed(pool, items, progress, thorough=thorough, gone_too=gone_too):
            return True
        if not self._workspace.store.read_only:
            self.rescan(progress=progress)
        return not self._workspace.store.read_only

    def _check_pictures(self) -> None:
        """A label must not pass to another picture that has taken the file's place."""
        if self.pool.files and not self._workspace.store.read_only:
            self._rescanner.submit(partial(_rescan_if_replaced, self.pool), partial(self._checked, self.pool))

    def _checked(self, before: Pool, update: updating.Update | None) -> None:
        if update is None:
            return
        if self.pool.index is before.index and self.pool.columns == before.columns:
            apply_update(self._workspace, update)
        else:
            self._check_pictures()


def _rescan_if_replaced(pool: Pool, progress: Progress) -> updating.Update | None:
    replaced = any_picture_changed(pool, pool.files, progress, thorough=True, gone_too=False)
    return updating.rescan(pool, None, progress) if replaced else None


def apply_update(workspace: Workspace, update: updating.Update, progress: Progress | None = None) -> Changes:
    """An item whose content changed is flagged with its old label, which it does not inherit."""
    ledger = workspace.ledger
    if update.pool is workspace.pool:
        return update.changes
    flags = [
        Event(
            "flag",
            int(new),
            update.pool.key(new),
            # With a class, the flag has the item asked again first.
            ledger.classes.ids[ledger.labels[old]] if ledger.states[old] == State.ANSWERED else None,
            tr("Changed since it was labeled {name}", name=ledger.classes.names[ledger.labels[old]]),
        )
        for new, old in update.replaced.items()
        if ledger.labels[old] != NO_CLASS
    ]
    from_source, relabeled = follow_source_labels(workspace.pool, update.pool, ledger)
    # A picture that was answered while the update was being made keeps the facts read then.
    facts = workspace.pool.files
    seen = {item: facts[item] for item in workspace.snapshot.answered.tolist() if item in facts}
    unsaid = seen.keys() - update.pool.files.keys()
    # A copy would forget what has been worked out about the pool.
    pool = replace(update.pool, files={**seen, **update.pool.files}) if unsaid else update.pool
    workspace.set_pool(pool, progress, events=[*flags, *from_source])
    return replace(update.changes, relabeled=tuple(map(pool.key, relabeled)))
