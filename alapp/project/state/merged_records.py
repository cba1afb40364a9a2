"""Records that were merged into another. The log alone holds them, so Undo brings them back."""

import json
from dataclasses import replace

from alapp.core.events import Event
from alapp.pool.pool import Pool
from alapp.project.state.log import EventLog

MERGE_DUPLICATES = "merge duplicates"


def duplicate_event(pool: Pool, item: int, kept: int) -> Event:
    return Event("duplicate", item, pool.key(item), text=json.dumps({"item": kept, "key": pool.key(kept)}))


def without_merged(pool: Pool, log: EventLog) -> Pool:
    """A duplicate comes back if the record that was kept has left its source."""
    targets: dict[int, int] = {
        event.item: json.loads(event.text or "")["item"]
        for step in log.steps.values()
        if step.action == MERGE_DUPLICATES
        for event in step.events
        if event.kind == "duplicate" and event.item is not None
    }
    merged = {}
    for item in targets:
        chain = [item]
        while (following := targets.get(chain[-1])) is not None and following not in chain:
            chain.append(following)
        there = [each for each in chain if pool.index.present[each]]
        if there[1:] and there[0] == item:
            merged[item] = there[-1]
    return pool if merged == pool.merged else replace(pool, merged=merged)
