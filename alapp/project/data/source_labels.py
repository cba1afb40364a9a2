"""The labels that come with the data: at import, and through a rescan those of new items and corrections."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np
import pyarrow.compute as pc

from alapp.core.errors import AlappError
from alapp.core.events import Event
from alapp.core.sources import FoundLabels, LabelColumns, Problem
from alapp.core.text import tr, trn
from alapp.core.values import Answer, names_in
from alapp.pool.existing import holds_several, labels_from, labels_in_folders, subfolders
from alapp.pool.item_index import ItemIndex
from alapp.pool.pool import Pool
from alapp.pool.row_labels import Known
from alapp.pool.values.cells import as_mask, shorten
from alapp.pool.values.export_columns import class_columns
from alapp.project.state.class_list import definition
from alapp.project.state.label_state import LabelState
from alapp.project.state.ledger import Ledger, State
from alapp.project.state.new_classes import import_events

_MOST_REASONS = 20


def first_labels(
    pool: Pool, known: Known, *, multiple: bool, from_folders: bool
) -> tuple[dict[int, Answer], list[Problem]]:
    """For a new project, with notes on all that did not come in as it stands."""
    if not pool.label_origins:
        found = labels_in_folders(pool, multiple=multiple, known=known) if from_folders else FoundLabels({})
        return found.names, _summed_up(found.unmatched)
    origin = pool.label_origins[-1]
    found, where = labels_from(pool, origin, multiple=multiple, known=known), shorten(", ".join(origin.names))
    said = {note.reason for note in pool.notes}
    notes = _summed_up([each for each in found.unmatched if each.reason not in said])
    for names in found.similar_spellings[:_MOST_REASONS]:
        reason = tr("{names} differ only in case. Merge them if they are one class.", names=", ".join(names))
        notes.append(Problem(where, reason))
    is_new = any(answer not in known.values() for answer in set(found.names.values()))
    if not multiple and (is_new or found.unmatched) and holds_several(pool, origin.names[0]):
        reason = tr(
            "Its cells seem to list several classes, but an item has one class here. "
            "If it can have more, create the project again with --multiple, or multiple=True in Python."
        )
        notes.append(Problem(where, reason))
    return found.names, notes


def _summed_up(problems: Sequence[Problem]) -> list[Problem]:
    """One for each reason, since a large table can have thousands."""
    places = defaultdict(list)
    for each in problems:
        places[each.reason].append(each.where)

    def where(found: Sequence[str]) -> str:
        if len(found) == 1:
            return found[0]
        return trn("{key} and {count} other", "{key} and {count} others", len(found) - 1, key=found[0])

    summed = [Problem(where(found), reason) for reason, found in places.items()]
    if rest := [place for found in list(places.values())[_MOST_REASONS:] for place in found]:
        summed[_MOST_REASONS:] = [Problem(where(rest), tr("These label cells need a look too."))]
    return summed


def follow_source_labels(
    before: Pool, after: Pool, own: LabelState
) -> tuple[Sequence[Event], list[int], list[Problem]]:
    """The events to record, the known items whose label was corrected, and new cells that did not match.

    A correction replaces an imported label. It only flags a person's answer that it contradicts.
    """
    ledger, known = own.ledger, own.classes.known
    origins = [each for each in after.label_origins if each.label_set == own.name]
    problems: list[Problem] = []
    if not origins:
        then, now = _in_folders(before, after, ledger, known)
    else:
        try:
            then, now, problems = _in_columns(before, after, origins, own)
        except AlappError as error:
            then, now, problems = {}, {}, [Problem(after.source.name, str(error))]
    corrected = sorted(
        item
        for item in now.keys() | then.keys()
        if item < len(before) and after.present[item] and now.get(item) != then.get(item)
    )
    taken = {item: name for item, name in now.items() if item >= len(before)}
    events = []
    for item in corrected:
        state, name = ledger.recorded_state(item), now.get(item)
        if state in (State.ANSWERED, State.CONFLICT):
            if name is not None and _answer(ledger, item) != names_in(name):
                worded = " + ".join(sorted(names_in(name))) or tr("None of these")
                reason = tr("The source's label was corrected to {name}", name=worded)
                events.append(Event("flag", item, after.key(item), text=reason))
        elif name is not None:
            taken[item] = name
        elif state == State.IMPORTED or item in ledger.kept:
            events.append(Event("clear", item, after.key(item)))
    imported = _lasting(import_events(after, taken, ledger.classes.all, multiple=own.multiple), ledger)
    return own.own([*imported, *events]), corrected, problems


def _in_columns(
    before: Pool, after: Pool, origins: Sequence[LabelColumns], own: LabelState
) -> tuple[dict[int, Answer], dict[int, Answer], list[Problem]]:
    names = (name for each in origins for name in (*each.names, *class_columns(before.cells, each.names[0])))
    untouched = all(after.cells[name].slice(0, len(before)).equals(before.cells[name]) for name in names)
    if untouched and len(after) == len(before):
        return {}, {}, []
    now, unmatched = _read(after, origins, own)
    if untouched and not unmatched:
        return now, now, []
    # With every item present, so that a row which comes back is no correction.
    then, reported = _read(_all_present(before), origins, own)
    return now if untouched else then, now, _summed_up([each for each in unmatched if each not in reported])


def _read(
    pool: Pool, origins: Sequence[LabelColumns], own: LabelState
) -> tuple[dict[int, Answer], dict[Problem, None]]:
    """Where columns disagree, the one that was imported first gives the label."""
    found = [labels_from(pool, each, multiple=own.multiple, known=own.classes.known) for each in origins]
    names = {item: answer for each in found[::-1] for item, answer in each.names.items()}
    return names, dict.fromkeys(problem for each in found for problem in each.unmatched)


def _in_folders(
    before: Pool, after: Pool, ledger: Ledger, known: Known
) -> tuple[dict[int, Answer], dict[int, Answer]]:
    """Only if most imported labels are their pictures' subfolders. A new picture adds no class."""
    imported = np.flatnonzero((ledger.states == State.IMPORTED) & before.present).tolist()
    imported = [item for item in imported if item not in ledger.by_group]
    if not imported or not subfolders(before) or not subfolders(after):
        return {}, {}
    then, now = (labels_in_folders(pool, known=known).names for pool in (before, after))
    agreeing = sum(names_in(then.get(item, "")) == _answer(ledger, item) for item in imported)
    if 2 * agreeing <= len(imported):
        return {}, {}
    moved = np.flatnonzero(as_mask(pc.not_equal(before.keys, after.keys[: len(before)]))).tolist()
    added = [item for item, name in now.items() if item >= len(before) and name in ledger.classes.names]
    return (
        {item: then[item] for item in moved if item in then},
        {item: now[item] for item in (*moved, *added) if item in now},
    )


def _answer(ledger: Ledger, item: int) -> Answer | None:
    label = ledger.labels.at(item)
    return None if label is None else ledger.classes.answer_of(label, multiple=True)


def _all_present(pool: Pool) -> Pool:
    return replace(pool.unmerged(), index=ItemIndex(pool.keys, np.arange(len(pool)), pool.batches))


def _lasting(events: list[Event], ledger: Ledger) -> list[Event]:
    """These labels cannot be undone, so undoing the step that added their class must not remove it."""
    lasting = (event for step in ledger.steps.values() if not step.undoable for event in step.events)
    at_risk = _named_by(events) - _named_by(lasting)
    return [*(definition(each) for each in ledger.classes.all if each.id in at_risk), *events]


def _named_by(events: Iterable[Event]) -> set[int]:
    return {class_id for event in events for class_id in event.class_ids or ()}
