"""A second opinion with no server: split the work, merge it back, and measure agreement."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import combinations
from pathlib import Path

import numpy as np
from pathvalidate import sanitize_filename

from alapp.assess.agreement import cohens_kappa
from alapp.core.arrays import NO_CLASS
from alapp.core.costs import PriceColumn
from alapp.core.errors import AlappError
from alapp.core.progress import Progress
from alapp.core.text import tr
from alapp.pool.sharing import match, subset
from alapp.project.creation import write_project
from alapp.project.ledger import State
from alapp.project.merging import incoming_events
from alapp.project.settings import Settings
from alapp.project.workspace import Workspace
from alapp.store.store import Store, refuse_existing

_OVERLAP_SHARE = 0.1
_MOST_OVERLAP = 30


@dataclass(frozen=True)
class Agreement:
    """Between two people's own answers, before any conflict was settled."""

    people: tuple[str, str]
    overlap: int
    agreed: int
    kappa: float | None


@dataclass(frozen=True)
class MergeResult:
    answers: int
    """How many came in that were not here before."""
    unmatched: int
    """Answered items of the other project that this pool lacks."""
    conflicts: tuple[str, ...]
    """The keys of all items that now await settling."""
    agreements: tuple[Agreement, ...]


class Team:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace

    def usual_overlap(self) -> int:
        open_items = int(np.count_nonzero(self._workspace.snapshot.askable))
        return min(_MOST_OVERLAP, int(np.ceil(open_items * _OVERLAP_SHARE)))

    def split(
        self,
        people: Sequence[str],
        folder: Path,
        overlap: int | None = None,
        progress: Progress | None = None,
    ) -> list[Path]:
        """Write each person a project with their share of the open items, and `overlap` that all get."""
        workspace = self._workspace
        people = [name.strip() for name in people if name.strip()]
        paths = [folder / sanitize_filename(f"{workspace.path.stem} - {name}.alapp") for name in people]
        if not people or len({str(path).casefold() for path in paths}) < len(people):
            raise AlappError(tr("Name each colleague once."))
        for path in paths:
            refuse_existing(path)
        items = np.random.default_rng(workspace.settings.seed).permutation(
            np.flatnonzero(workspace.snapshot.askable)
        )
        shared, rest = np.split(items, [self.usual_overlap() if overlap is None else max(0, overlap)])
        if len(items) < len(people):
            raise AlappError(tr("There are too few open items to give each colleague one."))
        classes = [replace(each, examples=()) for each in workspace.ledger.classes.all]
        costs = workspace.settings.costs
        # The price column may be one that colleagues do not get to see.
        costs = None if costs is None or isinstance(costs.label, PriceColumn) else replace(costs, budget=None)
        try:
            for name, path, own in zip(people, paths, np.array_split(rest, len(people)), strict=True):
                share = np.union1d(shared, own)
                first = tuple(np.searchsorted(share, shared).tolist())
                settings = Settings(seed=workspace.settings.seed, costs=costs, person=name, ask_first=first)
                write_project(
                    path, subset(workspace.pool, share), classes, {}, settings, progress or Progress()
                )
        except BaseException:
            for path in paths:
                path.unlink(missing_ok=True)
            raise
        if len(people) == 1:
            # A lone colleague has only this project to be compared with.
            workspace.set_settings(replace(workspace.settings, ask_first=tuple(shared.tolist())))
        return paths

    def merge(self, other_path: Path, progress: Progress | None = None) -> MergeResult:
        """One step of undo. The other file is only read."""
        workspace = self._workspace
        if other_path.exists() and other_path.samefile(workspace.path):
            raise AlappError(
                tr("{path} is this project. Choose a colleague's file to merge.", path=other_path)
            )
        with closing(Store.open(other_path, read_only=True)) as store:
            other = Workspace(store, progress or Progress())
        our_items = match(workspace.pool, other.pool)
        if not (our_items >= 0).any():
            raise AlappError(
                tr("{path} is about other data: none of its items is in this project.", path=other_path)
            )
        events = incoming_events(workspace, other.ledger, our_items, other_path.stem)
        if events:
            workspace.commit("merge", events)
        return MergeResult(
            answers=sum(event.kind == "answer" for event in events),
            unmatched=int(np.count_nonzero((our_items < 0) & (other.ledger.labels != NO_CLASS))),
            conflicts=tuple(map(workspace.pool.key, workspace.snapshot.in_state(State.CONFLICT).tolist())),
            agreements=self.agreements(),
        )

    def agreements(self) -> tuple[Agreement, ...]:
        """One for each pair of people who have answered the same items."""
        ledger = self._workspace.ledger
        given: dict[str, dict[int, int]] = defaultdict(dict)
        for _, answer in ledger.answers():
            position = ledger.classes.position(answer.class_id)
            if answer.item is not None and answer.method not in ("settle", "import") and position != NO_CLASS:
                given[answer.person][answer.item] = position
        found = []
        for first, second in combinations(sorted(given), 2):
            if both := sorted(given[first].keys() & given[second].keys()):
                ones, others = (
                    np.array([given[person][item] for item in both]) for person in (first, second)
                )
                found.append(
                    Agreement(
                        (first, second), len(both), int((ones == others).sum()), cohens_kappa(ones, others)
                    )
                )
        return tuple(found)
