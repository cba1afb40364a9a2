"""How likely each imported label is to be wrong, going by all the other labels."""

from typing import NamedTuple

import numpy as np

from alapp.assess.audit import error_chances
from alapp.assess.label_noise import chances_wrong
from alapp.core.arrays import Floats, Ints
from alapp.core.label_space import LabelSpace
from alapp.core.labels import Labels
from alapp.core.learning import Model
from alapp.project.state.ledger import Ledger, State
from alapp.project.state.snapshot import Snapshot

_LATEST_CHECKED = 500


class Imported(NamedTuple):
    """One item for each group of exact copies whose label no person has checked."""

    items: Ints
    chances: Floats
    """That an audit would count the label as an error."""
    finds: Ints
    """Those with a class that must not be missed, which are not among `items`."""


def imported_doubts(
    snapshot: Snapshot, ledger: Ledger, model: Model, space: LabelSpace, targets: list[int]
) -> Imported:
    is_find = snapshot.given[snapshot.to_check].has_any(targets)
    items, finds, classes = snapshot.to_check[~is_find], snapshot.to_check[is_find], len(snapshot.classes)
    if not len(items):
        return Imported(items, np.zeros(0), finds)
    checked = snapshot.in_state(State.ANSWERED)[-_LATEST_CHECKED:]
    were = Labels.of(map(ledger.imported_label, checked.tolist()))
    checked, were = checked[were.known], were[were.known]
    both = np.r_[items, checked]
    views = np.full((len(both), classes), 1 / classes, np.float32)
    _, ours, theirs = np.intersect1d(both, model.trained_on, assume_unique=True, return_indices=True)
    views[ours] = model.held_out[theirs]
    fits = space.chances(views[: len(items)], snapshot.given[items])
    checked_fits = space.chances(views[len(items) :], were)
    # A slip in a set adds or drops any one class.
    chances = chances_wrong(fits, checked_fits, ~snapshot.given[checked].same(were), classes + space.multiple)
    if targets:
        misses = error_chances(space, views[: len(items)], snapshot.given[items], targets)
        chances *= np.minimum(misses / np.maximum(1 - fits, 1e-6), 1)
    return Imported(items, chances, finds)
