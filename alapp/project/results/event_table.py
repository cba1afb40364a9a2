"""The event log as a table, for export."""

import json
from collections.abc import Mapping
from itertools import islice

import pyarrow as pa

from alapp.core.events import Event, Step
from alapp.core.text import tr
from alapp.jobs.progress import Progress
from alapp.project.state.ledger import Ledger
from alapp.project.state.remarks import Remarks

_EVENTS_AT_ONCE = 20_000
_COLUMNS = pa.schema(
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


def event_table(ledger: Ledger, remarks: Remarks, progress: Progress) -> pa.Table:
    """Every event, with those that were undone marked."""
    # The classes in force lack one whose adding was undone, which its undone answers still name.
    names = {
        event.class_id: json.loads(event.text or "")["name"]
        for step in ledger.log.all
        for event in step.events
        if event.kind == "class"
    } | {each.id: each.name for each in ledger.classes.defined.values()}
    standing = {note.uid for note in remarks.standing("note").values()}

    def without_erased(event: Event) -> Event:
        return event._replace(text="") if event.kind == "note" and event.uid not in standing else event

    rows = (
        _row(step, without_erased(event), names, undone=step.id not in ledger.log.steps)
        for step in ledger.log.all
        for event in step.events
    )
    total, parts = sum(len(step.events) for step in ledger.log.all), []
    for done in range(0, total, _EVENTS_AT_ONCE):
        progress.report(tr("Reading the history"), done, total)
        parts.append(pa.RecordBatch.from_pylist(list(islice(rows, _EVENTS_AT_ONCE)), _COLUMNS))
    return pa.Table.from_batches(parts, _COLUMNS)


def _row(step: Step, event: Event, names: Mapping[int | None, str], *, undone: bool) -> dict[str, object]:
    return {
        "step": step.id,
        "time": event.at,
        "action": step.action,
        "event": event.kind,
        "key": event.key,
        "label": names.get(event.class_id),
        "text": event.text,
        "person": event.person,
        "method": event.method,
        "suggestion_shown": bool(event.suggested),
        "seconds": event.seconds,
        "cost": event.cost,
        "strategy": event.strategy,
        "score": event.score,
        "model_revision": event.model_revision,
        "undone": undone,
    }
