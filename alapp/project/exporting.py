"""Exports of the labeled data, the event log and the report."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pyarrow as pa

from alapp.core.arrays import NO_CLASS
from alapp.core.errors import AlappError
from alapp.core.progress import Progress
from alapp.core.sources import ExportResult
from alapp.core.text import tr, trn
from alapp.export.writing import export_items, export_table
from alapp.project.data import Data
from alapp.project.goals.goals import Goals
from alapp.project.ledger import State
from alapp.project.pictures import any_answered_picture_changed, find_copies_of_answered
from alapp.project.resolver import Resolver
from alapp.project.waiting import catch_up
from alapp.project.workspace import Workspace

_LOG_COLUMNS = pa.schema(
    {
        "step": pa.int64(),
        "time": pa.string(),
        "action": pa.string(),
        "event": pa.string(),
        "key": pa.string(),
        "label": pa.string(),
        "text": pa.string(),
        "person": pa.string(),
        "method": pa.string(),
        "suggestion_shown": pa.bool_(),
        "seconds": pa.float64(),
        "cost": pa.float64(),
        "strategy": pa.string(),
        "score": pa.float64(),
        "model_revision": pa.int64(),
        "undone": pa.bool_(),
    }
)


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
        self._prepare(with_predictions, progress)
        pool = workspace.pool
        items = pool.order if batch is None else pool.order[pool.batches[pool.order] == batch]
        outcomes = self._resolver.outcomes(with_predictions=with_predictions, progress=progress)
        result = export_items(
            pool, outcomes, path, items=items, exact=exact, protected=protected(workspace), progress=progress
        )
        return replace(result, notes=(*result.notes, *self._left_out()))

    def log(self, path: Path, *, exact: bool = False) -> ExportResult:
        """Every event, with those that were undone marked."""
        ledger = self._workspace.ledger
        names = {each.id: each.name for each in ledger.classes.defined.values()}
        rows = [
            (
                *(
                    step.id,
                    event.at,
                    step.action,
                    event.kind,
                    event.key,
                    names.get(event.class_id or 0),
                    event.text,
                ),
                *(
                    event.person,
                    event.method,
                    bool(event.suggested),
                    event.seconds,
                    event.cost,
                    event.strategy,
                ),
                *(event.score, event.model_revision, step.id not in ledger.steps),
            )
            for step in ledger.log
            for event in step.events
        ]
        table = pa.Table.from_pylist(
            [dict(zip(_LOG_COLUMNS.names, row, strict=True)) for row in rows], _LOG_COLUMNS
        )
        return export_table(table, path, exact=exact, protected=protected(self._workspace))

    def report(self, path: Path, *, with_predictions: bool = False, progress: Progress | None = None) -> None:
        from alapp.project.goals.report import write_report

        self._prepare(with_predictions, progress or Progress())
        outcomes = self._resolver.outcomes(with_predictions=with_predictions, progress=progress)
        write_report(self._workspace, self._goals, outcomes, path)

    def _prepare(self, with_predictions: bool, progress: Progress) -> None:
        workspace = self._workspace
        workspace.poll()
        if any_answered_picture_changed(workspace.snapshot):
            if workspace.store.read_only:
                raise AlappError(
                    tr("A picture has changed since it was labeled. Rescan the project, then export.")
                )
            self._data.rescan(progress=progress)
        if with_predictions:
            catch_up(workspace, progress)
        else:
            find_copies_of_answered(workspace, progress)

    def _left_out(self) -> list[str]:
        snapshot, notes = self._workspace.snapshot, []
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


def protected(workspace: Workspace) -> list[Path]:
    """What no export may be written onto."""
    return [workspace.path, *(batch.source for batch in workspace.pool.imports)]
