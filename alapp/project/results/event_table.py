"""The event log as a table, for export."""

import json
from collections.abc import Mapping
from itertools import islice

import pyarrow as pa

from alapp.core.events import Event, Step
from alapp.core.text import tr
from alapp.jobs.progress import Progress
from alapp.project.state.log import EventLog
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
        "label_set": pa.string(),
    }
)


def event_table(log: EventLog, remarks: Remarks, progress: Progress) -> pa.Table:
    """Every event, with those that were undone marked."""
    # A class whose adding was undone keeps its name, and one whose renaming was undone takes the earlier.
    names = {
        event.class_id: json.loads(event.text or "")["name"]
        for step in (*log.all, *log.steps.values())
        for event in step.events
        if event.kind == "class"
    }
    standing = {note.uid for note in remarks.standing("note").values()}

    def without_erased(event: Event) -> Event:
        return event._replace(text="") if event.kind == "note" and event.uid not in standing else event

    rows = (
        _row(step, without_erased(event), names, undone=step.id not in log.steps)
        for step in log.all
        for event in step.events
    )
    total, parts = sum(len(step.events) for step in log.all), []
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
        "label": None if event.class_ids is None else "|".join(names[each] for each in event.class_ids),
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
        "label_set": event.label_set,
    }
