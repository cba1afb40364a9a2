"""Exports of the labeled data, the event log and the report."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from alapp.core.arrays import NO_CLASS, Ints
from alapp.core.errors import AlappError
from alapp.core.outcomes import Outcomes
from alapp.core.sources import ExportResult
from alapp.core.text import tr, trn
from alapp.export.report import export_report
from alapp.export.writing import closed_to_files, export_items, export_table
from alapp.jobs.progress import Progress
from alapp.pool.reading import absolute
from alapp.project.data.data import Data
from alapp.project.data.pictures import find_copies_of_answered
from alapp.project.goals.goals import Goals
from alapp.project.model.waiting import catch_up
from alapp.project.results.event_table import event_table
from alapp.project.results.resolver import Resolver
from alapp.project.state.ledger import State
from alapp.project.workspace import Workspace


class Exports:
    def __init__(self, workspace: Workspace, resolver: Resolver, data: Data, goals: Goals) -> None:
        self._workspace = workspace
        self._resolver = resolver
        self._data = data
        self._goals = goals

    def items(
        self,
        path: Path,
        *,
        with_predictions: bool = False,
        exact: bool = False,
        batch: int | None = None,
        progress: Progress | None = None,
    ) -> ExportResult:
        """`batch` is a position in the pool's `batch_names`, to export one import on its own."""
        workspace, progress = self._workspace, progress or Progress()
        if batch is not None and batch not in range(len(workspace.pool.imports)):
            raise AlappError(
                tr(
                    "This project has no batch {batch!r}. Its sources are numbered from 0 to {last}.",
                    batch=batch,
                    last=len(workspace.pool.imports) - 1,
                )
            )
        outcomes = self._outcomes(with_predictions, progress)
        pool = workspace.pool
        items = pool.order if batch is None else pool.order[pool.batches[pool.order] == batch]
        result = export_items(
            pool, outcomes, path, items=items, exact=exact, protected=protected(workspace), progress=progress
        )
        notes = [*result.notes, *self._left_out()]
        if with_predictions:
            notes += self._unpredicted(outcomes, items)
        if len(items) < len(pool.order) and self._goals.certificate() is not None:
            notes.append(
                tr("The certificate is for all items together. Its bound may not hold for this part.")
            )
        return replace(result, notes=tuple(notes))

    def log(self, path: Path | str, *, exact: bool = False, progress: Progress | None = None) -> ExportResult:
        """Every event, with those that were undone marked."""
        progress = progress or Progress()
        table = event_table(self._workspace.ledger, progress)
        return export_table(table, absolute(path), exact=exact, protected=self._closed(), progress=progress)

    def report(
        self, path: Path | str, *, with_predictions: bool = False, progress: Progress | None = None
    ) -> ExportResult:
        from alapp.project.results.report import gather_report

        outcomes = self._outcomes(with_predictions, progress or Progress())
        report = gather_report(self._workspace, self._goals, outcomes)
        return export_report(report, absolute(path), protected=self._closed())

    def check_pictures(self, progress: Progress, *, every_item: bool) -> None:
        """No label may go out for a picture that has taken the place of the one that it was given to."""
        workspace = self._workspace
        if not workspace.pool.files:
            return
        certified = self._goals.certificate() is not None
        labeled = (
            workspace.pool.present
            if every_item or certified
            else workspace.snapshot.shared_labels != NO_CLASS
        )
        if not self._data.catch_changed_pictures(labeled, progress, thorough=True, gone_too=certified):
            raise AlappError(
                tr("A picture has changed since it was labeled. Rescan the project, then export.")
            )

    def _closed(self) -> list[Path]:
        return closed_to_files(self._workspace.pool, protected(self._workspace))

    def _outcomes(self, with_predictions: bool, progress: Progress) -> Outcomes:
        workspace = self._workspace
        workspace.poll()
        self.check_pictures(progress, every_item=with_predictions)
        if with_predictions:
            catch_up(workspace, progress)
        else:
            find_copies_of_answered(workspace, progress)
        return self._resolver.outcomes(with_predictions=with_predictions, progress=progress)

    def _unpredicted(self, outcomes: Outcomes, items: Ints) -> list[str]:
        """Why items have no label although predictions were asked for."""
        workspace, unlabeled = self._workspace, items[outcomes.classes[items] == NO_CLASS]
        if withheld := int(np.isin(unlabeled, workspace.hidden()).sum()):
            return [withheld_note(withheld)]
        if workspace.ranker.usable is None and workspace.snapshot.askable[unlabeled].any():
            return [tr("There is no model yet. Label examples of at least two classes first.")]
        return []

    def _left_out(self) -> list[str]:
        snapshot, notes = self._workspace.snapshot, []
        if withdrawn := self._goals.withdrawn:
            notes.append(withdrawn)
        if missing := int(np.count_nonzero(snapshot.given[~snapshot.pool.present] != NO_CLASS)):
            notes.append(
                trn(
                    "{count} labeled item is missing or has changed, so its label was left out.",
                    "{count} labeled items are missing or have changed, so their labels were left out.",
                    missing,
                )
            )
        if disputed := len(snapshot.in_state(State.CONFLICT)):
            notes.append(
                trn(
                    "{count} item has conflicting answers, so it has no label.",
                    "{count} items have conflicting answers, so they have no label.",
                    disputed,
                )
            )
        return notes


def withheld_note(count: int) -> str:
    return trn(
        "{count} item is part of the running audit, so it has no label.",
        "{count} items are part of the running audit, so they have no label.",
        count,
    )


def protected(workspace: Workspace) -> list[Path]:
    """What no export may be written onto."""
    return [workspace.path, *(batch.source for batch in workspace.pool.imports)]
