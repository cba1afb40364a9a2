"""Works out which of a colleague's events this project lacks."""

from alapp.core.arrays import NO_CLASS, Ints
from alapp.core.events import Event
from alapp.core.values import LabelClass
from alapp.project.class_list import definition
from alapp.project.ledger import Ledger
from alapp.project.new_classes import new_classes
from alapp.project.workspace import Workspace


def incoming_events(workspace: Workspace, theirs: Ledger, our_items: Ints, their_file: str) -> list[Event]:
    """`our_items` has our item for each of theirs, or -1. Events keep their ids, so none comes in twice."""
    ours = workspace.ledger
    class_ids, added = _match_classes(ours, theirs)
    people_here = {workspace.person} | {event.person for _, event in ours.answers() if not event.merged}
    their_own = {event.uid for step in theirs.log for event in step.events if not event.merged}
    touched = {event.item for step in theirs.log for event in step.events if event.item is not None}
    events: list[Event] = []
    for their_item in sorted(touched):
        item = int(our_items[their_item])
        if item < 0:
            continue
        # An answer that was withdrawn in one merge may come back in the next.
        latest = {event.uid: event.kind for event in ours.history(item)}
        held, standing = {uid for uid, kind in latest.items() if kind == "answer"}, ours.votes(item)
        votes = [
            vote
            for vote in theirs.votes(their_item).values()
            if theirs.classes.position(vote.class_id) != NO_CLASS
        ]
        seen_by_them = {event.uid for event in theirs.history(their_item)}
        settles_ours = all(vote.uid in seen_by_them for vote in standing.values())
        key = workspace.pool.key(item)
        news = [
            vote._replace(
                item=item,
                key=key,
                merged=True,
                class_id=class_ids[theirs.classes.position(vote.class_id)],
                # Two people who share a login name still get a vote each.
                person=f"{vote.person} ({their_file})".strip()
                if vote.person in people_here or not vote.person
                else vote.person,
                # A settlement overrules only the answers that its author saw.
                method="single" if vote.method == "settle" and not settles_ours else vote.method,
                predicted_class=None,
                confidence=None,
                model_revision=None,
            )
            for vote in votes
            if vote.uid not in held
        ]
        still_given = {vote.uid for vote in votes}
        withdrawn = [
            Event("clear", item, key, person=vote.person, at=vote.at, uid=vote.uid, merged=True)
            for vote in standing.values()
            if vote.merged and vote.uid in their_own and vote.uid not in still_given
        ]
        events += [*withdrawn, *news, *_remarks(ours, theirs, item, their_item, key)]
    return [*map(definition, added), *events] if events else []


def _match_classes(ours: Ledger, theirs: Ledger) -> tuple[list[int], list[LabelClass]]:
    """Our id for each of their classes: by id, which survives renaming, or else by name."""
    unknown = [each for each in theirs.classes.all if each.id not in ours.classes.defined]
    fresh = new_classes((each.name for each in unknown), ours.classes.all)
    by_name = {each.name: each.id for each in (*ours.classes.all, *fresh)}
    return [
        each.id if each.id in ours.classes.defined else by_name[each.name] for each in theirs.classes.all
    ], fresh


def _remarks(ours: Ledger, theirs: Ledger, item: int, their_item: int, key: str) -> list[Event]:
    events = []
    for kind in ("note", "flag"):
        mine, other = ours.remark(kind, item), theirs.remark(kind, their_item)
        if other not in mine:
            events.append(Event(kind, item, key, text=other if mine in other else f"{mine}\n{other}"))
    return events
