"""Brings answers to exact copies together on one item, where a disagreement shows as a conflict."""

from collections import defaultdict

import numpy as np

from alapp.core.arrays import Ints
from alapp.project.state.label_state import LabelState
from alapp.project.team.colleague import Colleague


def onto_answered_copies(ours: LabelState, theirs: Colleague, our_items: Ints) -> Ints:
    """`our_items` has our item for each of theirs, or -1. So has the result."""
    if merged := ours.pool.merged:
        our_items = np.array([merged.get(item, item) for item in our_items.tolist()])
    snapshot, moved = ours.snapshot, our_items.copy()
    copy_of, handled = snapshot.pool.copy_of, snapshot.handled
    answered: dict[int, list[int]] = defaultdict(list)
    for item in handled[snapshot.copies[copy_of[handled]] > 1].tolist():
        if any(vote.method != "import" for vote in ours.ledger.votes(item).values()):
            answered[copy_of.item(item)].append(item)
    if not answered:
        return our_items
    uids: dict[int, set[int]] = defaultdict(set)
    for event in theirs.ledger.all_events():
        if event.kind == "answer" and event.item is not None and our_items[event.item] >= 0:
            uids[event.item].add(event.uid)
    for their_item, their_uids in uids.items():
        item = our_items.item(their_item)
        if copies := answered.get(copy_of.item(item)):
            # Where an earlier merge put their answers, so that they can still change them.
            earlier = (c for c in copies if any(event.uid in their_uids for event in ours.ledger.history(c)))
            moved[their_item] = next(earlier, item if item in copies else copies[-1])
    return moved
