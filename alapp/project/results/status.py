"""A project's totals, cheap enough to take after every answer."""

from dataclasses import dataclass

import numpy as np

from alapp.core.arrays import NO_CLASS
from alapp.core.goals.costs import Budget
from alapp.core.sources import Kind
from alapp.jobs.progress import Stage
from alapp.project.state.ledger import State
from alapp.project.workspace import Workspace


@dataclass(frozen=True)
class Status:
    kind: Kind
    items: int
    """Those in the source now, readable or not."""
    labeled: int
    """Answered or imported."""
    imported: int
    duplicates: int
    """Exact copies that share an answer."""
    skipped: int
    conflicts: int
    unreadable: int
    missing: int
    remaining: int
    """Questions that could still be asked."""
    classes: dict[str, int]
    seconds: float
    cost: float
    costs_are_set: bool
    budget: Budget | None
    budget_left: float | None
    strategy: str
    analysing: Stage | None
    paused: str
    """Why the analysis is waiting, if it is."""
    notice: str
    """Says so when built-in features stand in for a pretrained encoder."""


def take_status(workspace: Workspace) -> Status:
    snapshot, pool, analyser = workspace.snapshot, workspace.pool, workspace.analyser
    states = np.bincount(snapshot.states[snapshot.handled], minlength=len(State)).tolist()
    given = snapshot.given[snapshot.answered]
    per_class = np.bincount(given[given != NO_CLASS], minlength=len(snapshot.classes)).tolist()
    return Status(
        kind=pool.kind,
        items=int(np.count_nonzero(pool.present)),
        labeled=len(given),
        imported=states[State.IMPORTED],
        duplicates=int(snapshot.copies[np.unique(pool.copy_of[snapshot.answered])].sum()) - len(given),
        skipped=states[State.SKIPPED],
        conflicts=states[State.CONFLICT],
        unreadable=len(pool.unreadable),
        missing=pool.index.missing_count,
        remaining=int(np.count_nonzero(snapshot.askable)) + states[State.CONFLICT] + states[State.ASK_AGAIN],
        classes=dict(zip(snapshot.classes.names, per_class, strict=True)),
        seconds=workspace.ledger.seconds,
        cost=workspace.ledger.cost,
        costs_are_set=workspace.pricing.is_set,
        budget=workspace.pricing.costs.budget,
        budget_left=workspace.pricing.budget_left(),
        strategy=workspace.settings.strategy,
        analysing=None if analyser.finished else analyser.worker.stage,
        paused=str(analyser.paused or ""),
        notice=analyser.notice,
    )
