"""The counts of a PRISMA 2020 flow diagram, as far as screening titles and abstracts goes."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from alapp.core.arrays import Mask
from alapp.core.labels import Labels, label_name
from alapp.project.state.label_state import LabelState
from alapp.project.state.ledger import State


@dataclass(frozen=True)
class Flow:
    """`identified` is `duplicates + not_read + left_to_read + screened`."""

    sources: tuple[tuple[str, int], ...]
    """The name of each import, with its number of records."""
    duplicates: int
    """Merged records, and exact copies."""
    exact_copies: int
    """Those of `duplicates` that are still in the pool."""
    not_read: int
    left_to_read: int
    """Not read either, but a certificate counts on their being kept, or does not cover them."""
    undecided: int
    """Skipped, or in conflict."""
    excluded: int
    reasons: dict[str, int]
    """Of the excluded records that have one, the most frequent first."""
    included: int
    imported: int
    """The decisions that came with the data, and that nobody has checked here."""

    @property
    def identified(self) -> int:
        return sum(count for _, count in self.sources)

    @property
    def screened(self) -> int:
        return self.included + self.excluded + self.undecided


def count_flow(
    state: LabelState, relevant: list[int], frozen: Labels | None, reasons: LabelState | None
) -> Flow:
    """`frozen` has the labels that a certificate gives the records which nobody read."""
    snapshot, pool = state.snapshot, state.pool
    labels, records = snapshot.shared_labels.or_else(snapshot.kept_labels), _one_of_each(state)
    included = records & labels.has_any(relevant)
    excluded = records & labels.known & ~included
    unread = records & snapshot.open_rows
    to_read = (
        0 if frozen is None else int(np.count_nonzero(unread & (frozen.has_any(relevant) | ~frozen.known)))
    )
    sizes = np.bincount(pool.batches[pool.index.present], minlength=len(pool.imports))
    copies = int(np.count_nonzero(pool.present & ~records))
    return Flow(
        sources=tuple(zip(pool.batch_names, sizes.tolist(), strict=True)),
        duplicates=len(pool.merged) + copies,
        exact_copies=copies,
        not_read=int(unread.sum()) - to_read,
        left_to_read=to_read,
        undecided=int(np.count_nonzero(records & ~unread & ~labels.known)),
        excluded=int(excluded.sum()),
        reasons=_reasons(state, relevant, excluded, reasons),
        included=int(included.sum()),
        imported=int(np.count_nonzero(records & (snapshot.unchecked | snapshot.kept_labels.known))),
    )


def _one_of_each(state: LabelState) -> Mask:
    """Of each group of exact copies, the one with the latest word."""
    pool, snapshot = state.pool, state.snapshot
    chosen = np.where(pool.present, pool.copy_of, -1)
    for each in (State.IMPORTED, State.ANSWERED, State.CONFLICT):
        for item in snapshot.in_state(each).tolist():
            chosen[pool.copy_of[item]] = item
    return np.asarray(pool.present & (chosen[pool.copy_of] == np.arange(len(pool))))


def _reasons(
    state: LabelState, relevant: list[int], excluded: Mask, reasons: LabelState | None
) -> dict[str, int]:
    """Where several classes exclude a record, its class serves as the reason unless it has another."""
    by_class = len(state.classes) - len(relevant) > 1
    counts: Counter[str] = Counter()
    givers = [*([] if reasons is None else [reasons]), *([state] if by_class else [])]
    for item in np.flatnonzero(excluded).tolist():
        names = (label_name(each.snapshot.shared_labels.at(item), each.classes.names) for each in givers)
        if name := next(filter(None, names), None):
            counts[name] += 1
    return dict(counts.most_common())
