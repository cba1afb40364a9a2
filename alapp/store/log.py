"""Reads and appends the event log."""

from collections import defaultdict

from alapp.core.events import Event, Step
from alapp.store.store import Store

# Stored names, in the order of the fields of `Event`.
_EVENT_COLUMNS = (
    "kind, item, key, class_id, text, person, at, seconds, cost, method, "
    "suggested, predicted_class, confidence, strategy, score, model_revision, uid, merged, "
    "label_set, class_set, predicted_set"
)


def read_steps(store: Store) -> list[Step]:
    # Steps first: a writer that commits between the two reads then adds only events that no step claims.
    steps = store.rows(
        "SELECT id, action, at, target, undoable, uncertainty, mistake_cost FROM steps ORDER BY id"
    )
    events: dict[int, list[Event]] = defaultdict(list)
    for row in store.rows(f"SELECT step, {_EVENT_COLUMNS} FROM events ORDER BY id"):
        events[row[0]].append(Event._make(row[1:]))
    return [
        Step(number, action, at, tuple(events[number]), target, bool(undoable), uncertainty, mistake_cost)
        for number, action, at, target, undoable, uncertainty, mistake_cost in steps
    ]


def append_step(store: Store, step: Step) -> None:
    row = step.id, step.action, step.at, step.target, step.undoable, step.uncertainty, step.mistake_cost
    with store.transaction():
        store.write("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?)", [row])
        store.write(
            f"INSERT INTO events (step, {_EVENT_COLUMNS}) VALUES (?{', ?' * len(Event._fields)})",
            ((step.id, *event) for event in step.events),
        )
