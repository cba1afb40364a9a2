"""Follows the labels that came with the data through a rescan: those of new items, and corrections."""

import json
from collections.abc import Iterable
from dataclasses import replace

import numpy as np
import pyarrow.compute as pc

from alapp.core.events import Event
from alapp.core.text import tr
from alapp.core.values import Answer, names_in, renamed
from alapp.pool.existing import labels_in_column, labels_in_folders, subfolders
from alapp.pool.item_index import ItemIndex
from alapp.pool.pool import Pool
from alapp.pool.values.cells import as_mask
from alapp.project.state.class_list import definition
from alapp.project.state.label_state import LabelState
from alapp.project.state.ledger import Ledger, State
from alapp.project.state.new_classes import import_events


def follow_source_labels(before: Pool, after: Pool, own: LabelState) -> tuple[list[Event], list[int]]:
    """The events to record, and the known items whose label was corrected in the source.

    A correction replaces an imported label. It only flags a person's answer that it contradicts.
    """
    ledger, current = own.ledger, _current_names(own.ledger)
    if (column := after.options.label_column) is not None:
        then, now = _in_column(before, after, column, own.multiple)
    else:
        then, now = _in_folders(before, after, ledger, current)
    corrected = sorted(
        item
        for item in now.keys() | then.keys()
        if item < len(before) and after.present[item] and now.get(item) != then.get(item)
    )
    taken = {item: renamed(name, current) for item, name in now.items() if item >= len(before)}
    events = []
    for item in corrected:
        state, name = ledger.recorded_state(item), renamed(now[item], current) if item in now else None
        if state in (State.ANSWERED, State.CONFLICT):
            if name is not None and _answer(ledger, item) != names_in(name):
                worded = " + ".join(sorted(names_in(name))) or tr("None of these")
                reason = tr("The source's label was corrected to {name}", name=worded)
                events.append(Event("flag", item, after.key(item), text=reason))
        elif name is not None:
            taken[item] = name
        elif state == State.IMPORTED:
            events.append(Event("clear", item, after.key(item)))
    return [
        *_lasting(import_events(after, taken, ledger.classes.all, multiple=own.multiple), ledger),
        *events,
    ], corrected


def _in_column(
    before: Pool, after: Pool, column: str, multiple: bool
) -> tuple[dict[int, Answer], dict[int, Answer]]:
    untouched = after.cells[column].slice(0, len(before)).equals(before.cells[column])
    if untouched and len(after) == len(before):
        return {}, {}
    now = labels_in_column(after, column, multiple=multiple).names
    # With every item present, so that a row which comes back is no correction.
    return now if untouched else labels_in_column(_all_present(before), column, multiple=multiple).names, now


def _in_folders(
    before: Pool, after: Pool, ledger: Ledger, current: dict[str, str]
) -> tuple[dict[int, Answer], dict[int, Answer]]:
    """Only if most imported labels are their pictures' subfolders. A new picture adds no class."""
    imported = np.flatnonzero((ledger.states == State.IMPORTED) & before.present).tolist()
    if not imported or not subfolders(before) or not subfolders(after):
        return {}, {}
    then, now, names = labels_in_folders(before).names, labels_in_folders(after).names, ledger.classes.names
    agreeing = sum(
        names_in(renamed(then.get(item, ""), current)) == _answer(ledger, item) for item in imported
    )
    if 2 * agreeing <= len(imported):
        return {}, {}
    moved = np.flatnonzero(as_mask(pc.not_equal(before.keys, after.keys[: len(before)]))).tolist()
    added = [item for item, name in now.items() if item >= len(before) and renamed(name, current) in names]
    return (
        {item: then[item] for item in moved if item in then},
        {item: now[item] for item in (*moved, *added) if item in now},
    )


def _answer(ledger: Ledger, item: int) -> Answer | None:
    label = ledger.labels.at(item)
    return None if label is None else ledger.classes.answer_of(label, multiple=True)


def _all_present(pool: Pool) -> Pool:
    return replace(pool.unmerged(), index=ItemIndex(pool.keys, np.arange(len(pool)), pool.batches))


def _current_names(ledger: Ledger) -> dict[str, str]:
    """The source still calls a class what it was called before it was renamed or merged here."""
    classes = ledger.classes
    former = {
        json.loads(event.text or "")["name"]: classes.position(event.class_id)
        for event in ledger.class_events
        if event.kind == "class"
    }
    return {
        name: classes.names[position]
        for name, position in former.items()
        if position is not None and name not in classes.names
    }


def _lasting(events: list[Event], ledger: Ledger) -> list[Event]:
    """These labels cannot be undone, so undoing the step that added their class must not remove it."""
    lasting = (event for step in ledger.steps.values() if not step.undoable for event in step.events)
    at_risk = _named_by(events) - _named_by(lasting)
    return [*(definition(each) for each in ledger.classes.all if each.id in at_risk), *events]


def _named_by(events: Iterable[Event]) -> set[int]:
    return {class_id for event in events for class_id in event.class_ids or ()}
