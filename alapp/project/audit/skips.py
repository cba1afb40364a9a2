"""Under a miss bound a skipped item counts as a miss, so it is asked once more before the audit."""

import numpy as np

from alapp.core.arrays import Ints
from alapp.project.state.ledger import Ledger, State
from alapp.project.state.snapshot import Snapshot


def skipped_once(snapshot: Snapshot, ledger: Ledger) -> Ints:
    """One item for each unlabeled group of exact copies that has been skipped only once."""
    items = snapshot.in_state(State.SKIPPED)
    items = items[~snapshot.shared_labels[items].known]
    skips = [sum(event.kind == "skip" for event in ledger.history(item)) for item in items.tolist()]
    _, first, group = np.unique(snapshot.pool.copy_of[items], return_index=True, return_inverse=True)
    return np.asarray(items[np.sort(first[np.bincount(group, skips) == 1])])
