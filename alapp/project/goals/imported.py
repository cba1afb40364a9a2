"""How likely each imported label is to be wrong, going by all the other labels."""

from typing import NamedTuple

import numpy as np

from alapp.assess.audit import error_chances
from alapp.core.arrays import Floats, Ints
from alapp.project.ranker import Ranked
from alapp.project.snapshot import Snapshot

_UNKNOWN_CHANCE = 0.5


class Imported(NamedTuple):
    """One item for each group of exact copies whose label no person has checked."""

    items: Ints
    chances: Floats
    """That an audit would count the label as an error."""
    finds: Ints
    """Those with a class that must not be missed, which are not among `items`."""


def imported_doubts(snapshot: Snapshot, ranked: Ranked, targets: list[int]) -> Imported:
    is_find = np.isin(snapshot.given[snapshot.to_check], targets)
    items = snapshot.to_check[~is_find]
    chances = np.full(len(items), _UNKNOWN_CHANCE)
    if len(items) and (model := ranked.model) is not None:
        _, ours, theirs = np.intersect1d(items, model.trained_on, assume_unique=True, return_indices=True)
        chances[ours] = error_chances(model.held_out[theirs], snapshot.given[items[ours]], targets)
    return Imported(items, chances, snapshot.to_check[is_find])
